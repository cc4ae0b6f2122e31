/* Breadth-first search over piles as they really lie. A position has four bits for each disk's
 * label, pile after pile from the bottom up, with the mark 15 between two piles. */
#include <stdlib.h>

#include "brute.h"

enum { MARK = 15 };

typedef struct {
	int height[4];
	int pile[4][14];
} Layout;

static uint64_t pack(const Layout *layout) {
	uint64_t position = 0;
	for (int peg = 1; peg <= 3; peg++) {
		if (peg > 1) position = position << 4 | MARK;
		for (int i = 0; i < layout->height[peg]; i++)
			position = position << 4 | (uint64_t)layout->pile[peg][i];
	}
	return position;
}

static Layout unpack(uint64_t position, int disks) {
	Layout layout = {{0}, {{0}}};
	for (int place = disks + 1, peg = 1; place >= 0; place--) {
		const int label = (int)(position >> (4 * place) & 15);
		if (label == MARK) {
			peg++;
		} else {
			layout.pile[peg][layout.height[peg]++] = label;
		}
	}
	return layout;
}

static uint64_t whole_tower(const Piles *piles, int peg) {
	Layout layout = {{0}, {{0}}};
	for (int i = 0; i < piles->disks; i++) layout.pile[peg][layout.height[peg]++] = piles->label[i];
	return pack(&layout);
}

/* The position after a move, or 0 if the move is not allowed. */
static uint64_t after_move(const Piles *piles, Layout layout, int from, int to) {
	if (from == to || layout.height[from] == 0 || (piles->cost && !piles->cost[from][to])) return 0;
	const int label = layout.pile[from][--layout.height[from]];
	const int exempt = piles->largest_goes_anywhere && label == piles->label[0];
	for (int i = 0; !exempt && i < layout.height[to]; i++)
		if (piles->size[layout.pile[to][i]] < piles->size[label]) return 0;
	layout.pile[to][layout.height[to]++] = label;
	return pack(&layout);
}

/* At most how many positions there are: a disk has three pegs to go to, and one more place for each
 * disk before it that has the same size and another label. */
static size_t position_bound(const Piles *piles) {
	size_t bound = piles->largest_goes_anywhere ? (size_t)piles->disks : 1;
	for (int i = 0; i < piles->disks; i++) {
		size_t places = 3;
		for (int k = 0; k < i; k++)
			places += piles->label[k] != piles->label[i] &&
					  piles->size[piles->label[k]] == piles->size[piles->label[i]];
		bound *= places;
		require_small(bound <= 40000000);
	}
	return bound;
}

static int is_new(uint64_t *seen, size_t slots, uint64_t position) {
	size_t slot = (size_t)((position * UINT64_C(0x9E3779B97F4A7C15) >> 20) % slots);
	for (; seen[slot]; slot = (slot + 1) % slots)
		if (seen[slot] == position) return 0;
	seen[slot] = position;
	return 1;
}

uint64_t search_piles(const Piles *piles) {
	const size_t bound = position_bound(piles);
	const uint64_t goal = whole_tower(piles, 3);
	uint64_t *const seen = allocate(2 * bound, sizeof *seen);
	uint64_t *const queue = allocate(bound, sizeof *queue);
	uint64_t moves = 0;
	queue[0] = whole_tower(piles, 1);
	is_new(seen, 2 * bound, queue[0]);
	for (size_t done = 0, queued = 1, level_end = 1; queue[done] != goal;) {
		const Layout layout = unpack(queue[done++], piles->disks);
		for (int move = 0; move < 9; move++) {
			const uint64_t next = after_move(piles, layout, move / 3 + 1, move % 3 + 1);
			if (next && is_new(seen, 2 * bound, next)) queue[queued++] = next;
		}
		require(done < queued, "the goal cannot be reached");
		if (done < level_end) continue;
		level_end = queued;
		moves++;
	}
	free(seen);
	free(queue);
	return moves;
}
