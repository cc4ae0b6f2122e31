/* Problems about one move, or about a position other than a whole tower. */
#include <stdlib.h>
#include <string.h>

#include "brute.h"

static int peg_of[2000001];
static int other[MAX_DISKS + 1];
static Table table;

/* Finds the disk that lies elsewhere after a move than before it. */
static int find_move(int disks, uint64_t move, int *from, int *to) {
	position_after(disks, 3, number(move - 1), other);
	position_after(disks, 3, number(move), peg_of);
	int disk = 1;
	while (other[disk] == peg_of[disk]) disk++;
	*from = other[disk];
	*to = peg_of[disk];
	return disk;
}

static int read_move(int disks, int *from, int *to) {
	return find_move(disks, strtoull(next_word(), NULL, 10), from, to);
}

static void eolymp6623(void) {
	for (int test = 1, from = 0, to = 0;; test++) {
		const uint64_t move = strtoull(next_word(), NULL, 10);
		if (move == 0) return;
		const int disk = find_move(next_int(), move, &from, &to);
		printf("Case %d: %d %c %c\n", test, disk, "?ABC"[from], "?ABC"[to]);
	}
}

static void hdu2175(void) {
	for (int disks = 0, from = 0, to = 0; try_int(&disks) && disks > 0;)
		printf("%d\n", read_move(disks, &from, &to));
}

static void hdu2511(void) {
	for (int cases = next_int(), from = 0, to = 0; cases > 0; cases--) {
		const int disk = read_move(next_int(), &from, &to);
		printf("%d %d %d\n", disk, from, to);
	}
}

static void boj23250(void) {
	int from = 0;
	int to = 0;
	read_move(next_int(), &from, &to);
	printf("%d %d\n", from, to);
}

static void read_and_play(int disks, int goal) {
	position_after(disks, goal, parse_number(next_word()), peg_of);
	set_table(&table, disks, peg_of);
}

static void lanqiao1512(void) {
	int from = 0;
	int to = 0;
	const int disks = next_int();
	const int disk = read_move(disks, &from, &to);
	printf("#%d: %c->%c\n", disk, "?ABC"[from], "?ABC"[to]);
	print_line(tower_moves(disks, 3));
}

static void paizahanoi(void) {
	read_and_play(next_int(), 3);
	for (int peg = 1; peg <= 3; peg++) {
		for (int i = 0; i < table.height[peg]; i++) printf(i ? " %d" : "%d", table.pile[peg][i]);
		puts(table.height[peg] ? "" : "-");
	}
}

/* Each row is painted on a blank line, which is then cut after its last mark. */
static void codingamehanoi(void) {
	const int disks = next_int();
	read_and_play(disks, 3);
	for (int level = disks - 1; level >= 0; level--) {
		char line[400];
		int length = 0;
		memset(line, ' ', sizeof line);
		for (int peg = 1; peg <= 3; peg++) {
			const int centre = (peg - 1) * (2 * disks + 2) + disks;
			const int disk = level < table.height[peg] ? table.pile[peg][level] : 0;
			for (length = centre - disk; length <= centre + disk; length++)
				line[length] = disk ? '#' : '|';
		}
		printf("%.*s\n", length, line);
	}
	print_line(tower_moves(disks, 3));
}

static void hdu2184(void) {
	for (int cases = next_int(); cases > 0; cases--) {
		read_and_play(next_int(), 3);
		for (int peg = 1; peg <= 3; peg++, putchar('\n')) {
			printf("%d", table.height[peg]);
			for (int i = 0; i < table.height[peg]; i++) printf(" %d", table.pile[peg][i]);
		}
	}
}

static void spojhan01(void) {
	for (int cases = next_int(); cases > 0; cases--) {
		read_and_play(next_int(), 2);
		for (int peg = 1; peg <= 3; peg++, putchar('\n')) {
			printf("%d:", peg);
			for (int i = 0; i < table.height[peg]; i++)
				printf("%c%d", i ? '|' : ' ', table.pile[peg][i]);
		}
	}
}

