#include "generator.h"

static void write_case(void) {
	const int disks = size(1, 250);
	/* The judge's cases are small: a printf for every disk passes there with ease. */
	const int most = is_stored() ? 65535 : 250000 / disks;
	emit("%d %d\n", disks, pick(0, disks < (is_stored() ? 16 : 15) ? (1 << disks) - 1 : most));
}

const Generator generator = {UNTIL_ZERO_ZERO, 2, write_case};
