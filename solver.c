/* solver.c: exact answers to the Tower of Hanoi problems of the online judges.
 *
 *     cc -O2 -o solver solver.c
 *     ./solver NAME < input     solves the problem NAME; --list shows every name
 *     ./solver four 3 12 0      takes the input from the arguments; --help shows more
 *
 * Start with the sections "Three pegs" and "Four pegs". Harder mathematics and the other problems
 * follow them, and the helper functions and main come last. Search for "====" to find a section.
 * `make submit P=NAME` writes one problem as a short standalone file that uses scanf and printf.
 * That file leaves out the `require` checks and the statements that are marked "solver only".
 *
 * Disks are numbered from 1, the smallest, and pegs are numbered from 1. The file is both C99 and
 * C++98. It needs only the standard library, and it works where `long` has 32 bits. */

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* ==== Input and output: declarations ==== */

typedef int Peg;
enum { PEG_1 = 1, PEG_2, PEG_3, PEG_4 };
enum { MILLION = 1000000 };

/* These read the n of the next test case. They return 0 if n is 0 or the input has ended. */
static int next_tower(int *disks, int most);
static int next_listed_tower(int *disks, int goal); /* allows up to 2^32 - 1 moves */

static void print(const char *format, ...); /* like printf; %U prints a uint64_t */
static void print_entry(const uint64_t *table,
						int disks); /* a faster print("%U\n", table[disks]) */
static void print_move(int disk, Peg from, Peg to); /* one line in the problem's output format */

/* For speed only: prints the moves of a recursive function, and reuses text that repeats. */
typedef void (*Recursion)(int disks, Peg from, Peg via, Peg to);
static int print_cached(Recursion recursion, int disks, Peg from, Peg via, Peg to);

/* ==== Big integers: declarations ==== */

enum { LIMB_BASE = 10000000, BIG_LIMBS = 45056 };

/* An integer below 2^1000064. Each limb holds seven decimal digits, and limb[0] is the lowest. */
typedef struct {
	size_t size;
	uint64_t limb[BIG_LIMBS];
} Big;

static void big_set(Big *big, int value);
static void big_scale(Big *big, int factor, int addend); /* big = big * factor + addend */
static void big_add(Big *sum, const Big *more);
static void big_power_of_two(Big *big, int exponent);
static void print_big(const Big *big);
static void three_peg_big(Big *moves, int disks); /* the number of moves for a very large tower */
static void four_peg_big(Big *moves, int disks);

/* ==== Three pegs ==== */

/* Prints the moves that take a tower from the peg `from` to the peg `to`. First move the smaller
 * disks to the peg `via`. Then move the largest disk, and put the smaller disks back on it. */
static void move_tower(int disks, Peg from, Peg via, Peg to) {
	if (disks == 0) return;
	if (print_cached(move_tower, disks, from, via, to)) return; /* solver only */
	move_tower(disks - 1, from, to, via);
	print_move(disks, from, to);
	move_tower(disks - 1, via, from, to);
}

/* The minimum number of moves on three pegs. The smaller disks move twice as a tower, and the
 * largest disk moves once. The result is 2^disks - 1, which fits in 64 bits for up to 64 disks. */
static uint64_t three_peg_moves(int disks) {
	return disks == 0 ? 0 : 2 * three_peg_moves(disks - 1) + 1;
}

/* Print the moves that take n disks from A to C, for each n until 0. */
static void solve_moves(void) {
	for (int n = 0; next_listed_tower(&n, 3);) move_tower(n, PEG_1, PEG_2, PEG_3);
}

/* Print the minimum number of moves for n disks on three pegs, for each n until 0. */
static void solve_count(void) {
	for (int n = 0; next_tower(&n, MILLION);) {
		if (n > 64) { /* solver only */
			static Big moves;
			three_peg_big(&moves, n);
			print_big(&moves);
			continue;
		}
		print("%U\n", three_peg_moves(n));
	}
}

/* ==== Four pegs ==== */

/* Print the minimum number of moves on four pegs, for 1 to 12 disks. */
static void acwing96(void) {
	int d[13] = {0}, f[13] = {0}; /* the answers for n disks: d with three pegs, f with four */
	for (int n = 1; n <= 12; n++) d[n] = 2 * d[n - 1] + 1;
	/* Park the top n - k disks on a spare peg, using all four pegs. Move the k largest disks with
	 * the other three pegs. Then move the parked disks onto them. Try every k. */
	for (int n = 1; n <= 12; n++) {
		f[n] = d[n];
		for (int k = 1; k < n; k++)
			if (2 * f[n - k] + d[k] < f[n]) f[n] = 2 * f[n - k] + d[k];
	}
	for (int n = 1; n <= 12; n++) print("%d\n", f[n]);
}

enum { TABLE_DISKS = 1000 };

/* Computes f[n], the minimum number of moves for n disks. Park the top n - k disks on a spare peg,
 * move the k largest disks without that peg in d[k] moves, and move the parked disks onto them.
 * Once d[k] alone reaches f[n], no larger k can be better. Stopping there avoids overflow. */
static void fill_entry(uint64_t *f, const uint64_t *d, int n) {
	f[n] = 2 * f[n - 1] + 1; /* k = 1 */
	for (int k = 2; k <= n && d[k] < f[n]; k++)
		if (2 * f[n - k] + d[k] < f[n]) f[n] = 2 * f[n - k] + d[k];
}

/* Fills the DP table f for four pegs, in O(n^2) time. d[k] is the answer for three pegs. */
static void fill_moves(uint64_t *f) {
	enum { MAX_K = 50 }; /* d[MAX_K] is larger than every f[n], so no larger k is tried */
	uint64_t d[MAX_K + 1] = {0};
	for (int k = 1; k <= MAX_K; k++) d[k] = 2 * d[k - 1] + 1;
	for (int n = 1; n <= TABLE_DISKS; n++) fill_entry(f, d, n);
}

/* Print the minimum number of moves for n disks on four pegs, for each n until 0. */
static void solve_four(void) {
	static uint64_t f[TABLE_DISKS + 1];
	fill_moves(f);
	for (int n = 0; next_tower(&n, 1000 * MILLION);) {
		if (n > TABLE_DISKS) { /* solver only */
			static Big moves;
			four_peg_big(&moves, n);
			print_big(&moves);
			continue;
		}
		print_entry(f, n);
	}
}

/* ==== Mathematics: how the four-peg tower is split ==== */

/* A block is the group of k largest disks that moves with only three pegs. best_block[n] is the
 * smallest k that gives the minimum number of moves for n disks. */
static int best_block[TABLE_DISKS + 1];

/* Fills the table f, and then finds which k gave each f[n]. */
static void fill_splits(uint64_t *f) {
	fill_moves(f);
	for (int n = 1; n <= TABLE_DISKS; n++) {
		int k = 1;
		while (2 * f[n - k] + ((uint64_t)1 << k) - 1 != f[n]) k++;
		best_block[n] = k;
	}
}

/* ==== Mathematics: large counts ==== */

/* Computes 2^disks - 1, the minimum number of moves on three pegs. A power of two never ends in the
 * digit 0, so subtracting 1 needs no borrow. */
static void three_peg_big(Big *moves, int disks) {
	big_power_of_two(moves, disks);
	moves->limb[0]--;
}

/* The number of legal states. Each disk can be on any of the three pegs, and the disks on a peg can
 * be in only one order. The result fits in 64 bits for up to 40 disks. */
static uint64_t position_count(int disks) {
	return disks == 0 ? 1 : 3 * position_count(disks - 1);
}

/* Returns 2^exponent modulo a number below 2^31, by repeated squaring. O(log exponent). */
static uint64_t power_of_two_modulo(uint64_t exponent, uint64_t modulus) {
	if (exponent == 0) return 1;
	const uint64_t root = power_of_two_modulo(exponent / 2, modulus);
	return root * root * (exponent % 2 ? 2 : 1) % modulus;
}

/* The closed form for four pegs. The differences f(n) - f(n - 1) are 1, 2, 2, 4, 4, 4, 8, ...,
 * where 2^i occurs i + 1 times. Write n = t * (t + 1) / 2 + r, with 0 <= r <= t. Then
 *     f(n) = (t + r - 1) * 2^t + 1.
 * This function returns t, and sets `factor` to t + r - 1. O(sqrt(disks)). */
static int four_peg_levels(uint64_t disks, int *factor) {
	uint64_t levels = 0;
	while (disks > levels) disks -= ++levels;
	*factor = (int)(levels + disks) - 1;
	return (int)levels;
}

/* Computes the exact value of f(disks). */
static void four_peg_big(Big *moves, int disks) {
	int factor = 0;
	if (disks == 0) {
		big_set(moves, 0);
	} else {
		big_power_of_two(moves, four_peg_levels((uint64_t)disks, &factor));
		big_scale(moves, factor, 1);
	}
}

/* Returns f(disks) modulo a number below 2^31. The closed form compares no values, so it is safe to
 * take the remainder at every step. */
static uint64_t four_peg_remainder(uint64_t disks, uint64_t modulus) {
	if (disks == 0) return 0;
	int factor = 0;
	const int levels = four_peg_levels(disks, &factor);
	const uint64_t power = power_of_two_modulo((uint64_t)levels, modulus);
	return (power * (uint64_t)factor + 1) % modulus;
}

/* ==== Mathematics: moves and states of the optimal solution ==== */

/* A state says where every disk is. It is an array peg_of[disk], because the disks on a peg can be
 * in only one order. The pegs 1, 2 and 3 add up to 6, so the peg other than a and b is 6 - a - b.
 */

/* Returns the disk that moves at this step, where steps count from 1. Disk d first moves at step
 * 2^(d-1) and then every 2^d steps, so d - 1 is the number of trailing zero bits of `step`. */
static int disk_moved_at(uint64_t step) {
	int disk = 1;
	for (; step % 2 == 0; step /= 2) disk++;
	return disk;
}

/* Returns the peg of a disk after `steps` moves of the solution from peg 1 to peg 3. Each disk
 * cycles in one direction: the largest goes 1, 3, 2, 1, the next goes 1, 2, 3, 1, and so on. */
static int peg_after(int disks, int disk, uint64_t steps) {
	const uint64_t not_smaller = steps >> (disk - 1); /* moves of this or a larger disk */
	const uint64_t own_moves = not_smaller - not_smaller / 2; /* half of them, rounded up */
	const int stride = (disks - disk) % 2 == 0 ? 2 : 1;
	return (int)(own_moves % 3) * stride % 3 + 1;
}

enum { MAX_DISKS = 128 };

/* Finds the state after m moves of the solution from peg 1 to `goal`. bit[1] is the lowest bit of
 * m. The highest bit is 1 if the largest disk has already moved. Before that move, the smaller
 * disks are going to the spare peg. After it, they are leaving the spare peg. Repeat for each
 * disk. */
static void position_after(int *peg_of, int disks, int goal, const int *bit) {
	for (int disk = disks, from = 1, to = goal; disk > 0; disk--) {
		const int via = 6 - from - to;
		peg_of[disk] = bit[disk] ? to : from;
		if (bit[disk]) {
			from = via;
		} else {
			to = via;
		}
	}
}

static int pile_height(const int *peg_of, int disks, int peg) {
	int height = 0;
	for (int disk = 1; disk <= disks; disk++) height += peg_of[disk] == peg;
	return height;
}

/* Does the optimal solution from peg 1 to `goal` reach this state? The largest disk is never on the
 * spare peg. Before it moves, the smaller disks are going to the spare peg. After it moves, they
 * are leaving the spare peg. Repeat this check for each smaller disk. */
static int is_on_the_way(const int *peg_of, int disks, int goal) {
	for (int disk = disks, from = 1, to = goal; disk > 0; disk--) {
		const int via = 6 - from - to;
		if (peg_of[disk] == via) return 0;
		if (peg_of[disk] == to) {
			from = via;
		} else {
			to = via;
		}
	}
	return 1;
}

/* Sets count[from][to] to the number of such moves in the solution from peg 1 to peg 3. The smaller
 * tower moves twice: first with pegs 2 and 3 swapped, and then with pegs 1 and 2 swapped. In
 * between, the largest disk moves from peg 1 to peg 3. */
static void count_moves_by_pegs(uint64_t count[4][4], int disks) {
	static const int first[4] = {0, 1, 3, 2};
	static const int second[4] = {0, 2, 1, 3};
	uint64_t smaller[4][4] = {{0}}; /* the counts for a tower with one disk fewer */
	if (disks > 1) count_moves_by_pegs(smaller, disks - 1);
	for (int from = 1; from <= 3; from++)
		for (int to = 1; to <= 3; to++)
			count[from][to] = smaller[first[from]][first[to]] + smaller[second[from]][second[to]];
	count[1][3]++;
}

/* ==== Mathematics: from any state ==== */

/* The minimum number of moves that bring disks 1 to `disks` to one peg. If the largest disk is on
 * another peg, the smaller disks must first go to the third peg. Then the largest disk moves and
 * the smaller tower follows it, which takes 2^(disks-1) moves. This works for up to 64 disks. */
static uint64_t gathering_moves(const int *peg_of, int disks, int peg) {
	if (disks == 0) return 0;
	if (peg_of[disks] == peg) return gathering_moves(peg_of, disks - 1, peg);
	return gathering_moves(peg_of, disks - 1, 6 - peg - peg_of[disks]) +
		   ((uint64_t)1 << (disks - 1));
}

/* The minimum number of moves that bring all disks to one peg, modulo a number below 2^30. If disk
 * d is on another peg, the smaller disks must first go to the third peg. Then disk d moves and the
 * smaller tower follows it, which takes 2^(d-1) moves. So each disk gives one bit of the answer. */
static int gathering_remainder(const int *peg_of, int disks, int peg, int modulus) {
	int moves = 0;
	for (int disk = disks; disk > 0; disk--) {
		moves = (2 * moves + (peg_of[disk] != peg)) % modulus;
		if (peg_of[disk] != peg) peg = 6 - peg - peg_of[disk];
	}
	return moves;
}

/* Returns the largest disk that is not on its target peg, or 0. Larger disks never need to move. */
static int largest_to_move(const int *start, const int *goal, int disks) {
	while (disks > 0 && start[disks] == goal[disks]) disks--;
	return disks;
}

/* The number of moves from start to goal if `disk` moves once, while the smaller disks wait on the
 * third peg. Every move can be reversed, so going from a tower to a state takes as many moves as
 * going from that state to the tower. */
static uint64_t direct_moves(const int *start, const int *goal, int disk) {
	if (disk == 0) return 0;
	const int third = 6 - start[disk] - goal[disk];
	return gathering_moves(start, disk - 1, third) + 1 + gathering_moves(goal, disk - 1, third);
}

/* The number of moves if `disk` moves twice, through the third peg. The smaller disks first wait on
 * its target peg, and then move as a tower to its starting peg. This works for up to 63 disks. */
static uint64_t detour_moves(const int *start, const int *goal, int disk) {
	if (disk == 0) return 0;
	const uint64_t before = gathering_moves(start, disk - 1, goal[disk]);
	const uint64_t after = gathering_moves(goal, disk - 1, start[disk]);
	return before + 1 + three_peg_moves(disk - 1) + 1 + after;
}

/* Returns the smallest disk on a peg, or 0 if the peg is empty. */
static int top_disk(const int *peg_of, int disks, int peg) {
	for (int disk = 1; disk <= disks; disk++)
		if (peg_of[disk] == peg) return disk;
	return 0;
}

/* ==== Mathematics: more pegs ==== */

enum { TABLE_PEGS = 65 };

/* The Frame-Stewart number F(n, p) for n disks and p pegs. The parked disks use all p pegs, and the
 * k largest disks use p - 1 pegs, so each row of the DP table is computed from the row before it:
 *     F(n, p) = min over k of 2 * F(n - k, p) + F(k, p - 1). */
static uint64_t frame_stewart(int disks, int pegs) {
	static uint64_t table[TABLE_PEGS + 1][TABLE_DISKS + 1]; /* 0 means not computed yet */
	if (table[pegs][disks] > 0) return table[pegs][disks];
	for (int n = 1; n <= 64; n++) table[3][n] = 2 * table[3][n - 1] + 1;
	for (int p = 4; p <= pegs; p++)
		for (int n = 1; n <= disks; n++)
			if (table[p][n] == 0) fill_entry(table[p], table[p - 1], n);
	return table[pegs][disks];
}

/* Returns the largest k that gives the minimum, for 2 to 64 disks. With three pegs, k is 1. */
static int largest_block(int disks, int pegs) {
	if (pegs == 3) return 1;
	const uint64_t least = frame_stewart(disks, pegs);
	int k = disks - 1;
	while (2 * frame_stewart(disks - k, pegs) + frame_stewart(k, pegs - 1) != least) k--;
	return k;
}

/* The exact Frame-Stewart number for four or more pegs. The disks fall into levels 0, 1, 2, ...
 * Level t has C(t + pegs - 3, t) disks, and each of them adds 2^t moves. */
static void frame_stewart_big(Big *moves, int disks, int pegs) {
	static uint64_t width[1500] = {1}; /* a million disks fill at most 1414 levels */
	uint64_t level = 0;
	for (; (uint64_t)disks > width[level]; disks -= (int)width[level++])
		width[level + 1] = width[level] * (level + (uint64_t)pegs - 2) / (level + 1);
	big_set(moves, disks);
	while (level > 0) big_scale(moves, 2, (int)width[--level]); /* Horner's rule */
}

/* ==== Mathematics: restricted moves ==== */

/* The minimum number of moves from one end of a row of three pegs to the other end, if no disk may
 * be above a smaller one. The bottom disk must stop on the middle peg, so the disks above it cross
 * the row three times. The result is 3^disks - 1, which fits in 64 bits for up to 40 disks. */
static uint64_t row_moves(int disks) {
	return disks == 0 ? 0 : 3 * row_moves(disks - 1) + 2;
}

/* With the pegs in a row, all 3^disks states lie on one path from peg 1 to peg 3. This returns the
 * number of moves from the start of that path to a state, modulo `modulus`. Each disk gives one
 * digit in base 3. While a disk is on the middle peg, the smaller disks travel backwards. */
static uint64_t row_place(const int *peg_of, int disks, uint64_t modulus) {
	uint64_t place = 0;
	for (int disk = disks, backwards = 0; disk > 0; disk--) {
		const int digit = backwards ? 3 - peg_of[disk] : peg_of[disk] - 1;
		place = (3 * place + (uint64_t)digit) % modulus;
		if (peg_of[disk] == 2) backwards = !backwards;
	}
	return place;
}

/* A rule for three pegs: allows[from][to] is 1 if a disk may make that move. */
typedef struct {
	int allows[4][4];
} Rule;

/* The minimum number of moves that take a tower from `start` to `goal` under a rule. If the largest
 * disk may not go directly, it moves twice, and the smaller tower moves three times. The result
 * fits in 64 bits for up to 40 disks. O(disks). */
static uint64_t ruled_moves(const Rule *rule, int disks, int start, int goal) {
	uint64_t moves[4][4] = {{0}}; /* [from][to] */
	for (int tower = 1; tower <= disks; tower++) {
		uint64_t smaller[4][4]; /* the moves for a tower with one disk fewer */
		memcpy(smaller, moves, sizeof smaller);
		for (int from = 1; from <= 3; from++) {
			for (int to = 1; to <= 3; to++) {
				if (to == from) continue;
				const int via = 6 - from - to;
				const uint64_t direct = smaller[from][via] + 1 + smaller[via][to];
				const uint64_t stopping = 2 * smaller[from][to] + smaller[to][from] + 2;
				moves[from][to] = rule->allows[from][to] ? direct : stopping;
			}
		}
	}
	return moves[start][goal];
}

