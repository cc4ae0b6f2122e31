/* show FILE FIRST LAST: so many of the first and last lines of a file, shortened and safe for a
 * terminal. */
#include <stdio.h>
#include <stdlib.h>

#include "../lib/text.h"

int main(int argc, char **argv) {
	if (argc != 4) die("usage: show FILE FIRST LAST");
	const Text text = read_text(argv[1]);
	const uint64_t first = number_argument(argv[2]);
	const uint64_t last = number_argument(argv[3]);
	const size_t lines = text.length > 0 ? line_number(&text, text.length - 1) : 0;
	for (size_t line = 1, at = 0; line <= lines; line++) {
		const size_t end = line_end(&text, at);
		if (line <= first || line + last > lines) {
			show_bytes(text.bytes + at, end - at, 200);
			putchar('\n');
		} else if (line == first + 1) {
			printf("... (%zu lines in all)\n", lines);
		}
		at = end + 1;
	}
	if (lines == 0) puts("(empty)");
	free(text.bytes);
	return 0;
}
