/* Problems whose pegs follow other rules than Hanoi's. */
#include <stdlib.h>

#include "brute.h"

static int is_square(int number) {
	int root = 1;
	while (root * root < number) root++;
	return root * root == number;
}

/* The most balls, from this one on: by trying every peg that fits, or only the first. */
static int place_balls(int *top, int pegs, int ball) {
	int most = ball - 1;
	for (int peg = 0; peg < pegs; peg++) {
		const int below = top[peg];
		if (below > 0 && !is_square(below + ball)) continue;
		top[peg] = ball;
		const int placed = place_balls(top, pegs, ball + 1);
		top[peg] = below;
		if (placed > most) most = placed;
		if (!searching || below == 0) break; /* empty pegs are all alike */
	}
	return most;
}

static void uva10276(void) {
	for (int cases = next_int(); cases > 0; cases--) {
		int top[MAX_PEGS] = {0};
		const int pegs = next_int();
		require_small(!searching || pegs <= 12);
		printf("%d\n", place_balls(top, pegs, 1));
	}
}

static int listed_number(int least, int most) {
	char word[16];
	require(listing && fscanf(listing, "%15s", word) == 1, "the listing ends early");
	const long value = strtol(word, NULL, 10);
	require(value >= least && value <= most, "a number in the listing is out of range");
	return (int)value;
}

/* Any list within the limit is right, so there is nothing to search: it is replayed. */
static void boj15500(void) {
	static Table table;
	const int disks = next_int();
	while (table.height[1] < disks) table.pile[1][table.height[1]++] = next_int();
	const int moves = listed_number(0, 12345);
	printf("%d\n", moves);
	for (int made = 0; made < moves; made++) {
		const int from = listed_number(1, 3);
		const int to = listed_number(1, 3);
		require(from != to && table.height[from] > 0, "an illegal move");
		table.pile[to][table.height[to]++] = table.pile[from][--table.height[from]];
		printf("%d %d\n", from, to);
	}
	for (int i = 0; i < disks; i++)
		require(table.height[3] == disks && table.pile[3][i] == disks - i,
				"the pile is not sorted");
}

/* A tower on a grid. The pegs count row by row from 0, and a position has a digit for each disk. */
static struct {
	int disks, side;
	char *seen;
} grid;

/* The moves from this position to the goal, or -1. Every move goes right or down, so all solutions
 * are equally long, and a depth-first search will do. */
static int cross_grid(int position) {
	const int last = grid.side * grid.side - 1;
	int top[MAX_PEGS] = {0}; /* the place value of the smallest disk on each peg */
	int arrived = 0;
	grid.seen[position] = 1;
	for (int disk = 1, unit = 1; disk <= grid.disks; disk++, unit *= last + 1) {
		const int peg = position / unit % (last + 1);
		if (!top[peg]) top[peg] = unit;
		arrived += peg == last;
	}
	if (arrived == grid.disks) return 0;
	for (int from = 0; from < last; from++) {
		for (int step = 1; top[from] && step <= grid.side; step += grid.side - 1) {
			const int to = from + step;
			if (to > last || (step == 1 && to % grid.side == 0)) continue;
			if (top[to] && (to != last || top[to] < top[from])) continue;
			const int next = position + step * top[from];
			const int moves = grid.seen[next] ? -1 : cross_grid(next);
			if (moves >= 0) return moves + 1;
		}
	}
	return -1;
}

static int search_grid(void) {
	size_t states = 1;
	require_small(grid.side * grid.side <= MAX_PEGS);
	for (int disk = 1; disk <= grid.disks; disk++) {
		states *= (size_t)grid.side * (size_t)grid.side;
		require_small(states <= 1 << 24);
	}
	free(grid.seen);
	grid.seen = allocate(states, 1);
	return cross_grid(0);
}

/* The largest disk goes along the top row and down the last column. Each other peg holds a disk. */
static int count_grid(void) {
	int waiting = 0;
	int on_path = 0;
	for (int peg = 0; peg < grid.side * grid.side; peg++)
		*(peg < grid.side || (peg + 1) % grid.side == 0 ? &on_path : &waiting) += 1;
	return waiting + 1 >= grid.disks ? grid.disks * (on_path - 1) : -1;
}

static void boj25938(void) {
	for (int test = 1, cases = next_int(); test <= cases; test++) {
		grid.disks = next_int();
		grid.side = next_int();
		const int moves = searching ? search_grid() : count_grid();
		printf("Grid #%d: ", test);
		if (moves < 0) puts("impossible");
		if (moves >= 0) printf("%d\n", moves);
		putchar('\n');
	}
}

const Adapter games[] = {
	{"uva10276", uva10276}, {"boj25938", boj25938}, {"boj15500", boj15500}, {NULL, NULL}};
