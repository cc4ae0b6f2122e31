/* Replays a listing as one shortest solution, or as several, one after the other. */
#ifndef TOWERS_H
#define TOWERS_H

#include "listing.h"

enum { MOST_TOWERS = 64 };

/* The moves from `first` to just before `end` carry a tower in the least moves. */
typedef struct {
	long first, end;
	int disks, home, goal;
	long legal_end; /* the first illegal move, if it is played on as part of a higher tower */
} Tower;

typedef struct {
	Tower all[MOST_TOWERS];
	int count;
	long rest; /* the first move that is in no tower, and no heading; or the number of moves */
	long legal_end; /* the first illegal move, if the last tower or the rest is played on */
} Towers;

/* The sizes are found, not taken from the puzzle. Any peg may be the start and the goal. */
void find_towers(const Listing *listing, const Puzzle *puzzle, Towers *towers);

/* 0 if there is none. */
int largest_tower(const Towers *towers);

int has_tower(const Towers *towers, int disks);

#endif