static void uva254(void) {
	for (int disks = 0; try_int(&disks) && disks > 0;) {
		read_and_play(disks, disks % 2 ? 2 : 3);
		printf("%d %d %d\n", table.height[1], table.height[2], table.height[3]);
	}
}

/* Three piles, each after its height. Returns the number of disks, or -1 if one is upside down. */
static int read_piles(void) {
	int disks = 0;
	int in_order = 1;
	for (int peg = 1; peg <= 3; peg++) {
		for (int left = next_int(), below = MAX_DISKS; left > 0; left--, disks++) {
			const int disk = next_int();
			in_order &= disk < below;
			peg_of[below = disk] = peg;
		}
	}
	return in_order ? disks : -1;
}

static void read_pegs(int disks, int *pegs) {
	for (int disk = 1; disk <= disks; disk++) pegs[disk] = next_int();
}

static void hdu1997(void) {
	for (int cases = next_int(); cases > 0; cases--) {
		Number made;
		next_int();
		puts(is_on_the_way(read_piles(), 3, peg_of, &made) ? "true" : "false");
	}
}

static void timus1054(void) {
	const int disks = next_int();
	Number made;
	read_pegs(disks, peg_of);
	if (is_on_the_way(disks, 2, peg_of, &made)) {
		print_line(made);
	} else {
		puts("-1");
	}
}

/* From the smallest disk up, for a tower on its way between any two pegs: the moves made, or -1. */
static void nowcodercd30(void) {
	const int disks = next_int();
	int64_t made[2][4][4] = {{{0}}};
	int64_t doubled = 1;
	Number moves;
	read_pegs(disks, peg_of);
	for (int disk = 1; !searching && disk <= disks; disk++, doubled = doubled * 2 % 1000000007) {
		for (int pair = 0; pair < 6; pair++) {
			const int a = pair / 2 + 1, c = (a + pair % 2) % 3 + 1, b = 6 - a - c;
			const int64_t after = made[(disk - 1) % 2][b][c];
			made[disk % 2][a][c] = peg_of[disk] == a ? made[(disk - 1) % 2][a][b]
								   : peg_of[disk] == b || after < 0
									   ? -1
									   : (after + doubled) % 1000000007;
		}
	}
	require_small(!searching || disks < 32);
	if (searching)
		made[disks % 2][1][3] =
			is_on_the_way(disks, 3, peg_of, &moves) ? (int64_t)as_64_bits(moves) : -1;
	printf("%" PRId64 "\n", made[disks % 2][1][3]);
}

static void thathanoi(void) {
	const int disks = read_piles();
	Number made;
	if (disks >= 0 && is_on_the_way(disks, 3, peg_of, &made)) {
		print_line(distance(disks, peg_of, tower_on(3), 0));
	} else {
		puts("No");
	}
}

/* From the smallest disk up: the cost of a tower on each peg, modulo a million. */
static void gather_upward(int disks, uint64_t cost[4]) {
	uint64_t doubled = 1;
	for (int disk = 1; disk <= disks; disk++, doubled = doubled * 2 % 1000000) {
		const int next = peg_of[disk] % 3 + 1;
		const int last = next % 3 + 1;
		const uint64_t was = cost[next];
		cost[next] = (cost[last] + doubled) % 1000000;
		cost[last] = (was + doubled) % 1000000;
	}
}

static void poj1920(void) {
	const int disks = next_int();
	int height[4] = {0};
	uint64_t cost[4] = {0};
	read_pegs(3, height);
	for (int peg = 1; peg <= 3; peg++)
		for (int left = height[peg]; left > 0; left--) peg_of[next_int()] = peg;
	int best = searching ? 1 : peg_of[disks];
	if (!searching) gather_upward(disks, cost);
	require_small(!searching || disks < 32);
	for (int peg = 1; searching && peg <= 3; peg++) {
		cost[peg] = as_64_bits(distance(disks, peg_of, tower_on(peg), 0));
		if (cost[peg] < cost[best]) best = peg;
	}
	printf("%d\n%" PRIu64 "\n", best, cost[best] % 1000000);
}

