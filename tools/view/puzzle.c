/* Works out where the disks of a listing start. */
#include <stdlib.h>
#include <string.h>

#include "view.h"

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
		if (listing->count == (1L << disks) - 1) return disks;
	return most_away;
}

static void pile_up(Board *board, const Listing *listing, int disks, int home) {
	board->disks = disks > 0 ? disks : guess_disks(listing, board, home);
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
static void place_as_told(const Listing *listing, const Hints *hints, int disks, Board *board) {
	const char *const end = hints->start + strlen(hints->start);
	const int home = peg_named(board, (Name){hints->start, strlen(hints->start)});
	if (home >= 0) {
		pile_up(board, listing, disks, home);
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

static int is_legal_from(const Board *start, const Listing *listing) {
	Board board = *start;
	char why[WHY_ROOM];
	for (long i = 0; i < listing->count; i++) {
		const Move move = move_of(listing, i);
		if (!play(&board, &move, why)) return 0;
	}
	return 1;
}

int may_be_scattered(const Listing *listing, const Text *text) {
	const size_t at = skip_blanks(text, line_end(text, listing->steps[listing->count - 1].end));
	return !is_digit(*listing->names[0].text) && at < text->length &&
		   at + strspn(text->bytes + at, "0123456789 ") == line_end(text, at) &&
		   strtol(text->bytes + at, NULL, 10) == listing->count;
}

void set_up(const Listing *listing, const Template *template, const Text *text, const Hints *hints,
			int disks, Board *board) {
	const Puzzle puzzle = {0, template->pegs, hints->puzzle.rule, 0};
	stand_tower(board, listing, &puzzle, 0);
	if (hints->names) name_pegs_by_list(board, hints->names);
	/* A single move that names no disk does not show that the tower stands elsewhere. */
	const int shows_home = disks > 1 || (disks == 1 && listing->steps[0].disk >= 0);
	int home = hints->names ? 0 : template->home;
	if (disks > 0) home = shows_home ? peg_named(board, move_of(listing, 0).from) : 0;
	if (template->medium == IN_PICTURES) disks = template->layout.disks;
	if (hints->puzzle.disks > 0) disks = hints->puzzle.disks;
	if (hints->start) {
		place_as_told(listing, hints, disks, board);
		return;
	}
	pile_up(board, listing, disks, home > 0 ? home : 0);
	if (listing->steps[0].disk < 0 || is_legal_from(board, listing) ||
		!may_be_scattered(listing, text))
		return;
	Board scattered = *board;
	scattered.disks = guess_disks(listing, board, 0);
	scatter_disks(listing, &scattered);
	if (is_legal_from(&scattered, listing)) *board = scattered;
}
