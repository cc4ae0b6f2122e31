#include "generator.h"

static void write_case(void) {
	const int sizes = size(1, 100);
	const int most = pick(0, 1) ? 100000 : 3;
	/* With a small modulus, every remainder comes up. */
	emit("%d %d\n", sizes, is_aimed() ? pick(1, 8) : 1000001 - pick(1, 1000000));
	for (int i = 1; i <= sizes; i++) emit("%d%c", pick(1, most), i < sizes ? ' ' : '\n');
}

const Generator generator = {UNTIL_END, 10, write_case};