static void uva10795(void) {
	for (int disks = 0, test = 1; try_int(&disks) && disks > 0; test++) {
		read_pegs(disks, peg_of);
		read_pegs(disks, other);
		printf("Case %d: ", test);
		print_line(distance(disks, peg_of, other, 1));
	}
}

/* Returns the number of disks, which is 0 for the word X and at the end of the input. */
static int read_letters(void) {
	const char *const letters = next_word();
	const int disks = (int)strspn(letters, "ABC");
	for (int disk = 1; disk <= disks; disk++) peg_of[disk] = letters[disk - 1] - 'A' + 1;
	return disks;
}

static void timus2029(void) {
	next_int();
	print_line(distance(read_letters(), tower_on(1), peg_of, 0));
}

static void endoftheworld(void) {
	for (int disks = read_letters(); disks > 0; disks = read_letters())
		print_line(distance(disks, peg_of, tower_on(2), 0));
}

static void boj8563(void) {
	const int disks = next_int();
	for (int disk = 1; disk <= disks; disk++) peg_of[disk] = disk % 2 ? 2 : 3;
	print_line(distance(disks, tower_on(1), peg_of, 0));
}

static void aoj0503(void) {
	for (int cups = 0; try_int(&cups) && cups > 0;) {
		const uint64_t limit = (uint64_t)next_int();
		for (int tray = 1; tray <= 3; tray++)
			for (int left = next_int(); left > 0; left--) peg_of[cups - next_int() + 1] = tray;
		const uint64_t to_a = distance_in_a_row(cups, peg_of, tower_on(1), UINT64_C(1) << 59);
		const uint64_t to_c = distance_in_a_row(cups, peg_of, tower_on(3), UINT64_C(1) << 59);
		const uint64_t moves = to_a < to_c ? to_a : to_c;
		printf("%d\n", moves <= limit ? (int)moves : -1);
	}
}

static void luogu12112(void) {
	static int goal[100001];
	for (int cases = next_int(); cases > 0; cases--) {
		const int disks = next_int();
		read_pegs(disks, peg_of);
		read_pegs(disks, goal);
		print_line(number(distance_in_a_row(disks, peg_of, goal, 998244353)));
	}
}

/* No recurrence is known, and the whole range can be searched. */
static void hrgena(void) {
	const Puzzle puzzle = {next_int(), 4, NULL, 0, 0};
	read_pegs(puzzle.disks, peg_of);
	search_from(&puzzle, peg_of);
	print_line(number(cost_to(tower_on(1))));
}

static void zoj2954(void) {
	for (int cases = next_int(); cases > 0; cases--) {
		int result = 0;
		set_table(&table, next_int(), tower_on(1));
		for (int move = 1, moves = next_int(); move <= moves; move++) {
			const int from = next_int();
			const int to = next_int();
			if (result == 0 && !is_legal(&table, from, to)) result = -move;
			if (result == 0) make_move(&table, from, to);
			if (result == 0 && table.height[3] == table.disks) result = move;
		}
		printf("%d\n", result);
	}
}

const Adapter positions[] = {
	{"hdu2175", hdu2175},
	{"hdu2511", hdu2511},
	{"boj23250", boj23250},
	{"hdu2184", hdu2184},
	{"spojhan01", spojhan01},
	{"uva254", uva254},
	{"hdu1997", hdu1997},
	{"timus1054", timus1054},
	{"thathanoi", thathanoi},
	{"poj1920", poj1920},
	{"boj2270", poj1920},
	{"uva10795", uva10795},
	{"hrgena", hrgena},
	{"zoj2954", zoj2954},
	{"lanqiao1512", lanqiao1512},
	{"paizahanoi", paizahanoi},
	{"codingamehanoi", codingamehanoi},
	{"nowcodercd30", nowcodercd30},
	{"eolymp6623", eolymp6623},
	{"timus2029", timus2029},
	{"endoftheworld", endoftheworld},
	{"boj8563", boj8563},
	{"aoj0503", aoj0503},
	{"jungol2516", aoj0503},
	{"luogu12112", luogu12112},
	{NULL, NULL},
};
