/* Leaves behind a child in a session of its own, and writes its process id to $CHILD_ID. */
#define _XOPEN_SOURCE 700
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

int main(void) {
	const char *const path = getenv("CHILD_ID");
	const pid_t child = fork();
	if (child == 0) {
		setsid();
		return (int)sleep(60);
	}
	while (getsid(child) != child) continue;
	FILE *const file = path ? fopen(path, "w") : NULL;
	if (!file) return 1;
	fprintf(file, "%ld\n", (long)child);
	puts("1\n3");
	return fclose(file);
}
