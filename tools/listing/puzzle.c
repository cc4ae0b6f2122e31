/* Works out which puzzle a listing is for: its pegs, its disks, and where they start. */
#include <stdlib.h>
#include <string.h>

#include "listing.h"

Move move_of(const Listing *listing, long index) {
	const Step *const step = &listing->steps[index];
	return (Move){listing->names[step->from], listing->names[step->to], step->disk, -1};
}

/* The place of a name among the numbers, or among the letters of one case; or -1. */
static long place_of(Name name, char first) {
	if (is_digit(first))
		return name.length <= 9 && is_digit(*name.text) &&
					   token_length(name.text, name.text + name.length, ONE_WORD) == name.length
				   ? strtol(name.text, NULL, 10) - (first - '0')
				   : -1;
	return name.length == 1 && *name.text >= first && *name.text < first + 26 ? *name.text - first
																			  : -1;
}

/* The first of the series that all the names belong to, or 0. Sets the places that they span. */
static char find_series(const Name *names, int count, long *lowest, long *highest) {
	for (const char *first = "10Aa"; *first; first++) {
		*lowest = *highest = place_of(names[0], *first);
		for (int i = 1; i < count; i++) {
			const long place = place_of(names[i], *first);
			if (place < *lowest) *lowest = place;
			if (place > *highest) *highest = place;
		}
		if (*lowest >= 0) return *first;
	}
	return 0;
}

/* Names in a series stand in its order. Of others, the last move's peg stands last. */
static void put_in_order(Name *names, int count, char series, Name last) {
	for (int i = 1; i < count; i++) {
		for (int k = i; k > 0; k--) {
			const Name left = names[k - 1];
			if (series ? place_of(left, series) < place_of(names[k], series)
					   : k == 1 || !same_name(left, last))
				break;
			names[k - 1] = names[k];
			names[k] = left;
		}
	}
}

/* Names the pegs, and returns the one that the tower should start on. Pegs called A, B, C or 1, 2,
 * 3 have a first one, and may have one that is never used. Any others start where the first move
 * does. */
static int find_pegs(const Listing *listing, const Hints *hints, Board *board) {
	Name names[MOST_PEGS];
	long lowest = 0, highest = 0;
	if (hints->names) return !name_pegs_by_list(board, hints->names);
	memcpy(names, listing->names, sizeof names);
	int count = listing->name_count;
	const Name home = names[0];
	char series = find_series(names, count, &lowest, &highest);
	const int span = hints->pegs > 0 && count >= hints->pegs ? count
					 : hints->pegs > 4                       ? hints->pegs
					 : count > 4                             ? count
															 : 4;
	if (series && highest < span && !(hints->start && hints->pegs && highest >= hints->pegs)) {
		if (hints->pegs > 26 && !is_digit(series)) die("view.letters");
		name_pegs(board, hints->pegs ? hints->pegs : highest < 3 ? 3 : (int)highest + 1, series);
		return 0;
	}
	if (hints->pegs > 0 && count > hints->pegs) count = hints->pegs;
	if (!is_digit(series) && highest - lowest >= count) series = '\0'; /* as in S, A, D */
	put_in_order(names, count, series, move_of(listing, listing->count - 1).to);
	board->pegs = hints->pegs ? hints->pegs : count < 3 ? 3 : count;
	for (int peg = 0; peg < board->pegs; peg++)
		snprintf(board->names[peg], NAME_ROOM, "%.*s", peg < count ? (int)names[peg].length : 0,
				 peg < count ? names[peg].text : "");
	const int peg = peg_named(board, home);
	return peg < 0 ? 0 : peg;
}

/* The largest disk that is named; or n, if there are 2^n - 1 moves on three pegs; or else as many
 * as the moves ever take off the tower's peg. */
static int guess_disks(const Listing *listing, const Board *board, int home) {
	int named = 0, all_named = 1, away = 0, most_away = 1;
	for (long i = 0; i < listing->count; i++) {
		const Move move = move_of(listing, i);
		if (move.disk > named && move.disk <= MOST_DISKS) named = move.disk;
		all_named = all_named && move.disk >= 0;
		away += (peg_named(board, move.from) == home) - (peg_named(board, move.to) == home);
		if (away > most_away && away <= MOST_DISKS) most_away = away;
	}
	if (named > 0 && (all_named || named > most_away)) return named;
	for (int disks = 1; disks <= 20 && board->pegs == 3; disks++)
		if (listing->count == (1L << disks) - 1 &&
			(disks >= most_away || listing->legal < listing->count))
			return disks;
	return most_away;
}