/* The same sums as in ruled_moves, with big integers. O(disks^2). */
static void ruled_big(Big *moves, const Rule *rule, int disks, int start, int goal) {
	typedef Big Table[4][4]; /* [from][to] */
	static Table tables[2]; /* the towers with an even and an odd number of disks take turns */
	for (int from = 1; from <= 3; from++)
		for (int to = 1; to <= 3; to++) big_set(&tables[0][from][to], 0);
	for (int tower = 1; tower <= disks; tower++) {
		Table *const smaller = &tables[(tower - 1) % 2];
		for (int from = 1; from <= 3; from++) {
			for (int to = 1; to <= 3; to++) {
				if (to == from) continue;
				const int via = 6 - from - to;
				Big *const sum = &tables[tower % 2][from][to];
				if (rule->allows[from][to]) {
					big_set(sum, 1);
					big_add(sum, &(*smaller)[from][via]);
					big_add(sum, &(*smaller)[via][to]);
				} else {
					big_set(sum, 2);
					big_add(sum, &(*smaller)[from][to]);
					big_add(sum, &(*smaller)[to][from]);
					big_add(sum, &(*smaller)[from][to]);
				}
			}
		}
	}
	big_set(moves, 0);
	big_add(moves, &tables[disks % 2][start][goal]);
}

/* The minimum cost of moving a tower from peg 1 to peg 3, where a move costs price[from][to]. The
 * largest disk either goes directly, or stops on the third peg while the smaller tower moves three
 * times. Every cost is below 3 * 2^disks times the highest price. O(disks). */
static uint64_t cheapest_tower(int disks, uint64_t price[4][4]) {
	uint64_t cost[4][4] = {{0}};
	for (int tower = 1; tower <= disks; tower++) {
		uint64_t smaller[4][4]; /* the costs for a tower with one disk fewer */
		memcpy(smaller, cost, sizeof smaller);
		for (int from = 1; from <= 3; from++) {
			for (int to = 1; to <= 3; to++) {
				if (to == from) continue;
				const int via = 6 - from - to;
				const uint64_t direct = smaller[from][via] + price[from][to] + smaller[via][to];
				const uint64_t stopping =
					2 * smaller[from][to] + price[from][via] + smaller[to][from] + price[via][to];
				cost[from][to] = direct < stopping ? direct : stopping;
			}
		}
	}
	return cost[1][3];
}

/* A trip ends when the whole tower is on another peg. This is that peg, and the number of moves. */
typedef struct {
	int peg;
	uint64_t moves;
} Trip;

/* The number of moves if disk 1 always goes from peg p to favourite[p], and no disk moves twice in
 * a row. The smaller disks make a trip, the largest disk moves to the empty peg, and the smaller
 * disks make a second trip. If they land on the largest disk, the tower is complete. Otherwise the
 * largest disk moves again, and they repeat their first trip. This works for up to 40 disks. */
static uint64_t ranked_game_moves(int disks, const int favourite[4]) {
	Trip trip[4] = {{0, 0}, {favourite[1], 1}, {favourite[2], 1}, {favourite[3], 1}};
	for (int tower = 2; tower <= disks; tower++) {
		Trip smaller[4]; /* the trips of a tower with one disk fewer */
		memcpy(smaller, trip, sizeof smaller);
		for (int from = 1; from <= 3; from++) {
			const Trip first = smaller[from];
			const Trip second = smaller[first.peg];
			trip[from].peg = second.peg;
			trip[from].moves = first.moves + 1 + second.moves;
			if (second.peg == from) {
				trip[from].peg = first.peg;
				trip[from].moves += 1 + first.moves;
			}
		}
	}
	return trip[1].moves;
}

/* ==== Mathematics: equal disks ==== */

/* The minimum number of moves, modulo `modulus`, for a tower with copies[s] disks of size s that
 * must end in their original order. Moving a group of equal disks reverses it, so the bottom group
 * moves twice unless it is a single disk. The groups above it move an even number of times anyway.
 * If there is only one group, its lowest disk moves only once. Each number is at most 10^9. */
static uint64_t ordered_tower_moves(const int *copies, int sizes, uint64_t modulus) {
	uint64_t any_order = 0;
	uint64_t same_order = 0;
	for (int size = 1; size <= sizes; size++) {
		const uint64_t disks = (uint64_t)copies[size];
		const uint64_t once = 2 * any_order + disks;
		const uint64_t twice = size == 1 ? 2 * disks - 1 : once + disks + same_order;
		same_order = (disks == 1 ? once : twice) % modulus;
		any_order = once % modulus;
	}
	return same_order;
}

/* The last term of the recurrence below. It is 3 for single disks. With more copies it is larger,
 * because a group of equal disks is reversed whenever it moves, and must be reversed again. */
static uint64_t extra_moves(uint64_t size, uint64_t copies) {
	if (copies == 1 || size == 2) return 3;
	if (copies == 2) return 3 * (4 * (size - 1) / 3); /* 6, 12, 15, 18, 24, ... from size 3 */
	return size == 3 ? 9 : 15;
}

/* The minimum number of moves, modulo a number below 2^32, for a tower that goes two pegs forward
 * in a cycle. It has `copies` disks of each size, which must end in their original order. The
 * answer is copies * g(sizes), where
 *     g(0) = 0, g(1) = 2, g(s) = 2 * g(s - 1) + 2 * g(s - 2) + extra_moves(s, copies).
 * We have no proof of this formula. It agrees with a brute-force search on small towers. */
static uint64_t ordered_cycle_moves(int sizes, uint64_t copies, uint64_t modulus) {
	uint64_t before = 0;
	uint64_t moves = sizes > 0 ? 2 : 0;
	for (uint64_t size = 2; size <= (uint64_t)sizes; size++) {
		const uint64_t next = (2 * moves + 2 * before + extra_moves(size, copies)) % modulus;
		before = moves;
		moves = next;
	}
	return copies % modulus * moves % modulus;
}

/* ==== Mathematics: other games with pegs ==== */

/* How many of the balls 1, 2, 3, ... fit on the pegs, if two touching balls must add up to a
 * square? The balls 1, 2, 4, 8, 12, 18, 24, ... each need a new peg. For p >= 2, peg p is first
 * needed for ball p^2 / 2, rounded down. The game ends just before the ball that needs one more
 * peg. */
static int most_balls(int pegs) {
	return (pegs + 1) * (pegs + 1) / 2 - 1;
}

/* The moves that take a tower across a square grid of pegs, or -1 if that is impossible. Each disk
 * goes side - 1 pegs right and side - 1 pegs down. The largest disk leaves last and arrives first,
 * so all other disks must wait on the (side - 1)^2 pegs that are not on its path. */
static int grid_moves(int disks, int side) {
	if (disks - 1 > (side - 1) * (side - 1)) return -1;
	return disks * 2 * (side - 1);
}

/* ==== Mathematics: searching ==== */

enum { SEARCH_PEGS = 10, QUEUE_ROOM = 1 << 25 };

static void *allocate(size_t count, size_t size); /* like calloc, but it never returns NULL */
static void require_memory(int enough);

/* Here the pegs are numbered from 0. A state is a number in base `pegs` with one digit for each
 * disk. The lowest digit is the peg of the smallest disk. */
typedef struct {
	int pegs, states, start, goal;
	char forbidden[SEARCH_PEGS][SEARCH_PEGS]; /* [from][to] */
} Puzzle;

/* Does the rule allow this move? A rule is a word such as "row", or a list of moves such as
 * AB,BC. */
static int rule_allows(const char *rule, int pegs, int from, int to) {
	const char move[] = {(char)('A' + from), (char)('A' + to), '\0'};
	if (strcmp(rule, "row") == 0) return abs(from - to) == 1;
	if (strcmp(rule, "cycle") == 0) return to == (from + 1) % pegs;
	if (strcmp(rule, "star") == 0) return from == 1 || to == 1;
	return strcmp(rule, "any") == 0 || strstr(rule, move) != NULL;
}

/* `start` and `end` have one letter for each disk, the smallest first, or one letter for all
 * disks. */
static Puzzle puzzle_of(int disks, int pegs, const char *rule, const char *start, const char *end) {
	Puzzle puzzle = {pegs, 1, 0, 0, {{0}}};
	for (int disk = 0; disk < disks; disk++, puzzle.states *= pegs) {
		puzzle.start += (start[start[1] ? disk : 0] - 'A') * puzzle.states;
		puzzle.goal += (end[end[1] ? disk : 0] - 'A') * puzzle.states;
	}
	for (int from = 0; from < pegs; from++)
		for (int to = 0; to < pegs; to++)
			puzzle.forbidden[from][to] = (char)!rule_allows(rule, pegs, from, to);
	return puzzle;
}

/* Sets top[state][peg] to the place value of the digit of that peg's top disk, or to `states` if
 * the peg is empty. The search looks up each half of a state here, which is faster than reading its
 * digits one by one. */
static void find_tops(int top[][SEARCH_PEGS], int states, int pegs) {
	for (int state = 0; state < states; state++) {
		for (int peg = 0; peg < pegs; peg++) top[state][peg] = states;
		for (int unit = states / pegs; unit > 0; unit /= pegs)
			top[state][state / unit % pegs] = unit;
	}
}

/* back[state] is 0 until the search reaches that state. Then it holds the move that leads back, as
 * 10 * from + to, or ORIGIN for the start and the goal. FROM_START is added on the start's side. */
enum { ORIGIN = 100, FROM_START = 128 };

/* Returns the minimum number of moves, or -1, by breadth-first search from the goal. A
 * bidirectional search also spreads from the start, until the two sides meet. back[] must be all
 * zeros. */
static int search(const Puzzle *puzzle, int bidirectional, uint8_t *back) {
	static int half_top[20000][SEARCH_PEGS];
	if (puzzle->start == puzzle->goal) return 0;
	const int pegs = puzzle->pegs;
	const int room = puzzle->states < QUEUE_ROOM ? puzzle->states : (int)QUEUE_ROOM;
	int *const queue = (int *)allocate((size_t)room, sizeof *queue); /* a circular queue */
	int queued = 0, moves = -1, half = 1, top[SEARCH_PEGS];
	while (half * half < puzzle->states) half *= pegs;
	find_tops(half_top, half, pegs);
	back[puzzle->goal] = ORIGIN;
	back[puzzle->start] = ORIGIN + FROM_START;
	queue[queued++] = puzzle->goal;
	if (bidirectional) queue[queued++] = puzzle->start;
	/* At each depth, the queue holds the states of the goal's side before those of the start's. */
	for (int done = 0, depth = 0, depth_end = queued; done < queued && moves < 0;) {
		const int here = queue[done++ % QUEUE_ROOM], side = back[here] & FROM_START;
		const int *const low = half_top[here % half], *const high = half_top[here / half];
		for (int peg = 0; peg < pegs; peg++)
			top[peg] = low[peg] < half ? low[peg] : high[peg] * half;
		for (int b = 1; b < pegs; b++) {
			for (int a = 0; a < b; a++) { /* between two pegs, only the smaller top disk can move */
				const int from = top[a] < top[b] ? a : b, to = a + b - from;
				/* The goal's side plays the game backwards, so it checks the opposite move. */
				if (side ? puzzle->forbidden[from][to] : puzzle->forbidden[to][from]) continue;
				if (top[from] >= puzzle->states) continue; /* both pegs are empty */
				const int next = here + (to - from) * top[from];
				if (back[next] == 0) {
					queue[queued++ % QUEUE_ROOM] = next;
				} else if ((back[next] & FROM_START) != side) { /* the two sides meet */
					const int start_depth = side ? depth + 1 : depth;
					moves = depth + 1 + (bidirectional ? start_depth : 0);
				} else {
					continue; /* this side has been there before */
				}
				back[next] = (uint8_t)(10 * to + from + side);
			}
		}
		require_memory(queued - done <= QUEUE_ROOM);
		if (done == depth_end) depth++, depth_end = queued;
	}
	free(queue);
	return moves;
}

/* The minimum number of moves from a state of up to 10 disks on four pegs to a tower on peg 0. */
static int moves_to_first_peg(int start, int disks) {
	static uint8_t back[1 << 20];
	const Puzzle puzzle = {4, 1 << 2 * disks, start, 0, {{0}}};
	return search(&puzzle, 1, back);
}

/* ==== Input and output: declarations for the other problems ==== */

#define MAX_UINT64 (~(uint64_t)0)

/* A number of test cases or of printed moves. `print` prints it with %C. */
typedef uint64_t Count;

/* If `holds` is 0, this prints an error message about the input and ends the program. */
static void require(int holds, const char *format, ...);

/* These read one number, and reject it if it is out of range. The error message quotes `what`. */
static uint64_t read_number(const char *what, uint64_t least, uint64_t most);
static int read_int(const char *what, int least, int most);
static int read_disks(int least, int most);
static int read_listed_disks(int goal); /* allows up to 2^32 - 1 moves */
static Count read_cases(void);
static void read_binary(int *bit, int disks); /* bit[1] becomes the lowest bit of the number */
static void read_long_binary(int *bit, int disks); /* the same for more than 64 bits */

/* These read the start of the next test case. They return 0 if there are no more test cases. */
static int next_cases(Count *cases);
static int next_int(int *value, const char *what, int most);
static int next_disks(int *disks, int most); /* here n = 0 is a test case too */
static int next_four_peg_tower(int *disks);
static int next_tower_and_pegs(int *disks, int *pegs, int most);
static int next_tower_until_0_0(int *disks, int most);
static int next_disks_and_pegs(int *disks, int *pegs);
static int next_move_and_tower(uint64_t *step, int *disks);
static int next_letters(int *peg_of); /* returns the number of disks; the word X ends the input */
static int next_puzzle(Puzzle *puzzle);

/* These read a state, and check that it is legal. */
static void read_pegs_of_disks(int *peg_of, int disks);
static void read_position(int *peg_of, int disks);
static void read_heights_then_piles(int *peg_of, int disks);
static int read_letters(int *peg_of, int least, int most); /* returns the number of disks */
static void read_cups(int *peg_of, int cups);
static int read_new_disk(const int *peg_of, int disks);
static void require_every_disk(const int *peg_of, int disks);

/* A number of moves can be too large for 64 bits, so the solver stores the state after those moves.
 * In a standalone file, MovesMade is a 64-bit integer and peg_at is peg_after. */
typedef const int *MovesMade;
static MovesMade read_moves_made(int disks);
static int peg_at(int disks, int disk, MovesMade moves);

static void read_new_move(int *from, int *to); /* two letters, such as AB */
static void read_peg_names(void);
static void read_peg_numbers(void);

/* The number of moves that have been printed. */
static Count moves_made;

static int is_allowed(Peg from, Peg to); /* under the rule of the current problem */
static void print_disks(const int *disks, int count);
static void print_move_text(int disk, Peg from, Peg to); /* print_move without the newline */

/* Calls move_tower for the disks that were under `parked` smaller disks, and numbers them so. */
static void move_block(int parked, int disks, Peg from, Peg via, Peg to);

/* ==== Other recursions that print moves ==== */

/* Moves a tower when a rule forbids some moves. If the largest disk may not go directly to its
 * target, it stops on the third peg, and the smaller disks move three times to make room for it. */
static void move_by_rule(int disks, Peg from, Peg via, Peg to) {
	if (disks == 0) return;
	if (print_cached(move_by_rule, disks, from, via, to)) return; /* solver only */
	if (is_allowed(from, to)) {
		move_by_rule(disks - 1, from, to, via);
		print_move(disks, from, to);
		move_by_rule(disks - 1, via, from, to);
	} else {
		move_by_rule(disks - 1, from, via, to);
		print_move(disks, from, via);
		move_by_rule(disks - 1, to, via, from);
		print_move(disks, via, to);
		move_by_rule(disks - 1, from, via, to);
	}
}

/* Parks the top disks, moves the block with three pegs, and moves the parked disks onto it. */
static void move_on_four_pegs(int disks, Peg from, Peg via, Peg to) {
	if (disks == 0) return;
	if (print_cached(move_on_four_pegs, disks, from, via, to)) return; /* solver only */
	Peg fourth = PEG_1; /* look for the peg that is not among the three */
	while (fourth == from || fourth == via || fourth == to) fourth++;
	/* Either free peg could hold the parked disks, so choose the first one. */
	const Peg parking = via < fourth ? via : fourth;
	const Peg spare = via < fourth ? fourth : via;
	const int block = best_block[disks];
	move_on_four_pegs(disks - block, from, spare, parking);
	move_block(disks - block, block, from, spare, to);
	move_on_four_pegs(disks - block, parking, spare, to);
}

/* Disk 1 may never be on the middle peg, so it always blocks one of the outer pegs. Each larger
 * disk must therefore stop on the middle peg, and the smaller tower moves three times. */
static void move_unfairly(int disks, int from, int via, int to) {
	if (disks == 1) {
		print_move(1, from, to);
		return;
	}
	if (print_cached(move_unfairly, disks, from, via, to)) return; /* solver only */
	move_unfairly(disks - 1, from, via, to);
	print_move(disks, from, via);
	move_unfairly(disks - 1, to, via, from);
	print_move(disks, via, to);
	move_unfairly(disks - 1, from, via, to);
}

/* Moves a disk to the peg `to`. All the smaller disks go to the third peg first. */
static void bring_disk(int *peg_of, int disk, int to) {
	const int from = peg_of[disk];
	if (from == to) return;
	for (int smaller = disk - 1; smaller > 0; smaller--) bring_disk(peg_of, smaller, 6 - from - to);
	print_move(disk, from, to);
	peg_of[disk] = to;
}

/* The current state of a puzzle with many pegs. */
typedef struct {
	int disks;
	int peg_of[MAX_DISKS + 1];
	int is_parking[TABLE_PEGS + 1]; /* 1 if a peg cannot be used because it holds parked disks */
} Board;

/* Moves the top `disks` disks of a peg, using `pegs` pegs. The DP table decides how many disks are
 * parked, and they go to the first free peg. Each line also names the disk below the moved one. */
static void move_by_table(Board *board, int disks, int pegs, int from, int to) {
	if (disks == 1) {
		const int disk = top_disk(board->peg_of, board->disks, from);
		const int below = top_disk(board->peg_of, board->disks, to);
		board->peg_of[disk] = to;
		print("move %d from %d to %d", disk, from, to);
		if (below > 0) print(" atop %d", below);
		print("\n");
		return;
	}
	int parking = 1;
	while (parking == from || parking == to || board->is_parking[parking]) parking++;
	const int block = largest_block(disks, pegs);
	move_by_table(board, disks - block, pegs, from, parking);
	board->is_parking[parking] = 1;
	move_by_table(board, block, pegs - 1, from, to);
	board->is_parking[parking] = 0;
	move_by_table(board, disks - block, pegs, parking, to);
}

/* ==== Problems: three-peg counts ==== */

/* The comment above a problem is also the first comment of its standalone file. Its first line
 * states the task, and the other lines give the idea. */

