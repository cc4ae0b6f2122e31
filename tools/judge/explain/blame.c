/* What every finder of causes uses. */
#include <stdarg.h>

#include "explain.h"

static int causes;

/* Has an earlier case had a wrong answer that was no overflow? */
static int is_unexplained;

int blame(const char *format, ...) {
	va_list values;
	/* After a wrong answer that was no overflow, one that looks like it may be chance. */
	if (is_unexplained && !strncmp(format, "overflow", 8)) return 1;
	fputs(causes++ ? "also=why." : "why=why.", stdout);
	va_start(values, format);
	vprintf(format, values);
	va_end(values);
	return putchar('\n') != EOF;
}

int blame_text(const char *key, const char *text, size_t length) {
	char shown[4 * 60 + 16];
	escape_bytes(text, length, 60, shown);
	return blame("%s\t%s", key, shown);
}

int has_blamed(void) {
	return causes > 0;
}

void doubt_overflows(void) {
	is_unexplained = 1;
}

int source_has(const Evidence *evidence, const char *kind) {
	char name[40];
	snprintf(name, sizeof name, "source.%s", kind);
	return evidence->source.length > 0 && find_sign(&evidence->source, name) != NULL;
}
