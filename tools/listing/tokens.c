#include "tokens.h"

#include <stdlib.h>
#include <string.h>

#include "../lib/files.h"

enum { LONGEST_TOKEN = UINT16_MAX - 4 };

Text as_plain_text(Text text) {
	text = as_utf8(text);
	if (!memchr(text.bytes, '\033', text.length)) return text;
	size_t kept = 0;
	for (size_t at = 0; at < text.length; at++) {
		const int starts = text.bytes[at] == '\033' && text.bytes[at + 1] == '[';
		const size_t end = starts ? at + 2 + strspn(text.bytes + at + 2, "0123456789;?") : at;
		if (starts && is_letter(text.bytes[end])) {
			at = end;
		} else {
			text.bytes[kept++] = text.bytes[at];
		}
	}
	text.bytes[kept] = '\0';
	return (Text){text.bytes, kept};
}

static uint32_t hash_of(const char *bytes, size_t length) {
	uint32_t hash = 2166136261U;
	for (size_t i = 0; i < length; i++) hash = (hash ^ (unsigned char)bytes[i]) * 16777619U;
	return hash;
}

static uint64_t value_of_digits(const char *bytes, size_t length) {
	uint64_t value = 0;
	for (size_t i = 0; i < length && bytes[i] != '.'; i++) {
		if (bytes[i] == ',') continue;
		const uint64_t digit = (uint64_t)(bytes[i] - '0');
		if (value > (UINT64_MAX - digit) / 10) return UINT64_MAX;
		value = 10 * value + digit;
	}
	return value;
}

static int is_capital(char byte) {
	return byte >= 'A' && byte <= 'Z';
}

/* Letters of the alphabets that put spaces between words take one or two bytes in UTF-8. */
static size_t letter_length(const char *at) {
	const unsigned char first = (unsigned char)*at;
	if (is_letter(*at)) return 1;
	return first >= 0xC3 && first < 0xE0 && character_length(at, 2) == 2 ? 2 : 0;
}

/* A prompt may run into the next word, as in "disksMove" and "CTotal". */
static int starts_new_word(const char *at) {
	if (!is_capital(*at)) return 0;
	return !is_capital(at[-1]) || (is_letter(at[1]) && !is_capital(at[1]));
}

static size_t word_length(const char *at) {
	size_t length = letter_length(at);
	while (length < LONGEST_TOKEN && letter_length(at + length) && !starts_new_word(at + length))
		length += letter_length(at + length);
	return length;
}

static size_t digits_at(const char *at) {
	size_t length = 0;
	while (length < LONGEST_TOKEN / 2 && is_digit(at[length])) length++;
	return length;
}

/* "1,023" and "7.0" are whole numbers. "0.25" and "1.8E19" are SIGNs: they say nothing about a
 * solution. */
static Token number_token(const char *at) {
	size_t length = digits_at(at);
	while (length < 30 && at[length] == ',' && digits_at(at + length + 1) == 3) length += 4;
	const uint64_t value = value_of_digits(at, length);
	const size_t decimals = at[length] == '.' ? digits_at(at + length + 1) : 0;
	int is_whole = decimals == 0 || (value > 0 && strspn(at + length + 1, "0") >= decimals);
	if (decimals > 0) length += 1 + decimals;
	if (decimals > 0 && (at[length] == 'e' || at[length] == 'E')) {
		const size_t exponent = length + 1 + (at[length + 1] == '+' || at[length + 1] == '-');
		is_whole &= !is_digit(at[exponent]);
		if (is_digit(at[exponent]) && digits_at(at + exponent) < 4)
			length = exponent + digits_at(at + exponent);
	}
	if (!is_whole) return (Token){0, '0', (uint16_t)length, SIGN};
	return (Token){0, value < UINT32_MAX ? (uint32_t)value : UINT32_MAX, (uint16_t)length, NUMBER};
}

/* Of the characters of three bytes, these are arrows, box drawing and wide punctuation. */
static int is_wide_sign(const unsigned char *at) {
	return at[0] == 0xE2 || (at[0] == 0xE3 && at[1] == 0x80) || (at[0] == 0xEF && at[1] >= 0xB8);
}

static Token other_token(const char *at, size_t available) {
	const size_t one = character_length(at, available);
	const uint32_t key = one == 1 ? (unsigned char)*at : hash_of(at, one);
	if (one == 3 && !is_wide_sign((const unsigned char *)at)) return (Token){0, key, 3, WORD};
	size_t length = one;
	while (length < LONGEST_TOKEN && length + one <= available && !memcmp(at, at + length, one))
		length += one;
	return (Token){0, key, (uint16_t)length, SIGN};
}

