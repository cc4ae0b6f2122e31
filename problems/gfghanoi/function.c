/* gfghanoi: Return the minimum number of moves for n disks. The peg names do not matter. */

/* cut: three_peg_moves */

int towerOfHanoi(int n, int from, int to, int aux) {
	return (int)three_peg_moves(n);
}
