/* resave FILE COPY [source|utf8]: copies a text without what an editor may have added to it. A
 * source may be in UTF-16; with `utf8` it may be in GBK too, and the copy is always UTF-8. Prints
 * "whole" if it was recoded, or "dropped" if it lost characters in that. */
#include "../../lib/files.h"
#include "../helper.h"

/* GB18030 has a character for every pair of bytes of Big5 and the like, so no second byte is left
 * behind as a backslash. */
static Text from_other_code(Text text) {
	text = as_utf8(text);
	puts(is_utf8(&text) ? "whole" : "dropped");
	if (!is_utf8(&text)) text = recoded(text, "GB18030");
	return is_utf8(&text) ? text : recoded(text, "UTF-8");
}

int resave_stage(char **arguments) {
	const char *const kind = arguments[2] ? arguments[2] : "";
	Text text = read_bytes(arguments[0]);
	if ((*kind && is_utf16(&text)) || (is(kind, "utf8") && !is_utf8(&text)))
		text = from_other_code(without_utf16(text));
	text = as_saved_text(text, arguments[0]);
	write_lines(arguments[1], &text);
	free(text.bytes);
	return 0;
}
