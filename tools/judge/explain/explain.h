/* Causes of a wrong output, each drawn from the output itself. A function adds the causes that it
 * finds, and says whether the search is over. No cause is better than a wrong one. */
#ifndef EXPLAIN_H
#define EXPLAIN_H

#include "../../listing/listing.h"
#include "../helper.h"

typedef struct {
	Text input, expected, got;
	Text source, errors; /* empty, if there is none */
	Text first; /* the answer to the first case alone, if that is known */
} Evidence;

/* explain.c: adds a cause, which is a message, and returns 1. */
#ifdef __GNUC__
__attribute__((format(printf, 1, 2)))
#endif
int blame(const char *format, ...);

/* The same, with a piece of text as its value. */
int blame_text(const char *key, const char *text, size_t length);

/* signs.c: what the compiler, the runtime or the source shows. */
void blame_build(const Evidence *evidence);
int blame_crash(const Evidence *evidence);
int blame_input(const Evidence *evidence);
int reads_input(const Evidence *evidence);

/* Does the source have the language's sign "source.KIND"? Never, if there is no source. */
int source_has(const Evidence *evidence, const char *kind);

/* shape.c: too little output, too much, or other text. */

/* The next number, with its sign, point and exponent, or the next other character. Empty at the
 * end. */
Name next_word(const Text *text, size_t *at);
int is_number(Name token);

int blame_run(const Evidence *evidence, int crashed);
int blame_cases(const Evidence *evidence);
int blame_suffix(const Evidence *evidence);
int blame_prompt(const Evidence *evidence);

/* moves.c */
int blame_moves(const Evidence *evidence);
int blame_course(const Evidence *evidence);

/* numbers.c */
void blame_numbers(const Evidence *evidence);

#endif
