#include "pattern.h"

#include <stdlib.h>
#include <string.h>

#include "tokens.h"

/* The length of the number, word or character at `at`. */
static size_t name_length(const char *at, const char *end, NameKind kind) {
	const Grain grain = kind == ONE_CHARACTER ? CHARACTERS : WORDS;
	size_t digits = 0;
	while (at + digits < end && digits < NAME_ROOM && is_digit(at[digits])) digits++;
	if (digits > 0) return digits;
	const Token token = next_token(at, (size_t)(end - at), grain);
	return token.kind == WORD ? token.length : character_length(at, (size_t)(end - at));
}

/* Reads what follows a percent sign. Returns where the field's letter is. */
static const char *read_field(const char *pattern, int *width) {
	for (*width = 0; is_digit(*pattern) && *width < 1000; pattern++)
		*width = 10 * *width + *pattern - '0';
	return pattern;
}

const char *pattern_fault(const char *pattern) {
	int from = 0, to = 0, width = 0;
	for (const char *at = strchr(pattern, '%'); at; at = strchr(at + 1, '%')) {
		at = read_field(at + 1, &width);
		if (!*at || !strchr("dftna%", *at)) return "pattern.field";
		from += *at == 'f';
		to += *at == 't';
	}
	return from > 0 && to > 0 ? NULL : "pattern.pegs";
}

static const char *after_blanks(const char *at, const char *end) {
	while (at < end && is_blank(*at)) at++;
	return at;
}

typedef struct {
	NameKind kind;
	const char *end;
	int whole;
} Matching;

static const char *match_rest(const char *pattern, const char *at, const Matching *how, Move *move);

/* A phrase grows token by token, until the rest of the pattern fits. */
static const char *match_name(const char *pattern, const char *at, const Matching *how,
							  Move *move) {
	Name *const name = *pattern == 'f' ? &move->from : &move->to;
	for (const char *next = at; next < how->end; next = after_blanks(next, how->end)) {
		next += name_length(next, how->end, how->kind);
		if (next - at >= NAME_ROOM) break;
		*name = (Name){at, (size_t)(next - at)};
		const char *const end = match_rest(pattern + 1, next, how, move);
		if (end || how->kind != PHRASE) return end;
	}
	return NULL;
}

static const char *match_number(char field, const char *at, const char *end, Move *move) {
	const size_t digits = at < end && is_digit(*at) ? name_length(at, end, ONE_WORD) : 0;
	if (digits == 0 || digits > 9) return NULL;
	const int value = (int)strtol(at, NULL, 10);
	if (field == 'd') move->disk = value;
	if (field == 'a') move->atop = value;
	return at + digits;
}

static const char *match_rest(const char *pattern, const char *at, const Matching *how,
							  Move *move) {
	for (int width = 0; at && *pattern; pattern++) {
		const int is_field = *pattern == '%' && *(pattern = read_field(pattern + 1, &width)) != '%';
		if (is_field || is_blank(*pattern)) at = after_blanks(at, how->end);
		if (is_field && (*pattern == 'f' || *pattern == 't'))
			return match_name(pattern, at, how, move);
		if (is_field) {
			at = match_number(*pattern, at, how->end, move);
		} else if (!is_blank(*pattern)) {
			at = at < how->end && *at == *pattern ? at + 1 : NULL;
		}
	}
	if (!at) return NULL;
	return (how->whole ? after_blanks(at, how->end) == how->end : at == how->end || is_blank(*at))
			   ? at
			   : NULL;
}

const char *match_move(const char *pattern, NameKind kind, const char *at, const char *end,
					   int whole, Move *move) {
	const Matching how = {kind, end, whole};
	move->disk = move->atop = -1;
	return match_rest(pattern, after_blanks(at, end), &how, move);
}

static void write_name(FILE *file, Name name, int width) {
	for (size_t at = 0; at < name.length; width--)
		at += character_length(name.text + at, name.length - at);
	fprintf(file, "%*s%.*s", width > 0 ? width : 0, "", (int)name.length, name.text);
}

void write_move(FILE *file, const char *pattern, const Move *move, long step) {
	for (int width = 0; *pattern; pattern++) {
		if (*pattern != '%' || *(pattern = read_field(pattern + 1, &width)) == '%') {
			fputc(*pattern, file);
		} else if (*pattern == 'f' || *pattern == 't') {
			write_name(file, *pattern == 'f' ? move->from : move->to, width);
		} else {
			fprintf(file, "%*ld", width,
					*pattern == 'n'   ? step
					: *pattern == 'd' ? move->disk
									  : move->atop);
		}
	}
	fputc('\n', file);
}
