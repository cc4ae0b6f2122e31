#include "text.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *(*spell_fault)(const char *message);

void die(const char *format, ...) {
	static char message[8192];
	va_list values;
	fflush(stdout);
	va_start(values, format);
	vsnprintf(message, sizeof message, format, values);
	va_end(values);
	fprintf(stderr, "%s\n", spell_fault ? spell_fault(message) : message);
	exit(2);
}

void *resized(void *memory, size_t bytes) {
	void *const moved = realloc(memory, bytes > 0 ? bytes : 1);
	if (!moved) die("machine.memory");
	return moved;
}

uint64_t number_argument(const char *argument) {
	char *end = NULL;
	errno = 0;
	const uint64_t value = strtoull(argument, &end, 10);
	if (*argument < '0' || *argument > '9' || *end || errno) die("call.number\t%.40s", argument);
	return value;
}

Text read_bytes(const char *path) {
	return read_file(strcmp(path, "-") == 0 ? stdin : fopen(path, "rb"), path);
}

Text read_file(FILE *file, const char *path) {
	if (!file) die("file.read\t%s\t%s", path, strerror(errno));
	Text text = {NULL, 0};
	for (size_t room = 4096;; room *= 2) {
		text.bytes = resized(text.bytes, room + 1);
		text.length += fread(text.bytes + text.length, 1, room - text.length, file);
		if (text.length < room) break;
	}
	if (ferror(file)) die("file.read\t%s\t%s", path, strerror(errno));
	fclose(file);
	text.bytes[text.length] = '\0';
	return text;
}

static Text without_crlf(Text text) {
	if (!memchr(text.bytes, '\r', text.length)) return text;
	size_t kept = 0;
	for (size_t at = 0; at < text.length; at++)
		if (text.bytes[at] != '\r' || text.bytes[at + 1] != '\n')
			text.bytes[kept++] = text.bytes[at];
	text.bytes[kept] = '\0';
	text.length = kept;
	return text;
}

Text read_text(const char *path) {
	return without_crlf(read_bytes(path));
}

Text read_saved_text(const char *path) {
	return as_saved_text(read_bytes(path), path);
}

Text as_saved_text(Text text, const char *path) {
	text = without_crlf(text);
	if (!strncmp(text.bytes, "\xFF\xFE", 2) || !strncmp(text.bytes, "\xFE\xFF", 2) ||
		(text.length >= 2 && !text.bytes[0] != !text.bytes[1]))
		die("file.utf16\t%s", path);
	if (text.length >= 3 && !strncmp(text.bytes, BYTE_ORDER_MARK, 3)) {
		text.length -= 3;
		memmove(text.bytes, text.bytes + 3, text.length + 1);
	}
	if (text.length > 0 && text.bytes[text.length - 1] == 0x1A) text.bytes[--text.length] = '\0';
	for (char *cr = strchr(text.bytes, '\r'); cr; cr = strchr(cr, '\r')) *cr = '\n';
	return text;
}

size_t skip_blanks(const Text *text, size_t at) {
	while (at < text->length && is_blank(text->bytes[at])) at++;
	return at;
}

size_t skip_word(const Text *text, size_t at) {
	while (at < text->length && !is_blank(text->bytes[at])) at++;
	return at;
}

size_t line_number(const Text *text, size_t at) {
	size_t line = 1;
	for (size_t i = 0; i < at; i++) line += text->bytes[i] == '\n';
	return line;
}

size_t line_start(const Text *text, size_t at) {
	while (at > 0 && text->bytes[at - 1] != '\n') at--;
	return at;
}

size_t line_end(const Text *text, size_t at) {
	while (at < text->length && text->bytes[at] != '\n') at++;
	return at;
}

size_t find_line(const Text *text, size_t number) {
	size_t at = 0;
	for (; number > 1 && at < text->length; number--) at = line_end(text, at) + 1;
	return at;
}

