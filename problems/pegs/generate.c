#include "generator.h"

static void write_case(void) {
	const int disks = size(1, 1000000);
	const int most_pegs = pick(0, 3) < 3 ? 10 : 1000000;
	emit("%d %d\n", disks, pick(3, most_pegs));
}

const Generator generator = {UNTIL_ZERO, 5, write_case};
