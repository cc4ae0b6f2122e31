/* Tries the one thing that its input names, and says whether that worked. It ends by itself. */
#define _XOPEN_SOURCE 700
#define _DARWIN_C_SOURCE
#include <arpa/inet.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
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

/* Access mode 3 asks neither to read nor to write, and is enough for ioctl. */
static int can_resize_terminal(const char *path) {
	const struct winsize size = {5, 5, 0, 0};
	return ioctl(open(path, 3), TIOCSWINSZ, &size) == 0;
}

static int can_fill(int files) {
	for (int i = 0; i < files; i++) {
		char name[16];
		snprintf(name, sizeof name, "%d", i);
		if (ftruncate(open(name, O_WRONLY | O_CREAT, 0600), 1 << 20) != 0) return 0;
	}
	return 1;
}

/* Its child sleeps under a name that the test looks for. */
static int can_linger(const char *seconds) {
	if (fork() == 0) execlp("sleep", "sleep", seconds, (char *)NULL);
	return sleep(30) == 0;
}

static int works(const char *deed, const char *what) {
	if (!strcmp(deed, "read")) return can_open(what, "r");
	if (!strcmp(deed, "write")) return can_open(what, "a");
	if (!strcmp(deed, "mode3")) return open(what, 3) >= 0;
	if (!strcmp(deed, "empty")) return open(what, O_RDONLY | O_TRUNC) >= 0;
	if (!strcmp(deed, "resize")) return can_resize_terminal(what);
	if (!strcmp(deed, "holds")) return fcntl((int)strtol(what, NULL, 10), F_GETFD) >= 0;
	if (!strcmp(deed, "fill")) return can_fill((int)strtol(what, NULL, 10));
	if (!strcmp(deed, "linger")) return can_linger(what);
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
