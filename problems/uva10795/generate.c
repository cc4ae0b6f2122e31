#include "generator.h"

static void write_case(void) {
	int start[61];
	int goal[61];
	const int disks = size(1, 60);
	pick_two_positions(disks, start, goal);
	emit("%d\n", disks);
	emit_pegs(disks, start);
	emit_pegs(disks, goal);
}

const Generator generator = {UNTIL_ZERO, 10, write_case};
