#include "generator.h"

static void write_case(void) {
	const int disks = size(0, 200);
	emit("%d %d\n", disks, pick(4, 20));
}

const Generator generator = {UNTIL_ZERO_ZERO, 10, write_case};
