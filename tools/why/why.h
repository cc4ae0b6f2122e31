/* Causes of a wrong output, each drawn from the output itself. A function prints the causes that it
 * finds, and says whether the search is over. No cause is better than a wrong one. */
#ifndef WHY_H
#define WHY_H

#include "../listing/listing.h"

typedef struct {
	Text input, expected, got, first;
	const char *modulus; /* a number; "input"; or "0" for none */
	const char *numbers; /* "big" if answers pass 64 bits; "signed" if one may be negative */
	const char *pattern, *rule;
} Evidence;

/* shape.c: too little output, too much, or other text. */

/* The next number, with its sign, point and exponent, or the next other character. Empty at the
 * end. */
Name next_token(const Text *text, size_t *at);
int is_number(Name token);

/* Prints a cause with a piece of text as its value. */
void print_cause(const char *key, const char *text, size_t length);

void blame_run(const Evidence *evidence, int crashed);
int blame_cases(const Evidence *evidence);
int blame_prompt(const Evidence *evidence);

/* moves.c */
int blame_moves(const Evidence *evidence);

/* numbers.c */
void blame_numbers(const Evidence *evidence);

#endif
