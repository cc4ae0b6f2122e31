#include "generator.h"

static void write_case(void) {
	const int disks = size(2, 100);
	/* Only grids up to 10 by 10 can be too small, so half of all grids are about that size. */
	const int most = pick(0, 1) ? 100 : 11;
	emit("%d %d\n", disks, pick(2, most));
}

const Generator generator = {COUNT_FIRST, 10, write_case};
