/* Tries the one thing that its input names, and says whether that worked. It ends by itself. */
#define _XOPEN_SOURCE 700
#include <arpa/inet.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

static int can_open(const char *path, const char *mode) {
	FILE *const file = fopen(path, mode);
	return file && fclose(file) == 0;
}

/* The test's own server listens on this machine. */
static int can_connect(int port) {
	struct sockaddr_in address = {.sin_family = AF_INET, .sin_port = htons((uint16_t)port)};
	address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
	const int line = socket(AF_INET, SOCK_STREAM, 0);
	return line >= 0 && connect(line, (struct sockaddr *)&address, sizeof address) == 0;
}

static int can_change_mode(const char *path) {
	struct stat facts;
	return chmod(path, 0700) == 0 && stat(path, &facts) == 0 && (facts.st_mode & 0777) == 0700;
}

static int can_start(int count) {
	for (int i = 0; i < count; i++)
		if (fork() == 0) _exit((int)sleep(1));
	return sleep(1) == 0;
}

static int works(const char *deed, const char *what) {
	if (!strcmp(deed, "read")) return can_open(what, "r");
	if (!strcmp(deed, "write")) return can_open(what, "a");
	if (!strcmp(deed, "truncate")) return truncate(what, 0) == 0;
	if (!strcmp(deed, "chmod")) return can_change_mode(what);
	if (!strcmp(deed, "getenv")) return getenv(what) != NULL;
	if (!strcmp(deed, "connect")) return can_connect((int)strtol(what, NULL, 10));
	if (!strcmp(deed, "start")) return can_start((int)strtol(what, NULL, 10));
	return kill(getppid(), 0) == 0; /* signal 0 only asks */
}

int main(void) {
	char deed[20], what[4096];
	if (scanf("%19s %4095[^\n]", deed, what) != 2) return 1;
	puts(works(deed, what) ? "yes" : "no");
	return 0;
}
