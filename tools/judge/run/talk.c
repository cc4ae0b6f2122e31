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

/* A new terminal, which passes bytes on as they are, and is nobody's controlling one. */
static void open_screen(Talk *talk) {
	struct termios modes;
	talk->screen = posix_openpt(O_RDWR | O_NOCTTY);
	if (talk->screen < 0 || grantpt(talk->screen) != 0 || unlockpt(talk->screen) != 0)
		die("machine.terminal\t%s", strerror(errno));
	talk->terminal = open_file(ptsname(talk->screen), O_WRONLY | O_NOCTTY);
	make_private(talk->screen);
	if (tcgetattr(talk->terminal, &modes) != 0) die("machine.terminal\t%s", strerror(errno));
	modes.c_oflag &= ~(tcflag_t)OPOST;
	tcsetattr(talk->terminal, TCSANOW, &modes);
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

void copy_screen(Talk *talk, uint64_t most) {
	static char bytes[1 << 16];
	while ((uint64_t)lseek(talk->output, 0, SEEK_CUR) <= most) {
		const ssize_t length = read(talk->screen, bytes, sizeof bytes);
		if (length <= 0) return;
		talk->has_printed = 1;
		if (write(talk->output, bytes, (size_t)length) != length) return;
	}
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
