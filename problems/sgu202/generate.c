#include "generator.h"

static void write_case(void) {
	const int disks = size(1, 64);
	emit("%d %d\n", disks, pick(4, 65));
}

const Generator generator = {ONE_CASE, 1, write_case};
