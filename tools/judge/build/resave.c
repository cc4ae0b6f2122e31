/* resave FILE COPY: copies a text without what an editor may have added to it. */
#include "../../lib/files.h"
#include "../helper.h"

int resave_stage(char **arguments) {
	const Text text = read_saved_text(arguments[0]);
	write_lines(arguments[1], &text);
	free(text.bytes);
	return 0;
}
