#include "listing.h"

#include <stdlib.h>

int index_of_name(Listing *listing, Name name) {
	for (int i = 0; i < listing->name_count; i++)
		if (same_name(listing->names[i], name)) return i;
	if (listing->name_count == MOST_PEGS) return -1;
	listing->names[listing->name_count] = name;
	return listing->name_count++;
}

Step *add_step(Listing *listing, int from, int to, size_t at, size_t end) {
	if (from < 0 || to < 0 || listing->count == MOST_MOVES) return NULL;
	const int is_full = (listing->count & (listing->count + 1)) == 0; /* at 0, 1, 3, 7, ... */
	if (is_full)
		listing->steps = resized(listing->steps, (2 * (size_t)listing->count + 1) * sizeof(Step));
	Step *const step = &listing->steps[listing->count++];
	*step = (Step){(uint32_t)at, (uint32_t)end, -1, (uint8_t)from, (uint8_t)to, 0};
	return step;
}

void free_listing(Listing *listing) {
	free(listing->steps);
	listing->steps = NULL;
	listing->count = 0;
}

Move move_of(const Listing *listing, long index) {
	const Step *const step = &listing->steps[index];
	return (Move){listing->names[step->from], listing->names[step->to], step->disk, -1};
}

void stand_tower(Board *board, const Listing *listing, const Puzzle *puzzle, int home) {
	board->pegs = puzzle->pegs;
	board->disks = puzzle->disks;
	board->rule = puzzle->rule;
	board->any_order = board->smallest_avoids = 0;
	for (int peg = 0; peg < board->pegs; peg++) {
		const Name name = peg < listing->name_count ? listing->names[peg] : (Name){"", 0};
		const size_t length = name.length < NAME_ROOM ? name.length : NAME_ROOM - 1;
		memcpy(board->names[peg], name.text, length);
		board->names[peg][length] = '\0';
	}
	for (int disk = 1; disk <= board->disks; disk++) board->peg_of[disk] = home;
	stack_disks(board);
}

long play_steps(Board *board, const Listing *listing, long first, long end, char why[WHY_ROOM]) {
	for (; first < end; first++) {
		const Step *const step = &listing->steps[first];
		const Move move = move_of(listing, first);
		if (!play_between(board, step->from, step->to, &move, why)) break;
	}
	return first;
}
