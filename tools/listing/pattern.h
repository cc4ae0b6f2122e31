/* The pattern of a move's line, in the language of the solver's --line: %d is the disk, %f and %t
 * are the pegs, %n is the move's number, and %% a percent sign; %4n fills four columns. The tools
 * know one field more: %a is the disk that the moved one lands on. */
#ifndef PATTERN_H
#define PATTERN_H

#include "../lib/text.h"

enum { NAME_ROOM = 64 };

/* A move as a listing words it. */
typedef struct {
	Name from, to;
	int disk, atop; /* -1: not said; an `atop` of 0: on nothing */
} Move;

/* How much text a name takes. A number is taken whole. */
typedef enum { ONE_WORD, ONE_CHARACTER, PHRASE } NameKind;

/* NULL if the pattern is sound, and has %f and %t; otherwise a message. */
const char *pattern_fault(const char *pattern);

/* Where the text that fits the pattern ends, or NULL. Any white space fits any other, or none. The
 * text must reach `end` if it has to be `whole`, and otherwise white space. */
const char *match_move(const char *pattern, NameKind kind, const char *at, const char *end,
					   int whole, Move *move);

/* Writes the line for a move, whose number is `step`. */
void write_move(FILE *file, const char *pattern, const Move *move, long step);

#endif
