/* For LD_PRELOAD: the kernel seems to have the version LANDLOCK of Landlock; 0 is none. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#ifndef LANDLOCK
#define LANDLOCK 0
#endif

long syscall(long number, ...);

long syscall(long number, ...) {
	enum { CREATE_RULESET = 444, ASK_VERSION = 1, ARGUMENTS = 4 };
	long (*real)(long, ...) = NULL, argument[ARGUMENTS];
	const void *const found = dlsym(RTLD_NEXT, "syscall");
	va_list values;
	va_start(values, number);
	for (int i = 0; i < ARGUMENTS; i++) argument[i] = va_arg(values, long);
	va_end(values);
	if (number == CREATE_RULESET && (int)argument[2] == ASK_VERSION)
		return LANDLOCK ? LANDLOCK : -1;
	memcpy(&real, &found, sizeof real);
	return real(number, argument[0], argument[1], argument[2], argument[3]);
}
