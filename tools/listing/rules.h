/* A problem's `checker` file, and the puzzles that an input asks for under it. The keys are
 * described in docs/adding-a-problem.md. */
#ifndef RULES_H
#define RULES_H

#include "../lib/text.h"
#include "replay.h"

typedef struct {
	const char *cases, *start, *goal, *pegs, *names, *rule, *smallest_avoids, *move, *landing,
		*total, *longest, *require, *sizes, *arguments;
	const char *input; /* NULL if it is not stated: it may be empty */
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

/* The rules before any file is read. */
Rules usual_rules(void);

/* checker.c: each of these changes the rules, and dies over a key or a value that is not known. An
 * option is a line of such a file. Returns how many keys the file has; -1 if it is rather a
 * program. */
int read_rules(const char *path, Rules *rules);
void read_option(const char *line, Rules *rules);

/* The place of the goal among so many pegs, from 0; or 0, if any other peg will do. */
int goal_of(const Rules *rules, int pegs);

/* Moves to the next word, if there is one. */
int has_word(Reader *reader);

/* Takes a whole number; or returns -1, and stays where it is. */
long take_number(Reader *reader);

/* Returns 0 at the end of the cases. `task` starts as zeros. */
int read_case(const Rules *rules, Reader *input, Case *task);

#endif
