#include "generator.h"

static void write_case(void) {
	int peg_of[11];
	const int disks = size(1, 10);
	for (int disk = 1; disk <= disks; disk++) peg_of[disk] = pick(1, 4);
	emit("%d\n", disks);
	emit_pegs(disks, peg_of);
}

const Generator generator = {ONE_CASE, 1, write_case};