static const char peg_letter[] = " ABC";

/* Print the minimum number of moves for n disks, for each n until 0. */
static void beecrowd2251(void) {
	Count test = 0;
	for (int disks = 0; next_tower(&disks, 64);)
		print("Teste %C\n%U\n\n", ++test, three_peg_moves(disks));
}

/* Print the exact minimum number of moves for n disks.
 * The answer is 2^n - 1, which needs a big integer. */
static void luogu1760(void) {
	static Big moves;
	three_peg_big(&moves, read_disks(0, MILLION));
	print_big(&moves);
}

/* Print the last six digits of the minimum number of moves for n disks.
 * The answer is 2^n - 1. The remainder of 2^n is never 0, so it is safe to subtract 1 from it. */
static void nyoj88(void) {
	for (Count cases = read_cases(); cases > 0; cases--)
		print("%U\n",
			  power_of_two_modulo(read_number("the number of disks", 0, MAX_UINT64), 1000000) - 1);
}

/* How many times does disk k move in a tower of n disks?
 * The largest disk moves once, and every other disk moves twice as often as the disk below it. */
static void hdu1995(void) {
	for (Count cases = 0; next_cases(&cases);) {
		for (; cases > 0; cases--) {
			const int disks = read_disks(1, 64);
			const int disk = read_int("the disk", 1, disks);
			print("%U\n", (uint64_t)1 << (disks - disk));
		}
	}
}

/* How many legal states are there for n disks? */
static void hdu1996(void) {
	for (Count cases = read_cases(); cases > 0; cases--)
		print("%U\n", position_count(read_disks(0, 40)));
}

/* Count the moves between each pair of pegs, as n disks go from A to C. */
static void nowcoderhanoi(void) {
	uint64_t count[4][4];
	uint64_t sum = 0;
	count_moves_by_pegs(count, read_disks(1, 64));
	for (int from = 1; from <= 3; from++) {
		for (int to = 1; to <= 3; to++) {
			if (to != from) print("%c->%c:%U\n", peg_letter[from], peg_letter[to], count[from][to]);
			sum += count[from][to];
		}
	}
	print("SUM:%U\n", sum);
}

/* ==== Problems: move lists ==== */

/* Print the moves that take n disks from the first peg to the third. */
static void one_tower(void) {
	move_tower(read_listed_disks(3), PEG_1, PEG_2, PEG_3);
}

/* A tower that still has to be moved. */
typedef struct {
	int disks;
	Peg from, via, to;
} Task;

/* Print the moves that take n disks from a to c, without recursion.
 * A task waits on a stack until its smaller disks have been moved away. Then its largest disk
 * moves, and the next task is to put the smaller disks back on it. */
static void pta717(void) {
	Task waiting[32];
	Task task = {read_listed_disks(3), PEG_1, PEG_2, PEG_3};
	for (int height = 0; task.disks > 0 || height > 0;) {
		if (task.disks > 0) {
			const Task clear = {task.disks - 1, task.from, task.to, task.via};
			waiting[height++] = task;
			task = clear;
		} else {
			const Task top = waiting[--height];
			const Task put_back = {top.disks - 1, top.via, top.from, top.to};
			print_move(top.disks, top.from, top.to);
			task = put_back;
		}
	}
}

/* Print the numbered moves and their total, for each n until 0. */
static void solve_steps(void) {
	for (int disks = 0; next_listed_tower(&disks, 3);) {
		moves_made = 0;
		move_tower(disks, PEG_1, PEG_2, PEG_3);
		print("最后总的步数为%C\n", moves_made);
	}
}

/* Print the minimum number of moves from peg 1 to peg 3, and then the moves. */
static void count_then_moves(void) {
	const int disks = read_listed_disks(3);
	print("%U\n", three_peg_moves(disks));
	move_tower(disks, PEG_1, PEG_2, PEG_3);
}

/* Print the exact minimum number of moves, and also the moves if n is at most 20. */
static void boj1914(void) {
	static Big moves;
	const int disks = read_disks(0, MILLION);
	three_peg_big(&moves, disks);
	print_big(&moves);
	if (disks <= 20) move_tower(disks, PEG_1, PEG_2, PEG_3);
}

/* Print the moves of n disks from the first peg in the input to the second. */
static void ybt1205(void) {
	const int disks = read_listed_disks(2);
	read_peg_names();
	move_tower(disks, 1, 3, 2);
}

/* Print the moves of n disks from the first peg in the input to the third. */
static void bailian4147(void) {
	const int disks = read_listed_disks(3);
	read_peg_names();
	move_tower(disks, PEG_1, PEG_2, PEG_3);
}

/* Print the moves of n disks from the first peg in the input to the second. */
static void pepcodinghanoi(void) {
	const int disks = read_listed_disks(2);
	read_peg_numbers();
	move_tower(disks, 1, 3, 2);
}

/* For each n, print the moves from A to C and then an empty line. */
static void zerojudgea227(void) {
	for (int disks = 0; next_disks(&disks, 32);) {
		move_tower(disks, PEG_1, PEG_2, PEG_3);
		print("\n");
	}
}

enum { DRAWN_DISKS = 999 };

/* The disks of one peg, from the bottom up. */
typedef struct {
	int height;
	int disk[DRAWN_DISKS];
} Pile;

static void print_piles(const Pile piles[4]) {
	for (int peg = 1; peg <= 3; peg++) {
		print("%c=>%s", peg_letter[peg], piles[peg].height > 0 ? "  " : "");
		print_disks(piles[peg].disk, piles[peg].height);
		print("\n");
	}
	print("\n");
}

/* Print the pegs at the start, and after each of the first m moves.
 * Each move is computed from its number, so the program needs no recursion. */
static void uva10017(void) {
	static Pile piles[4];
	Count problem = 0;
	for (int disks = 0; next_tower_until_0_0(&disks, DRAWN_DISKS);) {
		const uint64_t steps =
			read_number("the number of moves", 0, three_peg_moves(disks < 32 ? disks : 32));
		piles[1].height = piles[2].height = piles[3].height = 0;
		for (int disk = disks; disk > 0; disk--) piles[1].disk[piles[1].height++] = disk;
		print("Problem #%C\n\n", ++problem);
		print_piles(piles);
		for (uint64_t step = 1; step <= steps; step++) {
			const int disk = disk_moved_at(step);
			Pile *const to = &piles[peg_after(disks, disk, step)];
			piles[peg_after(disks, disk, step - 1)].height--;
			to->disk[to->height++] = disk;
			print_piles(piles);
		}
	}
}

/* ==== Problems: the value of a function, for each n ==== */

static void gfghanoi(void) {
	for (int disks = 0; next_disks(&disks, 64);) print("%U\n", three_peg_moves(disks));
}

static void gfgtoh(void) {
	for (int disks = 0; next_disks(&disks, 32);) {
		move_tower(disks, PEG_1, PEG_2, PEG_3);
		print("%U\n", three_peg_moves(disks));
	}
}

static void print_move_lists(const char *start, const char *between, const char *end) {
	for (int disks = 0; next_disks(&disks, 32);) {
		print("%s", start);
		for (uint64_t step = 1, steps = three_peg_moves(disks); step <= steps; step++) {
			const int disk = disk_moved_at(step);
			if (step > 1) print("%s", between);
			print_move_text(disk, peg_after(disks, disk, step - 1), peg_after(disks, disk, step));
		}
		print("%s\n", end);
	}
}

static void list_of_moves(void) {
	print_move_lists("[", ",", "]");
}

static void interviewbithanoi(void) {
	print_move_lists("", " ", "");
}

/* Prints the disks on a peg after `steps` moves, from the bottom up. The smallest disk is
 * `first`. */
static void print_pile_after(int disks, uint64_t steps, int peg, int first, const char *between) {
	print("[");
	for (int disk = disks, printed = 0; disk > 0; disk--)
		if (peg_after(disks, disk, steps) == peg)
			print("%s%d", printed++ > 0 ? between : "", disk - 1 + first);
	print("]%c", peg < 3 ? ' ' : '\n');
}

static void leetcode0806(void) {
	for (int disks = 0; next_disks(&disks, 64);)
		print_pile_after(disks, three_peg_moves(disks), 3, 0, ",");
}

static void freecodecamphanoi(void) {
	for (int disks = 0; next_disks(&disks, 32);)
		for (uint64_t steps = 0; steps <= three_peg_moves(disks); steps++)
			for (int peg = 1; peg <= 3; peg++) print_pile_after(disks, steps, peg, 1, ", ");
}

/* ==== Problems: the m-th move, and the state after m moves ==== */

/* Which disk moves at step m of the optimal solution? */
static void hdu2175(void) {
	for (int disks = 0; next_tower_until_0_0(&disks, 64);)
		print("%d\n",
			  disk_moved_at(read_number("the number of a move", 1, three_peg_moves(disks))));
}

/* Which disk moves at step m, and between which pegs? */
static void hdu2511(void) {
	for (Count cases = read_cases(); cases > 0; cases--) {
		const int disks = read_disks(1, 64);
		const uint64_t step = read_number("the number of a move", 1, three_peg_moves(disks));
		const int disk = disk_moved_at(step);
		print("%d %d %d\n", disk, peg_after(disks, disk, step - 1), peg_after(disks, disk, step));
	}
}

/* For each k and n, print the disk and the two pegs of move k. */
static void eolymp6623(void) {
	Count test = 0;
	uint64_t step = 0;
	for (int disks = 0; next_move_and_tower(&step, &disks);) {
		const int disk = disk_moved_at(step);
		const int from = peg_after(disks, disk, step - 1);
		const int to = peg_after(disks, disk, step);
		print("Case %C: %d %c %c\n", ++test, disk, peg_letter[from], peg_letter[to]);
	}
}

/* Between which pegs does move k of the optimal solution go? */
static void boj23250(void) {
	const int disks = read_disks(1, 64);
	const uint64_t step = read_number("the number of a move", 1, three_peg_moves(disks));
	const int disk = disk_moved_at(step);
	print("%d %d\n", peg_after(disks, disk, step - 1), peg_after(disks, disk, step));
}

/* Print move m, with its disk after the "#", and then the total number of moves. */
static void lanqiao1512(void) {
	const int disks = read_disks(1, 64);
	const uint64_t step = read_number("the number of a move", 1, three_peg_moves(disks));
	const int disk = disk_moved_at(step);
	const int from = peg_after(disks, disk, step - 1);
	const int to = peg_after(disks, disk, step);
	print("#%d: %c->%c\n%U\n", disk, peg_letter[from], peg_letter[to], three_peg_moves(disks));
}

/* After m moves, print the number of disks on each peg and then those disks. */
static void hdu2184(void) {
	for (Count cases = read_cases(); cases > 0; cases--) {
		const int disks = read_disks(1, MAX_DISKS);
		MovesMade moves = read_moves_made(disks);
		for (int peg = 1; peg <= 3; peg++) {
			int height = 0;
			for (int disk = disks; disk > 0; disk--) height += peg_at(disks, disk, moves) == peg;
			print("%d", height);
			for (int disk = disks; disk > 0; disk--)
				if (peg_at(disks, disk, moves) == peg) print(" %d", disk);
			print("\n");
		}
	}
}

/* Print the disks on each peg after t moves. */
static void paizahanoi(void) {
	const int disks = read_disks(1, 64);
	const uint64_t steps = read_number("the number of moves", 0, three_peg_moves(disks));
	for (int peg = 1; peg <= 3; peg++) {
		int height = 0;
		for (int disk = disks; disk > 0; disk--)
			if (peg_after(disks, disk, steps) == peg) print("%s%d", height++ > 0 ? " " : "", disk);
		print("%s\n", height > 0 ? "" : "-");
	}
}

static void print_many(char letter, int count) {
	for (int i = 0; i < count; i++) print("%c", letter);
}

/* Draw the pegs after T moves, and print the total number of moves.
 * Disk d is 2 * d + 1 characters wide. Where a peg has no disk, it is drawn like a disk 0. */
static void codingamehanoi(void) {
	int disk_at[4][MAX_DISKS] = {{0}}; /* [peg][level], from the bottom */
	int height[4] = {0};
	const int disks = read_disks(1, 64);
	const uint64_t steps = read_number("the number of moves", 0, three_peg_moves(disks));
	for (int disk = disks; disk > 0; disk--) {
		const int peg = peg_after(disks, disk, steps);
		disk_at[peg][height[peg]++] = disk;
	}
	for (int level = disks - 1; level >= 0; level--) {
		for (int peg = 1; peg <= 3; peg++) {
			const int disk = disk_at[peg][level];
			print_many(' ', disks - disk);
			print_many(disk > 0 ? '#' : '|', 2 * disk + 1);
			if (peg < 3) print_many(' ', disks - disk + 1);
		}
		print("\n");
	}
	print("%U\n", three_peg_moves(disks));
}

/* Print the disks on each peg after k moves from peg 1 to peg 2. */
static void spojhan01(void) {
	int bit[MAX_DISKS + 1] = {0};
	int peg_of[MAX_DISKS + 1] = {0};
	for (Count cases = read_cases(); cases > 0; cases--) {
		const int disks = read_disks(1, MAX_DISKS);
		read_binary(bit, disks);
		position_after(peg_of, disks, 2, bit);
		for (int peg = 1; peg <= 3; peg++) {
			print("%d:", peg);
			for (int disk = disks, printed = 0; disk > 0; disk--)
				if (peg_of[disk] == peg) print("%c%d", printed++ > 0 ? '|' : ' ', disk);
			print("\n");
		}
	}
}

/* How many disks are on each peg after m moves, where m can have 100 bits?
 * The first move always goes to peg 2, so a tower with an odd number of disks ends there. */
static void uva254(void) {
	int bit[MAX_DISKS + 1] = {0};
	int peg_of[MAX_DISKS + 1] = {0};
	for (int disks = 0; next_tower_until_0_0(&disks, MAX_DISKS);) {
		read_long_binary(bit, disks);
		position_after(peg_of, disks, disks % 2 ? 2 : 3, bit);
		for (int peg = 1; peg <= 3; peg++)
			print("%d%c", pile_height(peg_of, disks, peg), peg < 3 ? ' ' : '\n');
	}
}

/* ==== Problems: does the optimal solution reach this state? ==== */

/* Does the optimal solution from A to C reach this state? */
static void hdu1997(void) {
	int peg_of[MAX_DISKS + 1] = {0};
	for (Count cases = read_cases(); cases > 0; cases--) {
		const int disks = read_disks(0, 64);
		read_position(peg_of, disks);
		print("%s\n", is_on_the_way(peg_of, disks, 3) ? "true" : "false");
	}
}

/* After how many moves does the solution from peg 1 to peg 2 reach this state?
 * That is the same as the number of moves that bring all disks back to peg 1. */
static void timus1054(void) {
	int peg_of[MAX_DISKS + 1] = {0};
	const int disks = read_disks(0, 64);
	read_pegs_of_disks(peg_of, disks);
	if (is_on_the_way(peg_of, disks, 2)) {
		print("%U\n", gathering_moves(peg_of, disks, 1));
	} else {
		print("-1\n");
	}
}

/* After how many moves is this state reached, modulo 1000000007?
 * That is the same as the number of moves that bring all disks back to peg 1. */
static void nowcodercd30(void) {
	static int peg_of[2000001];
	const int disks = read_disks(0, 2 * MILLION);
	read_pegs_of_disks(peg_of, disks);
	const int possible = is_on_the_way(peg_of, disks, 3);
	print("%d\n", possible ? gathering_remainder(peg_of, disks, 1, 1000000007) : -1);
}

/* How many moves of the optimal solution are left after this state?
 * The answer is "No" if the solution never reaches the state, or if a disk is on a smaller one. */
static void thathanoi(void) {
	int peg_of[MAX_DISKS + 1] = {0};
	int disks = 0;
	int in_order = 1;
	for (int peg = 1; peg <= 3; peg++) {
		const int height = read_int("the height of a pile", 0, 64 - disks);
		for (int i = 0, below = MAX_DISKS; i < height; i++) {
			const int disk = read_new_disk(peg_of, 64);
			if (disk > below) in_order = 0;
			peg_of[disk] = peg;
			below = disk;
		}
		disks += height;
	}
	require_every_disk(peg_of, disks);
	if (in_order && is_on_the_way(peg_of, disks, 3)) {
		print("%U\n", gathering_moves(peg_of, disks, 3));
	} else {
		print("No\n");
	}
}

/* ==== Problems: from any state ==== */

/* Print the minimum number of moves from a tower on peg A to a given state.
 * Every move can be reversed, so count the moves that bring all disks back to peg A. */
static void timus2029(void) {
	int peg_of[MAX_DISKS + 1] = {0};
	const int disks = read_disks(1, 64);
	read_letters(peg_of, disks, disks);
	print("%U\n", gathering_moves(peg_of, disks, 1));
}

/* For each state, print how many moves are left until the tower is on peg B.
 * The input ends with the word X, which is read as a state with no disks. */
static void endoftheworld(void) {
	int peg_of[MAX_DISKS + 1] = {0};
	for (int disks = next_letters(peg_of); disks > 0; disks = next_letters(peg_of))
		print("%U\n", gathering_moves(peg_of, disks, 2));
}

enum { GATHERED_DISKS = 1000000 };

/* Bring all disks to one peg, and print the minimum number of moves modulo 1000000.
 * The best peg is the one with the largest disk, because that disk then never moves. */
static void gather_anywhere(void) {
	static int peg_of[GATHERED_DISKS + 1];
	const int disks = read_disks(1, GATHERED_DISKS);
	read_heights_then_piles(peg_of, disks);
	print("%d\n%d\n", peg_of[disks], gathering_remainder(peg_of, disks, peg_of[disks], 1000000));
}

/* Count the moves from one state to another.
 * The programs that are known to pass move the largest disk once, even if moving it twice is
 * shorter. This program does the same. */
static void uva10795(void) {
	int start[MAX_DISKS + 1] = {0};
	int goal[MAX_DISKS + 1] = {0};
	Count test = 0;
	for (int disks = 0; next_tower(&disks, 64);) {
		read_pegs_of_disks(start, disks);
		read_pegs_of_disks(goal, disks);
		print("Case %C: %U\n", ++test,
			  direct_moves(start, goal, largest_to_move(start, goal, disks)));
	}
}

/* Print an optimal solution from one state to another.
 * The largest disk that has to move can go directly, but sometimes it is shorter to move it twice,
 * through the third peg. So count the moves of both plans, and print the shorter one. */
static void luogu1242(void) {
	int now[MAX_DISKS + 1] = {0};
	int goal[MAX_DISKS + 1] = {0};
	const int disks = read_disks(0, 63);
	read_position(now, disks);
	read_position(goal, disks);
	const int largest = largest_to_move(now, goal, disks);
	const uint64_t direct = direct_moves(now, goal, largest);
	const uint64_t detour = detour_moves(now, goal, largest);
	require(direct <= three_peg_moves(32) || detour <= three_peg_moves(32),
			"found positions too far apart to list, expected fewer than 2^32 moves");
	if (detour < direct) bring_disk(now, largest, 6 - now[largest] - goal[largest]);
	for (int disk = largest; disk > 0; disk--) bring_disk(now, disk, goal[disk]);
	print("%U\n", detour < direct ? detour : direct);
}

/* Move the odd disks to peg 2 and the even disks to peg 3.
 * Placing the disks in order, from the largest to the smallest, gives an optimal solution. */
