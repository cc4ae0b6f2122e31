#include "generator.h"

static void write_case(void) {
	const int disks = size(1, 250);
	emit("%d %d\n", disks, pick(0, disks < 16 ? (1 << disks) - 1 : 65535));
}

const Generator generator = {UNTIL_ZERO_ZERO, 2, write_case};
