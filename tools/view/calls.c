/* The recursion behind a shortest listing: which calls are open at a move. */
#include <string.h>

#include "view.h"

/* With four pegs: the disks that are parked are those on disk 1's peg when the largest one moves.
 * The plan has three phases only if they all rest while the others move. */
static int find_phases(Film *film) {
	Board board = film->start;
	for (long made = 0; film->steps[made].disk < board.disks; made++)
		carry(&board, film->steps[made].from, film->steps[made].to);
	film->parked = level_of(&board, 1) + 1;
	film->block_start = film->block_end = 0;
	for (long move = 1; move <= film->legal; move++) {
		if (film->steps[move - 1].disk <= film->parked) continue;
		if (film->block_start > 0 && film->block_end != move - 1) return 0;
		if (film->block_start == 0) film->block_start = move;
		film->block_end = move;
	}
	return film->block_start > 1;
}

int find_calls(Film *film) {
	const Board *const board = &film->start;
	if (!film->shortest) return 0;
	if (board->pegs == 4) return find_phases(film);
	return board->pegs == 3 && board->disks <= MOST_CALLS &&
		   film->legal == (1L << board->disks) - 1;
}

static void write_phases(const Film *film, long move, Calls *calls) {
	const int phase = move < film->block_start ? 0 : move <= film->block_end ? 1 : 2;
	for (int i = 0; i < 3; i++)
		snprintf(
			calls->lines[i], CALL_ROOM, "%c %s", i == phase ? '>' : ' ',
			words_of("phase.%d\t%d\t%d", i + 1, film->parked, film->start.disks - film->parked));
	calls->count = 3;
}

/* The call for k disks is at its second step when disk k moves. Before that, bit k of the move's
 * number is 0, and after it 1. */
void write_calls(const Film *film, long move, Calls *calls) {
	const Board *const board = &film->start;
	calls->count = 0;
	if (!film->has_calls || move == 0) return;
	if (board->pegs == 4) {
		write_phases(film, move, calls);
		return;
	}
	int from = board->peg_of[1], to = film->steps[film->legal - 1].to;
	for (int disks = board->disks, step = 0; step != 1; disks--) {
		const int via = 3 - from - to;
		step = disks == film->steps[move - 1].disk ? 1 : move >> (disks - 1) & 1 ? 2 : 0;
		snprintf(calls->lines[calls->count++], CALL_ROOM, "move_tower(%d, %s, %s, %s)  %s", disks,
				 shown_peg(board, from), shown_peg(board, via), shown_peg(board, to),
				 words_of("step.%d", step + 1));
		*(step == 0 ? &to : &from) = via;
	}
}

int calls_width(const Film *film) {
	static Calls calls;
	int width = 0;
	write_calls(film, film->legal, &calls);
	for (int i = 0; i < calls.count; i++)
		if (columns_of(calls.lines[i]) > width) width = columns_of(calls.lines[i]);
	return width;
}
