/* show FILE LINES: the first LINES lines of a file, shortened and safe for a terminal. */
#include <stdio.h>
#include <stdlib.h>

#include "../lib/text.h"

int main(int argc, char **argv) {
	if (argc != 3) die("usage: show FILE LINES");
	const Text text = read_text(argv[1]);
	size_t at = 0;
	for (uint64_t left = number_argument(argv[2]); left > 0 && at < text.length; left--) {
		const size_t end = line_end(&text, at);
		show_bytes(text.bytes + at, end - at, 200);
		putchar('\n');
		at = end + 1;
	}
	if (at < text.length) printf("... (%zu lines in all)\n", line_number(&text, text.length - 1));
	if (text.length == 0) puts("(empty)");
	free(text.bytes);
	return 0;
}
