/* A wrong solution to `hdu2064`: at the end of the input scanf returns EOF, which is not 0. */
#include <inttypes.h>
#include <stdio.h>

int main(void) {
	int disks = 0;
	while (scanf("%d", &disks)) {
		uint64_t moves = 0;
		for (int disk = 1; disk <= disks; disk++) moves = 3 * moves + 2;
		printf("%" PRIu64 "\n", moves);
	}
	return 0;
}
