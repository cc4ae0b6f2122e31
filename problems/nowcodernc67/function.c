/* nowcodernc67: Return the moves of n disks from left to right. The pegs are 0, 1 and 2. */
#include <stdio.h>
#include <stdlib.h>

#define print_move(disk, from, to) add_move(from, to)
static char **moves;
static int made;

static void add_move(int from, int to) {
	static const char *const name[] = {"left", "mid", "right"};
	moves[made] = (char *)malloc(32);
	snprintf(moves[made++], 32, "move from %s to %s", name[from], name[to]);
}

/* cut: move_tower */

char **getSolution(int n, int *returnSize) {
	moves = (char **)malloc(sizeof(char *) << n);
	made = 0;
	move_tower(n, 0, 1, 2);
	*returnSize = made;
	return moves;
}
