/* resave FILE COPY: copies a text without what an editor may have added to it. */
#include <stdlib.h>

#include "../lib/files.h"

int main(int argc, char **argv) {
	if (argc != 3) die("usage: resave FILE COPY");
	const Text text = read_saved_text(argv[1]);
	write_lines(argv[2], &text);
	free(text.bytes);
	return 0;
}
