#include "generator.h"

static void write_case(void) {
	int peg_of[51];
	const int disks = size(1, 50);
	pick_position(disks, 2 + pick(0, 1), peg_of);
	emit("%d\n", disks);
	emit_peg_letters(disks, peg_of);
}

const Generator generator = {ONE_CASE, 1, write_case};
