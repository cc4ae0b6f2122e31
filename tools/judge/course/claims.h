/* What an output says outside its moves: its numbers, and a goal. Nothing here blames. */
#ifndef CLAIMS_H
#define CLAIMS_H

#include "../../listing/reading.h"

enum { MOST_FORMS = 32, MOST_FIGURES = 500, MOST_TOKENS_OUTSIDE = 20000 };

/* The forms of the lines that come with each move, such as piles and traces. */
typedef struct {
	uint32_t keys[MOST_FORMS];
	int count;
} Forms;

Forms forms_between_moves(const Reading *reading, const Template *template);

/* What the words round a number say that it is. */
typedef enum {
	UNMARKED,
	OF_A_MOVE, /* it stands in a move's own line, or in one that comes with each move */
	CALLED_TOTAL,
	CALLED_SIZE,
	CALLED_TIME
} Calling;

/* A number outside the moves. */
typedef struct {
	uint64_t value;
	size_t at;
	uint32_t place; /* the same for the same number of the same line, at any size */
	Calling calling;
} Figure;

typedef struct {
	Figure figures[MOST_FIGURES];
	int count;
	long tokens; /* how many stand outside the moves */
	size_t other_goal_at; /* 1 + the byte of a goal that no tower reaches; or 0 */
	Name other_goal;
} Claims;

/* Reads all that stands before, between and after the reading's towers. */
void read_claims(const Reading *reading, const Template *template, const Forms *forms,
				 Claims *claims);

/* For an output that has a count and no moves: 1 + a byte of a line that could be a move; or 0. */
size_t find_possible_move(const Tokens *words, uint64_t total);

#endif
