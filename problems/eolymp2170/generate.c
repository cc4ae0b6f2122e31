#include "generator.h"

static void write_case(void) {
	emit("%d\n", size(1, is_stored() ? 10 : 7));
}

const Generator generator = {ONE_CASE, 1, write_case};
