#include "generator.h"

static void write_case(void) {
	emit("%d\n", size(0, 9));
	const int first = pick(10, 1000000000);
	const int step = pick(1, 400000000);
	for (int64_t peg = 0; peg < 3; peg++)
		emit("%" PRId64 "\n", 10 + (first - 10 + peg * step) % 999999991);
}

const Generator generator = {ONE_CASE, 1, write_case};
