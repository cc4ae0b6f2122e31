/* usual moves|steps|boj11729|four|search < input: the solutions that people usually write, with a
 * printf for every line. They are what the solver is measured against. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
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

/* Four pegs in a row, from end to end: a breadth-first search with a queue. */
static int search_row(int disks) {
	const int positions = 1 << 2 * disks;
	int *const distance = calloc((size_t)positions, sizeof(int)); /* one too many; 0: not reached */
	int *const queue = calloc((size_t)positions, sizeof(int));
	if (!distance || !queue) abort();
	distance[0] = 1;
	for (int done = 0, queued = 1; !distance[positions - 1]; done++) {
		const int here = queue[done];
		int top[4] = {disks, disks, disks, disks};
		for (int disk = disks - 1; disk >= 0; disk--) top[here >> 2 * disk & 3] = disk;
		for (int left = 0; left < 3; left++) {
			const int disk = top[left] < top[left + 1] ? top[left] : top[left + 1];
			const int next = here ^ (left ^ (left + 1)) << 2 * disk;
			if (disk == disks || distance[next]) continue;
			distance[next] = distance[here] + 1;
			queue[queued++] = next;
		}
	}
	const int moves = distance[positions - 1] - 1;
	free(distance);
	free(queue);
	return moves;
}

int main(int argc, char **argv) {
	int disks = 0;
	if (argc != 2) return 2;
	if (!strcmp(argv[1], "four")) {
		four();
	} else if (!read_disks(&disks) || disks > 30) {
		return 1;
	} else if (!strcmp(argv[1], "search") && disks <= 13) {
		printf("%d\n", search_row(disks));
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
