#include "generator.h"

static void write_case(void) {
	int peg_of[32];
	const int disks = size(1, 31);
	pick_position(disks, 2, peg_of);
	emit("%d\n", disks);
	for (int disk = 1; disk <= disks; disk++) emit("%d\n", peg_of[disk]);
}

const Generator generator = {ONE_CASE, 1, write_case};
