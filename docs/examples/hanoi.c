/* The usual homework program: it reads n, and prints each move and the total. */
#include <stdio.h>

static int move_tower(int disks, char from, char via, char to) {
	if (disks == 0) return 0;
	const int before = move_tower(disks - 1, from, to, via);
	printf("Move disk %d from %c to %c\n", disks, from, to);
	return before + 1 + move_tower(disks - 1, via, from, to);
}

int main(void) {
	int disks = 0;
	printf("How many disks?\n");
	if (scanf("%d", &disks) != 1) return 1;
	printf("Total: %d moves\n", move_tower(disks, 'A', 'B', 'C'));
	return 0;
}
