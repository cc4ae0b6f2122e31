/* A wrong solution to `hdu1207`: one sum overflows, and then looks like the minimum. */
#include <inttypes.h>
#include <stdio.h>

int main(void) {
	uint64_t three[65] = {0};
	uint64_t four[65] = {0};
	for (int disks = 1; disks <= 64; disks++) {
		three[disks] = 2 * three[disks - 1] + 1;
		four[disks] = three[disks];
		for (int block = 1; block < disks; block++) {
			const uint64_t moves = 2 * four[disks - block] + three[block];
			if ((int64_t)moves < (int64_t)four[disks]) four[disks] = moves;
		}
	}
	for (int disks = 0; scanf("%d", &disks) == 1;) printf("%" PRId64 "\n", (int64_t)four[disks]);
	return 0;
}
