#include "generator.h"

static void write_case(void) {
	emit("%d\n", size(0, 10000));
}

const Generator generator = {UNTIL_END, 10, write_case};