static void stand_tower(const Listing *listing, const Hints *hints, Board *board, int home) {
	board->disks = hints->disks     ? hints->disks
				   : listing->disks ? listing->disks
									: guess_disks(listing, board, home);
	for (int disk = 1; disk <= board->disks; disk++) board->peg_of[disk] = home;
	stack_disks(board);
}

/* A disk starts where it first moves from. One that never moves is out of the larger ones' way. */
static void scatter_disks(const Listing *listing, Board *board) {
	char used[MOST_PEGS] = {0};
	for (int disk = board->disks; disk > 0; disk--) {
		int start = 0;
		while (start < board->pegs - 1 && used[start]) start++;
		for (long i = listing->count - 1; i >= 0; i--) {
			if (listing->steps[i].disk != disk) continue;
			const int from = peg_named(board, move_of(listing, i).from);
			const int to = peg_named(board, move_of(listing, i).to);
			if (from < 0 || to < 0) continue;
			used[from] = used[to] = 1;
			start = from;
		}
		board->peg_of[disk] = start;
	}
	stack_disks(board);
}

/* The start is a peg's name, or a character for each disk. */
static void place_as_told(const Listing *listing, const Hints *hints, Board *board) {
	const char *const end = hints->start + strlen(hints->start);
	const int home = peg_named(board, (Name){hints->start, strlen(hints->start)});
	if (home >= 0) {
		stand_tower(listing, hints, board, home);
		return;
	}
	board->disks = 0;
	for (Name name = {hints->start, 0}; name.text < end && board->disks < MOST_DISKS;
		 name.text += name.length) {
		name.length = character_length(name.text, (size_t)(end - name.text));
		if (peg_named(board, name) < 0) die("view.no-peg\t--start");
		board->peg_of[++board->disks] = peg_named(board, name);
	}
	if (board->disks == 0) die("view.no-peg\t--start");
	stack_disks(board);
}

long play_all(Board *board, const Listing *listing, long first, long end, char why[WHY_ROOM]) {
	for (; first < end; first++) {
		const Move move = move_of(listing, first);
		if (!play(board, &move, why)) break;
	}
	return first;
}

static int is_legal_from(const Board *start, const Listing *listing) {
	Board board = *start;
	char why[WHY_ROOM];
	return play_all(&board, listing, 0, listing->count, why) == listing->count;
}

static int ends_in_number(const Listing *listing, const Text *text) {
	const size_t at = skip_blanks(text, line_end(text, listing->steps[listing->count - 1].end));
	return at < text->length && at + strspn(text->bytes + at, "0123456789 ") == line_end(text, at);
}

/* Two other starts are tried, and taken only if every move is then legal: a tower on the first
 * move's peg, and, for a listing that names its disks and ends in its length as one between two
 * positions does, disks that lie anywhere. */
static void try_other_starts(const Listing *listing, const Text *text, const Hints *hints,
							 Board *board) {
	const int first = peg_named(board, listing->names[0]), named = listing->steps[0].disk >= 0;
	if (first < 0 || is_legal_from(board, listing)) return;
	Board other = *board;
	stand_tower(listing, hints, &other, first);
	const int is_tower =
		listing->solved > 1 || (listing->solved && named && !is_digit(*board->names[0]));
	if (!is_tower || !is_legal_from(&other, listing)) {
		scatter_disks(listing, &other);
		if (!named || !ends_in_number(listing, text) || is_digit(*board->names[0]) ||
			!is_legal_from(&other, listing))
			return;
	}
	*board = other;
}

void set_up(const Listing *listing, const Text *text, const Hints *hints, Board *board) {
	const int home = find_pegs(listing, hints, board);
	board->rule = hints->rule;
	board->any_order = board->smallest_avoids = 0;
	if (hints->start) {
		place_as_told(listing, hints, board);
		return;
	}
	stand_tower(listing, hints, board, home);
	try_other_starts(listing, text, hints, board);
}
