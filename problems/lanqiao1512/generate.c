#include "generator.h"

static void write_case(void) {
	emit_tower_and_move(2, 25, 1);
}

const Generator generator = {ONE_CASE, 1, write_case};