static void mccme3054(void) {
	int peg_of[MAX_DISKS + 1] = {0};
	const int disks = read_disks(0, 32);
	for (int disk = 1; disk <= disks; disk++) peg_of[disk] = 1;
	for (int disk = disks; disk > 0; disk--) bring_disk(peg_of, disk, disk % 2 ? 2 : 3);
}

/* Print the minimum number of moves that take the odd disks to B and the even disks to C.
 * Work backwards, from the largest disk. Each disk gives one bit of the answer, and that bit is 0
 * only if the disk is already on the peg where it is needed. The bits are 1, 0, 1, 1, 0, 1, ... */
static void boj8563(void) {
	static Big moves;
	const int disks = read_disks(0, 10000);
	big_set(&moves, 0);
	for (int i = 0; i < disks; i++) big_scale(&moves, 2, i % 3 == 1 ? 0 : 1);
	print_big(&moves);
}

/* Print the minimum number of moves that bring up to 10 disks to the first of four pegs.
 * No formula is known, but there are only 4^10 states, so a breadth-first search is fast enough. */
static void hrgena(void) {
	const int disks = read_disks(0, 10);
	int start = 0; /* a state is a number in base 4, whose digit i is the peg of disk i + 1 */
	for (int i = 0; i < disks; i++) start += (read_int("the peg of a disk", 1, 4) - 1) << 2 * i;
	print("%d\n", moves_to_first_peg(start, disks));
}

/* ==== Problems: four and more pegs ==== */

/* Print the minimum number of moves for n disks on four pegs, for each n. */
static void hdu1207(void) {
	static uint64_t f[TABLE_DISKS + 1];
	fill_moves(f);
	for (int n = 0; next_disks(&n, TABLE_DISKS);) print("%U\n", f[n]);
}

/* Print the minimum number of moves on four pegs for each n, with a case number. */
static void boj9942(void) {
	static uint64_t f[TABLE_DISKS + 1];
	Count test = 0;
	fill_moves(f);
	for (int n = 0; next_disks(&n, TABLE_DISKS);) print("Case %C: %U\n", ++test, f[n]);
}

/* Print the minimum number of moves on four pegs, and how the tower is split.
 * The path is the size of the bottom block, followed by the path of the parked disks. */
static void solve_four_path(void) {
	static uint64_t f[TABLE_DISKS + 1];
	fill_splits(f);
	for (int disks = 0; next_tower(&disks, TABLE_DISKS);) {
		print("最优移动次数为: %U\noptimal path:\n", f[disks]);
		for (int left = disks; left > 0; left -= best_block[left]) print("%d ", best_block[left]);
		print("\n");
	}
}

/* Show how the DP table for four pegs is filled, with one row for each n.
 * Column k is the number of moves if the k largest disks move with three pegs. The first minimum of
 * a row is in brackets, and the row ends with that minimum, f(n). */
static void solve_four_table(void) {
	static uint64_t f[TABLE_DISKS + 1];
	const int disks = read_disks(1, 64);
	fill_splits(f);
	for (int n = 1; n <= disks; n++) {
		print("%d:", n);
		for (int k = 1; k <= n; k++) {
			const uint64_t candidate = 2 * f[n - k] + three_peg_moves(k);
			print(k == best_block[n] ? " [%U]" : " %U", candidate);
		}
		print(" -> %U\n", f[n]);
	}
}

/* Print the four-peg answer with the "path" of a widely copied program.
 * That program continues with the k disks of the block, where it should continue with the n - k
 * parked disks. So its path does not describe a solution. */
static void solve_four_path_compat(void) {
	static uint64_t f[TABLE_DISKS + 1];
	fill_splits(f);
	for (int disks = 0; next_tower(&disks, TABLE_DISKS);) {
		print("最优移动次数为: %U\noptimal path:\n", f[disks]);
		for (int left = disks; left >= 3; left = best_block[left]) print("%d ", best_block[left]);
		print("0 0 \n");
	}
}

/* Print an optimal solution from A to D on four pegs, for each n until 0. */
static void solve_four_moves(void) {
	static uint64_t f[TABLE_DISKS + 1];
	fill_splits(f);
	for (int n = 0; next_four_peg_tower(&n);) move_on_four_pegs(n, PEG_1, PEG_2, PEG_4);
}

/* Print the exact minimum number of moves on four pegs for each n, including 0. */
static void uva10254(void) {
	static Big moves;
	for (int disks = 0; next_disks(&disks, 1000 * MILLION);) {
		four_peg_big(&moves, disks);
		print_big(&moves);
	}
}

/* Print the minimum number of moves for n disks on four pegs, modulo 9901. */
static void boj1607(void) {
	const uint64_t disks = read_number("the number of disks", 0, (uint64_t)MILLION * MILLION);
	print("%U\n", four_peg_remainder(disks, 9901));
}

/* Print the minimum number of moves for n disks on four pegs, modulo 1000007. */
static void luogu1573(void) {
	const uint64_t disks = read_number("the number of disks", 0, (uint64_t)MILLION * MILLION);
	print("%U\n", four_peg_remainder(disks, 1000007));
}

/* Print the Frame-Stewart number for n disks and p pegs, until "0 0".
 * A test case can have 0 disks, and its answer is 0. So the input ends only when p is 0. */
static void uva10444(void) {
	Count test = 0;
	for (int disks = 0, pegs = 0; next_disks_and_pegs(&disks, &pegs);)
		print("Case %C: %U\n", ++test, frame_stewart(disks, pegs));
}

/* Print the exact Frame-Stewart number for n disks and p pegs. */
static void solve_pegs(void) {
	static Big moves;
	for (int disks = 0, pegs = 0; next_tower_and_pegs(&disks, &pegs, MILLION);) {
		if (pegs == 3) three_peg_big(&moves, disks);
		if (pegs > 3) frame_stewart_big(&moves, disks, pegs);
		print_big(&moves);
	}
}

/* Prints the number of moves, and the moves from the first peg to the last. */
static void print_solution(int disks, int pegs) {
	Board board = {disks, {0}, {0}};
	for (int disk = 1; disk <= disks; disk++) board.peg_of[disk] = 1;
	print("%U\n", frame_stewart(disks, pegs));
	move_by_table(&board, disks, pegs, 1, pegs);
}

/* Print the moves that take n disks from the first to the last of m pegs. */
static void sgu202(void) {
	const int disks = read_disks(1, 64);
	print_solution(disks, read_int("the number of pegs", 4, TABLE_PEGS));
}

/* For each test case, print the moves of n disks from the first to the last of m pegs. */
static void zoj2338(void) {
	for (Count test = 0, cases = read_cases(); test < cases; test++) {
		const int disks = read_disks(1, 64);
		const int pegs = read_int("the number of pegs", 4, TABLE_PEGS);
		if (test > 0) print("\n");
		print_solution(disks, pegs);
	}
}

/* ==== Problems: restricted moves ==== */

/* Print the minimum number of moves if a disk can move only to an adjacent peg. */
static void hdu2064(void) {
	for (int disks = 0; next_disks(&disks, 40);) print("%U\n", row_moves(disks));
}

/* For each n, print the minimum number of moves if only adjacent pegs can be used. */
static void spojranjan02(void) {
	for (Count cases = read_cases(); cases > 0; cases--)
		print("%U\n", row_moves(read_disks(0, 40)));
}

/* Count the moves if the pegs are in a row and the largest disk may be put on any disk.
 * The smaller disks cross the row only once. While they are on the middle peg, the largest disk
 * passes over them in two moves. */
static void hdu2077(void) {
	for (Count cases = read_cases(); cases > 0; cases--)
		print("%U\n", row_moves(read_disks(1, 41) - 1) + 2);
}

/* Print the moves that take n disks from the first peg to the third. */
static void one_ruled_tower(void) {
	move_by_rule(read_listed_disks(3), PEG_1, PEG_2, PEG_3);
}

/* Print the moves from the left peg to the right peg, and then their number. */
static void nowcodercd22(void) {
	const int disks = read_listed_disks(3);
	move_by_rule(disks, PEG_1, PEG_2, PEG_3);
	print("It will move %U steps.\n", row_moves(disks));
}

/* Print the moves from peg 1 to peg 3, if disk 1 may never be on peg 2. */
static void mccme3053(void) {
	move_unfairly(read_disks(1, 20), 1, 2, 3);
}

/* Print the minimum number of moves that bring all cups to tray A or to tray C.
 * A cup moves only to an adjacent tray, and the answer is -1 if it needs more than m moves. The two
 * targets are the two ends of one path through all states, so go to the nearer end. */
static void gather_cups(void) {
	int peg_of[MAX_DISKS + 1] = {0};
	for (int cups = 0; next_tower_until_0_0(&cups, 40);) {
		const uint64_t limit = read_number("the limit on the number of moves", 0, MAX_UINT64);
		read_cups(peg_of, cups);
		const uint64_t whole_path = row_moves(cups);
		uint64_t moves = row_place(peg_of, cups, whole_path + 1); /* this modulus changes nothing */
		if (whole_path - moves < moves) moves = whole_path - moves;
		if (moves <= limit) {
			print("%U\n", moves);
		} else {
			print("-1\n");
		}
	}
}

/* Count the moves between two states of pegs in a row, modulo 998244353.
 * The answer is the difference of their places on the path through all states. Remainders cannot be
 * compared, so the largest disk that has to move decides which state comes first. */
static void luogu12112(void) {
	enum { ROW_DISKS = 100000, MODULUS = 998244353 };
	static int start[ROW_DISKS + 1], goal[ROW_DISKS + 1];
	for (Count cases = read_cases(); cases > 0; cases--) {
		const int disks = read_disks(1, ROW_DISKS);
		read_pegs_of_disks(start, disks);
		read_pegs_of_disks(goal, disks);
		const int largest = largest_to_move(start, goal, disks);
		const int is_forwards = start[largest] < goal[largest];
		const uint64_t first = row_place(is_forwards ? start : goal, largest, MODULUS);
		const uint64_t last = row_place(is_forwards ? goal : start, largest, MODULUS);
		print("%U\n", (last + MODULUS - first) % MODULUS);
	}
}

/* Always make the allowed move with the highest priority, and count the moves.
 * Disk 1 makes every second move. The priorities matter only for disk 1, because the moves in
 * between are forced. */
static void luogu4285(void) {
	const int disks = read_disks(1, 40);
	int favourite[4] = {0};
	for (int rank = 1, from = 0, to = 0; rank <= 6; rank++) {
		read_new_move(&from, &to);
		if (favourite[from] == 0) favourite[from] = to;
	}
	print("%U\n", ranked_game_moves(disks, favourite));
}

/* Reads the price of a move, or of staying on a peg. 45 disks are safe, as 3 * 2^45 * 10^5 <
 * 2^64. */
static uint64_t read_price(int stays) {
	if (stays) return read_number("the price of staying on a peg", 0, 0);
	return read_number("the price of a move", 0, 100000);
}

/* Print the minimum cost of moving n disks from peg 1 to peg 3, if each move has a price. */
static void cf392b(void) {
	uint64_t price[4][4] = {{0}};
	for (int from = 1; from <= 3; from++)
		for (int to = 1; to <= 3; to++) price[from][to] = read_price(from == to);
	print("%U\n", cheapest_tower(read_disks(0, 45), price));
}

/* ==== Problems: equal disks ==== */

/* Print the minimum number of moves for a tower with two equal disks of each size.
 * Every move of the usual solution is made twice, so the answer for n sizes is 2 * (2^n - 1). */
static void luogu1096(void) {
	static Big moves;
	three_peg_big(&moves, read_int("the number of sizes", 0, MILLION));
	big_scale(&moves, 2, 0);
	print_big(&moves);
}

/* Print the minimum number of moves, modulo m, if equal disks must keep their order. */
static void poj3601(void) {
	enum { MAX_SIZES = 100000 };
	static int copies[MAX_SIZES + 1];
	for (int sizes = 0; next_int(&sizes, "the number of sizes", MAX_SIZES);) {
		const uint64_t modulus = read_number("the modulus", 1, 1000000000);
		for (int size = 1; size <= sizes; size++)
			copies[size] = read_int("the number of disks of a size", 1, 1000000000);
		print("%U\n", ordered_tower_moves(copies, sizes, modulus));
	}
}

/* Print the minimum number of moves in a cycle, if equal disks must keep their order. */
static void hdu2587(void) {
	for (int sizes = 0; next_int(&sizes, "the number of sizes", MILLION);) {
		const uint64_t copies = read_number("the number of disks of a size", 0, MAX_UINT64);
		print("%U\n", ordered_cycle_moves(sizes, copies, 20090308));
	}
}

/* ==== Problems: replaying a given solution ==== */

/* Simulate a list of moves, and report the result.
 * Print p if move p completes the tower on peg 3, or -p if move p is illegal, whichever happens
 * first. Otherwise print 0. The remaining moves of the test case must still be read. */
static void zoj2954(void) {
	int peg_of[MAX_DISKS + 1] = {0};
	for (Count cases = read_cases(); cases > 0; cases--) {
		const int disks = read_disks(1, 64);
		const int moves = read_int("the number of moves", 0, 1000000000);
		int result = 0;
		for (int disk = 1; disk <= disks; disk++) peg_of[disk] = 1;
		for (int move = 1; move <= moves; move++) {
			const int from = read_int("a peg", 1, 3);
			const int to = read_int("a peg", 1, 3);
			if (result != 0) continue;
			require(from != to, "found a move from peg %d to itself, expected two pegs", from);
			const int disk = top_disk(peg_of, disks, from);
			const int below = top_disk(peg_of, disks, to);
			if (disk == 0 || (below > 0 && below < disk)) {
				result = -move;
			} else {
				peg_of[disk] = to;
				if (pile_height(peg_of, disks, 3) == disks) result = move;
			}
		}
		print("%d\n", result);
	}
}

/* ==== Problems: other games with pegs ==== */

/* How many balls fit on n pegs, if two touching balls must add up to a square? */
static void uva10276(void) {
	for (Count cases = read_cases(); cases > 0; cases--)
		print("%d\n", most_balls(read_int("the number of pegs", 1, 40000)));
}

/* Print the minimum number of moves that take d disks across an n by n grid of pegs. */
static void boj25938(void) {
	for (Count test = 0, cases = read_cases(); test < cases; test++) {
		const int disks = read_disks(1, 10000);
		const int moves = grid_moves(disks, read_int("the size of the grid", 2, 10000));
		if (moves < 0) {
			print("Grid #%C: impossible\n\n", test + 1);
		} else {
			print("Grid #%C: %d\n\n", test + 1, moves);
		}
	}
}

/* Sort a shuffled pile onto peg 3, where any disk may be put on any other.
 * Take the disks from the largest to the smallest. Move the disks that cover one to the other of
 * pegs 1 and 2, and then move it to peg 3. This takes at most n * (n + 1) / 2 moves. */
static void boj15500(void) {
	static int from[MAX_DISKS * MAX_DISKS], to[MAX_DISKS * MAX_DISKS];
	int pile[4][MAX_DISKS] = {{0}};
	int height[4] = {0};
	int peg_of[MAX_DISKS + 1] = {0};
	int moves = 0;
	const int disks = read_disks(1, MAX_DISKS);
	while (height[1] < disks) {
		const int disk = read_new_disk(peg_of, disks);
		pile[1][height[1]++] = disk;
		peg_of[disk] = 1;
	}
	for (int wanted = disks; wanted > 0; moves++) {
		const int peg = peg_of[wanted];
		const int top = pile[peg][--height[peg]];
		const int target = top == wanted ? 3 : 3 - peg;
		pile[target][height[target]++] = top;
		peg_of[top] = target;
		from[moves] = peg;
		to[moves] = target;
		if (top == wanted) wanted--;
	}
	print("%d\n", moves);
	for (int move = 0; move < moves; move++) print("%d %d\n", from[move], to[move]);
}

/* ==== Problems: searching any puzzle ==== */

/* Print the minimum number of moves for any puzzle, by a search over all states. */
static void solve_search(void) {
	for (Puzzle puzzle; next_puzzle(&puzzle);) {
		uint8_t *const back = (uint8_t *)allocate((size_t)puzzle.states, 1);
		print("%d\n", search(&puzzle, 1, back));
		free(back);
	}
}

/* Print an optimal solution of any puzzle, by a search over all states.
 * The search starts only from the goal, so every move in back[] leads towards the goal. */
static void solve_search_moves(void) {
	for (Puzzle puzzle; next_puzzle(&puzzle);) {
		uint8_t *const back = (uint8_t *)allocate((size_t)puzzle.states, 1);
		const int moves = search(&puzzle, 0, back);
		print("%d\n", moves);
		for (int made = 0, here = puzzle.start; made < moves; made++) {
			const int from = back[here] / 10, to = back[here] % 10;
			int unit = 1; /* the place value of the top disk's digit */
			while (here / unit % puzzle.pegs != from) unit *= puzzle.pegs;
			here += (to - from) * unit;
			print("%c -> %c\n", 'A' + from, 'A' + to);
		}
		free(back);
	}
}

/* ==== Table of problems ==== */

typedef struct {
	const char *name;
	void (*solve)(void); /* NULL: a heading, or an alias of the problem above it */
	const char *title, *chinese; /* the title in English and in Chinese */
} Problem;

