/* Moves in pictures of the pegs. A picture is a run of marks that has each disk once, and two
 * pictures that differ by one disk are a move. */
#ifndef PICTURES_H
#define PICTURES_H

#include "listing.h"
#include "marks.h"

enum { MOST_DRAWN = 64, MOST_PILES = 8 };

typedef struct {
	Drawing drawing;
	uint32_t least, stride; /* the value of the smallest mark, and the step to the next */
	int disks; /* in the output that it was learnt from */
	int is_upside_down; /* has the top disk the largest number? */
	int shows_start;
	uint32_t labels[MOST_PILES]; /* the keys of the piles, if they have labels */
	int label_count;
} Layout;

/* Sets the drawing number `index`. Returns 0 if there is none. */
int choose_drawing(int index, int pegs, Drawing *drawing);

/* Finds which marks of `layout->drawing` are the disks. Returns 0 if there are too few. */
int learn_layout(const Tokens *tokens, int pegs, Layout *layout);

/* The moves of a tower of so many disks. Sets `is_whole` if every picture follows from the one
 * before it, and no mark is left over between them. */
Listing read_pictures(const Tokens *tokens, const Layout *layout, int disks, int *is_whole);

#endif
