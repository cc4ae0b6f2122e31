/* Which of a listing's names are the pegs, and in which order they stand. */
#ifndef PLACES_H
#define PLACES_H

#include "listing.h"

/* The pegs are the names that are used most. Names in a series, as A, B, C or 1, 2, 3, stand in its
 * order. Of others, the tower's peg stands first, and the peg that it ends on at the goal's place.
 * Puts the listing's names in that order, and returns the number of pegs. */
int place_pegs(Listing *listing, const Puzzle *puzzle);

/* Do the first `pegs` names form a series? */
int is_series(const Listing *listing, int pegs);

/* Puts the names `names` first, in that order. */
void put_names_first(Listing *listing, const Name *names, int count);

#endif
