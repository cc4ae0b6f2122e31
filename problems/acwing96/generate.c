#include "generator.h"

static void write_case(void) {
	/* There is no input. */
}

const Generator generator = {ONE_CASE, 1, write_case};
