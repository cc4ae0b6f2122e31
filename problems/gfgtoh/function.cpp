/* gfgtoh: Print the moves of n disks, and return their number. Disk 1 is the smallest. */
#include <cstdio>

#define print_move(disk, from, to) printf("move disk %d from rod %d to rod %d\n", disk, from, to)
/* cut: move_tower */

class Solution {
  public:
	long long toh(int n, int from, int to, int aux) {
		move_tower(n, from, aux, to);
		return (1LL << n) - 1;
	}
};
