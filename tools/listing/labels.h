/* The numbers beside the moves: the disk, the step, or something that says nothing. */
#ifndef LABELS_H
#define LABELS_H

#include "moves.h"
#include "towers.h"

typedef struct {
	long odd_move; /* 1 + the move from which its numbers are neither disks nor steps; or 0 */
	int names_disks; /* does each move say which disk it carries? */
} Labels;

/* Holds the numbers in the lines of a right tower to its moves. */
Labels check_labels(const Tokens *words, const Listing *listing, int pegs, const Tower *tower);

/* Do two moves of different disks between the same pegs have the same text, apart from a step
 * number? The text of a move is all that stands between the move before it and the one after it. */
int do_disks_look_alike(const Tokens *words, const Listing *listing, int pegs, const Tower *tower);

/* For moves that may be wrong: sets each one's disk, if the numbers are plainly that. */
void name_disks(const Tokens *words, Listing *listing);

/* Does that in any case; or only for numbers that a word marks as disks. */
void take_numbers_as_disks(const Tokens *words, Listing *listing, int only_marked);

#endif
