/* How the lines of a listing look, whatever its moves are worth. */
#ifndef TABLE_H
#define TABLE_H

#include "moves.h"

typedef struct {
	int is_regular; /* have all lines one form, or two, where disk 1 has its own? */
	int is_forward; /* does a word or an arrow say that the first peg is left? */
	int is_backward; /* or that the second is? */
	int has_other_arrow; /* does it say so of two other cells? */
	int is_bare; /* has a line no cell but its two pegs? */
	int names_one_peg_more; /* where a move is read as a disk and one peg: has each line another? */
	int has_all_lines; /* is the first word of a move's line rare outside the moves? */
	int has_words; /* but for single letters that are cells */
	int starts_with_disk; /* is the first cell rather a disk than a peg? */
	/* The first line between two moves that is not read, but has two pegs; and the first that also
	 * has the moves' own words between them. Each is 1 + its first byte, or 0. */
	size_t unread, stray;
} Table;

Table look_at_table(const Tokens *tokens, const Wording *wording, const Listing *listing, int pegs);

/* A quick test that most wrong templates fail: do a few moves have the same words between their
 * pegs? */
int has_repeated_link(const Tokens *tokens, const Wording *wording, const Listing *listing);

/* One line such as "A->C" above a tower's first move may be a heading, but several look like moves
 * in another wording. Returns 1 + the first byte of the first of them, or 0. */
size_t find_moves_above(const Tokens *tokens, const Listing *listing, int pegs, long move);

/* Sets only `unread` and `stray`. */
void find_unread(const Tokens *tokens, const Wording *wording, const Listing *listing, int pegs,
				 Table *table);

#endif
