/* gfghanoi: Return the least moves for n disks. The names of the pegs do not matter. */
#include <stdint.h>

/* cut: three_peg_moves */

int towerOfHanoi(int n, int from, int to, int aux) {
	return (int)three_peg_moves(n);
}
