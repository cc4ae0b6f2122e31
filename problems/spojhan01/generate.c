#include "generator.h"

static void write_case(void) {
	emit_tower_and_move(3, 60, 1);
}

const Generator generator = {COUNT_FIRST, 10, write_case};