/* The problems are grouped by idea, from easy to hard. A row with only a title starts a group. */
static const Problem problems[] = {
	{NULL, NULL, "Three pegs: counting moves", "三柱：求步数"},
	{"count", solve_count, "Minimum number of moves with three pegs",
	 "三柱的最少步数（经典汉诺塔）"},
	{"beecrowd2251", beecrowd2251, "Count the moves, with numbered test cases",
	 "最少步数，每组带编号"},
	{"hdu1995", hdu1995, "How often one disk moves", "某个盘子移动几次"},
	{"hdu1996", hdu1996, "Count the legal states", "共有多少种状态"},
	{"nyoj88", nyoj88, "Count the moves, modulo 1000000", "最少步数的末六位"},
	{"luogu1760", luogu1760, "Count the moves, with big integers", "最少步数，高精度"},
	{"nowcoderhanoi", nowcoderhanoi, "Count the moves between each pair of pegs",
	 "每两根柱子之间的步数"},
	{NULL, NULL, "Three pegs: printing the moves", "三柱：列出步骤"},
	{"moves", solve_moves, "Print the moves from A to C", "经典汉诺塔：列出从 A 到 C 的步骤"},
	{"textbook", one_tower, "Print the moves in any output format", "列出步骤，输出格式不限"},
	{"steps", solve_steps, "Print numbered moves in Chinese", "列出步骤，带中文编号"},
	{"pta717", pta717, "Print the moves without recursion", "列出步骤，不用递归"},
	{"franceioihanoi", one_tower, "Print the moves from peg 1 to peg 3", "列出从 1 到 3 的步骤"},
	{"jutge85288", one_tower, "Print each move as A => C", "列出从 A 到 C 的步骤，箭头是 =>"},
	{"mccme3050", one_tower, "Print each move as three numbers", "列出步骤，每步三个数"},
	{"ytu2021", one_tower, "Print each move as a sentence", "列出步骤，写成句子"},
	{"dotcpp2056", one_tower, "Print the moves, with numbered pegs", "列出步骤，柱子用数字"},
	{"codeup3420", one_tower, "Print each move with its disk first", "列出步骤，盘号在前"},
	{"jungol1161", one_tower, "Print each move with its disk and an arrow",
	 "列出步骤，带盘号和箭头"},
	{"tioj1355", one_tower, "Print numbered moves", "列出步骤，带编号"},
	{"zerojudgea227", zerojudgea227, "Print the moves, for multiple test cases", "列出多组步骤"},
	{"cses2165", count_then_moves, "Count the moves, then print them", "先步数，后步骤"},
	{"boj11729", count_then_moves, "Count and print up to a million moves", "先步数，后百万步骤"},
	{"boj1914", boj1914, "Count the moves, and print them if n <= 20",
	 "高精度步数，盘少时列出步骤"},
	{"bailian4147", bailian4147, "Print the moves to the third named peg",
	 "柱名由输入给出，移到第三根"},
	{"ybt1205", ybt1205, "Print the moves to the second named peg", "柱名由输入给出，移到第二根"},
	{"noi6261", NULL, NULL, NULL},
	{"pepcodinghanoi", pepcodinghanoi, "Print the moves, with integers as peg names",
	 "柱名是输入的数字"},
	{"uva10017", uva10017, "Print the state after every move", "每一步之后的状态"},
	{NULL, NULL, "Problems where you submit a function", "提交函数的题目"},
	{"gfghanoi", gfghanoi, "Return the minimum number of moves", "返回最少步数"},
	{"gfgtoh", gfgtoh, "Print the moves, return their number", "输出步骤，返回步数"},
	{"leetcode0806", leetcode0806, "Move the tower between lists", "在列表之间移动盘子"},
	{"programmers12946", list_of_moves, "Return the moves, as pairs", "以数对返回步骤"},
	{"code360hanoi", list_of_moves, "Return the moves to either target peg",
	 "返回数对，目标柱任选"},
	{"interviewbithanoi", interviewbithanoi, "Return the moves, with their disks",
	 "返回步骤和盘号"},
	{"lintcode169", list_of_moves, "Return the moves, as sentences", "以句子返回步骤"},
	{"nowcodernc67", list_of_moves, "Return the moves, left to right", "返回从左到右的步骤"},
	{"freecodecamphanoi", freecodecamphanoi, "Return every state, as text", "以文本返回每个状态"},
	{NULL, NULL, "The m-th move, and the state after m moves", "第 m 步，以及 m 步之后的状态"},
	{"hdu2175", hdu2175, "Find the disk of move m", "第 m 步移动哪个盘子"},
	{"boj23250", boj23250, "Find the pegs of move k", "第 k 步的起止柱"},
	{"hdu2511", hdu2511, "Find the disk and the pegs of move m", "第 m 步的盘号和起止柱"},
	{"eolymp6623", eolymp6623, "Find move k, for multiple test cases",
	 "多组数据，第 k 步的盘号和起止柱"},
	{"boj9941", NULL, NULL, NULL},
	{"lanqiao1512", lanqiao1512, "Find move m and the number of moves", "第 m 步和总步数"},
	{"paizahanoi", paizahanoi, "Print the state after t moves", "t 步之后的状态"},
	{"codingamehanoi", codingamehanoi, "Draw the pegs after T moves", "画出 T 步之后的状态"},
	{"hdu2184", hdu2184, "Print the state after m moves", "m 步之后的状态"},
	{"spojhan01", spojhan01, "Print the state after k moves towards peg 2",
	 "k 步之后的状态，目标是 2 号柱"},
	{"uva254", uva254, "Count the disks on each peg after m moves",
	 "各柱的盘数，m 可达 100 位二进制"},
	{NULL, NULL, "Finding a state in the optimal solution", "某状态是否在最短路径上，在哪一步"},
	{"hdu1997", hdu1997, "Does a state occur in the optimal solution?", "某状态是否出现在最优解中"},
	{"timus1054", timus1054, "Count the moves before a state", "到达某状态用了几步"},
	{"nowcodercd30", nowcodercd30, "Count the moves before a state, modulo 10^9+7",
	 "到达某状态用了几步，取模"},
	{"thathanoi", thathanoi, "Count the moves that remain after a state", "从某状态起还要几步"},
	{"boj15075", NULL, NULL, NULL},
	{NULL, NULL, "Starting from any state", "从任意状态出发"},
	{"timus2029", timus2029, "Moves from a tower to a state", "从一座塔到某状态的步数"},
	{"endoftheworld", endoftheworld, "Moves left to reach peg B", "移到 B 柱还要几步"},
	{"hdu4260", NULL, NULL, NULL},
	{"boj4789", NULL, NULL, NULL},
	{"poj1920", gather_anywhere, "Gather the disks on one peg, in 16 MB",
	 "把盘子并到一起，内存 16 MB"},
	{"boj2270", gather_anywhere, "Gather the disks on one peg", "把盘子并到一根柱子上"},
	{"uva10795", uva10795, "Count the moves between two states", "两个状态之间的步数"},
	{"mccme3054", mccme3054, "Separate the odd and even disks", "把奇偶盘子分开"},
	{"boj8563", boj8563, "Moves to separate odd and even disks", "把奇偶盘子分开的步数，高精度"},
	{"szkopulhanoi", NULL, NULL, NULL},
	{"luogu1242", luogu1242, "Print the moves between two states", "两个状态之间的步骤"},
	{"hrgena", hrgena, "Gather the disks, with four pegs", "四柱时把盘子并到一起"},
	{NULL, NULL, "Four and more pegs", "四柱和多柱"},
	{"acwing96", acwing96, "Four pegs, 1 to 12 disks", "四柱（四塔），1 到 12 个盘子"},
	{"poj1958", NULL, NULL, NULL},
	{"boj6092", NULL, NULL, NULL},
	{"hdu1207", hdu1207, "Four pegs, up to 64 disks", "四柱（四塔），最多 64 个盘子"},
	{"boj9942", boj9942, "Four pegs, up to 1,000 disks", "四柱（四塔），最多 1000 个盘子"},
	{"four", solve_four, "Minimum number of moves with four pegs", "四柱（四塔）的最少步数"},
	{"four-table", solve_four_table, "Print the four-peg DP table", "四柱的递推表，列出每个候选值"},
	{"four-path", solve_four_path, "Four pegs, and how to split the tower",
	 "四柱的最优移动次数和拆分方案"},
	{"four-path-compat", solve_four_path_compat, "The wrong output of a common four-path program",
	 "四柱时一种流传很广的 path 写法"},
	{"four-moves", solve_four_moves, "Print the moves with four pegs",
	 "四柱（四塔），列出从 A 到 D 的步骤"},
	{"uva10254", uva10254, "Four pegs, with big integers", "四柱（四塔），超过 128 位"},
	{"boj1607", boj1607, "Four pegs, modulo 9901", "四柱（四塔），模 9901"},
	{"luogu1573", luogu1573, "Four pegs, modulo 1000007", "四柱（四塔），模 1000007"},
	{"uva10444", uva10444, "Frame-Stewart, up to 20 pegs", "多柱，最多 20 根"},
	{"pegs", solve_pegs, "Frame-Stewart, any number of pegs", "多柱，柱数不限"},
	{"sgu202", sgu202, "Print the moves with up to 65 pegs", "多柱，列出步骤，最多 65 根"},
	{"zoj2338", zoj2338, "Up to 65 pegs, multiple test cases", "多柱，列出多组步骤"},
	{NULL, NULL, "Restricted moves: in a row, in a cycle, by priority, at a cost",
	 "受限的移动：相邻、循环、优先级、花费"},
	{"hdu2064", hdu2064, "Pegs in a row: adjacent moves only", "柱子排成一行，只能移到相邻柱"},
	{"spojranjan02", spojranjan02, "Pegs in a row, t test cases", "只能移到相邻柱，t 组数据"},
	{"hackerearthhanoi", NULL, NULL, NULL},
	{"hdu2077", hdu2077, "Pegs in a row, largest disk may go on top",
	 "只能移到相邻柱，最大盘可放在上面"},
	{"eolymp2170", one_ruled_tower, "Print the moves for pegs in a row",
	 "列出步骤，只能移到相邻柱"},
	{"tioj1356", one_ruled_tower, "Print numbered moves for pegs in a row",
	 "只能移到相邻柱，步骤带编号"},
	{"nowcodercd22", nowcodercd22, "Print the moves for pegs left, mid and right",
	 "只能移到相邻柱，从左到右"},
	{"mccme3052", one_ruled_tower, "Print the moves for pegs in a cycle",
	 "列出步骤，只能单向循环移动"},
	{"mccme3053", mccme3053, "The smallest disk avoids peg 2", "最小盘不能放在 2 号柱"},
	{"jungol2516", gather_cups, "Cups in a row, one test case", "杯子只能移到相邻托盘，一组数据"},
	{"joi2006yo_d", NULL, NULL, NULL},
	{"aoj0503", gather_cups, "Cups in a row, many test cases", "杯子只能移到相邻托盘，多组数据"},
	{"luogu12112", luogu12112, "Between two states, in a row",
	 "只能移到相邻柱，两个状态之间的步数"},
	{"qoj9831", NULL, NULL, NULL},
	{"boj32923", NULL, NULL, NULL},
	{"cf392b", cf392b, "Minimum cost, when each move has a cost", "每种移动各有花费"},
	{"luogu4285", luogu4285, "Moves are chosen by priority", "按优先级移动"},
	{"poj3572", NULL, NULL, NULL},
	{"bzoj1019", NULL, NULL, NULL},
	{"boj1155", NULL, NULL, NULL},
	{"mcco19c2d1p2", NULL, NULL, NULL},
	{NULL, NULL, "Disks of equal size", "相同的盘子"},
	{"luogu1096", luogu1096, "Two identical disks of each size", "双塔：每种大小两个盘子"},
	{"poj3601", poj3601, "Equal disks must keep their order", "有相同的盘子，顺序不变"},
	{"hdu2587", hdu2587, "Equal disks, with pegs in a cycle", "有相同的盘子，单向循环"},
	{NULL, NULL, "Simulating given moves", "模拟给出的步骤"},
	{"zoj2954", zoj2954, "Simulate a list of moves", "按给出的步骤模拟"},
	{NULL, NULL, "Other games with pegs", "其他柱子游戏"},
	{"uva10276", uva10276, "Balls that add up to squares", "相邻两球之和是平方数"},
	{"hdu1329", NULL, NULL, NULL},
	{"beecrowd1166", NULL, NULL, NULL},
	{"boj25938", boj25938, "A tower on a grid of pegs", "网格上的汉诺塔"},
	{"gym102297g", NULL, NULL, NULL},
	{"boj15500", boj15500, "Sort a shuffled pile", "把乱序的盘子排好"},
	{NULL, NULL, "Brute-force search", "搜索任意局面"},
	{"search", solve_search, "Count the moves for any rule and states", "用搜索求最少步数"},
	{"search-moves", solve_search_moves, "Print the moves for any rule and states",
	 "用搜索列出步骤"},
};

enum { PROBLEM_ROWS = sizeof problems / sizeof *problems };

typedef struct {
	const char *problem, *line, *names, *rule;
} Wording;

/* The output format of each move list. `make submit` builds its printf from this table. */
static const Wording wordings[] = {
	{"moves", "%f -> %t", "A,B,C", "any"},
	{"steps", "第%n步:将%d号盘子%f---->%t", "1,2,3", "any"},
	{"textbook", "Move disk %d from %f to %t", "A,B,C", "any"},
	{"pta717", "%f -> %t", "a,b,c", "any"},
	{"franceioihanoi", "%f -> %t", "1,2,3", "any"},
	{"jutge85288", "%f => %t", "A,B,C", "any"},
	{"mccme3050", "%d %f %t", "1,2,3", "any"},
	{"ytu2021", "Move disk %d from %f to %t", "A,B,C", "any"},
	{"dotcpp2056", "Move %d from %f to %t", "1,2,3", "any"},
	{"codeup3420", "Disk %d : %f to %t", "A,B,C", "any"},
	{"jungol1161", "%d : %f -> %t", "1,2,3", "any"},
	{"tioj1355", "#%n : move the dish from #%f to #%t", "1,2,3", "any"},
	{"zerojudgea227", "Move ring %d from %f to %t", "A,B,C", "any"},
	{"pepcodinghanoi", "%d[%f -> %t]", "", "any"},
	{"cses2165", "%f %t", "1,2,3", "any"},
	{"boj11729", "%f %t", "1,2,3", "any"},
	{"boj1914", "%f %t", "1,2,3", "any"},
	{"bailian4147", "%d:%f->%t", "", "any"},
	{"ybt1205", "%f->%d->%t", "", "any"},
	{"gfgtoh", "move disk %d from rod %f to rod %t", "1,2,3", "any"},
	{"programmers12946", "[%f,%t]", "1,2,3", "any"},
	{"code360hanoi", "[%f,%t]", "1,2,3", "any"},
	{"interviewbithanoi", "[%d %f %t ]", "1,2,3", "any"},
	{"lintcode169", "\"from %f to %t\"", "A,B,C", "any"},
	{"nowcodernc67", "\"move from %f to %t\"", "left,mid,right", "any"},
	{"luogu1242", "move %d from %f to %t", "A,B,C", "any"},
	{"four-moves", "%f -> %t", "A,B,C,D", "any"},
	{"eolymp2170", "%d %f %t", "1,2,3", "row"},
	{"tioj1356", "#%n : move the dish from #%f to #%t", "1,2,3", "row"},
	{"nowcodercd22", "Move %d from %f to %t", "left,mid,right", "row"},
	{"mccme3053", "%d %f %t", "1,2,3", "any"},
	{"mccme3054", "%d %f %t", "1,2,3", "any"},
	{"mccme3052", "%d %f %t", "1,2,3", "cycle"},
};

/* Returns NULL if the problem prints no move list. */
static const Wording *find_wording(const Problem *problem) {
	for (size_t row = 0; row < sizeof wordings / sizeof *wordings; row++)
		if (strcmp(wordings[row].problem, problem->name) == 0) return &wordings[row];
	return NULL;
}

/* ==== Memory ==== */

static void require_memory(int enough) {
	if (enough) return;
	fflush(stdout);
	fputs("solver: there is not enough memory\n", stderr);
	exit(1);
}

/* Returns memory that is filled with zeros. */
static void *allocate(size_t count, size_t size) {
	void *const memory = calloc(count, size);
	require_memory(memory != NULL);
	return memory;
}

/* ==== Big integers: definitions ==== */

/* big = big * factor + addend. */
static void big_scale(Big *big, int factor, int addend) {
	uint64_t carry = (uint64_t)addend;
	for (size_t i = 0; i < big->size || carry > 0; i++, carry /= LIMB_BASE) {
		if (i == big->size) big->limb[big->size++] = 0;
		carry += big->limb[i] * (uint64_t)factor;
		big->limb[i] = carry % LIMB_BASE;
	}
}

static void big_set(Big *big, int value) {
	big->size = 1;
	big_scale(big, 0, value);
}

/* sum = sum + more. */
static void big_add(Big *sum, const Big *more) {
	uint64_t carry = 0;
	for (size_t i = 0; i < more->size || carry > 0; i++, carry /= LIMB_BASE) {
		if (i == sum->size) sum->limb[sum->size++] = 0;
		carry += sum->limb[i] + (i < more->size ? more->limb[i] : 0);
		sum->limb[i] = carry % LIMB_BASE;
	}
}

/* Squares `size` limbs into 2 * size limbs, without carrying. Karatsuba's method needs only three
 * squares of half the size:
 *     (high * x + low)^2 = high^2 * x^2 + ((high + low)^2 - high^2 - low^2) * x + low^2.
 * A sum may wrap around at 2^64, but each final result is below 2^62, so it is still exact. */
static void square_limbs(const uint64_t *limb, size_t size, uint64_t *square, uint64_t *spare) {
	const size_t half = size / 2;
	if (size <= 64) { /* long multiplication, with two limbs times two limbs in each step */
		memset(square, 0, 2 * size * sizeof *square);
		for (size_t i = 0; i < size; i += 2) {
			const uint64_t a0 = limb[i], a1 = limb[i + 1], twice0 = 2 * a0, twice1 = 2 * a1;
			uint64_t high = a1 * a1;
			square[2 * i] += a0 * a0;
			square[2 * i + 1] += twice0 * a1;
			for (size_t j = i + 2; j < size; j += 2) {
				const uint64_t b0 = limb[j], b1 = limb[j + 1];
				square[i + j] += twice0 * b0 + high;
				square[i + j + 1] += twice0 * b1 + twice1 * b0;
				high = twice1 * b1;
			}
			square[i + size] += high;
		}
		return;
	}
	uint64_t *const middle = spare + half;
	for (size_t i = 0; i < half; i++) spare[i] = limb[i] + limb[half + i];
	square_limbs(spare, half, middle, middle + size);
	square_limbs(limb, half, square, middle + size);
	square_limbs(limb + half, half, square + size, middle + size);
	for (size_t i = 0; i < half; i++) { /* adds middle - low^2 - high^2, both halves at once */
		const uint64_t overlap = square[half + i] - square[size + i];
		square[half + i] = middle[i] - square[i] + overlap;
		square[size + i] = middle[half + i] - square[size + half + i] - overlap;
	}
}

/* square_limbs halves a size until it is at most 64, and every size on the way must be even. This
 * rounds a size up to a multiple of a power of two that is large enough for that. */
static size_t padded_size(size_t size) {
	size_t multiple = 2;
	while (32 * multiple < size) multiple *= 2;
	return (size + multiple - 1) / multiple * multiple;
}

/* big = 2^exponent, by repeated squaring. O(exponent^1.59). */
static void big_power_of_two(Big *big, int exponent) {
	static uint64_t root[2 * BIG_LIMBS];
	if (exponent <= 30) {
		big_set(big, 1 << exponent);
		return;
	}
	big_power_of_two(big, exponent / 2);
	const size_t size = padded_size(big->size);
	for (size_t i = 0; i < size; i++) root[i] = i < big->size ? big->limb[i] : 0;
	square_limbs(root, size, big->limb, root + size);
	big->size = 2 * big->size - 1;
	big_scale(big, exponent % 2 ? 2 : 1, 0); /* this also does the carrying */
}

static void print_big(const Big *big) {
	print("%U", big->limb[big->size - 1]);
	for (size_t i = big->size - 1; i > 0; i--) print("%07U", big->limb[i - 1]);
	print("\n");
}

/* ==== Output ==== */

enum { CHUNK = 1 << 16 };

/* The output is collected here and written in whole chunks, which is fastest for pipes and
 * files. */
static char output[CHUNK];
static size_t output_used;
static uint64_t output_passed; /* how many bytes have been written */

/* A failed write ends the program, because the rest of the output would be lost too. */
static void check_written(int written) {
	if (written) return;
	perror("solver: cannot write the output");
	exit(1);
}

/* Passes the collected text to stdout. */
static void pass_output(void) {
	check_written(fwrite(output, 1, output_used, stdout) == output_used);
	output_passed += output_used;
	output_used = 0;
}

static void flush_output(void) {
	pass_output();
	check_written(fflush(stdout) == 0 && !ferror(stdout));
}

/* Sends the answers so far, before the solver waits for more input. Standard C cannot tell whether
 * a person is typing, and flushing a million answers one by one is slow. So only the first thousand
 * are flushed. After that the C library decides, and it still sends each line to a terminal. */