Token next_token(const char *at, size_t available, Grain grain) {
	if (is_digit(*at) && grain == CHARACTERS) return (Token){0, (uint32_t)(*at - '0'), 1, NUMBER};
	if (is_digit(*at)) return number_token(at);
	if (!letter_length(at)) return other_token(at, available);
	const size_t length = grain == CHARACTERS ? letter_length(at) : word_length(at);
	return (Token){0, hash_of(at, length), (uint16_t)length, WORD};
}

static void add_token(Tokens *tokens, Token token, size_t at) {
	const int is_full = (tokens->count & (tokens->count + 1)) == 0; /* at 0, 1, 3, 7, ... */
	if (is_full) tokens->all = resized(tokens->all, (2 * (size_t)tokens->count + 1) * sizeof token);
	token.at = (uint32_t)at;
	tokens->all[tokens->count++] = token;
}

/* Adds the token, if any, for the white space at `at`. Returns where that ends. */
static size_t add_blanks(Tokens *tokens, const Text *text, size_t at, Grain grain) {
	const size_t start = at;
	uint16_t lines = 0;
	for (; at < text->length && is_blank(text->bytes[at]); at++)
		if (text->bytes[at] == '\n' && lines < UINT16_MAX) lines++;
	if (grain == CHARACTERS) add_token(tokens, (Token){0, 0, 1, SPACE}, start);
	if (lines > 0) add_token(tokens, (Token){0, 0, lines, BREAK}, start);
	return at;
}

Tokens tokens_of(const Text *text, Grain grain, long most) {
	Tokens tokens = {text->bytes, NULL, 0, 0};
	size_t at = 0;
	while (at < text->length && at < INT32_MAX && tokens.count < most) {
		if (is_blank(text->bytes[at])) {
			at = add_blanks(&tokens, text, at, grain);
			continue;
		}
		const Token token = next_token(text->bytes + at, text->length - at, grain);
		add_token(&tokens, token, at);
		at += token.length;
	}
	tokens.is_cut = at < text->length;
	if (!is_kind(&tokens, tokens.count - 1, BREAK)) add_token(&tokens, (Token){0, 0, 1, BREAK}, at);
	return tokens;
}

Name name_of(const Tokens *tokens, long index) {
	return (Name){tokens->bytes + tokens->all[index].at, tokens->all[index].length};
}

uint64_t value_at(const Tokens *tokens, long index) {
	const Name digits = name_of(tokens, index);
	if (tokens->all[index].key < UINT32_MAX) return tokens->all[index].key;
	return value_of_digits(digits.text, digits.length);
}

int is_kind(const Tokens *tokens, long index, TokenKind kind) {
	return index >= 0 && index < tokens->count && tokens->all[index].kind == kind;
}

int is_sign(const Tokens *tokens, long index, const char *signs) {
	if (!is_kind(tokens, index, SIGN)) return 0;
	const uint32_t key = tokens->all[index].key;
	return key > 0 && key < 128 && strchr(signs, (int)key) != NULL;
}

int ends_prompt(const Tokens *tokens, long index) {
	if (!is_kind(tokens, index, SIGN)) return 0;
	const char *const sign = name_of(tokens, index).text;
	return *sign == ':' || *sign == '?' || !strncmp(sign, "：", 3) || !strncmp(sign, "？", 3);
}

int is_joined(const Tokens *tokens, long index) {
	if (index <= 0 || index >= tokens->count) return 0;
	const Token *const before = &tokens->all[index - 1];
	return before->kind != BREAK && before->at + before->length == tokens->all[index].at;
}

long first_on_line(const Tokens *tokens, long index) {
	while (index > 0 && tokens->all[index - 1].kind != BREAK) index--;
	return index;
}

long break_after(const Tokens *tokens, long index) {
	while (tokens->all[index].kind != BREAK) index++;
	return index;
}

long token_at(const Tokens *tokens, size_t at) {
	long low = 0, high = tokens->count - 1;
	while (low < high) {
		const long middle = (low + high) / 2;
		const Token *const token = &tokens->all[middle];
		if (token->at + (token->kind == BREAK ? 1U : token->length) > at) {
			high = middle;
		} else {
			low = middle + 1;
		}
	}
	return low;
}
