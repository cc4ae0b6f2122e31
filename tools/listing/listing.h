/* The moves that an output shows, however it words or draws them. */
#ifndef LISTING_H
#define LISTING_H

#include "replay.h"

enum { MOST_MOVES = 1 << 20 };

typedef struct {
	uint32_t at, end; /* the bytes from its first peg to its second; or a picture's last disk */
	int disk; /* the one that it names, or -1 */
	uint8_t from, to; /* among the listing's names */
	uint8_t stands_out; /* has its line words that the others lack? It may then be a heading. */
} Step;

typedef struct {
	Step *steps;
	long count; /* reading stops at MOST_MOVES */
	Name names[MOST_PEGS]; /* the pegs by their place, once that is known; then any other names */
	int name_count;
	long disordered; /* in pictures: 1 + the first move after which a pile is out of order, or 0 */
} Listing;

/* What the moves should solve. */
typedef struct {
	int disks; /* 0: any number */
	int pegs; /* 0: as many as are named */
	const char *rule; /* as the solver's --rule; NULL allows any move */
	int goal; /* a peg's place from 0; 0 if any other peg will do */
} Puzzle;

/* The index of a name, which is added if it is new; or -1, if there is no room. */
int index_of_name(Listing *listing, Name name);

/* Adds a move between two of the names. Returns NULL if there is no room, or an index is -1. */
Step *add_step(Listing *listing, int from, int to, size_t at, size_t end);

void free_listing(Listing *listing);

/* Move number `index`, from 0. */
Move move_of(const Listing *listing, long index);

/* Gives the board these pegs, with a tower on `home`. */
void stand_tower(Board *board, const Listing *listing, const Puzzle *puzzle, int home);

/* Plays the moves from `first` to just before `end`. Returns the first illegal one, or `end`. */
long play_steps(Board *board, const Listing *listing, long first, long end, char why[WHY_ROOM]);

#endif
