/* Stands in for what a course's compiler on Windows has. The judge gives it only on a second try.
 */
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define printf_s printf
#define gets_s(line, room) fgets(line, (int)(room), stdin)
#define getch() course_key()
#define _getch() course_key()
#define getche() course_key()
#define clrscr() ((void)0)
#define system(command) atoi("0") /* "cls" and "pause", also after std:: */
#define Sleep(ms) ((void)(ms))
#define SetConsoleOutputCP(page) ((void)0)
#define SetConsoleCP(page) ((void)0)
#define CP_UTF8 65001
#define __int64 long long
#define _tmain main
typedef char _TCHAR;

#ifndef KEEP_MAIN /* The function before it takes the type, so `void main` returns an int. */
#define COURSE_NAME(line) course_type_of_main_##line
#define COURSE_FUNCTION(line) COURSE_NAME(line)
#define main(...) COURSE_FUNCTION(__LINE__)() {} int main(__VA_ARGS__)
#endif

/* A key is read from the keyboard, so a line's end that scanf has left is none. */
static int course_key(void) {
	char key = '\r';
	return scanf(" %c", &key) == 1 ? key : '\r';
}

/* scanf, one conversion at a time, since each buffer is followed by its size. */
static int scanf_s(const char *format, ...) {
	va_list values;
	int count = 0;
	va_start(values, format);
	for (const char *sign = strchr(format, '%'); sign; sign = strchr(format, '%')) {
		const char *const letter = sign + 1 + strspn(sign + 1, "0123456789lh");
		char piece[256];
		snprintf(piece, sizeof piece, "%.*s", (int)(letter + 1 - format), format);
		const int read = scanf(piece, va_arg(values, void *));
		if (read != 1) return count > 0 ? count : read;
		if (*letter == 'c' || *letter == 's') (void)va_arg(values, unsigned);
		format = letter + 1;
		count++;
	}
	va_end(values);
	return count;
}
