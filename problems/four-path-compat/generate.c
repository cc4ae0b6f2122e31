#include "generator.h"

static void write_case(void) {
	emit("%d\n", size(1, 1000));
}

const Generator generator = {UNTIL_ZERO, 10, write_case};
