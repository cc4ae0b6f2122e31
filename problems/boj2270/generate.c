#include "generator.h"

static void write_case(void) {
	emit_scattered_disks();
}

const Generator generator = {ONE_CASE, 1, write_case};