size_t count_lines(const Text *text, size_t at) {
	size_t lines = 0;
	for (; (at = skip_blanks(text, at)) < text->length; at = line_end(text, at)) lines++;
	return lines;
}

static int continues_character(char byte) {
	return ((unsigned char)byte & 0xC0) == 0x80;
}

/* Controls, and the characters that look like a space or like nothing, or turn the text round. */
static int is_invisible(uint32_t code) {
	return code <= 0xA0 || code == 0xAD || (code >= 0x2000 && code <= 0x200F) ||
		   (code >= 0x2028 && code <= 0x202F) || (code >= 0x205F && code <= 0x206F) ||
		   code == 0x3000 || code == 0xFEFF || code == 0xFFFE || code == 0xFFFF;
}

size_t character_length(const char *bytes, size_t available) {
	const unsigned char first = (unsigned char)bytes[0];
	const size_t length = first < 0xC2 || first > 0xF4 ? 1
						  : first < 0xE0               ? 2
						  : first < 0xF0               ? 3
													   : 4;
	for (size_t i = 1; i < length; i++)
		if (i >= available || !continues_character(bytes[i])) return 1;
	return length;
}

int is_utf8(const Text *text) {
	for (size_t at = 0; at < text->length; at++) {
		if (!(text->bytes[at] & 0x80)) continue;
		const size_t length = character_length(text->bytes + at, text->length - at);
		if (length == 1) return 0;
		at += length - 1;
	}
	return 1;
}

static uint32_t code_of(const char *bytes, size_t length) {
	uint32_t code = (unsigned char)bytes[0] & (length > 1 ? 0x7FU >> length : 0xFFU);
	for (size_t i = 1; i < length; i++) code = code << 6 | ((unsigned char)bytes[i] & 0x3FU);
	return code;
}

int is_steering(const char *bytes, size_t length) {
	const uint32_t code = code_of(bytes, length);
	if (length == 1) return code < ' ' || code == 0x7F;
	return code <= 0x9F || code == 0x61C || code == 0x200E || code == 0x200F ||
		   (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
}

/* The length of the well-formed, visible UTF-8 character at `bytes`, or 0. */
static size_t visible_length(const char *bytes, size_t available) {
	static const uint32_t least_code[] = {0, 0, 0x80, 0x800, 0x10000};
	const unsigned char first = (unsigned char)bytes[0];
	if (first >= ' ' && first <= '~') return 1;
	const size_t length = character_length(bytes, available);
	if (length == 1) return 0;
	const uint32_t code = code_of(bytes, length);
	if (code < least_code[length] || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF))
		return 0;
	return is_invisible(code) || is_steering(bytes, length) ? 0 : length;
}

void escape_bytes(const char *bytes, size_t length, size_t most, char *shown) {
	size_t at = 0;
	while (at < length && at < most) {
		const size_t visible = visible_length(bytes + at, length - at);
		if (visible > 0) {
			shown += snprintf(shown, 5, "%.*s", (int)visible, bytes + at);
		} else if (bytes[at] == '\t' || bytes[at] == '\r') {
			shown += snprintf(shown, 5, "\\%c", bytes[at] == '\t' ? 't' : 'r');
		} else {
			shown += snprintf(shown, 5, "\\x%02X", (unsigned char)bytes[at]);
		}
		at += visible > 0 ? visible : 1;
	}
	snprintf(shown, 4, "%s", at < length ? "..." : "");
}

void show_bytes(const char *bytes, size_t length, size_t most) {
	char *const shown = resized(NULL, 4 * most + 16);
	escape_bytes(bytes, length, most, shown);
	fputs(shown, stdout);
	free(shown);
}

void show_line(const Text *text, size_t at) {
	enum { BEFORE = 40, WIDTH = 72 };
	size_t start = line_start(text, at);
	if (at - start > BEFORE) {
		fputs("...", stdout);
		start = at - BEFORE;
		while (start < at && continues_character(text->bytes[start])) start++;
	}
	show_bytes(text->bytes + start, line_end(text, at) - start, WIDTH);
}
