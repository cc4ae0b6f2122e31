/* Problems that count moves under other rules: forbidden, priced or ranked moves; equal disks. */
#include "brute.h"

static void hdu2064(void) {
	for (int disks = 0; try_int(&disks);) print_line(number(priced_tower(disks, in_a_row)));
}

static void spojranjan02(void) {
	for (int cases = next_int(); cases > 0; cases--)
		print_line(number(priced_tower(next_int(), in_a_row)));
}

static void cf392b(void) {
	uint64_t cost[4][4] = {{0}};
	for (int pair = 0; pair < 9; pair++) cost[pair / 3 + 1][pair % 3 + 1] = (uint64_t)next_int();
	print_line(number(priced_tower(next_int(), (const uint64_t(*)[4])cost)));
}

/* Puts disks of one size on top of the tower. Unless they are `told_apart`, they share a label. */
static void add_disks(Piles *piles, int size, int copies, int told_apart) {
	require_small(copies <= 14 - piles->disks);
	for (int first = piles->disks + 1; copies > 0; copies--, piles->disks++) {
		const int label = told_apart ? piles->disks + 1 : first;
		piles->label[piles->disks] = label;
		piles->size[label] = size;
	}
}

static uint64_t search_even_piles(Piles piles, int sizes, int copies, int told_apart) {
	for (int size = sizes; size >= 1; size--) add_disks(&piles, size, copies, told_apart);
	return search_piles(&piles);
}

static void hdu2077(void) {
	for (int cases = next_int(); cases > 0; cases--) {
		const int disks = next_int();
		const Piles piles = {0, {0}, {0}, in_a_row, 1};
		/* The others go to the middle and on, the largest hops over them in two moves. */
		print_line(number(searching ? search_even_piles(piles, disks, 1, 1)
									: priced_tower(disks - 1, in_a_row) + 2));
	}
}

static void luogu1096(void) {
	const int sizes = next_int();
	const Piles piles = {0, {0}, {0}, NULL, 0};
	Number moves = number(searching ? search_even_piles(piles, sizes, 2, 0) : 0);
	for (int size = 1; !searching && size <= sizes; size++) scale(&moves, 2, 2);
	print_line(moves);
}

/* In full, with no modulus: the bottom size moves once if it is a single disk, and else twice. */
static Number ordered_moves(int sizes, const int *copies) {
	if (sizes == 1) return number(2 * (uint64_t)copies[1] - 1);
	Number moves = copies[sizes] == 1 ? number(0) : ordered_moves(sizes - 1, copies);
	Number unordered = number(0);
	for (int size = 1; size < sizes; size++) scale(&unordered, 2, (uint32_t)copies[size]);
	add_multiple(&moves, &unordered, 2);
	scale(&moves, 1, copies[sizes] == 1 ? 1 : 2 * (uint32_t)copies[sizes]);
	return moves;
}

static void poj3601(void) {
	for (int sizes = 0; try_int(&sizes);) {
		const uint32_t modulus = (uint32_t)next_int();
		Piles piles = {0, {0}, {0}, NULL, 0};
		int copies[MAX_DISKS + 1] = {0};
		for (int size = 1; size <= sizes; size++) copies[size] = next_int();
		for (int size = sizes; searching && size >= 1; size--)
			add_disks(&piles, size, copies[size], 1);
		const Number moves =
			searching ? number(search_piles(&piles)) : ordered_moves(sizes, copies);
		printf("%" PRIu32 "\n", remainder_of(moves, modulus));
	}
}

/* The recurrence that the accepted answers follow, in full, with no modulus. */
static Number cyclic_ordered_moves(int sizes, int copies) {
	Number before = number(0);
	Number moves = number(2);
	for (uint32_t size = 2; size <= (uint32_t)sizes; size++) {
		const uint32_t many = size < 4 ? 6 * size - 9 : 15;
		Number next = before;
		add_multiple(&next, &moves, 1);
		scale(&next, 2, copies == 1 ? 3 : copies == 2 ? 4 * (size - 1) / 3 * 3 : many);
		before = moves;
		moves = next;
	}
	scale(&moves, (uint32_t)copies, 0);
	return moves;
}

static void hdu2587(void) {
	for (int sizes = 0; try_int(&sizes);) {
		const int copies = next_int();
		const Piles piles = {0, {0}, {0}, in_a_cycle, 0};
		const Number moves = searching ? number(search_even_piles(piles, sizes, copies, 1))
									   : cyclic_ordered_moves(sizes, copies);
		printf("%" PRIu32 "\n", remainder_of(moves, 20090308));
	}
}

/* Plays the game itself. */
static uint64_t play_by_rank(int disks, const int *from, const int *to) {
	static Table table;
	uint64_t moves = 0;
	require_small(disks <= 14);
	set_table(&table, disks, tower_on(1));
	for (int last = 0; table.height[2] < disks && table.height[3] < disks; moves++) {
		int rank = 0;
		while (rank < 5 &&
			   (!is_legal(&table, from[rank], to[rank]) || top_disk(&table, from[rank]) == last))
			rank++;
		last = top_disk(&table, from[rank]);
		make_move(&table, from[rank], to[rank]);
	}
	return moves;
}

static void luogu4285(void) {
	const int disks = next_int();
	int from[6];
	int to[6];
	for (int rank = 0; rank < 6; rank++) {
		const char *const letters = next_word();
		from[rank] = letters[0] - 'A' + 1;
		to[rank] = letters[1] - 'A' + 1;
	}
	uint64_t moves = searching ? play_by_rank(disks, from, to) : 1;
	/* One disk more turns x moves into a * x + b, and three small games give a and b. */
	const uint64_t two = play_by_rank(2, from, to);
	const uint64_t factor = (play_by_rank(3, from, to) - two) / (two - 1);
	for (int disk = 2; !searching && disk <= disks; disk++) moves = factor * moves + two - factor;
	print_line(number(moves));
}

const Adapter variants[] = {
	{"hdu2064", hdu2064},
	{"cf392b", cf392b},
	{"hdu2077", hdu2077},
	{"luogu1096", luogu1096},
	{"poj3601", poj3601},
	{"hdu2587", hdu2587},
	{"luogu4285", luogu4285},
	{"spojranjan02", spojranjan02},
	{NULL, NULL},
};
