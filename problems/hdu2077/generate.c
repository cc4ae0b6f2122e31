#include "generator.h"

static void write_case(void) {
	emit("%d\n", size(1, 20));
}

const Generator generator = {COUNT_FIRST, 10, write_case};
