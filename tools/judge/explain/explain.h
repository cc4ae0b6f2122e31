/* Causes of a wrong output, each drawn from the output itself. A function adds the causes that it
 * finds, and says whether the search is over. No cause is better than a wrong one: where the
 * evidence fits several mistakes, its message says what was seen, and gives no order.
 * A new cause is a function in the file for its kind of evidence, and a row of messages.txt. */
#ifndef EXPLAIN_H
#define EXPLAIN_H

#include "../helper.h"

typedef struct {
	Text input, expected, got;
	Text source, errors, warnings; /* empty, if there is none */
	Text code; /* the source without its comments */
	Text first; /* the answer to the first case alone, if that is known */
	Text one_case, alone; /* the case of the first wrong line, and the answer to it alone */
	Text other; /* the answer to the problem that this one is mistaken for */
	long passed; /* of the earlier cases */
	int is_first_failure;
} Evidence;

/* blame.c: adds a cause, which is a message, and returns 1. */
#ifdef __GNUC__
__attribute__((format(printf, 1, 2)))
#endif
int blame(const char *format, ...);

/* The same, with a piece of text as its value. */
int blame_text(const char *key, const char *text, size_t length);

int has_blamed(void);

/* From now on, no overflow is named. */
void doubt_overflows(void);

/* Does the source have the language's sign "source.KIND"? Never, if there is no source. */
int source_has(const Evidence *evidence, const char *kind);

/* signs.c: what the compiler, the runtime or the source shows. */
void blame_build(const Evidence *evidence);
int blame_crash(const Evidence *evidence);
int blame_input(const Evidence *evidence);
int blame_windows_format(const Evidence *evidence);
int blame_warning(const Evidence *evidence);
int blame_slowness(const Evidence *evidence);
int reads_input(const Evidence *evidence);

/* Adds the compiler's first warning of a kind that is nearly always a mistake. */
void say_warning(const Evidence *evidence);

/* A tool's messages, with the user's own name for the source in place of the copy's. */
Text with_own_name(Text messages);

/* shape.c: too little output, too much, or other text. */

/* The next number, with its sign, point and exponent, or the next other character. Empty at the
 * end. */
Name next_word(const Text *text, size_t *at);
int is_number(Name token);

/* Is one of the texts the start of the other, but for its last word? */
int starts_alike(const Text *a, const Text *b);

int blame_answer(const Evidence *evidence);
int blame_run(const Evidence *evidence, int crashed);
int blame_shape(const Evidence *evidence);

/* moves.c */
int blame_moves(const Evidence *evidence);

/* numbers.c */
void blame_numbers(const Evidence *evidence);

#endif
