/* terminal COLUMNS [TEXT KEYS]... -- COMMAND...: runs a command in a terminal of its own.
 *
 * Each KEYS is typed once the TEXT before it has appeared. All that the command printed goes to
 * stdout. The exit status is the command's (128 + N for a signal); or 98 if a TEXT never appeared,
 * or 99 if the terminal's mode was not put back. */
#define _XOPEN_SOURCE 700
#define _DEFAULT_SOURCE
#define _DARWIN_C_SOURCE
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

static char screen[1 << 22];
static size_t shown;

static pid_t start(char **command, const char *device) {
	const pid_t child = fork();
	if (child != 0) return child;
	setsid();
	const int terminal = open(device, O_RDWR);
	ioctl(terminal, TIOCSCTTY, 0);
	for (int stream = 0; stream < 3; stream++) dup2(terminal, stream);
	signal(SIGINT, SIG_DFL);
	setenv("TERM", "xterm", 1);
	execvp(command[0], command);
	_exit(127);
}

/* Takes what is printed within a tenth of a second. Returns 0 if there was nothing. */
static int look(int master) {
	struct timeval moment = {0, 100000};
	fd_set ready;
	FD_ZERO(&ready);
	FD_SET(master, &ready);
	if (select(master + 1, &ready, NULL, NULL, &moment) <= 0) return 0;
	const ssize_t length = read(master, screen + shown, sizeof screen - 1 - shown);
	if (length > 0) shown += (size_t)length;
	return length > 0;
}

int main(int argc, char **argv) {
	int divide = 2;
	while (divide < argc && strcmp(argv[divide], "--") != 0) divide += 2;
	const int master = posix_openpt(O_RDWR | O_NOCTTY);
	if (divide + 1 >= argc || master < 0 || grantpt(master) || unlockpt(master)) return 2;
	const int terminal = open(ptsname(master), O_RDWR | O_NOCTTY);
	const struct winsize window = {40, (unsigned short)strtol(argv[1], NULL, 10), 0, 0};
	struct termios before;
	struct termios after;
	ioctl(terminal, TIOCSWINSZ, &window);
	tcgetattr(master, &before);

	const pid_t child = start(argv + divide + 1, ptsname(master));
	int status = 0;
	int cue = 2;
	size_t seen = 0;
	for (int quiet = 0; waitpid(child, &status, WNOHANG) == 0;) {
		quiet = look(master) ? 0 : quiet + 1;
		if (quiet > 300) kill(child, SIGKILL);
		if (cue == divide || !strstr(screen + seen, argv[cue])) continue;
		seen = shown;
		if (write(master, argv[cue + 1], strlen(argv[cue + 1])) < 0) return 2;
		cue += 2;
	}
	while (look(master)) continue;
	fwrite(screen, 1, shown, stdout);
	if (cue < divide) return 98;
	if (tcgetattr(master, &after) == 0 && after.c_lflag != before.c_lflag) return 99;
	return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}
