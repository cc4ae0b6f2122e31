#define _XOPEN_SOURCE 700
#define _DARWIN_C_SOURCE
#include "talk.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "../../lib/files.h"

static void make_private(int file) {
	fcntl(file, F_SETFD, FD_CLOEXEC);
	fcntl(file, F_SETFL, O_NONBLOCK);
}

/* A new terminal, which passes bytes on as they are, and is nobody's controlling one. Its
 * report of the cursor's position is there already: Pascal's unit crt waits a second for that. */
static void open_screen(Talk *talk) {
	static const char position[] = "\033[1;1R";
	struct termios modes;
	talk->screen = posix_openpt(O_RDWR | O_NOCTTY);
	if (talk->screen < 0 || grantpt(talk->screen) != 0 || unlockpt(talk->screen) != 0)
		die("machine.terminal\t%s", strerror(errno));
	talk->terminal = open_file(ptsname(talk->screen), O_RDWR | O_NOCTTY);
	make_private(talk->screen);
	if (tcgetattr(talk->terminal, &modes) != 0) die("machine.terminal\t%s", strerror(errno));
	modes.c_oflag &= ~(tcflag_t)OPOST;
	modes.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
	tcsetattr(talk->terminal, TCSANOW, &modes);
	if (write(talk->screen, position, strlen(position)) < 0)
		die("machine.terminal\t%s", strerror(errno));
}

Talk open_talk(const Text *typed, int ends, int output) {
	int input[2];
	if (pipe(input) != 0) die("machine.fork\t%s", strerror(errno));
	Talk talk = {.unread = input[0], .keyboard = input[1], .output = output};
	fcntl(talk.unread, F_SETFD, FD_CLOEXEC);
	make_private(talk.keyboard);
	/* Only Enter presses can be more than a pipe holds. */
	talk.typed = (int)write(talk.keyboard, typed->bytes, typed->length);
	if (ends) {
		close(talk.keyboard);
		talk.keyboard = -1;
	}
	open_screen(&talk);
	return talk;
}

int copy_screen(Talk *talk, uint64_t most) {
	enum { SMALLEST_SCREEN = 1000 }; /* macOS holds 1,024 bytes, less a margin */
	static char bytes[1 << 16];
	ssize_t copied = 0;
	while ((uint64_t)lseek(talk->output, 0, SEEK_CUR) <= most) {
		const ssize_t length = read(talk->screen, bytes, sizeof bytes);
		if (length <= 0) break;
		talk->has_printed = 1;
		copied += length;
		if (write(talk->output, bytes, (size_t)length) != length) break;
	}
	return copied >= SMALLEST_SCREEN;
}

static int unread_bytes(const Talk *talk) {
	int bytes = 0;
	ioctl(talk->unread, FIONREAD, &bytes);
	return bytes;
}

int may_be_waiting(const Talk *talk) {
	return talk->keyboard >= 0 && unread_bytes(talk) == 0;
}

int waits_for_more(Talk *talk, int is_awake) {
	/* One that has just printed may have slept only because the screen was full. */
	const int is_still = !is_awake && !talk->has_printed && may_be_waiting(talk);
	talk->has_printed = 0;
	if (!is_still) return 0;
	if (talk->has_offered) return 1;
	talk->has_offered = write(talk->keyboard, " ", 1) == 1;
	return 0;
}

void close_talk(Talk *talk) {
	const int unread = unread_bytes(talk);
	if (unread < talk->typed + talk->has_offered) puts("read=yes");
	if (unread == 0 && (talk->has_offered || talk->keyboard < 0)) puts("asked=yes");
}
