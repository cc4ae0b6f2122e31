/* resave FILE COPY [utf8]: copies a text without what an editor may have added to it. With `utf8`
 * it reads UTF-16 and GBK too, and adds whether it was `recoded`, or lost characters in that. */
#include "../../lib/files.h"
#include "../helper.h"

int resave_stage(char **arguments) {
	Text text = read_bytes(arguments[0]);
	const int is_wide = !strncmp(text.bytes, "\xFF\xFE", 2) || !strncmp(text.bytes, "\xFE\xFF", 2);
	if (arguments[2] && !is_utf8(&text)) {
		text = recoded(text, is_wide ? "UTF-16" : "GBK");
		puts(is_utf8(&text) ? "recoded=whole" : "recoded=dropped");
		if (!is_utf8(&text)) text = recoded(text, "UTF-8");
	}
	text = as_saved_text(text, arguments[0]);
	write_lines(arguments[1], &text);
	free(text.bytes);
	return 0;
}
