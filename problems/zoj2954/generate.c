#include "generator.h"

static void write_case(void) {
	uint32_t pile[4] = {0}; /* sets of bits, disk 1 the lowest */
	const int moves = size(1, 12000);
	const int disks = pick(1, 10);
	const int stray = pick(0, moves); /* the one move that is made blindly, if any */
	int from = 1;
	int to = disks % 2 ? 3 : 2;
	pile[1] = (UINT32_C(1) << disks) - 1;
	emit("%d %d\n", disks, moves);
	/* The shortest solution uses the three pairs of pegs in turn, each the way that is legal. */
	for (int move = 1; move <= moves; move++) {
		const uint32_t both = pile[from] | pile[to];
		const uint32_t top = both & (0 - both);
		const int source = move == stray ? pick(1, 3) : pile[from] & top ? from : to;
		const int target = move == stray ? (source + pick(0, 1)) % 3 + 1 : from + to - source;
		emit("%d %d\n", source, target);
		pile[source] &= ~top;
		pile[target] |= top;
		const int third = 6 - from - to;
		to = from;
		from = third;
	}
}

const Generator generator = {COUNT_FIRST, 5, write_case};
