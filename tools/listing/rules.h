/* A problem's `checker` file, and the puzzles that an input asks for under it. The keys are
 * described in docs/adding-a-problem.md. */
#ifndef RULES_H
#define RULES_H

#include "../lib/text.h"
#include "replay.h"

typedef struct {
	const char *cases, *start, *goal, *pegs, *names, *rule, *smallest_avoids, *move, *landing,
		*total, *longest;
} Rules;

/* A file, and how far it has been read. */
typedef struct {
	const char *path;
	Text text;
	size_t at;
} Reader;

typedef struct {
	long number;
	Board board;
	int goal[MOST_DISKS + 1];
	char rule[400];
} Case;

int is(const char *setting, const char *value);

/* Dies over a key or a value that is not known. */
Rules read_rules(const char *path);

/* Moves to the next word, if there is one. */
int has_word(Reader *reader);

/* Takes a whole number; or returns -1, and stays where it is. */
long take_number(Reader *reader);

/* Returns 0 at the end of the cases. `task` starts as zeros. */
int read_case(const Rules *rules, Reader *input, Case *task);

#endif
