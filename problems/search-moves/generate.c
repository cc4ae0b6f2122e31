#include "generator.h"

static void write_case(void) {
	emit_search(1 << 15);
}

const Generator generator = {UNTIL_ZERO, 4, write_case};
