/* Messages as words, from the rows of tools/messages.txt that make builds in. */
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "view.h"

static int wants_chinese(void) {
	static const char *const names[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
	for (int i = 0; i < 3; i++) {
		const char *const locale = getenv(names[i]);
		if (locale && *locale) return !strncmp(locale, "zh", 2);
	}
	return 0;
}

/* Adds the words of a message to `words`, as far as there is room. */
static void spell(const char *message, char words[WORDS_ROOM]) {
	const size_t length = strcspn(message, "\t");
	int rows = 0;
	for (const char *const *row = message_rows; *row; row += 3) {
		if (strlen(*row) != length || strncmp(*row, message, length) != 0) continue;
		if (rows++) strncat(words, "\n", WORDS_ROOM - 1 - strlen(words));
		for (const char *at = row[1 + wants_chinese()]; *at; at++) {
			const int is_field = *at == '{' && is_digit(at[1]);
			const char *value = is_field ? message : at;
			for (int i = '0'; is_field && i < at[1]; i++)
				value = strchr(value, '\t') ? strchr(value, '\t') + 1 : "";
			const size_t size = is_field ? strcspn(value, "\t") : 1;
			if (is_field && at[2] == '*') {
				spell(value, words);
			} else if (strlen(words) + size < WORDS_ROOM) {
				strncat(words, value, size);
			}
			if (is_field) at = strchr(at, '}');
		}
	}
}

const char *words_of(const char *format, ...) {
	static char words[WORDS_ROOM];
	char message[WORDS_ROOM];
	va_list values;
	va_start(values, format);
	vsnprintf(message, sizeof message, format, values);
	va_end(values);
	*words = '\0';
	spell(message, words);
	return words;
}
