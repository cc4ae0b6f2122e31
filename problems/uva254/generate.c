#include "generator.h"

static void write_case(void) {
	const int disks = size(1, 100);
	if (disks < 64) {
		emit("%d %" PRIu64 "\n", disks, pick_wide(0, (UINT64_C(1) << disks) - 1));
		return;
	}
	if (is_aimed()) { /* a power of two, or one more or less: none ends in 0 or 9 */
		int digit[40] = {1}; /* the lowest first */
		int length = 1;
		for (int left = pick(1, disks - 1); left > 0; left--) {
			for (int i = 0, carry = 0; i < length || carry > 0; i++, carry /= 10) {
				length += i == length;
				carry += 2 * digit[i];
				digit[i] = carry % 10;
			}
		}
		digit[0] += pick(0, 2) - 1;
		emit("%d ", disks);
		while (length > 0) emit("%d", digit[--length]);
		emit("\n");
		return;
	}
	/* The last 18 digits apart. 2^60 is more than 10^18, so m stays below 2^disks. */
	const uint64_t high = pick_wide(0, (UINT64_C(1) << (disks - 60)) - 1);
	const uint64_t low = pick_wide(0, UINT64_C(999999999999999999));
	emit("%d %.0" PRIu64 "%0*" PRIu64 "\n", disks, high, high ? 18 : 1, low);
}

const Generator generator = {UNTIL_ZERO_ZERO, 10, write_case};
