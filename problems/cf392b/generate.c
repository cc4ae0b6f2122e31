#include "generator.h"

static void write_case(void) {
	const int disks = size(1, 40);
	for (int from = 1; from <= 3; from++)
		for (int to = 1; to <= 3; to++)
			emit("%d%c", from == to ? 0 : pick(1, 10000), to < 3 ? ' ' : '\n');
	emit("%d\n", disks);
}

const Generator generator = {ONE_CASE, 1, write_case};
