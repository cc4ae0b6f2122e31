#include "generator.h"

static void write_case(void) {
	const int sizes = size(1, 1000);
	const int most = pick(0, 1) ? 99 : 3;
	emit("%d %d\n", sizes, pick(1, most));
}

const Generator generator = {UNTIL_END, 10, write_case};