static void deliver_answers(void) {
	static int flushes = 0;
	if (flushes == 1000) {
		pass_output();
	} else {
		flushes++;
		flush_output();
	}
}

static void put_bytes(const char *bytes, size_t length) {
	while (length > CHUNK - output_used) {
		const size_t room = CHUNK - output_used;
		memcpy(output + output_used, bytes, room);
		output_used = CHUNK;
		pass_output();
		bytes += room;
		length -= room;
	}
	memcpy(output + output_used, bytes, length);
	output_used += length;
}

static void put_char(char letter) {
	if (output_used == CHUNK) pass_output();
	output[output_used++] = letter;
}

/* Returns a number from 0 to 9999 as four digits, without a terminating zero byte. */
static const char *four_digits(uint64_t number) {
	static char table[10000][4];
	char *const digits = table[number];
	for (int i = 3; !digits[0]; i--, number /= 10) digits[i] = (char)('0' + number % 10);
	return digits;
}

/* Returns a number as text, which is valid until the next call. This does not use printf, because
 * old compilers need different formats for 64-bit integers. */
static const char *spelled(uint64_t value, size_t *length) {
	static char text[20 + 1];
	char *start = text + 20;
	do {
		start -= 4;
		memcpy(start, four_digits(value % 10000), 4);
		value /= 10000;
	} while (value > 0);
	while (*start == '0' && start < text + 19) start++;
	*length = (size_t)(text + 20 - start);
	return start;
}

/* Prints a number, padded on the left to `width` columns. */
static void put_number(uint64_t value, size_t width, char fill) {
	size_t length = 0;
	const char *const digits = spelled(value, &length);
	for (; width > length; width--) put_char(fill);
	put_bytes(digits, length);
}

/* Like printf, with %c, %d and %s. It also has %U for a uint64_t and %C for a Count. A width, as in
 * %07U, adds leading zeros. */
static void print(const char *format, ...) {
	va_list values;
	va_start(values, format);
	for (const char *at = format; *at; at++) {
		size_t width = 0;
		if (*at != '%') {
			put_char(*at);
			continue;
		}
		for (at++; *at >= '0' && *at <= '9'; at++) width = 10 * width + (size_t)(*at - '0');
		if (*at == 'U' || *at == 'C') {
			put_number(va_arg(values, uint64_t), width, '0');
		} else if (*at == 'd') {
			const int64_t value = va_arg(values, int);
			if (value < 0) put_char('-');
			put_number((uint64_t)(value < 0 ? -value : value), width, '0');
		} else if (*at == 's') {
			const char *const text = va_arg(values, const char *);
			put_bytes(text, strlen(text));
		} else {
			put_char((char)va_arg(values, int));
		}
	}
	va_end(values);
}

/* Prints table[disks] and a newline. Each entry is converted to text only once, which saves time
 * when there are a million test cases. So the program must always pass the same table. */
static void print_entry(const uint64_t *table, int disks) {
	static char line[TABLE_DISKS + 1][24];
	static size_t length[TABLE_DISKS + 1];
	if (length[disks] == 0) {
		const char *const digits = spelled(table[disks], &length[disks]);
		memcpy(line[disks], digits, length[disks]);
		line[disks][length[disks]++] = '\n';
	}
	put_bytes(line[disks], length[disks]);
}

/* Prints up to 999 disks, each after a space. */
static void print_disks(const int *disks, int count) {
	static char text[1000][4];
	char line[4 * 999];
	size_t length = 0;
	for (int i = 0; i < count; i++) {
		const size_t digits = disks[i] < 10 ? 1 : disks[i] < 100 ? 2 : 3;
		char *const known = text[disks[i]];
		if (!known[0]) {
			known[0] = ' ';
			memcpy(known + 1, four_digits((uint64_t)disks[i]) + 4 - digits, digits);
		}
		memcpy(line + length, known, 4); /* copying a constant size is fast */
		length += 1 + digits;
	}
	put_bytes(line, length);
}

/* ==== Input: words ==== */

enum { WORD_MAX = 300, NUMBER_MAX = 64 };

/* The word that was read last. The input is a sequence of words with white space between them. */
typedef struct {
	char text[WORD_MAX + 2]; /* reading stops one byte past WORD_MAX, however long the word is */
	int length;
	int unused; /* read from the input, but not yet taken */
	unsigned long line;
} Word;

static Word word = {"", 0, 0, 1};

/* Where the bytes of the input come from. */
static int (*next_byte)(void) = getchar;

/* If `holds` is 0, the input is bad. This prints the answers so far and a one-line error message,
 * and then ends the program. */
static void require(int holds, const char *format, ...) {
	va_list values;
	if (holds) return;
	flush_output();
	fprintf(stderr, "solver: line %lu: ", word.line);
	va_start(values, format);
	vfprintf(stderr, format, values);
	va_end(values);
	fputc('\n', stderr);
	exit(1);
}

/* Returns the length in bytes of the character at `text`, or 0 if it is not safe to print. The safe
 * characters are ASCII, the two-byte letters of UTF-8, and Chinese, Japanese and Korean. */
static size_t printable_length(const char *text, size_t left) {
	const unsigned char *const byte = (const unsigned char *)text;
	const size_t length = byte[0] < 0x80 ? 1 : byte[0] < 0xE0 ? 2 : 3;
	for (size_t i = 1; i < length; i++)
		if (i >= left || (byte[i] & 0xC0) != 0x80) return 0;
	if (length == 1) return byte[0] >= ' ' && byte[0] <= '~';
	if (length == 2) return byte[0] >= 0xC3 && byte[0] <= 0xD4 ? 2 : 0;
	return byte[0] >= 0xE3 && (byte[0] < 0xED || (byte[0] == 0xED && byte[1] < 0xA0)) ? 3 : 0;
}

/* Returns the start of `text` in quotes. Bytes that are not safe to print are shown in
 * hexadecimal. */
static const char *quoted(const char *text, size_t length) {
	enum { SHOWN = 24 };
	static char quote[4 * SHOWN + 8] = "\"";
	char *end = quote + 1;
	size_t at = 0;
	for (int shown = 0; at < length && shown < SHOWN; shown++) {
		const unsigned byte = (unsigned char)text[at];
		const char escape[] = {'\\', 'x', "0123456789ABCDEF"[byte / 16],
							   "0123456789ABCDEF"[byte % 16]};
		const size_t printable = printable_length(text + at, length - at);
		memcpy(end, printable ? text + at : escape, printable ? printable : 4);
		end += printable ? printable : 4;
		at += printable ? printable : 1;
	}
	const char *const closing = at < length ? "...\"" : "\"";
	memcpy(end, closing, strlen(closing) + 1);
	return quote;
}

/* Describes the last word for an error message. UTF-16 has a byte-order mark or zero bytes. */
static const char *found(void) {
	const size_t length = (size_t)word.length;
	if (length == 0) return "the end of the input";
	if (!strncmp(word.text, "\xFF\xFE", 2) || !strncmp(word.text, "\xFE\xFF", 2) ||
		memchr(word.text, 0, length))
		return "UTF-16 or binary data (save the input as UTF-8)";
	return quoted(word.text, length);
}

/* Removes `tail` from the end of the word, if it is there. */
static int drop_tail(const char *tail) {
	const int start = word.length - (int)strlen(tail);
	if (start < 0 || memcmp(word.text + start, tail, strlen(tail)) != 0) return 0;
	word.length = start;
	return 1;
}

/* Adds a byte to the word. Returns 0 instead if the byte completes a white-space character. The
 * special spaces and digits from web pages, Windows and Chinese input methods are accepted too. */
static int extend_word(int byte) {
	if (byte == ' ' || (byte >= '\t' && byte <= '\r') || byte == 0x1A /* Ctrl-Z */) return 0;
	if (byte >= 0x80) {
		if (byte == 0xA0 && drop_tail("\xC2")) return 0; /* no-break space */
		if (byte == 0x80 && drop_tail("\xE3\x80")) return 0; /* ideographic space */
		if (byte == 0xBF && drop_tail("\xEF\xBB")) return 0; /* byte-order mark */
		if (byte >= 0x8B && byte <= 0x99 && drop_tail("\xEF\xBC")) byte -= 0x60; /* full-width */
	}
	word.text[word.length++] = (char)byte;
	return 1;
}

/* Is there another word? If so, it is stored in `word`. Reading stops at the white space after the
 * word, so a person who is typing never has to enter more than the test case needs. */
static int has_word(void) {
	static unsigned long line = 1;
	static int byte = 0;
	if (word.unused) return 1;
	if (output_used > 0) deliver_answers();
	word.length = 0;
	while (byte != EOF && word.length <= WORD_MAX) {
		const int after_cr = byte == '\r';
		byte = next_byte();
		if (byte == EOF) break;
		const int blank = !extend_word(byte);
		if (word.length > 0) word.line = line;
		if (byte == '\r' || (byte == '\n' && !after_cr)) line++;
		if (blank && word.length > 0) break;
	}
	if (byte == EOF) require(!ferror(stdin), "the input cannot be read");
	word.text[word.length] = '\0';
	word.unused = word.length > 0;
	return word.unused;
}

/* Takes the next word, which is empty at the end of the input. */
static const char *read_word(void) {
	has_word();
	word.unused = 0;
	return word.text;
}

/* Returns the digits of the last word if it is an integer such as 5, +5 or 005, and otherwise
 * NULL. */
static const char *word_digits(void) {
	const char *const digits = word.text + (word.text[0] == '+');
	const char *end = digits;
	while (*end >= '0' && *end <= '9') end++;
	const int whole = end == word.text + word.length && word.length <= NUMBER_MAX;
	return whole && end > digits ? digits : NULL;
}

/* ==== Input: numbers and test cases ==== */

/* Reads an integer from `least` to `most`. Anything else is rejected with an error message. */
static uint64_t read_number(const char *what, uint64_t least, uint64_t most) {
	read_word();
	const char *digit = word_digits();
	uint64_t value = 0;
	for (; digit && *digit; digit++) {
		const uint64_t units = (uint64_t)(*digit - '0');
		if (value > MAX_UINT64 / 10 || value * 10 > MAX_UINT64 - units) break;
		value = value * 10 + units;
	}
	if (!digit || *digit || value < least || value > most) {
		char low[20 + 1];
		size_t length = 0;
		const char *const digits = spelled(least, &length);
		memcpy(low, digits, length + 1);
		require(0, "found %s, expected a whole number from %s to %s: %s", found(), low,
				spelled(most, &length), what);
	}
	return value;
}

/* The same for a range of non-negative values that fit in an int. */
static int read_int(const char *what, int least, int most) {
	return (int)read_number(what, (uint64_t)least, (uint64_t)most);
}

static int read_disks(int least, int most) {
	return read_int("the number of disks", least, most);
}

/* Reads a number of moves below 2^disks, in binary: bit[1] is the lowest bit. */
static void read_long_binary(int *bit, int disks) {
	uint32_t part[MAX_DISKS / 32] = {0};
	uint64_t excess = 0;
	read_word();
	const char *digit = word_digits();
	for (; digit && *digit && excess == 0; digit++) {
		excess = (uint64_t)(*digit - '0');
		for (int i = 0; i < MAX_DISKS / 32; i++, excess >>= 32) {
			excess += (uint64_t)part[i] * 10;
			part[i] = (uint32_t)excess;
		}
	}
	for (int i = disks / 32; i < MAX_DISKS / 32; i++)
		excess |= part[i] >> (i == disks / 32 ? disks % 32 : 0);
	if (!digit || excess > 0)
		require(0, "found %s, expected a whole number from 0 to 2^%d - 1: the number of moves",
				found(), disks);
	for (int i = 0; i < disks; i++) bit[i + 1] = (int)(part[i / 32] >> i % 32 & 1);
}

static MovesMade read_moves_made(int disks) {
	static int bit[MAX_DISKS + 1], peg_of[MAX_DISKS + 1];
	read_long_binary(bit, disks);
	position_after(peg_of, disks, 3, bit);
	return peg_of;
}

static int peg_at(int disks, int disk, MovesMade moves) {
	return disk <= disks ? moves[disk] : 0;
}

/* A standalone file replaces this with simpler code for numbers that fit in 64 bits. */
static void read_binary(int *bit, int disks) {
	read_long_binary(bit, disks);
}

static Count read_cases(void) {
	return read_number("the number of cases", 0, MAX_UINT64);
}

/* Reads the number of test cases, for an input that can have several groups of test cases. */
static int next_cases(Count *cases) {
	static int first = 1;
	if (!first && !has_word()) return 0;
	first = 0;
	*cases = read_cases();
	return 1;
}

/* Reads the first number of the next test case. The test cases continue to the end of the input. */
static int next_int(int *value, const char *what, int most) {
	if (!has_word()) return 0;
	*value = read_int(what, 0, most);
	return 1;
}

static int next_disks(int *disks, int most) {
	return next_int(disks, "the number of disks", most);
}

/* The test cases are terminated by 0, or by the end of the input. */
static int next_tower(int *disks, int most) {
	return next_disks(disks, most) && *disks > 0;
}

/* The same, with a number of pegs after the disks. */
static int next_tower_and_pegs(int *disks, int *pegs, int most) {
	if (!next_tower(disks, most)) return 0;
	*pegs = read_int("the number of pegs", 3, most);
	return 1;
}

/* Call this after 0 disks. It reads the second 0 of the final "0 0", if that is there. */
static int cases_end(void) {
	if (!has_word()) return 1;
	const char *const digits = word_digits();
	if (!digits || digits[strspn(digits, "0")] != '\0') return 0;
	read_word();
	return 1;
}

/* Reads n, for test cases that are terminated by "0 0" or by the end of the input. */
static int next_tower_until_0_0(int *disks, int most) {
	if (!next_disks(disks, most)) return 0;
	if (*disks == 0 && !cases_end())
		require(0, "found %s after 0 disks, expected the closing \"0 0\"", found());
	return *disks > 0;
}

/* The same, but the second number is the number of pegs, and a test case may have 0 disks. */
static int next_disks_and_pegs(int *disks, int *pegs) {
	if (!next_disks(disks, TABLE_DISKS) || (*disks == 0 && cases_end())) return 0;
	*pegs = read_int("the number of pegs", *disks <= 64 ? 3 : 4, TABLE_PEGS);
	return 1;
}

/* Reads "k n", where k is a move of the solution for n disks. The test cases end at "0 0". */
static int next_move_and_tower(uint64_t *step, int *disks) {
	if (!has_word()) return 0;
	*step = read_number("the number of a move", 0, MAX_UINT64);
	if (*step == 0) {
		if (!cases_end())
			require(0, "found %s after move 0, expected the closing \"0 0\"", found());
		return 0;
	}
	int least = 1;
	while (three_peg_moves(least) < *step) least++;
	*disks = read_int("the number of disks (the solution must have that move)", least, 64);
	return 1;
}

/* ==== Input: states and moves ==== */

/* Reads the peg of each disk, the smallest first. */
static void read_pegs_of_disks(int *peg_of, int disks) {
	for (int disk = 1; disk <= disks; disk++) peg_of[disk] = read_int("the peg of a disk", 1, 3);
}

/* Reads a disk that has no peg yet. */
static int read_new_disk(const int *peg_of, int disks) {
	const int disk = read_int("a disk", 1, disks);
	require(!peg_of[disk], "found disk %d a second time, expected each disk once", disk);
	return disk;
}

/* Reads the disks of a peg from the bottom up. */
static void read_pile(int *peg_of, int disks, int peg, int height) {
	for (int below = disks; height > 0; height--) {
		const int disk = read_new_disk(peg_of, disks);
		require(disk <= below, "found disk %d on disk %d, expected a smaller one", disk, below);
		peg_of[disk] = peg;
		below = disk;
	}
}

/* Reads how many of the remaining disks are on a peg. The third peg must have all that are left. */
static int read_height(int peg, int *left) {
	const int height = read_int("the height of a pile (the three must hold every disk)",
								peg == 3 ? *left : 0, *left);
	*left -= height;
	return height;
}

/* Reads three piles. Each pile is its height, followed by its disks from the bottom up. */
static void read_position(int *peg_of, int disks) {
	for (int disk = 1; disk <= disks; disk++) peg_of[disk] = 0;
	for (int peg = 1, left = disks; peg <= 3; peg++)
		read_pile(peg_of, disks, peg, read_height(peg, &left));
}

/* Reads the three heights, and then the three piles. peg_of[] must be all zeros. */
static void read_heights_then_piles(int *peg_of, int disks) {
	int height[4];
	for (int peg = 1, left = disks; peg <= 3; peg++) height[peg] = read_height(peg, &left);
	for (int peg = 1; peg <= 3; peg++) read_pile(peg_of, disks, peg, height[peg]);
}

/* Reads three piles of cups, each after its height. A larger cup covers a smaller one, so cup 1
 * plays the part of the largest disk. */
static void read_cups(int *peg_of, int cups) {
	for (int disk = 1; disk <= cups; disk++) peg_of[disk] = 0;
	for (int peg = 1, left = cups; peg <= 3; peg++) {
		for (int height = read_height(peg, &left), below = 0; height > 0; height--) {
			const int cup = read_int("a cup", 1, cups), disk = cups + 1 - cup;
			require(!peg_of[disk], "found cup %d a second time, expected each cup once", cup);
			require(cup > below, "found cup %d on cup %d, expected a larger one", cup, below);
			peg_of[disk] = peg;
			below = cup;
		}
	}
}

/* Reads a word with the letter of each disk's peg, the smallest disk first. */
static int read_letters(int *peg_of, int least, int most) {
	const int disks = (int)strspn(read_word(), "ABC");
	if (disks != word.length || disks < least || disks > most) {
		require(least == most, "found %s, expected %d to %d letters from A to C", found(), least,
				most);
		require(0, "found %s, expected a letter from A to C for each of the %d disks", found(),
				most);
	}
	for (int disk = 1; disk <= disks; disk++) peg_of[disk] = word.text[disk - 1] - 'A' + 1;
	return disks;
}

static int next_letters(int *peg_of) {
	if (!has_word()) return 0;
	if (word.length > 1 || word.text[0] != 'X') return read_letters(peg_of, 1, 64);
	read_word();
	return 0;
}

static void require_every_disk(const int *peg_of, int disks) {
	for (int disk = 1; disk <= disks; disk++)
		require(peg_of[disk], "found no disk %d, expected each of 1 to %d", disk, disks);
}

/* Reads a move such as AB, and rejects a move that was read before. */
static void read_new_move(int *from, int *to) {
	static int seen[4][4];
	const char *const letters = read_word();
	*from = letters[0] - 'A' + 1;
	*to = letters[1] - 'A' + 1;
	require(word.length == 2 && strspn(letters, "ABC") == 2 && *from != *to && !seen[*from][*to]++,
			"found %s, expected each of AB, AC, BA, BC, CA and CB once", found());
}

static int is_peg_letter(char letter, int pegs) {
	return letter >= 'A' && letter < 'A' + pegs;
}

static int is_rule(const char *rule, int pegs) {
	if (!strcmp(rule, "any") || !strcmp(rule, "row") || !strcmp(rule, "cycle") ||
		!strcmp(rule, "star"))
		return 1;
	for (; is_peg_letter(rule[0], pegs) && is_peg_letter(rule[1], pegs) && rule[0] != rule[1];
		 rule += 3)
		if (rule[2] != ',') return rule[2] == '\0';
	return 0;
}

