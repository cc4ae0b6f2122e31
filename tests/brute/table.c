/* Real pegs: nothing moves here that could not move on a table. */
#include <string.h>

#include "brute.h"

void set_table(Table *table, int disks, const int *peg_of) {
	table->disks = disks;
	memset(table->height, 0, sizeof table->height);
	for (int disk = disks; disk >= 1; disk--)
		table->pile[peg_of[disk]][table->height[peg_of[disk]]++] = disk;
}

int top_disk(const Table *table, int peg) {
	return table->height[peg] > 0 ? table->pile[peg][table->height[peg] - 1] : 0;
}

int is_legal(const Table *table, int from, int to) {
	const int disk = top_disk(table, from);
	return disk > 0 && (top_disk(table, to) == 0 || top_disk(table, to) > disk);
}

void make_move(Table *table, int from, int to) {
	require(is_legal(table, from, to), "an illegal move");
	table->pile[to][table->height[to]++] = table->pile[from][--table->height[from]];
}
