/* The minimum number of moves with three pegs, for each n until 0. */
#include <stdio.h>

int main(void) {
	for (int disks; scanf("%d", &disks) == 1 && disks != 0;) {
		unsigned long long moves = 0;
		for (int i = 0; i < disks; i++) moves = 2 * moves + 1;
		printf("%llu\n", moves);
	}
	return 0;
}