/* Reads one peg letter, or one for each disk. */
static void read_peg_letters(char *letters, int disks, int pegs) {
	read_word();
	int valid = word.length == 1 || word.length == disks;
	for (int i = 0; i < word.length; i++) valid = valid && is_peg_letter(word.text[i], pegs);
	require(valid, "found %s, expected one letter from A to %c, or one for each of the %d disks",
			found(), 'A' + pegs - 1, disks);
	memcpy(letters, word.text, (size_t)word.length + 1);
}

/* Reads a test case "n p RULE START GOAL", until n is 0. The search needs one byte for each state,
 * so at most 2^26 states are allowed. */
static int next_puzzle(Puzzle *puzzle) {
	char rule[WORD_MAX + 2], start[WORD_MAX + 2], goal[WORD_MAX + 2];
	int disks = 0;
	if (!next_tower(&disks, 1000000000)) return 0;
	const int pegs = read_int("the number of pegs", 3, SEARCH_PEGS);
	int most = 0;
	for (int states = pegs; states <= 1 << 26; states *= pegs) most++;
	require(disks <= most, "found %d disks, too many to search: on %d pegs, %d disks would fit",
			disks, pegs, most);
	read_word();
	require(
		strlen(word.text) == (size_t)word.length && word.length <= WORD_MAX &&
			is_rule(word.text, pegs),
		"found %s, expected a rule: any, row, cycle, star, or moves such as AB,BC among A to %c",
		found(), 'A' + pegs - 1);
	memcpy(rule, word.text, sizeof rule);
	read_peg_letters(start, disks, pegs);
	read_peg_letters(goal, disks, pegs);
	*puzzle = puzzle_of(disks, pegs, rule, start, goal);
	return 1;
}

/* ==== Move lists: printing one move ==== */

enum { LONGEST_LINE = 1000, NAMED_PEGS = 4, MOST_LISTED_DISKS = 383 };

/* The format of a move. In it, %d is the disk, %f and %t are the pegs, %n is the move's number, and
 * %% is a percent sign. A width pads the value, as in %4n. */
static const char *move_pattern;
static int disk_fields, number_fields; /* how many times %d and %n appear in it */

static char peg_name[NAMED_PEGS + 1][LONGEST_LINE + 1];
static Rule move_rule;

static int is_allowed(Peg from, Peg to) {
	return move_rule.allows[from][to];
}

/* How many small disks are parked while the larger disks move as a tower of their own. */
static int disks_parked;

/* Reads what follows a percent sign: sets the width, and returns where the field's letter is. */
static const char *read_field(const char *at, size_t *width) {
	for (*width = 0; *at >= '0' && *at <= '9' && *width <= LONGEST_LINE; at++)
		*width = 10 * *width + (size_t)(*at - '0');
	return at;
}

/* Prints a name, padded on the left to `width` characters. */
static void put_name(const char *name, size_t width) {
	for (const char *at = name; *at && width > 0; at++) width -= (*at & 0xC0) != 0x80;
	for (; width > 0; width--) put_char(' ');
	while (*name) put_char(*name++);
}

enum { LONGEST_COPY = 1 << 14 };

/* For the latest moves: where in the output their number ends, modulo 2^16. */
static uint16_t number_end[LONGEST_COPY];

static void put_pattern(const char *pattern, int disk, int from, int to) {
	for (const char *at = pattern; *at; at++) {
		size_t width = 0;
		if (*at != '%') {
			put_char(*at);
			continue;
		}
		at = read_field(at + 1, &width);
		if (*at == '%') put_char('%');
		if (*at == 'd') put_number((uint64_t)disk, width, ' ');
		if (*at == 'f' || *at == 't') put_name(peg_name[*at == 'f' ? from : to], width);
		if (*at == 'n') {
			put_number(moves_made, width, ' ');
			number_end[moves_made % LONGEST_COPY] = (uint16_t)(output_passed + output_used);
		}
	}
}

static void print_move_text(int disk, Peg from, Peg to) {
	put_pattern(move_pattern, disks_parked + disk, from, to);
}

static void print_move(int disk, Peg from, Peg to) {
	moves_made++;
	print_move_text(disk, from, to);
	put_char('\n');
}

/* ==== Move lists: reusing the text of small towers ==== */

/* A tower that moves by the same recursion between the same pegs always prints the same text. So
 * the text of a small tower is stored the first time, and copied after that. */
typedef struct Copy {
	Recursion recursion;
	int from, via, to, parked;
	size_t digits; /* of each move's number, if it is printed */
	size_t moves, length;
	char *text;
	uint16_t *number_end; /* for each move, within the text */
	struct Copy *next;
} Copy;

static Copy *copies_of[MOST_LISTED_DISKS + 1]; /* a list for each number of disks */
static size_t copied_bytes;

static void forget_copies(void) {
	for (int disks = 0; disks <= MOST_LISTED_DISKS; disks++) {
		while (copies_of[disks]) {
			Copy *const copy = copies_of[disks];
			copies_of[disks] = copy->next;
			free(copy->text);
			free(copy->number_end);
			free(copy);
		}
	}
	copied_bytes = 0;
}

/* How many digits the printed number of a move has. */
static size_t digits_of(Count move) {
	size_t digits = 0;
	if (number_fields > 0) spelled(move, &digits);
	return digits;
}

/* Can the next move numbers overwrite those in a copy? They must have the same number of digits. */
static int can_renumber(const Copy *copy) {
	return number_fields == 0 || (number_fields == 1 && copy->digits >= 4 && copy->digits <= 12 &&
								  copy->digits == digits_of(moves_made + copy->moves));
}

/* Writes the next move numbers into a copy. It copies four digits at a time, which is fast. */
static void renumber(Copy *copy) {
	const uint16_t start = (uint16_t)(output_passed + output_used);
	const uint16_t *const ends = copy->number_end;
	char *const text = copy->text;
	for (size_t line = 0; line < copy->moves;) {
		const Count first = moves_made + 1 + line;
		size_t digits = 0;
		char number[12] = "";
		const char *const spelling = spelled(first, &digits);
		memcpy(number, spelling, digits);
		/* The higher digits stay the same until the last four digits pass 9999. */
		size_t stop = line + (size_t)(10000 - first % 10000);
		if (stop > copy->moves) stop = copy->moves;
		for (Count move = first, last = first % 10000; line < stop; line++, move++, last++) {
			char *const end = text + ends[line];
			memcpy(end - digits, number, 4);
			if (digits > 8) memcpy(end - digits + 4, number + 4, 4);
			memcpy(end - 4, four_digits(last), 4);
			number_end[move % LONGEST_COPY] = (uint16_t)(start + ends[line]);
		}
	}
}

/* Stores the text that was just printed, which is still in `output`. */
static void keep_copy(int disks, const Copy *printed) {
	if (copied_bytes > 2000000) forget_copies();
	Copy *const copy = (Copy *)allocate(1, sizeof *copy);
	const uint64_t start = output_passed + output_used - printed->length;
	*copy = *printed;
	copy->text = (char *)allocate(copy->length, 1);
	memcpy(copy->text, output + output_used - copy->length, copy->length);
	if (number_fields > 0) {
		copy->number_end = (uint16_t *)allocate(copy->moves, sizeof(uint16_t));
		for (size_t line = 0; line < copy->moves; line++)
			copy->number_end[line] =
				(uint16_t)(number_end[(moves_made - copy->moves + 1 + line) % LONGEST_COPY] -
						   start);
	}
	copy->next = copies_of[disks];
	copies_of[disks] = copy;
	copied_bytes += sizeof *copy + copy->length;
}

/* Returns the stored copy of this tower's text, or NULL. */
static Copy *find_copy(int disks, const Copy *wanted) {
	for (Copy *copy = copies_of[disks]; copy; copy = copy->next)
		if (copy->recursion == wanted->recursion && copy->from == wanted->from &&
			copy->via == wanted->via && copy->to == wanted->to && copy->parked == wanted->parked &&
			copy->digits == wanted->digits)
			return copy;
	return NULL;
}

/* Prints what recursion(disks, from, via, to) prints, and returns 1. If there is no copy of that
 * text yet, it calls the recursion and stores the text. The recursion then calls this function
 * again at once, and that one call returns 0 so that the recursion does the work itself. */
static int print_cached(Recursion recursion, int disks, Peg from, Peg via, Peg to) {
	static int is_own_call = 0;
	if (is_own_call) {
		is_own_call = 0;
		return 0;
	}
	const int parked = disk_fields > 0 ? disks_parked : 0;
	const size_t digits = digits_of(moves_made + 1);
	Copy wanted = {recursion, from, via, to, parked, digits, 0, 0, NULL, NULL, NULL};
	Copy *const copy = find_copy(disks, &wanted);
	if (copy && can_renumber(copy)) {
		if (number_fields > 0) renumber(copy);
		put_bytes(copy->text, copy->length);
		moves_made += copy->moves;
		return 1;
	}
	const uint64_t start = output_passed + output_used;
	const Count moves_before = moves_made;
	is_own_call = 1;
	recursion(disks, from, via, to);
	const uint64_t length = output_passed + output_used - start;
	if (copy || length > LONGEST_COPY || length > output_used) return 1;
	wanted.length = (size_t)length;
	wanted.moves = (size_t)(moves_made - moves_before);
	if (digits == digits_of(moves_made)) keep_copy(disks, &wanted);
	return 1;
}

static void move_block(int parked, int disks, Peg from, Peg via, Peg to) {
	disks_parked = parked;
	move_tower(disks, from, via, to);
	disks_parked = 0;
}

/* ==== Move lists: choosing the output format ==== */

static void name_peg(int peg, const char *name, size_t length) {
	memcpy(peg_name[peg], name, length);
	peg_name[peg][length] = '\0';
	forget_copies();
}

/* Counts how many times a placeholder such as %d appears in a pattern. */
static int count_fields(const char *pattern, char letter) {
	int count = 0;
	for (const char *at = strchr(pattern, '%'); at; at = strchr(at + 1, '%')) {
		size_t width = 0;
		at = read_field(at + 1, &width);
		count += *at == letter;
	}
	return count;
}

/* Sets the output format, and must be called before any output. `names` has the names of the pegs
 * with commas between them, or is "" if the input gives the names. */
static void use_wording(const char *pattern, const char *names, const char *rule) {
	move_pattern = pattern;
	disk_fields = count_fields(pattern, 'd');
	number_fields = count_fields(pattern, 'n');
	for (int peg = 1; peg <= NAMED_PEGS; peg++) {
		const size_t length = strcspn(names, ",");
		name_peg(peg, names, length);
		names += length + (names[length] == ',');
	}
	for (int from = 1; from <= 3; from++)
		for (int to = 1; to <= 3; to++)
			move_rule.allows[from][to] = rule_allows(rule, 3, from - 1, to - 1);
	/* The buffer of stdout would only split each chunk into two writes. */
	if (output_passed == 0) setvbuf(stdout, NULL, _IONBF, 0);
}

/* Reads the names of three pegs. Each is one character, which may be several bytes of UTF-8. */
static void read_peg_names(void) {
	for (int peg = 1; peg <= 3; peg++) {
		const unsigned char *const name = (const unsigned char *)read_word();
		const int length = name[0] < 0xC2 ? 1 : name[0] < 0xE0 ? 2 : name[0] < 0xF0 ? 3 : 4;
		int valid = word.length == length && name[0] > ' ' && name[0] <= (length > 1 ? 0xF4 : '~');
		for (int i = 1; i < length; i++) valid = valid && (name[i] & 0xC0) == 0x80;
		require(valid, "found %s, expected one character: the name of a peg", found());
		name_peg(peg, word.text, (size_t)length);
	}
}

/* The same where the names are three different numbers. */
static void read_peg_numbers(void) {
	for (int peg = 1; peg <= 3; peg++) {
		size_t length = 0;
		const char *const name = spelled(read_number("the name of a peg", 0, MAX_UINT64), &length);
		for (int other = 1; other < peg; other++)
			require(strcmp(name, peg_name[other]) != 0, "found peg %s twice, expected three names",
					name);
		name_peg(peg, name, length);
	}
}

/* Reads n for a tower that goes from peg 1 to `goal`. Rejects n if it needs 2^32 moves or more. */
static int read_listed_disks(int goal) {
	int most = 32;
	while (ruled_moves(&move_rule, most, 1, goal) > three_peg_moves(32)) most--;
	return read_int(most == 32 ? "the number of disks (too many moves to list? use `count`)"
							   : "the number of disks",
					0, most);
}

/* The same for test cases that are terminated by 0, or by the end of the input. */
static int next_listed_tower(int *disks, int goal) {
	*disks = has_word() ? read_listed_disks(goal) : 0;
	return *disks > 0;
}

/* The same with four pegs. 384 disks would need 2^32 + 1 moves. */
static int next_four_peg_tower(int *disks) {
	return next_int(disks, "the number of disks (too many moves to list? use `four`)",
					MOST_LISTED_DISKS) &&
		   *disks > 0;
}

/* ==== Finding a problem by its name ==== */

enum { NAME_MAX_LENGTH = 64 };

/* Copies the start of a name in lower case, without spaces, '-' and '_', and returns its length. */
static int plain_name(const char *name, char plain[NAME_MAX_LENGTH]) {
	int length = 0;
	for (; *name && length < NAME_MAX_LENGTH; name++) {
		if (*name == ' ' || *name == '-' || *name == '_') continue;
		plain[length++] = (char)(*name >= 'A' && *name <= 'Z' ? *name - 'A' + 'a' : *name);
	}
	return length;
}

/* Copies two words into `name`, one after the other. Returns 0 if they are too long. */
static int join_words(char name[NAME_MAX_LENGTH + 1], const char *first, const char *second) {
	const size_t length = strlen(first);
	if (length + strlen(second) > NAME_MAX_LENGTH) return 0;
	memcpy(name, first, length + 1);
	memcpy(name + length, second, strlen(second) + 1);
	return 1;
}

/* How many letters must be added, dropped or changed to turn one name into the other. */
static int name_distance(const char *typed_name, const char *known_name) {
	char typed[NAME_MAX_LENGTH];
	char known[NAME_MAX_LENGTH];
	const int typed_length = plain_name(typed_name, typed);
	const int known_length = plain_name(known_name, known);
	/* The distance from the letters typed so far to each prefix of the known name. */
	int edits[NAME_MAX_LENGTH + 1];
	for (int k = 0; k <= NAME_MAX_LENGTH; k++) edits[k] = k;
	for (int t = 0; t < typed_length; t++) {
		int diagonal = edits[0]++;
		for (int k = 1; k <= known_length; k++) {
			const int changed = diagonal + (typed[t] != known[k - 1]);
			diagonal = edits[k];
			edits[k] = 1 + (edits[k] < edits[k - 1] ? edits[k] : edits[k - 1]);
			if (changed < edits[k]) edits[k] = changed;
		}
	}
	return edits[known_length];
}

/* Returns the distance from a name to the closest name of a problem. */
static int nearest_distance(const char *name) {
	int nearest = NAME_MAX_LENGTH;
	for (const Problem *row = problems; row < problems + PROBLEM_ROWS && nearest > 0; row++)
		if (row->name && name_distance(name, row->name) < nearest)
			nearest = name_distance(name, row->name);
	return nearest;
}

/* Is this an ASCII name that differs from the name of a problem by at most two typos? */
static int is_near_a_name(const char *name) {
	const size_t slips = (size_t)nearest_distance(name);
	return (unsigned char)*name < 0x80 && slips <= 2 && 2 * slips <= strlen(name);
}

/* Prints up to four of the names that are near to one, each after a space. */
static void print_nearest(FILE *file, const char *name) {
	if (!is_near_a_name(name)) return;
	const int nearest = nearest_distance(name);
	for (int row = 0, shown = 0; row < PROBLEM_ROWS; row++)
		if (problems[row].name && name_distance(name, problems[row].name) == nearest && shown++ < 4)
			fprintf(file, " %s", problems[row].name);
}

/* Rejects an unknown name. `line` is its line in stdin, or 0 if it was an argument. */
static void refuse_name(const char *name, unsigned long line) {
	fputs("solver: ", stderr);
	if (line > 0) fprintf(stderr, "line %lu: ", line);
	fprintf(stderr, "no problem is named %s%s", quoted(name, strlen(name)),
			is_near_a_name(name) ? "; nearest:" : "");
	print_nearest(stderr, name);
	fputs(" (--list shows all; judge.sh --find searches the titles)\n", stderr);
	exit(2);
}

/* Everyday names for the core problems. An alias is different: it is a problem of another site. */
static const char *const nicknames[][2] = {
	{"three", "count"}, {"三柱", "count"},      {"三柱汉诺塔", "count"},
	{"四柱", "four"},   {"四柱汉诺塔", "four"},
};

/* How a site starts the name of a problem, and what our name has in that place. */
static const char *const site_prefixes[][2] = {
	{"luogup", "luogu"},  {"洛谷p", "luogu"},  {"洛谷", "luogu"}, {"baekjoon", "boj"},
	{"codeforces", "cf"}, {"jutgep", "jutge"}, {"aizu", "aoj"},   {"spoj", "spoj"},
	{"kattis", ""},       {"dmoj", ""},        {"atcoder", ""},
};

enum { SITE_PREFIXES = sizeof site_prefixes / sizeof *site_prefixes };

/* Returns the row whose name is `first` followed by `second`, or NULL. */
static const Problem *row_with_name(const char *first, const char *second) {
	char name[NAME_MAX_LENGTH + 1];
	if (!join_words(name, first, second)) return NULL;
	for (const Problem *row = problems; row < problems + PROBLEM_ROWS; row++)
		if (row->name && name_distance(name, row->name) == 0) return row;
	return NULL;
}

/* Returns the row of the problem or alias that a user means by a name, or NULL. */
static const Problem *row_named(const char *name) {
	for (size_t i = 0; i < sizeof nicknames / sizeof *nicknames; i++)
		if (name_distance(name, nicknames[i][0]) == 0) name = nicknames[i][1];
	char plain[NAME_MAX_LENGTH + 1] = "";
	plain_name(name, plain);
	const Problem *row = row_with_name("", plain);
	for (int i = 0; !row && i < SITE_PREFIXES; i++) {
		const size_t length = strlen(site_prefixes[i][0]);
		if (strncmp(plain, site_prefixes[i][0], length) == 0)
			row = row_with_name(site_prefixes[i][1], plain + length);
	}
	return row;
}

/* An alias stands for the problem above it in the table. */
static const Problem *problem_of(const Problem *row) {
	while (!row->solve) row--;
	return row;
}

static const Problem *find_problem(const char *name) {
	const Problem *const row = row_named(name);
	if (!row) refuse_name(name, 0);
	return problem_of(row);
}

/* A name may be two words, as in "AcWing 96". Returns NULL if these two words are not a name. */
static const Problem *row_in_two_words(const char *first, const char *second) {
	char name[NAME_MAX_LENGTH + 1];
	return join_words(name, first, second) ? row_named(name) : NULL;
}

