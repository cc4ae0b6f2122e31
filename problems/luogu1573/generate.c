#include "generator.h"

static void write_case(void) {
	emit("%d\n", size(is_stored() ? 0 : 1, 2000000000));
}

const Generator generator = {ONE_CASE, 1, write_case};
