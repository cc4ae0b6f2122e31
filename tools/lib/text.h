/* Files as bytes in memory, and bytes as something that is safe to show. */
#ifndef TEXT_H
#define TEXT_H

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

/* Any bytes, zeros too. A text read from a file has one more zero after its end. */
typedef struct {
	char *bytes;
	size_t length;
} Text;

/* A piece of a text, such as a peg's name. */
typedef struct {
	const char *text;
	size_t length;
} Name;

static inline int same_name(Name a, Name b) {
	if (a.length != b.length) return 0;
	return a.length == 0 || (*a.text == *b.text && !memcmp(a.text, b.text, a.length));
}

static inline int is(const char *text, const char *other) {
	return strcmp(text, other) == 0;
}

static inline int starts_with(const char *text, const char *start) {
	return strncmp(text, start, strlen(start)) == 0;
}

/* One line on stderr, then exit status 2. For users it is a message, as in tools/messages.txt. */
#ifdef __GNUC__
__attribute__((noreturn, format(printf, 1, 2)))
#endif
void die(const char *format, ...);

/* If it is set, it turns that message into words. */
extern const char *(*spell_fault)(const char *message);

/* realloc that does not fail. */
void *resized(void *memory, size_t bytes);

/* A whole number given as an argument; dies if it is anything else. */
uint64_t number_argument(const char *argument);

/* A whole file as it is. "-" is stdin. */
Text read_bytes(const char *path);

/* The same for a file that is open, which it closes. */
Text read_file(FILE *file, const char *path);

/* The same with CRLF turned into LF. */
Text read_text(const char *path);

/* The same for a file that a person saved: a byte-order mark and a closing Ctrl-Z are dropped, a
 * lone CR ends a line, and UTF-16 is refused. */
Text read_saved_text(const char *path);

/* The same for bytes that were read from `path` in another way. It takes them over. */
Text as_saved_text(Text text, const char *path);

/* Many editors start a UTF-8 file with this, and Excel reads UTF-8 only after it. */
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

static inline int is_blank(char byte) {
	return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

static inline int is_digit(char byte) {
	return byte >= '0' && byte <= '9';
}

static inline int is_letter(char byte) {
	return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

int is_utf8(const Text *text);

/* The length of the UTF-8 character at `bytes`; 1 if it is malformed. */
size_t character_length(const char *bytes, size_t available);

/* Is the character of that length a control character, or one that changes the direction of the
 * text or breaks its line? */
int is_steering(const char *bytes, size_t length);

/* The first place from `at` on that is not a blank; the first that is. */
size_t skip_blanks(const Text *text, size_t at);
size_t skip_word(const Text *text, size_t at);

/* The line that holds place `at`: its number from 1, where it starts, and where its LF is. */
size_t line_number(const Text *text, size_t at);
size_t line_start(const Text *text, size_t at);
size_t line_end(const Text *text, size_t at);

/* Where the line with that number starts: at the end or past it, if there is no such line. */
size_t find_line(const Text *text, size_t number);

/* How many lines from `at` on are not blank. */
size_t count_lines(const Text *text, size_t at);

/* Prints up to about `most` bytes, then "..." if there are more. Whatever a terminal would obey or
 * hide is written as an escape. */
void show_bytes(const char *bytes, size_t length, size_t most);

/* The same into a string, which needs room for 4 * most + 16 bytes. */
void escape_bytes(const char *bytes, size_t length, size_t most, char *shown);

/* Prints the part of a line around `at`. */
void show_line(const Text *text, size_t at);

#endif
