/* A wrong solution to `count`: a shift by 64 is undefined, and usually shifts by 0. */
#include <stdio.h>

int main(void) {
	int disks = 0;
	while (scanf("%d", &disks) == 1 && disks > 0) printf("%llu\n", (1ULL << disks) - 1);
	return 0;
}
