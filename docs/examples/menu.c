/* A correct homework program with a menu, which the judge cannot guess. */
#include <stdio.h>

static int move_tower(int disks, char from, char via, char to) {
	if (disks == 0) return 0;
	const int before = move_tower(disks - 1, from, to, via);
	printf("%c -> %c (disk %d)\n", from, to, disks);
	return before + 1 + move_tower(disks - 1, via, from, to);
}

int main(void) {
	char choice = 'q';
	int disks = 0;
	printf("Type s to solve, or q to quit.\n");
	if (scanf(" %c", &choice) != 1 || choice != 's') return 0;
	printf("How many disks?\n");
	if (scanf("%d", &disks) != 1) return 1;
	printf("That took %d moves.\n", move_tower(disks, 'A', 'B', 'C'));
	return 0;
}
