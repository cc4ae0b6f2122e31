/* Finds a language's signs in a text, and quotes a text in a result. */
#include "build/sources.h"

/* Sets `found` to the sign's kind. */
static const char *search_signs(const Text *text, const char *kind, const char **found) {
	static char own_kind[64];
	char sign[128];
	int length = 0;
	*found = own_kind;
	for (const char *at = settings.signs;
		 sscanf(at, " %63[^|]%127[^\t]%n", own_kind, sign, &length) == 2; at += length) {
		if (strncmp(own_kind, kind, strlen(kind)) != 0) continue;
		const char *const place = strstr(text->bytes, sign + 1);
		if (place) return place;
	}
	return NULL;
}

const char *find_sign(const Text *text, const char *kind) {
	const char *found = NULL;
	return search_signs(text, kind, &found) ? found : NULL;
}

const char *place_of_sign(const Text *text, const char *kind) {
	const char *found = NULL;
	return search_signs(text, kind, &found);
}

void say_line(const char *key, const Text *text, size_t at, const char *past_end) {
	const int is_past = at >= text->length && past_end;
	printf("say=%s\t%s\t", key, is_past ? past_end : "quoted");
	if (!is_past) show_line(text, at);
	putchar('\n');
}

void say_excerpt(const char *heading, const Text *text, size_t first, size_t last) {
	const size_t lines = text->length > 0 ? line_number(text, text->length - 1) : 0;
	printf("say=%s\n%s", heading, lines == 0 ? "say=excerpt.empty\n" : "");
	for (size_t line = 1, at = 0; line <= lines; line++, at = line_end(text, at) + 1) {
		if (line <= first || line + last > lines) {
			fputs("say=excerpt.line\t", stdout);
			const size_t indent = strspn(text->bytes + at, "\t");
			printf("%*s", (int)(indent < 20 ? 4 * indent : 80), "");
			show_bytes(text->bytes + at + indent, line_end(text, at) - at - indent, 200);
			putchar('\n');
		} else if (line == first + 1) {
			printf("say=excerpt.more\t%zu\n", lines);
		}
	}
}

int reports_denial(const Text *text) {
	static const char reports[] = "permission denied|operation not permitted|accessdenied|"
								  "function not implemented|read-only file system";
	return *settings.boxes && holds_any(text->bytes, reports);
}
