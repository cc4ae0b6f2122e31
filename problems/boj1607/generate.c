#include "generator.h"

static void write_case(void) {
	emit_four_peg_tower(1, 1000000, 9901);
}

const Generator generator = {ONE_CASE, 1, write_case};
