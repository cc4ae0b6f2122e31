/* A wrong solution to `four-moves`: every move is legal, but half is not the best split. */
#include <stdio.h>

static void three(int disks, char from, char via, char to) {
	if (disks == 0) return;
	three(disks - 1, from, to, via);
	printf("%c -> %c\n", from, to);
	three(disks - 1, via, from, to);
}

static void four(int disks, char from, char park, char via, char to) {
	if (disks == 0) return;
	four(disks / 2, from, via, to, park);
	three(disks - disks / 2, from, via, to);
	four(disks / 2, park, from, via, to);
}

int main(void) {
	int disks = 0;
	while (scanf("%d", &disks) == 1 && disks > 0) four(disks, 'A', 'B', 'C', 'D');
	return 0;
}
