#include "generator.h"

static void write_case(void) {
	const int disks = size(3, 10);
	emit("%d\n%d\n", disks, pick(1, (1 << disks) - 1));
}

const Generator generator = {ONE_CASE, 1, write_case};
