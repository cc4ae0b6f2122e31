#include "generator.h"

static void write_case(void) {
	emit("%d\n", size(1, 999999999));
}

const Generator generator = {COUNT_FIRST, 19, write_case};
