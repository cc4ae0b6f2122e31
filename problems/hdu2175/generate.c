#include "generator.h"

static void write_case(void) {
	emit_tower_and_move(1, 63, 1);
}

const Generator generator = {UNTIL_ZERO_ZERO, 10, write_case};
