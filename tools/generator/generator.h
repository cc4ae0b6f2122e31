/* What a problem's generate.c is written with.
 *
 * It writes one case, and takes every decision from size() and pick(). The decisions are recorded,
 * and a failing input is shrunk by writing it again from smaller ones: so it always stays valid.
 * Make the least value of each decision the simplest, and take one decision to a statement, since C
 * leaves the order of arguments open. */
#ifndef GENERATOR_H
#define GENERATOR_H

#include <inttypes.h>

/* What stands round the cases. */
typedef enum { ONE_CASE, UNTIL_END, UNTIL_ZERO, UNTIL_ZERO_ZERO, UNTIL_X, COUNT_FIRST } Framing;

typedef struct {
	Framing framing;
	int most_cases; /* in a random input */
	void (*write_case)(void);
} Generator;

/* Each generate.c defines this. */
extern const Generator generator;

/* How large the case is: small at first, then the known edges and `most`, then any. */
int size(int least, int most);

/* Is this the input of a CASE.gen file? Such a file has to give the same input for ever, so a
 * change to a released generator holds only where this is 0. */
int is_stored(void);

/* Any other value. The two ends come up often, and so do the neighbours of large powers of two. */
int pick(int least, int most);
uint64_t pick_wide(uint64_t least, uint64_t most);

/* printf. */
#ifdef __GNUC__
__attribute__((format(printf, 1, 2)))
#endif
void emit(const char *format, ...);

/* ---- Shapes that several problems share. peg_of[disk] is a peg from 1, for disks from 1. ---- */

/* A whole generate.c, for cases that are one number. */
#define ONE_NUMBER(framing, most_cases, least, most)                                               \
	static void write_case(void) {                                                                 \
		emit("%d\n", size(least, most));                                                           \
	}                                                                                              \
	const Generator generator = {framing, most_cases, write_case}

/* Is this to be a case that aims at one mistake? One in three is, but never that of a CASE.gen
 * file. */
int is_aimed(void);

/* The line "n" for a four-peg count, often one whose remainder is 0 or next to it. */
void emit_four_peg_tower(int least, int most, int modulus);

/* A number of moves below 2^disks, whose remainder is 0 or next to it if there is room for that. */
uint64_t pick_moves_near(int modulus, int disks);

/* The position after so many moves from peg 1 to `goal`. */
void lay_after_moves(int disks, int goal, uint64_t moves, int *peg_of);

/* The line "n p RULE START GOAL", for a search among so many positions at the most. */
void emit_search(int most_positions);

/* The line "n m": a tower of up to 63 disks, and a move of its solution, from `first_move` on. */
void emit_tower_and_move(int least_disks, int most_disks, uint64_t first_move);

/* The line "n a b c": a tower, and three different letters. */
void emit_tower_and_names(int most_disks);

/* A position on three pegs. Half of them are on the shortest way from peg 1 to `goal`, and
 * some are off it by one disk alone. */
void pick_position(int disks, int goal, int *peg_of);

/* Two positions, disk by disk, so that they stay in step as they shrink. */
void pick_two_positions(int disks, int *start, int *goal);

/* A line with the peg of each disk, the smallest first. */
void emit_pegs(int disks, const int *peg_of);

/* The same as one word of the letters A, B and C. */
void emit_peg_letters(int disks, const int *peg_of);

/* A case of aoj0503: the line "n m", then three piles of cups. */
void emit_cups(void);

/* A line for each of three pegs: its height, then its disks from the bottom up. */
void emit_piles(int disks, const int *peg_of);

/* A case of poj1920: the number of disks, the three heights, then the three piles. */
void emit_scattered_disks(void);

#endif
