#include "generator.h"

static void write_case(void) {
	emit("%d\n", size(1, 120));
}

const Generator generator = {UNTIL_ZERO, 3, write_case};
