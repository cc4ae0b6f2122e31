/* usual moves|steps|boj11729|four < input: the solutions that people usually write, with a printf
 * for every line. They are what the solver is measured against. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static void moves(int disks, char from, char via, char to) {
	if (disks == 0) return;
	moves(disks - 1, from, to, via);
	printf("%c -> %c\n", from, to);
	moves(disks - 1, via, from, to);
}

static int step;

static void steps(int disks, int from, int via, int to) {
	if (disks == 0) return;
	steps(disks - 1, from, to, via);
	printf("第%d步:将%d号盘子%d---->%d\n", ++step, disks, from, to);
	steps(disks - 1, via, from, to);
}

static void pairs(int disks, int from, int via, int to) {
	if (disks == 0) return;
	pairs(disks - 1, from, to, via);
	printf("%d %d\n", from, to);
	pairs(disks - 1, via, from, to);
}

static int read_disks(int *disks) {
	return scanf("%d", disks) == 1 && *disks > 0; /* NOLINT(cert-err34-c): scanf is the point */
}

static void four(void) {
	uint64_t table[1001] = {0};
	for (int disks = 1, level = 0; disks <= 1000; level++)
		for (int left = level + 1; left > 0 && disks <= 1000; left--, disks++)
			table[disks] = table[disks - 1] + (UINT64_C(1) << level);
	for (int disks = 0; read_disks(&disks) && disks <= 1000;) printf("%" PRIu64 "\n", table[disks]);
}

int main(int argc, char **argv) {
	int disks = 0;
	if (argc != 2) return 2;
	if (!strcmp(argv[1], "four")) {
		four();
	} else if (!read_disks(&disks) || disks > 30) {
		return 1;
	} else if (!strcmp(argv[1], "moves")) {
		moves(disks, 'A', 'B', 'C');
	} else if (!strcmp(argv[1], "steps")) {
		steps(disks, 1, 2, 3);
		printf("最后总的步数为%d\n", step);
	} else {
		printf("%d\n", (1 << disks) - 1);
		pairs(disks, 1, 2, 3);
	}
	return 0;
}
