#include "places.h"

#include <stdlib.h>

#include "words.h"

/* Numbers, capitals and small letters on one scale, with gaps between the three. */
enum { NUMBERS = 1000, CAPITALS = 2000, SMALL_LETTERS = 3000, NOWHERE = -1 };

static int rank_of(Name name) {
	if (name.length == 0) return NOWHERE;
	const char first = *name.text, last = name.text[name.length - 1];
	if (name.length == 1 && first >= 'A' && first <= 'Z') return CAPITALS + first - 'A';
	if (name.length == 1 && first >= 'a' && first <= 'z') return SMALL_LETTERS + first - 'a';
	if (name.length == 1 && is_digit(first)) return first - '0';
	if (name.length == 2 && is_digit(first) && first != '0' && is_digit(last))
		return 10 * (first - '0') + last - '0';
	return NOWHERE;
}

/* Empty past the end of a series. */
static Name name_of_rank(int rank) {
	static char numbers[100][3];
	if (rank >= SMALL_LETTERS && rank < SMALL_LETTERS + 26)
		return (Name){&"abcdefghijklmnopqrstuvwxyz"[rank - SMALL_LETTERS], 1};
	if (rank >= CAPITALS && rank < CAPITALS + 26)
		return (Name){&"ABCDEFGHIJKLMNOPQRSTUVWXYZ"[rank - CAPITALS], 1};
	if (rank < 0 || rank >= 100) return (Name){"", 0};
	if (!*numbers[rank]) snprintf(numbers[rank], sizeof numbers[rank], "%d", rank);
	return (Name){numbers[rank], strlen(numbers[rank])};
}

int is_series(const Listing *listing, int pegs) {
	const int first = rank_of(listing->names[0]);
	for (int peg = 1; peg < pegs; peg++)
		if (peg >= listing->name_count || rank_of(listing->names[peg]) != first + peg) return 0;
	return first != NOWHERE;
}

void put_names_first(Listing *listing, const Name *names, int count) {
	Listing sorted = {0};
	int index[MOST_PEGS];
	for (int i = 0; i < count; i++) sorted.names[sorted.name_count++] = names[i];
	for (int i = 0; i < listing->name_count; i++) {
		index[i] = index_of_name(&sorted, listing->names[i]);
		if (index[i] < 0) index[i] = MOST_PEGS - 1;
	}
	for (long i = 0; i < listing->count; i++) {
		listing->steps[i].from = (uint8_t)index[listing->steps[i].from];
		listing->steps[i].to = (uint8_t)index[listing->steps[i].to];
	}
	memcpy(listing->names, sorted.names, sizeof listing->names);
	listing->name_count = sorted.name_count;
}

/* The first and the last of the moves that are surely no heading. */
static void find_body(const Listing *listing, long *first, long *last) {
	*first = 0;
	*last = listing->count - 1;
	if (listing->count < 5) return;
	while (*first < 2 && listing->steps[*first].stands_out) ++*first;
	while (*last > listing->count - 3 && listing->steps[*last].stands_out) --*last;
}

/* Up to `most` of the names that are used most, in the order of their first use. */
static int most_used(const Listing *listing, int most, Name *names) {
	long uses[MOST_PEGS] = {0}, first = 0, last = 0;
	find_body(listing, &first, &last);
	for (long i = first; i <= last; i++) {
		uses[listing->steps[i].from]++;
		uses[listing->steps[i].to]++;
	}
	int count = 0;
	for (int i = 0; i < listing->name_count; i++) {
		int ahead = 0;
		for (int k = 0; k < listing->name_count; k++)
			ahead += uses[k] > uses[i] || (uses[k] == uses[i] && k < i);
		if (uses[i] > 0 && ahead < most) names[count++] = listing->names[i];
	}
	return count;
}

/* The rank with which a series of `pegs` names starts that holds these; or NOWHERE. */
static int series_start(const Name *names, int count, int pegs) {
	int lowest = rank_of(names[0]), highest = lowest;
	for (int i = 1; i < count; i++) {
		if (rank_of(names[i]) < lowest) lowest = rank_of(names[i]);
		if (rank_of(names[i]) > highest) highest = rank_of(names[i]);
	}
	const int usual = lowest < NUMBERS ? 1 : lowest / 1000 * 1000;
	const int start = lowest >= usual && highest < usual + pegs ? usual : lowest;
	const int fits = highest < start + pegs && name_of_rank(start + pegs - 1).length > 0;
	return lowest != NOWHERE && fits ? start : NOWHERE;
}

static void move_to_place(Name *names, int count, Name name, int place) {
	for (int i = 0; i < count; i++) {
		if (!same_name(names[i], name)) continue;
		names[i] = names[place];
		names[place] = name;
		return;
	}
}

static void order_by_use(const Listing *listing, const Puzzle *puzzle, Name *names, int pegs) {
	long first = 0, last = 0;
	find_body(listing, &first, &last);
	Name home = move_of(listing, first > 0 ? first - 1 : 0).from;
	for (int peg = 0; peg < pegs; peg++)
		if (name_means(names[peg], SOURCE)) home = names[peg];
	const Name end = move_of(listing, last).to;
	move_to_place(names, pegs, end, puzzle->goal > 0 ? puzzle->goal : pegs - 1);
	move_to_place(names, pegs, home, 0);
}

int place_pegs(Listing *listing, const Puzzle *puzzle) {
	Name names[MOST_PEGS];
	const int count = most_used(listing, puzzle->pegs > 0 ? puzzle->pegs : MOST_PEGS, names);
	int pegs = puzzle->pegs > 0 ? puzzle->pegs : count;
	if (pegs < 3) pegs = 3;
	if (count == 0) return pegs;
	/* A small tower may leave one of A, B, C and D unused. */
	if (puzzle->pegs == 0 && pegs == 3 && series_start(names, count, 3) == NOWHERE &&
		series_start(names, count, 4) != NOWHERE)
		pegs = 4;
	const int start = series_start(names, count, pegs);
	for (int peg = 0; peg < pegs; peg++) {
		if (start != NOWHERE) names[peg] = name_of_rank(start + peg);
		if (start == NOWHERE && peg >= count) names[peg] = (Name){"", 0};
	}
	if (start == NOWHERE) order_by_use(listing, puzzle, names, pegs);
	put_names_first(listing, names, pegs);
	return pegs;
}
