/* resave FILE COPY [source|utf8]: copies a text without what an editor may have added to it. A
 * source may be in UTF-16; with `utf8` it may be in GBK too, and the copy is always UTF-8. Prints
 * "whole" if it was recoded, or "dropped" if it lost characters in that. */
#include "../../lib/files.h"
#include "../helper.h"

int resave_stage(char **arguments) {
	const char *const kind = arguments[2] ? arguments[2] : "";
	Text text = read_bytes(arguments[0]);
	const int is_wide = starts_with(text.bytes, "\xFF\xFE") || starts_with(text.bytes, "\xFE\xFF");
	if ((*kind && is_wide) || (is(kind, "utf8") && !is_utf8(&text))) {
		text = recoded(text, is_wide ? "UTF-16" : "GBK");
		puts(is_utf8(&text) ? "whole" : "dropped");
		if (!is_utf8(&text)) text = recoded(text, "UTF-8");
	}
	text = as_saved_text(text, arguments[0]);
	write_lines(arguments[1], &text);
	free(text.bytes);
	return 0;
}
