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

const Adapter games[] = {{"uva10276", uva10276}, {"boj15500", boj15500}, {NULL, NULL}};
