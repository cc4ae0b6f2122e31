/* Recognises the solution in an output, in whatever words or pictures it is. We know what a
 * solution looks like, so every template is tried, and one is proven if what it reads replays as a
 * shortest solution. docs/deciding.md has the method. */
#ifndef READING_H
#define READING_H

#include "moves.h"
#include "pictures.h"
#include "towers.h"

/* What the evidence says of a template. Below SURE, no move is ever blamed. */
typedef enum {
	UNREAD,
	LIKELY, /* the best that was found */
	SURE, /* a regular table of moves, or a known wrong program, that is wrong in any reading */
	PROVEN
} Standing;

typedef enum { IN_WORDS, IN_PICTURES, AS_STATED } Medium;

typedef struct {
	Standing standing;
	Medium medium;
	Wording wording;
	Layout layout;
	const char *pattern;
	NameKind name_kind;
	int pegs, used_pegs;
	Name names[MOST_PEGS]; /* by their place; they point into the output that it was found in */
	int home; /* the tower's peg */
} Template;

/* `pattern` is the user's own statement of a move's line, or NULL. Only the start of a long output
 * is looked at, so the time is bounded. */
Template recognise(const Text *output, const Puzzle *puzzle, const char *pattern);

/* An output, as a template reads it. */
typedef struct {
	Tokens words;
	Listing listing;
	Towers towers;
	size_t stray; /* 1 + the first byte of a line that has a move's words but is not read; or 0 */
	size_t skipped; /* 1 + the first byte after the first move that names a peg and is in no move */
	int is_broken; /* is there a picture that does not follow from the one before it? */
} Reading;

/* `puzzle->disks` is needed only for pictures. */
void read_output(const Text *output, const Template *template, const Puzzle *puzzle,
				 Reading *reading);

void free_reading(Reading *reading);

#endif
