/* An output, cut into numbers, words, signs and line breaks. Time and memory are linear in it. */
#ifndef TOKENS_H
#define TOKENS_H

#include "../lib/text.h"

/* Enough for 2^20 moves in long words. What follows is not read. */
enum { MOST_TOKENS = 1 << 24 };

/* A SIGN is a run of one sign, or a fraction. A Chinese character is a WORD. A BREAK ends a line,
 * and takes the empty lines after it. */
typedef enum { NUMBER, WORD, SIGN, SPACE, BREAK } TokenKind;

/* In CHARACTERS each letter and digit is a token, and so is any SPACE, also before a BREAK. */
typedef enum { WORDS, CHARACTERS } Grain;

typedef struct {
	uint32_t at;
	uint32_t key; /* a number's value, up to UINT32_MAX; otherwise equal for equal tokens */
	uint16_t length; /* in bytes; of a BREAK, in lines */
	uint8_t kind;
} Token;

/* The last token is always a BREAK. */
typedef struct {
	const char *bytes;
	Token *all;
	long count;
	int is_cut; /* does the text go on? */
} Tokens;

/* The text in UTF-8, and without the codes that steer a terminal, whose digits are no numbers. It
 * takes the text over. */
Text as_plain_text(Text text);

/* Up to `most` tokens. The caller frees `all`. */
Tokens tokens_of(const Text *text, Grain grain, long most);

/* The token that starts at `at`, where there is no white space. Its own `at` is 0. */
Token next_token(const char *at, size_t available, Grain grain);

Name name_of(const Tokens *tokens, long index);

/* A number's value, up to UINT64_MAX. */
uint64_t value_at(const Tokens *tokens, long index);

/* Is there such a token, and is it of that kind? Is it a run of one of those ASCII signs? */
int is_kind(const Tokens *tokens, long index, TokenKind kind);
int is_sign(const Tokens *tokens, long index, const char *signs);

/* Is it a colon or a question mark, of either width? */
int ends_prompt(const Tokens *tokens, long index);

/* Does this token start just where the one before it ends? */
int is_joined(const Tokens *tokens, long index);

/* The first token of the line that has this one, and the BREAK that ends that line. */
long first_on_line(const Tokens *tokens, long index);
long break_after(const Tokens *tokens, long index);

/* The first token that ends after the byte `at`. */
long token_at(const Tokens *tokens, size_t at);

#endif
