#define _XOPEN_SOURCE 700
#include <strings.h>

#include "sources.h"

int has_suffix(const char *name, const char *suffix) {
	const size_t length = strlen(name), suffix_length = strlen(suffix);
	return length > suffix_length && strcasecmp(name + length - suffix_length, suffix) == 0;
}

typedef int Comparison(const char *, const char *, size_t);

/* The list has spaces between its words, and ends at a tab. */
static int is_listed(const char *word, const char *list, Comparison *compare) {
	for (size_t length = 0; *list && *list != '\t'; list += length + (list[length] == ' ')) {
		length = strcspn(list, " \t");
		if (length == strlen(word) && compare(word, list, length) == 0) return 1;
	}
	return 0;
}

static int find_suffix(const char *suffix, Comparison *compare) {
	int language = 0;
	for (const char *row = next_value(&settings, "suffixes", NULL); row;
		 row = next_value(&settings, "suffixes", row), language++)
		if (is_listed(suffix, row, compare)) return language;
	return NO_SOURCE;
}

int language_of(const char *name) {
	const char *const dot = strrchr(name, '.');
	if (!dot) return NO_SOURCE;
	if (is_listed(dot + 1, "h hh hpp hxx inc", strncasecmp)) return HEADER;
	const int language = find_suffix(dot + 1, strncmp);
	return language != NO_SOURCE ? language : find_suffix(dot + 1, strncasecmp);
}

static const char *row_of_language(int language) {
	const char *row = next_value(&settings, "suffixes", NULL);
	for (; language > 0; language--) row = next_value(&settings, "suffixes", row);
	return row;
}

Name start_of(int language) {
	const char *const start = field_of(row_of_language(language), 1);
	return (Name){start, *start == '-' ? 0 : strcspn(start, "\t")};
}

const char *comment_sign_of(int language) {
	return language == HEADER ? "//" : field_of(row_of_language(language), 2);
}

int is_litter(const char *name) {
	static const char made[] = "__MACOSX __pycache__ node_modules site-packages venv CMakeFiles "
							   "x64 Debug Release target Thumbs.db desktop.ini";
	return *name == '.' || starts_with(name, "cmake-build-") || is_listed(name, made, strncmp);
}

int holds_any(const char *text, const char *words) {
	for (size_t length = 0; *words; words += length + (words[length] == '|')) {
		length = strcspn(words, "|");
		for (const char *at = text; *at; at++)
			if ((*at | 0x20) == (*words | 0x20) && strncasecmp(at, words, length) == 0) return 1;
	}
	return 0;
}
