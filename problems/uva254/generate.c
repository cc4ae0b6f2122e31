#include "generator.h"

static void write_case(void) {
	const int disks = size(1, 100);
	if (disks < 64) {
		emit("%d %" PRIu64 "\n", disks, pick_wide(0, (UINT64_C(1) << disks) - 1));
		return;
	}
	/* The last 18 digits apart. 2^60 is more than 10^18, so m stays below 2^disks. */
	const uint64_t high = pick_wide(0, (UINT64_C(1) << (disks - 60)) - 1);
	const uint64_t low = pick_wide(0, UINT64_C(999999999999999999));
	emit("%d %.0" PRIu64 "%0*" PRIu64 "\n", disks, high, high ? 18 : 1, low);
}

const Generator generator = {UNTIL_ZERO_ZERO, 10, write_case};
