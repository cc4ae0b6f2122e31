#include "quotes.h"

#include "text.h"

/* Word processors and Chinese keyboards write the curly ones. */
static const char *closer_of(const char *at) {
	static const char *const pairs[][2] = {{"'", "'"}, {"\"", "\""}, {"“", "”"}, {"‘", "’"}};
	for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++)
		if (starts_with(at, pairs[i][0])) return pairs[i][1];
	return NULL;
}

/* The apostrophe of O'Neil opens nothing: a quotation starts a word, or follows an equals sign. */
int take_unquoted(const char **at, int (*is_end)(const char *at), char *copy) {
	for (int may_open = 1; **at && !is_end(*at);) {
		const char *const closer = may_open ? closer_of(*at) : NULL;
		if (!closer) {
			may_open = is_blank(**at) || **at == '=' || **at == ',';
			*copy++ = *(*at)++;
			continue;
		}
		const char *const start = *at + strlen(closer), *const end = strstr(start, closer);
		if (!end) return 0;
		*at = end + strlen(closer);
		memmove(copy, start, (size_t)(end - start));
		copy += end - start;
	}
	*copy = '\0';
	return 1;
}

static int is_at_blank(const char *at) {
	return is_blank(*at);
}

int split_words(char *text, char **words) {
	const char *const end = text + strlen(text);
	int count = 0;
	for (const char *at = text; at < end; at++) {
		if (is_blank(*at)) continue;
		words[count] = text + (at - text);
		if (!take_unquoted(&at, is_at_blank, words[count++])) return -1;
	}
	words[count] = NULL;
	return count;
}
