#include "generator.h"

static void write_case(void) {
	static int start[100001], goal[100001];
	/* The n of all test cases may add up to 100,000, so five of them have 20,000 each. */
	const int disks = size(1, is_stored() ? 100000 : 20000);
	pick_two_positions(disks, start, goal);
	emit("%d\n", disks);
	emit_pegs(disks, start);
	emit_pegs(disks, goal);
}

const Generator generator = {COUNT_FIRST, 5, write_case};
