#include "generator.h"

static void write_case(void) {
	const int disks = size(1, 60);
	emit("%" PRIu64 " %d\n", pick_wide(1, (UINT64_C(1) << disks) - 1), disks);
}

const Generator generator = {UNTIL_ZERO_ZERO, 10, write_case};
