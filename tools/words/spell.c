#include "spell.h"

#include <stdarg.h>
#include <stdlib.h>

#include "../lib/text.h"

enum { WORDS_ROOM = 1 << 14, COLUMNS = 3 };

typedef struct {
	char bytes[WORDS_ROOM];
	size_t length;
} Words;

static int wants_chinese(void) {
	static const char *const names[] = {"HANOI_LOCALE", "LC_ALL", "LC_MESSAGES", "LANG"};
	for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
		const char *const locale = getenv(names[i]);
		if (locale && *locale) return !strncmp(locale, "zh", 2);
	}
	return 0;
}

const char *field_of(const char *message, int index) {
	for (; index > 0 && *message; index--) {
		message += strcspn(message, "\t");
		if (*message) message++;
	}
	return message;
}

static void add_byte(Words *words, char byte) {
	if (words->length + 1 < WORDS_ROOM) words->bytes[words->length++] = byte;
}

/* A character that would steer a terminal or a spreadsheet becomes a question mark. */
static void add_value(Words *words, const char *value) {
	for (size_t length = 0; *value && *value != '\t'; value += length) {
		length = character_length(value, 4);
		if (is_steering(value, length)) {
			add_byte(words, '?');
		} else {
			for (size_t i = 0; i < length; i++) add_byte(words, value[i]);
		}
	}
}

static void add_message(Words *words, const char *message);

static void add_row(Words *words, const char *row, const char *message) {
	for (const char *at = row; *at; at++) {
		if (*at != '{' || !is_digit(at[1])) {
			add_byte(words, *at);
			continue;
		}
		const char *const value = field_of(message, at[1] - '0');
		if (at[2] == '*') {
			add_message(words, value);
		} else {
			add_value(words, value);
		}
		at = strchr(at, '}');
	}
}

static int is_row_of(const char *const *row, const char *message) {
	return same_name((Name){*row, strlen(*row)}, (Name){message, strcspn(message, "\t")});
}

/* A key that is not in the table is shown as it is. */
static void add_message(Words *words, const char *message) {
	int rows = 0;
	for (const char *const *row = message_rows; *row; row += COLUMNS) {
		if (!is_row_of(row, message)) continue;
		if (rows++ > 0) add_byte(words, '\n');
		add_row(words, row[wants_chinese() ? 2 : 1], message);
	}
	if (rows == 0) add_value(words, message);
}

int has_message(const char *key) {
	for (const char *const *row = message_rows; *row; row += COLUMNS)
		if (is_row_of(row, key)) return 1;
	return 0;
}

const char *words_of(const char *format, ...) {
	static Words words;
	char message[WORDS_ROOM];
	va_list values;
	va_start(values, format);
	vsnprintf(message, sizeof message, format, values);
	va_end(values);
	words.length = 0;
	add_message(&words, message);
	words.bytes[words.length] = '\0';
	return words.bytes;
}
