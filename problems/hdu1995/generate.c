#include "generator.h"

static void write_case(void) {
	const int disks = size(1, 60);
	emit("%d %d\n", disks, pick(1, disks));
}

const Generator generator = {COUNT_FIRST, 10, write_case};
