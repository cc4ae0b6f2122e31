#include "generator.h"

static void write_case(void) {
	int peg_of[65];
	const int disks = size(1, 64);
	pick_position(disks, 3, peg_of);
	emit("%d\n", disks);
	emit_piles(disks, peg_of);
}

const Generator generator = {COUNT_FIRST, 10, write_case};
