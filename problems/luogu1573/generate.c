#include "generator.h"

static void write_case(void) {
	emit_four_peg_tower(is_stored() ? 0 : 1, 2000000000, 1000007);
}

const Generator generator = {ONE_CASE, 1, write_case};
