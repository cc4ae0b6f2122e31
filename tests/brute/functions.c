/* Judges that take a function: its value for each n, from the moves on a real table. */
#include "brute.h"

static Table table;
static const char *between;

static void count_move(int disk, int from, int to) {
	(void)disk;
	make_move(&table, from, to);
}

static void print_pile(int peg, int lowest) {
	putchar('[');
	for (int level = 0; level < table.height[peg]; level++)
		printf("%s%d", level ? between : "", table.pile[peg][level] - 1 + lowest);
	printf("]%c", peg < 3 ? ' ' : '\n');
}

static void print_position(int disk, int from, int to) {
	if (disk > 0) count_move(disk, from, to);
	for (int peg = 1; peg <= 3; peg++) print_pile(peg, 1);
}

static void gfghanoi(void) {
	for (int disks = 0; try_int(&disks);) print_line(tower_moves(disks, 3));
}

static void leetcode0806(void) {
	between = ",";
	for (int disks = 0; try_int(&disks);) {
		set_table(&table, disks, tower_on(1));
		walk(disks, 3, UINT64_MAX, count_move);
		print_pile(3, 0);
	}
}

static void freecodecamphanoi(void) {
	between = ", ";
	for (int disks = 0; try_int(&disks);) {
		set_table(&table, disks, tower_on(1));
		print_position(0, 0, 0);
		walk(disks, 3, UINT64_MAX, print_position);
	}
}

const Adapter functions[] = {{"gfghanoi", gfghanoi},
							 {"leetcode0806", leetcode0806},
							 {"freecodecamphanoi", freecodecamphanoi},
							 {NULL, NULL}};
