/* What an output says outside its moves: the total, the number of disks, and the goal. */
#ifndef CLAIMS_H
#define CLAIMS_H

#include "../../listing/reading.h"

enum { MOST_FORMS = 32 };

/* The forms of the lines that stand between moves, such as piles and traces. They claim nothing,
 * wherever they stand. */
typedef struct {
	uint32_t keys[MOST_FORMS];
	int count;
} Forms;

Forms forms_between_moves(const Reading *reading);

/* How many claims of one kind are true and false, and the first false one. */
typedef struct {
	int right, wrong;
	size_t at;
	uint64_t value; /* a number, or the index of a peg */
	int is_doubtful; /* may the first false one mean something else? */
} Tally;

typedef struct {
	Tally totals, lone_numbers, sizes, goals;
	int has_count; /* is the right number of moves anywhere? */
} Claims;

/* The claims are held to the reading's towers. Where there are no moves, the caller gives it a
 * tower from move 0 to 0, and `moves`; otherwise that is 0. */
Claims read_claims(const Reading *reading, const Template *template, const Forms *forms,
				   uint64_t moves);

#endif
