#include "generator.h"

static void write_case(void) {
	emit("%d\n", size(1, 35));
}

const Generator generator = {UNTIL_END, 10, write_case};
