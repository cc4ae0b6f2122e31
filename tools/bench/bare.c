/* bare BYTES: writes so many bytes from a ready buffer, 64 KiB at a time. It computes nothing, so
 * its time is what the operating system takes. */
#include <string.h>
#include <unistd.h>

#include "../lib/text.h"

int main(int argc, char **argv) {
	static char buffer[1 << 16];
	if (argc != 2) die("usage: bare BYTES");
	memset(buffer, '\n', sizeof buffer);
	for (uint64_t left = number_argument(argv[1]); left > 0;) {
		const ssize_t written =
			write(1, buffer, left < sizeof buffer ? (size_t)left : sizeof buffer);
		if (written <= 0) die("cannot write");
		left -= (uint64_t)written;
	}
	return 0;
}