/* Is this word the name of a site, so that the problem's number or code comes next? */
static int is_site(const char *name) {
	for (int i = 0; i < SITE_PREFIXES; i++)
		if (name_distance(name, site_prefixes[i][0]) == 0) return 1;
	for (const Problem *row = problems; row < problems + PROBLEM_ROWS; row++) {
		const char *const number = row->name ? strpbrk(row->name, "0123456789") : NULL;
		if (number && row_with_name(name, number)) return 1;
	}
	return 0;
}

/* Finds the row that the first one or two words name. Returns how many words that is, or 0. */
static int find_name(char **words, const Problem **row) {
	*row = row_named(words[0]);
	if (*row) return 1;
	if (words[1] && is_site(words[0])) *row = row_in_two_words(words[0], words[1]);
	return *row ? 2 : 0;
}

/* Prints each name on its own line. A name in two words or in a site's own spelling becomes the
 * name that --list shows, which scripts can compare with an alias. Other words are printed
 * unchanged. */
static void spell_names(char **words) {
	while (*words) {
		const Problem *row = NULL;
		const int used = find_name(words, &row);
		puts(row && name_distance(*words, row->name) > 0 ? row->name : *words);
		words += row ? used : 1;
	}
}

/* The first of these variables that is set names the user's language. */
static int reads_chinese(void) {
	static const char *const variables[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
	for (int i = 0; i < 3; i++) {
		const char *const locale = getenv(variables[i]);
		if (locale && *locale) return strncmp(locale, "zh", 2) == 0;
	}
	return 0;
}

static const char *chinese_title(const Problem *problem) {
	return problem->chinese ? problem->chinese : problem->title;
}

static void list_problems(void) {
	const int is_chinese = reads_chinese();
	const char *const also = is_chinese ? "；又名" : "; also";
	for (int row = 0; row < PROBLEM_ROWS; row++) {
		const Problem *const problem = &problems[row];
		if (!problem->name) continue;
		if (problem->solve) {
			printf("%-17s %s", problem->name, is_chinese ? chinese_title(problem) : problem->title);
		} else {
			printf("%s %s", problem[-1].solve ? also : ",", problem->name);
		}
		if (row + 1 == PROBLEM_ROWS || problem[1].title) putchar('\n');
	}
}

/* Prints the tables as lines key=value for other programs. Each problem starts with its name. */
static void describe_problems(void) {
	const Problem *group = problems;
	for (const Problem *row = problems; row < problems + PROBLEM_ROWS; row++) {
		const Wording *const wording = row->solve ? find_wording(row) : NULL;
		if (!row->name) group = row;
		if (!row->title) printf("alias=%s\n", row->name);
		if (row->solve) {
			printf("name=%s\ntitle=%s\ngroup=%s\n", row->name, row->title, group->title);
			printf("title_zh=%s\ngroup_zh=%s\n", chinese_title(row), chinese_title(group));
		}
		if (wording)
			printf("line=%s\nnames=%s\nrule=%s\n", wording->line, wording->names, wording->rule);
	}
}

/* ==== Options that change the output format ==== */

/* The values of the options. An option that is not given is NULL. */
typedef struct {
	const char *line, *before, *after, *names, *goal, *rule;
} Options;

static Options own;

/* If `holds` is 0, this reports a usage error and ends the program. `text` is what the user
 * gave. */
static void require_call(int holds, const char *option, const char *text, const char *fault) {
	if (holds) return;
	fprintf(stderr, "solver: %s %s: %s\n", option, quoted(text, strlen(text)), fault);
	exit(2);
}

/* Takes the option that `arguments` starts with, if it is one of these. */
static int take_wording_option(char **arguments) {
	static const char *const options[] = {"--line",  "--before", "--after",
										  "--names", "--goal",   "--rule"};
	const char **const values[] = {&own.line,  &own.before, &own.after,
								   &own.names, &own.goal,   &own.rule};
	for (size_t i = 0; arguments[0] && i < sizeof options / sizeof *options; i++) {
		if (strcmp(arguments[0], options[i]) != 0) continue;
		require_call(arguments[1] && arguments[2], "the option", options[i],
					 "it needs a value, and then moves, four-moves or count");
		*values[i] = arguments[1];
		return 1;
	}
	return 0;
}

/* Returns the length of the longest name. */
static size_t require_names(const char *names, int pegs) {
	size_t longest = 0;
	int count = 0;
	for (const char *name = names, *end = names; name == names || *end; name = end + 1, count++) {
		const size_t length = strcspn(name, ",");
		end = name + length;
		require_call(length > 0 && length <= LONGEST_LINE, "--names", names,
					 "a name takes 1 to 1000 bytes");
		for (const char *other = names; other < name; other += strcspn(other, ",") + 1)
			require_call(strncmp(other, name, length) != 0 || other[length] != ',', "--names",
						 names, "two pegs have one name");
		if (length > longest) longest = length;
	}
	require_call(count == pegs, "--names", names,
				 pegs == 3 ? "give three names, with commas" : "give four names, with commas");
	return longest;
}

static void require_pattern(const char *option, const char *pattern, size_t longest_name) {
	size_t longest = 0;
	for (const char *at = pattern; at && *at; at++) {
		size_t width = 0;
		size_t length = 1;
		if (*at == '%') {
			const int zero = at[1] == '0';
			at = read_field(at + 1, &width);
			require_call(
				width > LONGEST_LINE || (!zero && *at && strchr(width > 0 ? "dftn" : "dftn%", *at)),
				option, pattern,
				"the placeholders are %d, %f, %t, %n and %%, with an optional width as in %4n");
			length = *at == '%' ? 1 : *at == 'd' ? 3 : *at == 'n' ? 10 : longest_name;
		}
		longest += width > length ? width : length;
		require_call(longest <= LONGEST_LINE, option, pattern,
					 "a line may have 1000 bytes at the most");
	}
}

/* Three pegs are connected if each can be left and each can be reached. */
static void require_rule(const char *rule, int pegs) {
	require_call(pegs == 3 || strcmp(rule, "any") == 0, "--rule", rule,
				 "it goes with three pegs; for more, use search-moves");
	require_call(is_rule(rule, 3), "--rule", rule,
				 "give any, row, cycle, star, or moves such as AB,BC,CA");
	for (int peg = 0; peg < 3; peg++) {
		const int a = (peg + 1) % 3, b = (peg + 2) % 3;
		const int can_leave = rule_allows(rule, 3, peg, a) || rule_allows(rule, 3, peg, b);
		const int can_reach = rule_allows(rule, 3, a, peg) || rule_allows(rule, 3, b, peg);
		require_call(can_leave && can_reach, "--rule", rule, "it does not connect the pegs");
	}
}

/* Prints the line before or after the moves, where the placeholders describe the whole tower. */
static void print_summary(const char *pattern, int disks, int goal, uint64_t moves) {
	moves_made = moves;
	if (pattern) put_pattern(pattern, disks, 1, goal);
	if (pattern) put_char('\n');
	moves_made = 0;
}

/* Sets the output format from the options, with `usual` as the default. Returns the target peg. */
static int use_own_words(const Wording *usual, int pegs) {
	const char *const names = own.names ? own.names : usual->names;
	const char *const line = own.line ? own.line : usual->line;
	const char *const rule = own.rule ? own.rule : usual->rule;
	const size_t longest_name = require_names(names, pegs);
	require_pattern("--line", line, longest_name);
	require_pattern("--before", own.before, longest_name);
	require_pattern("--after", own.after, longest_name);
	require_rule(rule, pegs);
	use_wording(line, names, rule);
	int goal = pegs;
	while (own.goal && goal > 1 && strcmp(peg_name[goal], own.goal) != 0) goal--;
	require_call(goal > 1, "--goal", own.goal, "give the name of a peg other than the first");
	return goal;
}

/* Returns the digits of a big integer, in newly allocated memory. */
static char *big_text(const Big *big) {
	size_t length = 0;
	const char *const highest = spelled(big->limb[big->size - 1], &length);
	char *const text = (char *)allocate(length + 7 * big->size, 1);
	memcpy(text, highest, length);
	for (size_t i = big->size - 1; i > 0; i--, length += 7) {
		memcpy(text + length, four_digits(big->limb[i - 1] / 10000) + 1, 3);
		memcpy(text + length + 3, four_digits(big->limb[i - 1] % 10000), 4);
	}
	return text;
}

static void count_under_rule(void) {
	enum { MOST_RULED_DISKS = 10000 };
	static Big moves;
	static char *answers[MOST_RULED_DISKS + 1]; /* each one is computed only once */
	require_call(!own.line && !own.before && !own.after, "the problem", "count",
				 "it takes only --rule, --goal and --names");
	const int goal = use_own_words(find_wording(find_problem("moves")), 3);
	for (int disks = 0; next_tower(&disks, MOST_RULED_DISKS);) {
		if (!answers[disks]) {
			ruled_big(&moves, &move_rule, disks, 1, goal);
			answers[disks] = big_text(&moves);
		}
		print("%s\n", answers[disks]);
	}
}

static void solve_in_own_words(const Problem *problem) {
	if (problem->solve == solve_count) {
		count_under_rule();
		return;
	}
	const int pegs = problem->solve == solve_moves ? 3 : 4;
	require_call(pegs == 3 || problem->solve == solve_four_moves, "the problem", problem->name,
				 "only moves, four-moves and count take these options");
	const int goal = use_own_words(find_wording(problem), pegs);
	const Recursion recursion = pegs == 3 ? move_by_rule : move_on_four_pegs;
	static uint64_t f[TABLE_DISKS + 1];
	if (pegs == 4) fill_splits(f);
	for (int disks = 0;
		 pegs == 3 ? next_listed_tower(&disks, goal) : next_four_peg_tower(&disks);) {
		const uint64_t moves = pegs == 3 ? ruled_moves(&move_rule, disks, 1, goal) : f[disks];
		print_summary(own.before, disks, goal, moves);
		recursion(disks, 1, goal == 2 ? 3 : 2, goal);
		print_summary(own.after, disks, goal, moves);
	}
}

/* ==== Main ==== */

#define VERSION "1.4.0"

static const char usage[] =
	"usage: solver NAME             solve the problem NAME, reading its input from stdin\n"
	"       solver NAME INPUT...    solve it with the arguments as the input\n"
	"       solver --list           list every problem, with its title and its other names\n"
	"       solver --help | --version\n"
	"\n"
	"Examples:\n"
	"  solver acwing96              the minimum number of moves on four pegs, for 1 to 12 disks\n"
	"  solver count 64              the minimum number of moves for 64 disks on three pegs\n"
	"  solver moves 3               the seven moves that take 3 disks from peg A to peg C\n"
	"  echo 3 12 0 | solver four    the four-peg answers for n = 3 and n = 12; 0 ends the input\n"
	"  solver four-table 4          how the four-peg answers for n = 1 to 4 are computed\n"
	"\n"
	"The last row of that table is \"4: 11 [9] 9 15 -> 9\". It is for n = 4 disks. The k-th number\n"
	"after the colon is the total for this plan: move the n - k smallest disks to a spare peg, move\n"
	"the k largest disks using three pegs, and put the small disks back on them. The first of the\n"
	"smallest totals is in brackets, and it is repeated after the arrow as the answer.\n"
	"For example, with k = 1 the three small disks take 5 moves on four pegs, so 5 + 1 + 5 = 11.\n"
	"\n"
	"Names ignore letter case, spaces, '-' and '_'. For example, `solver HDU 1207 64` works.\n"
	"\n"
	"To change the output format of `moves` or `four-moves`, put these options before the name:\n"
	"  --line PATTERN    print each move like this. In the pattern, %d is the disk, %f is the peg\n"
	"                    it leaves, %t is the peg it goes to, and %n is the number of the move.\n"
	"                    %4n pads that number to 4 columns, and %% is a percent sign.\n"
	"  --before PATTERN  print this line before the moves. Here %n is the total number of moves.\n"
	"  --after PATTERN   print this line after the moves. No line may be longer than 1000 bytes.\n"
	"  --names A,B,C     use these names for the pegs.\n"
	"  --goal PEG        move the tower from the first peg to this peg.\n"
	"  --rule RULE       allow only some moves on three pegs. RULE is any, row (adjacent pegs\n"
	"                    only), cycle (A to B, B to C, C to A), or a list such as AB,BC,CA,AC.\n"
	"The last three options also work with `count`, for up to 10000 disks.\n"
	"\n"
	"With no arguments, the solver waits for stdin and shows no prompt. If the input\n"
	"  starts with a name, it solves that problem with the rest of the input;\n"
	"  starts with a number, it solves `four`;\n"
	"  is empty, it solves `acwing96`. To end the input, press Ctrl-D (Windows: Ctrl-Z, Enter).\n"
	"\n"
	"For scripts:\n"
	"  solver --describe       print the details of every problem, as lines of key=value\n"
	"  solver --which NAME     print the main name of the problem NAME\n"
	"  solver --spell NAME...  print each name as one word, such as luogu1096 for Luogu P1096\n"
	"  solver --nearest NAME   print the names that are most similar to NAME\n"
	"\n"
	"Exit status: 0 if solved, 1 for bad input or a write error, 2 for a usage error.\n";

static const char chinese_usage[] =
	"用法：solver 题目              解这道题，从标准输入读取数据\n"
	"      solver 题目 输入...      解这道题，把参数当作输入\n"
	"      solver --list            列出全部题目的名字、标题和别名\n"
	"      solver --help | --version\n"
	"\n"
	"例子：\n"
	"  solver acwing96              四根柱子，1 到 12 个盘子的最少步数\n"
	"  solver count 64              三根柱子，64 个盘子的最少步数\n"
	"  solver moves 3               把 3 个盘子从 A 移到 C 的七步\n"
	"  echo 3 12 0 | solver four    四根柱子，n = 3 和 n = 12 的答案；0 表示输入结束\n"
	"  solver four-table 4          四根柱子，n = 1 到 4 的答案是怎样递推出来的\n"
	"\n"
	"这张表的最后一行是“4: 11 [9] 9 15 -> 9”，对应 n = 4。冒号后的第 k 个数，\n"
	"是最大的 k 个盘子只用三根柱子移动时的总步数。方括号标出第一个最小值，箭头后是答案。\n"
	"\n"
	"题目名字不分大小写，并忽略空格、- 和 _，例如 solver HDU 1207 64。\n"
	"count 也可以写成 三柱，four 也可以写成 四柱。\n"
	"\n"
	"要改变 moves 或 four-moves 的输出格式，请把下列选项写在题目之前：\n"
	"  --line 格式     每一步的输出格式。%d 是盘号，%f 是起点柱，%t 是终点柱，%n 是第几步。\n"
	"                  %4n 表示占 4 列，%% 是百分号。\n"
	"  --before 格式   在步骤之前输出这一行，其中 %n 是总步数。\n"
	"  --after 格式    在步骤之后输出这一行。每行最多 1000 字节。\n"
	"  --names A,B,C   指定各柱子的名字。\n"
	"  --goal 柱名     把塔从第一根柱子移到这根柱子。\n"
	"  --rule 规则     限制三根柱子之间的移动：any（不限）、row（只能移到相邻柱）、\n"
	"                  cycle（A 到 B、B 到 C、C 到 A），或 AB,BC,CA,AC 这样的列表。\n"
	"后三个选项也可用于 count，最多 10000 个盘子。\n"
	"\n"
	"不带参数时，程序不显示提示，直接等待标准输入：\n"
	"  输入以题目名字开头，就用其余的输入解这道题；\n"
	"  输入以数字开头，就解 four；\n"
	"  输入为空，就解 acwing96。按 Ctrl-D 结束输入（Windows：Ctrl-Z 再回车）。\n"
	"\n"
	"供脚本使用：\n"
	"  solver --describe        输出全部题目的详细信息，每行一个 key=value\n"
	"  solver --which 名字      输出这道题的主名字\n"
	"  solver --spell 名字...   每行输出一个名字，例如把 Luogu P1096 写成 luogu1096\n"
	"  solver --nearest 名字    输出与它最相近的名字\n"
	"\n"
	"退出码：0 表示已解出，1 表示输入有误或写入失败，2 表示用法错误。\n";

/* The arguments that are used as the input. */
static char **input_arguments;

/* Returns the next byte of those arguments, with a space after each argument. */
static int next_argument_byte(void) {
	if (!*input_arguments) return EOF;
	if (**input_arguments) return (unsigned char)*(*input_arguments)++;
	input_arguments++;
	return ' ';
}

/* The problem that the first word of stdin asks for. */
static const Problem *problem_on_stdin(void) {
	/* An online judge may close stdin if there is no input, so unreadable input counts as empty. */
	if (ungetc(getchar(), stdin) == EOF || !has_word()) return find_problem("acwing96");
	const int letter = word.text[0] | 0x20; /* in lower case */
	const int is_name =
		(letter >= 'a' && letter <= 'z') || row_named(word.text) || is_site(word.text);
	if (!is_name || strlen(word.text) != (size_t)word.length) return find_problem("four");
	const Word first = word;
	const Problem *row = row_named(read_word());
	if (!row && is_site(first.text)) row = row_in_two_words(first.text, read_word());
	if (!row) refuse_name(first.text, first.line);
	return problem_of(row);
}

/* The problem that the first one or two arguments name. The other arguments are its input. */
static const Problem *problem_in_arguments(char **arguments) {
	const Problem *row = NULL;
	input_arguments = arguments + find_name(arguments, &row);
	if (!row) refuse_name(arguments[0], 0);
	return problem_of(row);
}

/* Runs a command that starts with an option, which is followed by `more` arguments. */
static void run_option(char **arguments, int more) {
	const char *const option = arguments[0];
	if (more == 0 && (!strcmp(option, "--help") || !strcmp(option, "-h"))) {
		print("%s", reads_chinese() ? chinese_usage : usage);
	} else if (more == 0 && !strcmp(option, "--version")) {
		print("hanoi-solver %s\n", VERSION);
	} else if (more == 0 && !strcmp(option, "--list")) {
		list_problems();
	} else if (more == 0 && !strcmp(option, "--describe")) {
		describe_problems();
	} else if (more == 1 && !strcmp(option, "--which")) {
		puts(find_problem(arguments[1])->name);
	} else if (more > 0 && !strcmp(option, "--spell")) {
		spell_names(arguments + 1);
	} else if (more == 1 && !strcmp(option, "--nearest")) {
		print_nearest(stdout, arguments[1]);
		putchar('\n');
	} else {
		fprintf(stderr, "solver: wrong use of %s; --help shows the options\n",
				quoted(option, strlen(option)));
		exit(2);
	}
}

static void solve(const Problem *problem) {
	const Wording *const wording = find_wording(problem);
	if (wording) use_wording(wording->line, wording->names, wording->rule);
	problem->solve();
}

int main(int argc, char **argv) {
	char **arguments = argv + 1;
	while (argc > 1 && take_wording_option(arguments)) arguments += 2;
	const int reworded = arguments > argv + 1;
	if (argc < 2) {
		solve(problem_on_stdin());
	} else if (arguments[0][0] == '-') {
		run_option(arguments, reworded ? -1 : argc - 2);
	} else {
		const Problem *const problem = problem_in_arguments(arguments);
		const int has_input = *input_arguments != NULL;
		if (has_input) next_byte = next_argument_byte;
		(reworded ? solve_in_own_words : solve)(problem);
		if (has_input && has_word())
			fprintf(stderr, "solver: the input had ended, so %s and what follows it was not used\n",
					found());
	}
	flush_output();
	return 0;
}
