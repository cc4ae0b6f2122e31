/* Problems that ask how many moves a whole tower takes. */
#include "brute.h"

static void count(void) {
	for (int disks = 0; try_int(&disks) && disks > 0;) print_line(tower_moves(disks, 3));
}

static void four(void) {
	for (int disks = 0; try_int(&disks) && disks > 0;) print_line(tower_moves(disks, 4));
}

static void pegs(void) {
	for (int disks = 0; try_int(&disks) && disks > 0;) print_line(tower_moves(disks, next_int()));
}

static void acwing96(void) {
	for (int disks = 1; disks <= 12; disks++) print_line(tower_moves(disks, 4));
}

static uint64_t four_pegs(int disks) {
	static uint64_t known[MAX_DISKS + 1];
	if (known[disks] == 0) known[disks] = as_64_bits(tower_moves(disks, 4));
	return known[disks];
}

/* The smallest bottom block with which the least is reached. */
static int block(int disks) {
	int size = 1;
	while (2 * four_pegs(disks - size) + as_64_bits(tower_moves(size, 3)) != four_pegs(disks))
		require(++size <= disks, "no split reaches the least");
	return size;
}

static int next_path(int *disks) {
	if (!try_int(disks) || *disks == 0) return 0;
	printf("最优移动次数为: %" PRIu64 "\noptimal path:\n", four_pegs(*disks));
	return 1;
}

static void four_path(void) {
	for (int disks = 0; next_path(&disks); putchar('\n'))
		for (; disks > 0; disks -= block(disks)) printf("%d ", block(disks));
}

static void four_path_compat(void) {
	for (int disks = 0; next_path(&disks); puts("0 ")) {
		do {
			disks = disks >= 3 ? block(disks) : 0;
			printf("%d ", disks);
		} while (disks > 0);
	}
}

static void four_table(void) {
	const int rows = next_int();
	for (int disks = 1; disks <= rows; disks++) {
		printf("%d:", disks);
		for (int size = 1; size <= disks; size++) {
			const uint64_t moves = 2 * four_pegs(disks - size) + as_64_bits(tower_moves(size, 3));
			const int is_best = size == block(disks);
			printf(" %s%" PRIu64 "%s", is_best ? "[" : "", moves, is_best ? "]" : "");
		}
		printf(" -> %" PRIu64 "\n", four_pegs(disks));
	}
}

static void beecrowd2251(void) {
	for (int disks = 0, test = 1; try_int(&disks) && disks > 0; test++)
		printf("Teste %d\n%" PRIu64 "\n\n", test, as_64_bits(tower_moves(disks, 3)));
}

static void luogu1760(void) {
	print_line(tower_moves(next_int(), 3));
}

static void nyoj88(void) {
	for (int cases = next_int(); cases > 0; cases--) {
		int disks = next_int();
		/* Euler: from 2^6 on, the last six digits come round every phi(5^6) = 12500 doublings. */
		if (disks > 6) disks = 6 + (disks - 6) % 12500;
		printf("%" PRIu32 "\n", remainder_of(tower_moves(disks, 3), 1000000));
	}
}

static uint64_t times_moved[MAX_DISKS + 1];

static void tally(int disk, int from, int to) {
	times_moved[disk] += from != to;
}

static void hdu1995(void) {
	for (int cases = next_int(); cases > 0; cases--) {
		const int disks = next_int();
		const int disk = next_int();
		times_moved[disk] = searching ? 0 : 1;
		if (searching) walk(disks, 3, UINT64_MAX, tally);
		for (int larger = disk + 1; !searching && larger <= disks; larger++) times_moved[disk] *= 2;
		printf("%" PRIu64 "\n", times_moved[disk]);
	}
}

static uint64_t between[4][4];

static void tally_pegs(int disk, int from, int to) {
	between[from][to] += disk > 0;
}

static void nowcoderhanoi(void) {
	const int disks = next_int();
	if (searching) walk(disks, 3, UINT64_MAX, tally_pegs);
	/* Each disk goes round and round from peg 1, so its moves fall on three pairs of pegs in turn.
	 */
	for (int disk = disks, stride = 2; !searching && disk > 0; disk--, stride = 3 - stride)
		for (int turn = 0; turn < 3; turn++)
			between[turn * stride % 3 + 1][(turn + 1) * stride % 3 + 1] +=
				((UINT64_C(1) << (disks - disk)) + 2 - (uint64_t)turn) / 3;
	for (int pair = 0; pair < 9; pair++)
		if (pair % 4 != 0)
			printf("%c->%c:%" PRIu64 "\n", "ABC"[pair / 3], "ABC"[pair % 3],
				   between[pair / 3 + 1][pair % 3 + 1]);
	printf("SUM:");
	print_line(tower_moves(disks, 3));
}

static void hdu1996(void) {
	for (int cases = next_int(); cases > 0; cases--) {
		const Puzzle puzzle = {next_int(), 3, NULL, 0, 0};
		if (searching) search_from(&puzzle, tower_on(1));
		/* In a row, the way from end to end passes every position. */
		print_line(
			number(searching ? positions_reached() : priced_tower(puzzle.disks, in_a_row) + 1));
	}
}

static void four_to_the_end(void) {
	for (int disks = 0; try_int(&disks);) print_line(tower_moves(disks, 4));
}

static void boj9942(void) {
	for (int disks = 0, test = 1; try_int(&disks); test++)
		printf("Case %d: %" PRIu64 "\n", test, four_pegs(disks));
}

static void boj1607(void) {
	printf("%" PRIu32 "\n", remainder_of(tower_moves(next_int(), 4), 9901));
}

static void luogu1573(void) {
	printf("%" PRIu32 "\n", remainder_of(tower_moves(next_int(), 4), 1000007));
}

static void uva10444(void) {
	int disks = 0;
	for (int peg_count = 0, test = 1; try_int(&disks) && try_int(&peg_count) && peg_count; test++)
		printf("Case %d: %" PRIu64 "\n", test, as_64_bits(tower_moves(disks, peg_count)));
}

const Adapter counts[] = {
	{"count", count},
	{"four", four},
	{"pegs", pegs},
	{"acwing96", acwing96},
	{"four-table", four_table},
	{"four-path", four_path},
	{"four-path-compat", four_path_compat},
	{"beecrowd2251", beecrowd2251},
	{"luogu1760", luogu1760},
	{"nyoj88", nyoj88},
	{"hdu1995", hdu1995},
	{"nowcoderhanoi", nowcoderhanoi},
	{"hdu1996", hdu1996},
	{"hdu1207", four_to_the_end},
	{"uva10254", four_to_the_end},
	{"boj9942", boj9942},
	{"boj1607", boj1607},
	{"luogu1573", luogu1573},
	{"uva10444", uva10444},
	{NULL, NULL},
};
