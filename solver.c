/* solver.c: exact answers to the Tower of Hanoi problems of the online judges.
 *
 *     cc -O2 -o solver solver.c
 *     ./solver NAME < input        solve NAME, with the input as its judge gives it
 *     ./solver NAME 3 4            the same, with the arguments as the input
 *     ./solver --line '%f to %t' moves 3    a listing in your own words; --help has more
 *     ./solver --list              every NAME
 *
 * With no argument it waits for standard input, and goes by the first word: a name chooses that
 * problem, a number chooses `four` (HDU 1207), and no word at all chooses AcWing 96 (POJ 1958).
 * Exit status: 0 solved; 1 bad input or a failed write; 2 wrong call.
 *
 * Where to start. All the mathematics of the usual posts is in the first two sections. Then read:
 *     acwing96          AcWing 96: no input, and a table for 1 to 12 disks
 *     solve_four_path   cases until 0, from the table of `fill_splits`
 *     solve_four        the same for any n, from the table of `fill_moves` and a closed form
 *     move_tower        the moves themselves
 * `make submit P=NAME` cuts out one problem as a short program, which is easier to read first. It
 * has plain scanf and printf in place of the sections called "Seam", which read, print and hold big
 * numbers, and no statement that starts with `require`.
 *
 * Each section uses only those above it; search for "====". The file is both C99 and C++98. It
 * needs the ISO library and <stdint.h>, no floating point and little stack, and assumes no more
 * than 32 bits of `long`.
 *
 * Disks are numbered from 1, the smallest, and pegs from 1. Of three pegs, the one that is neither
 * a nor b is 6 - a - b. A position is an array peg_of[disk]: on each peg the order is forced. */

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* ==== Mathematics: three pegs ==== */

/* The least moves for a tower on three pegs. The largest disk can move only when all the others
 * stand on the spare peg, and they then come back onto it. Exact up to 64 disks: 2^disks - 1. */
static uint64_t three_peg_moves(int disks) {
	return disks == 0 ? 0 : 2 * three_peg_moves(disks - 1) + 1;
}

/* ==== Mathematics: four pegs ==== */

enum { TABLE_DISKS = 1000 };

/* f[n] becomes the least moves for n disks on four pegs. Park n - k disks, using all four pegs.
 * Move the k largest with the three pegs that are left, in d = 2^k - 1 moves. Bring the parked ones
 * back. Once d alone reaches f[n], no larger k can win; so nothing overflows. */
static void fill_moves(uint64_t f[TABLE_DISKS + 1]) {
	for (int n = 1; n <= TABLE_DISKS; n++) {
		f[n] = 2 * f[n - 1] + 1; /* k = 1 */
		uint64_t d = 3;
		for (int k = 2; k <= n && d < f[n]; k++, d = 2 * d + 1)
			if (2 * f[n - k] + d < f[n]) f[n] = 2 * f[n - k] + d;
	}
}

/* How a tower is best moved on four pegs. Its block is the disks that move with only three. */
typedef struct {
	uint64_t moves;
	int block;
} Split;

static Split best[TABLE_DISKS + 1];

/* Fills best[n], for each n. Park n - k disks, move the block of k, and bring the parked ones back.
 * Of equally good k, the smallest is kept. A block that alone costs too much cannot win. */
static void fill_splits(void) {
	for (int n = 1; n <= TABLE_DISKS; n++) {
		best[n].moves = 2 * best[n - 1].moves + 1;
		best[n].block = 1;
		uint64_t block_moves = 3; /* 2^k - 1 */
		for (int k = 2; k <= n && block_moves < best[n].moves; k++) {
			const Split split = {2 * best[n - k].moves + block_moves, k};
			if (split.moves < best[n].moves) best[n] = split;
			block_moves = 2 * block_moves + 1;
		}
	}
}

/* ==== Seam: memory ==== */

static void require_memory(int enough) {
	if (enough) return;
	fflush(stdout);
	fputs("solver: there is not enough memory\n", stderr);
	exit(1);
}

/* Memory that is filled with zeros. */
static void *allocate(size_t count, size_t size) {
	void *const memory = calloc(count, size);
	require_memory(memory != NULL);
	return memory;
}

/* ==== Seam: big numbers ==== */

enum { LIMB_BASE = 10000000, BIG_LIMBS = 45056 };

/* A whole number below 2^1000064: seven decimal digits to a limb, and the lowest limb first. */
typedef struct {
	size_t size;
	uint64_t limb[BIG_LIMBS];
} Big;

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

/* Squares `size` limbs into 2 * size, without carrying. Karatsuba needs three half-size squares:
 *     (high * x + low)^2 = high^2 * x^2 + ((high + low)^2 - high^2 - low^2) * x + low^2.
 * Sums may wrap round 2^64 on the way, but each result is below 2^62, and so comes out exact. */
static void square_limbs(const uint64_t *limb, size_t size, uint64_t *square, uint64_t *spare) {
	const size_t half = size / 2;
	if (size <= 64) { /* as on paper, but two limbs times two limbs at each step */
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

/* big = 2^exponent, by repeated squaring. O(exponent^1.59). */
static void big_power_of_two(Big *big, int exponent) {
	static uint64_t root[2 * BIG_LIMBS];
	if (exponent <= 30) {
		big_set(big, 1 << exponent);
		return;
	}
	big_power_of_two(big, exponent / 2);
	size_t size = big->size; /* with leading zeros, so that it can be halved often enough */
	for (size_t unit = 1; unit == 1 || 32 * unit < size; unit *= 2) size += size % (2 * unit);
	for (size_t i = 0; i < size; i++) root[i] = i < big->size ? big->limb[i] : 0;
	square_limbs(root, size, big->limb, root + size);
	big->size = 2 * big->size - 1;
	big_scale(big, exponent % 2 ? 2 : 1, 0); /* this carries too */
}

/* ==== Mathematics: large counts ==== */

/* The least moves on three pegs, 2^disks - 1. No power of two ends in 0, so nothing is borrowed. */
static void three_peg_big(Big *moves, int disks) {
	big_power_of_two(moves, disks);
	moves->limb[0]--;
}

/* Each disk picks one of three pegs, and the order on a peg is forced. Exact up to 40 disks. */
static uint64_t position_count(int disks) {
	return disks == 0 ? 1 : 3 * position_count(disks - 1);
}

/* 2^exponent modulo a number below 2^31, by repeated squaring. O(log exponent). */
static uint64_t power_of_two_modulo(uint64_t exponent, uint64_t modulus) {
	if (exponent == 0) return 1;
	const uint64_t root = power_of_two_modulo(exponent / 2, modulus);
	return root * root * (exponent % 2 ? 2 : 1) % modulus;
}

/* The closed form for four pegs. One disk more costs 1, 2, 2, 4, 4, 4, 8, ... moves more: level t
 * has t + 1 disks at 2^t each. With t whole levels and r more disks, that adds up to
 *     f(n) = (t + r - 1) * 2^t + 1.
 * Returns t and sets `factor` to t + r - 1. O(sqrt(disks)). */
static int four_peg_levels(uint64_t disks, int *factor) {
	uint64_t levels = 0;
	while (disks > levels) disks -= ++levels;
	*factor = (int)(levels + disks) - 1;
	return (int)levels;
}

/* f(disks) with all its digits. */
static void four_peg_big(Big *moves, int disks) {
	int factor = 0;
	if (disks == 0) {
		big_set(moves, 0);
	} else {
		big_power_of_two(moves, four_peg_levels((uint64_t)disks, &factor));
		big_scale(moves, factor, 1);
	}
}

/* f(disks) modulo a number below 2^31. The formula has no minimum in it, so remainders are safe. */
static uint64_t four_peg_remainder(uint64_t disks, uint64_t modulus) {
	if (disks == 0) return 0;
	int factor = 0;
	const int levels = four_peg_levels(disks, &factor);
	return (power_of_two_modulo((uint64_t)levels, modulus) * (uint64_t)factor + 1) % modulus;
}

/* ==== Mathematics: along the shortest way ==== */

/* The disk that move number `step` carries, both counted from 1. Disk d first moves at step
 * 2^(d-1), and then every 2^d steps: so count the zero bits at the end of `step`. */
static int disk_moved_at(uint64_t step) {
	int disk = 1;
	for (; step % 2 == 0; step /= 2) disk++;
	return disk;
}

/* The peg of a disk after so many steps from peg 1 to peg 3. Each disk always goes the same way
 * round: the largest 1, 3, 2, 1, and each smaller disk the other way than the one below it. */
static int peg_after(int disks, int disk, uint64_t steps) {
	const uint64_t not_smaller = steps >> (disk - 1); /* moves of this disk, and of larger ones */
	const uint64_t own_moves = not_smaller - not_smaller / 2; /* every second one of them */
	const int stride = (disks - disk) % 2 == 0 ? 2 : 1;
	return (int)(own_moves % 3) * stride % 3 + 1;
}

enum { MAX_DISKS = 128 };

/* The position after some moves from peg 1 to `goal`; bit[1] is the lowest bit of their number.
 * The highest bit says whether the largest disk has made its one move. If not, the others are on
 * their way to the spare peg; if so, on their way from it. And so on for each smaller disk. */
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

/* Is this position on the shortest way from peg 1 to `goal`? The largest disk is never on the spare
 * peg. Before it moves, the others are on their way to that peg; after it, on their way from it. */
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

/* count[from][to] becomes the number of moves between those pegs, on the way from peg 1 to peg 3.
 * One disk more makes the same moves twice with the pegs renamed: first with 2 and 3 exchanged,
 * then with 1 and 2 exchanged. Between them, the new disk goes from 1 to 3. */
static void count_moves_by_pegs(uint64_t count[4][4], int disks) {
	static const int first[4] = {0, 1, 3, 2};
	static const int second[4] = {0, 2, 1, 3};
	uint64_t less[4][4] = {{0}}; /* the counts for one disk less */
	if (disks > 1) count_moves_by_pegs(less, disks - 1);
	for (int from = 1; from <= 3; from++)
		for (int to = 1; to <= 3; to++)
			count[from][to] = less[first[from]][first[to]] + less[second[from]][second[to]];
	count[1][3]++;
}

/* ==== Mathematics: from any position ==== */

/* The least moves that gather disks 1 to `disks` on a peg. If the largest lies elsewhere, the
 * others must first gather on the third peg. Then it moves, and they follow as a tower: 2^(disks-1)
 * moves more. Exact up to 64 disks. */
static uint64_t gathering_moves(const int *peg_of, int disks, int peg) {
	if (disks == 0) return 0;
	if (peg_of[disks] == peg) return gathering_moves(peg_of, disks - 1, peg);
	return gathering_moves(peg_of, disks - 1, 6 - peg - peg_of[disks]) +
		   ((uint64_t)1 << (disks - 1));
}

/* The least moves that gather all disks on a peg, modulo a number below 2^30. A disk d that lies
 * elsewhere needs the smaller ones on the third peg first. Then it moves, and they follow as a
 * tower: 2^(d-1) moves more. So each disk gives one bit, the largest disk the highest. */
static int gathering_remainder(const int *peg_of, int disks, int peg, int modulus) {
	int moves = 0;
	for (int disk = disks; disk > 0; disk--) {
		moves = (2 * moves + (peg_of[disk] != peg)) % modulus;
		if (peg_of[disk] != peg) peg = 6 - peg - peg_of[disk];
	}
	return moves;
}

/* The largest disk whose peg differs, or 0. Larger ones need never move. */
static int largest_to_move(const int *start, const int *goal, int disks) {
	while (disks > 0 && start[disks] == goal[disks]) disks--;
	return disks;
}

/* The moves from start to goal if that disk moves once, while the smaller ones wait on the third
 * peg. Moves can be undone, so spreading a tower costs what gathering it does. */
static uint64_t direct_moves(const int *start, const int *goal, int disk) {
	if (disk == 0) return 0;
	const int third = 6 - start[disk] - goal[disk];
	return gathering_moves(start, disk - 1, third) + 1 + gathering_moves(goal, disk - 1, third);
}

/* The moves if it stops on the third peg. The smaller ones wait on its goal, and then cross to its
 * start. The sum fits 64 bits up to disk 63. */
static uint64_t detour_moves(const int *start, const int *goal, int disk) {
	if (disk == 0) return 0;
	const uint64_t before = gathering_moves(start, disk - 1, goal[disk]);
	const uint64_t after = gathering_moves(goal, disk - 1, start[disk]);
	return before + 1 + three_peg_moves(disk - 1) + 1 + after;
}

/* The smallest disk on a peg, or 0 if the peg is empty. */
static int top_disk(const int *peg_of, int disks, int peg) {
	for (int disk = 1; disk <= disks; disk++)
		if (peg_of[disk] == peg) return disk;
	return 0;
}

/* ==== Mathematics: more pegs ==== */

enum { TABLE_PEGS = 65 };

/* The Frame-Stewart number. Park the top disks using every peg; move the block of the k largest
 * with one peg less; bring the parked ones back. Try every k, and keep the result in a table:
 *     F(n, p) = min over k of 2 * F(n - k, p) + F(k, p - 1). */
static uint64_t frame_stewart(int disks, int pegs) {
	static uint64_t table[TABLE_PEGS + 1][TABLE_DISKS + 1];
	if (pegs == 3 || disks <= 1) return three_peg_moves(disks);
	if (table[pegs][disks] > 0) return table[pegs][disks];
	uint64_t least = 2 * frame_stewart(disks - 1, pegs) + 1;
	/* A block that costs more than the best so far cannot win, and may overflow. */
	for (int k = 2; k < disks && frame_stewart(k, pegs - 1) < least; k++) {
		const uint64_t moves = 2 * frame_stewart(disks - k, pegs) + frame_stewart(k, pegs - 1);
		if (moves < least) least = moves;
	}
	table[pegs][disks] = least;
	return least;
}

/* The largest k that is best, for 2 to 64 disks. With three pegs the block is a single disk. */
static int largest_block(int disks, int pegs) {
	if (pegs == 3) return 1;
	const uint64_t least = frame_stewart(disks, pegs);
	int k = disks - 1;
	while (2 * frame_stewart(disks - k, pegs) + frame_stewart(k, pegs - 1) != least) k--;
	return k;
}

/* Frame-Stewart from four pegs on: level t has C(t + pegs - 3, t) disks, at 2^t moves each. */
static void frame_stewart_big(Big *moves, int disks, int pegs) {
	static uint64_t width[1500] = {1}; /* a million disks fill 1414 levels at the most */
	int level = 0;
	for (; (uint64_t)disks > width[level]; disks -= (int)width[level++])
		width[level + 1] = width[level] * (uint64_t)(level + pegs - 2) / (uint64_t)(level + 1);
	big_set(moves, disks);
	while (level > 0) big_scale(moves, 2, (int)width[--level]); /* Horner's rule */
}

/* ==== Mathematics: restricted moves ==== */

/* The least moves from one end of a row of three pegs to the other. The largest disk stops in the
 * middle, so it moves twice, and the others cross three times. Exact up to 40 disks. */
static uint64_t row_moves(int disks) {
	return disks == 0 ? 0 : 3 * row_moves(disks - 1) + 2;
}

/* The lowest cost of taking a tower from peg 1 to peg 3, if a move costs price[from][to]. The
 * largest disk goes directly, or it stops on the third peg and the others cross three times. Costs
 * stay below 3 * 2^disks times the highest price. O(disks). */
static uint64_t cheapest_tower(int disks, uint64_t price[4][4]) {
	uint64_t cost[4][4] = {{0}};
	for (int tower = 1; tower <= disks; tower++) {
		uint64_t less[4][4]; /* the costs for one disk less */
		memcpy(less, cost, sizeof less);
		for (int from = 1; from <= 3; from++) {
			for (int to = 1; to <= 3; to++) {
				if (to == from) continue;
				const int via = 6 - from - to;
				const uint64_t direct = less[from][via] + price[from][to] + less[via][to];
				const uint64_t stopping =
					2 * less[from][to] + price[from][via] + less[to][from] + price[via][to];
				cost[from][to] = direct < stopping ? direct : stopping;
			}
		}
	}
	return cost[1][3];
}

/* On which peg a tower first stands whole again, and after how many moves. */
typedef struct {
	int peg;
	uint64_t moves;
} Trip;

/* The length of the game in which disk 1 always leaves peg p for favourite[p], and no disk moves
 * twice running. The smaller disks make a trip, the largest takes the free peg, and they make a
 * second trip. If that ends on the largest, the tower is whole. If they return to the start, it
 * moves to where they were, and they repeat their first trip. Exact up to 40 disks. */
static uint64_t ranked_game_moves(int disks, const int favourite[4]) {
	Trip trip[4] = {{0, 0}, {favourite[1], 1}, {favourite[2], 1}, {favourite[3], 1}};
	for (int tower = 2; tower <= disks; tower++) {
		Trip less[4]; /* the trips of one disk less */
		memcpy(less, trip, sizeof less);
		for (int from = 1; from <= 3; from++) {
			const Trip first = less[from];
			const Trip second = less[first.peg];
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

/* The least moves, modulo `modulus`, for a tower with copies[s] disks of size s that must end in
 * their first order. Moving a size once turns it over. So the bottom size moves twice, unless it is
 * a single disk; the sizes above it move an even number of times, which is harmless. With only one
 * size, its lowest disk can go directly. All arguments are at most 10^9. O(sizes). */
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

/* The least moves, modulo a number below 2^32, for a tower with as many `copies` of each size that
 * goes two pegs round a cycle and must end in its first order. It is copies * g(sizes), where
 *     g(0) = 0, g(1) = 2, g(s) = 2 * g(s - 1) + 2 * g(s - 2) + extra,
 * and `extra` is 3 for single disks, and more where sizes must be turned back over. This is not
 * proven here: it agrees with a search wherever one is possible. O(sizes). */
static uint64_t ordered_cycle_moves(int sizes, uint64_t copies, uint64_t modulus) {
	uint64_t before = 0;
	uint64_t moves = sizes > 0 ? 2 : 0;
	for (uint64_t size = 2; size <= (uint64_t)sizes; size++) {
		uint64_t extra = size < 4 ? 6 * size - 9 : 15;
		if (copies == 1) extra = 3;
		if (copies == 2) extra = 3 * (4 * (size - 1) / 3);
		const uint64_t next = (2 * moves + 2 * before + extra) % modulus;
		before = moves;
		moves = next;
	}
	return copies % modulus * moves % modulus;
}

/* ==== Mathematics: other games with pegs ==== */

/* How many of the balls 1, 2, 3, ... fit on so many pegs, if neighbours must add up to a square.
 * A new peg is needed for the balls 1, 2, 4, 8, 12, 18, 24, ...: peg p, from the second on, for
 * ball p^2 / 2, rounded down. The game ends just before the ball that needs one peg more. */
static int most_balls(int pegs) {
	return (pegs + 1) * (pegs + 1) / 2 - 1;
}

/* ==== Mathematics: searching ==== */

enum { SEARCH_PEGS = 10, QUEUE_ROOM = 1 << 25, FROM_START = 128, ORIGIN = 100 };

/* Here pegs count from 0. A position is a number in base `pegs`, whose lowest digit is the peg of
 * the smallest disk. */
typedef struct {
	int pegs, positions, start, goal;
	char forbidden[SEARCH_PEGS][SEARCH_PEGS]; /* [from][to] */
} Puzzle;

/* Does a rule allow this move? A rule is a word, or a list of moves such as AB,BC. */
static int rule_allows(const char *rule, int pegs, int from, int to) {
	const char move[] = {(char)('A' + from), (char)('A' + to), '\0'};
	if (strcmp(rule, "row") == 0) return abs(from - to) == 1;
	if (strcmp(rule, "cycle") == 0) return to == (from + 1) % pegs;
	if (strcmp(rule, "star") == 0) return from == 1 || to == 1;
	return strcmp(rule, "any") == 0 || strstr(rule, move) != NULL;
}

/* `start` and `end` have a letter for each disk, the smallest first, or one letter for all. */
static Puzzle puzzle_of(int disks, int pegs, const char *rule, const char *start, const char *end) {
	Puzzle puzzle = {pegs, 1, 0, 0, {{0}}};
	for (int disk = 0; disk < disks; disk++, puzzle.positions *= pegs) {
		puzzle.start += (start[start[1] ? disk : 0] - 'A') * puzzle.positions;
		puzzle.goal += (end[end[1] ? disk : 0] - 'A') * puzzle.positions;
	}
	for (int from = 0; from < pegs; from++)
		for (int to = 0; to < pegs; to++)
			puzzle.forbidden[from][to] = (char)!rule_allows(rule, pegs, from, to);
	return puzzle;
}

/* top[position][peg] becomes the unit of the digit of that peg's top disk, or `positions` if the
 * peg is empty. A whole position is looked up as two halves, which is faster than digit by digit.
 */
static void find_tops(int top[][SEARCH_PEGS], int positions, int pegs) {
	for (int position = 0; position < positions; position++) {
		for (int peg = 0; peg < pegs; peg++) top[position][peg] = positions;
		for (int unit = positions / pegs; unit > 0; unit /= pegs)
			top[position][position / unit % pegs] = unit;
	}
}

/* The least moves, or -1. It searches breadth first from the goal, and with `ends` = 2 also from
 * the start, until the two meet. back[] must hold zeros. It gets the move that leads back from each
 * position reached, as 10 * from + to, plus FROM_START on that side. */
static int search(const Puzzle *puzzle, int ends, uint8_t *back) {
	static int half_top[20000][SEARCH_PEGS];
	if (puzzle->start == puzzle->goal) return 0;
	const int pegs = puzzle->pegs;
	const int room = puzzle->positions < QUEUE_ROOM ? puzzle->positions : (int)QUEUE_ROOM;
	int *const queue = (int *)allocate((size_t)room, sizeof *queue); /* used as a ring */
	int moves = -1, half = 1, top[SEARCH_PEGS];
	while (half * half < puzzle->positions) half *= pegs;
	find_tops(half_top, half, pegs);
	back[queue[0] = puzzle->goal] = ORIGIN;
	back[queue[1] = puzzle->start] = ORIGIN + FROM_START;
	for (int done = 0, queued = ends, level = 0, level_end = ends; done < queued && moves < 0;) {
		const int here = queue[done++ % QUEUE_ROOM], side = back[here] & FROM_START;
		const int *const low = half_top[here % half], *const high = half_top[here / half];
		for (int peg = 0; peg < pegs; peg++)
			top[peg] = low[peg] < half ? low[peg] : high[peg] * half;
		for (int b = 1; b < pegs; b++) {
			for (int a = 0; a < b; a++) { /* between two pegs, only the smaller top disk can move */
				const int from = top[a] < top[b] ? a : b, to = a + b - from;
				if (puzzle->forbidden[side ? from : to][side ? to : from]) continue;
				if (top[from] >= puzzle->positions) continue;
				const int next = here + (to - from) * top[from];
				if (back[next] && (back[next] & FROM_START) == side) continue;
				if (back[next]) moves = ends * level + (side ? 2 : 1);
				if (!back[next]) queue[queued++ % QUEUE_ROOM] = next;
				back[next] = (uint8_t)(10 * to + from + side);
			}
		}
		require_memory(queued - done <= QUEUE_ROOM);
		if (done == level_end) level++, level_end = queued;
	}
	free(queue);
	return moves;
}

/* The least moves from a position of up to 10 disks on four pegs to a tower on peg 0. */
static int moves_to_first_peg(int start, int disks) {
	static uint8_t back[1 << 20];
	const Puzzle puzzle = {4, 1 << 2 * disks, start, 0, {{0}}};
	return search(&puzzle, 2, back);
}

/* ==== Seam: output ==== */

#define MAX_UINT64 (~(uint64_t)0)

/* A number of cases or of printed moves. A cut makes it an int. */
typedef uint64_t Count;

enum { CHUNK = 1 << 16 };

/* Text is gathered here, and leaves in whole chunks, which pipes and disks take fastest. */
static char output[CHUNK];
static size_t output_used;
static uint64_t output_passed; /* how many bytes have left */

/* A failed write ends the run: nobody is there to see the rest. */
static void check_written(int written) {
	if (written) return;
	perror("solver: cannot write the output");
	exit(1);
}

/* Hands the gathered text to the library. */
static void pass_output(void) {
	check_written(fwrite(output, 1, output_used, stdout) == output_used);
	output_passed += output_used;
	output_used = 0;
}

static void flush_output(void) {
	pass_output();
	check_written(fflush(stdout) == 0 && !ferror(stdout));
}

/* Sends off the answers so far, before more input is waited for. ISO C cannot tell whether a person
 * is typing, and flushing a million answers one by one is slow, so only the first thousand are
 * flushed. After that the library decides, and it still shows a terminal every line. */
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

/* The numbers from 0 to 9999 as text, each with four digits. */
static const char *four_digits(uint64_t number) {
	static char table[10000][4];
	char *const digits = table[number];
	for (int i = 3; !digits[0]; i--, number /= 10) digits[i] = (char)('0' + number % 10);
	return digits;
}

/* A number as text, which lasts until the next call. Old compilers disagree on how printf takes 64
 * bits, so it is not asked to. */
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

/* Prints a number, filled up on the left to `width` columns. */
static void put_number(uint64_t value, size_t width, char fill) {
	size_t length = 0;
	const char *const digits = spelled(value, &length);
	for (; width > length; width--) put_char(fill);
	put_bytes(digits, length);
}

/* Like printf, with %c, %d and %s, and two of our own: %U for a uint64_t and %C for a Count. %07U
 * has leading zeros. */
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

/* Prints a line with table[disks]. That never changes, so it is spelled only once, which counts
 * when there are a million cases. A run may use one such table. */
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
		memcpy(line + length, known, 4); /* a fixed size is fast */
		length += 1 + digits;
	}
	put_bytes(line, length);
}

/* ==== Seam: big numbers, printed ==== */

static void print_big(const Big *big) {
	print("%U", big->limb[big->size - 1]);
	for (size_t i = big->size - 1; i > 0; i--) print("%07U", big->limb[i - 1]);
	print("\n");
}

/* ==== Seam: words of input ==== */

enum { WORD_MAX = 300, NUMBER_MAX = 64 };

/* The word that was read last. Input is a series of words between blanks. */
typedef struct {
	char text[WORD_MAX + 2]; /* reading stops one byte past WORD_MAX, however long the word is */
	int length;
	int unused; /* read from the input, but not yet taken */
	unsigned long line;
} Word;

static Word word = {"", 0, 0, 1};

/* Where the bytes of the input come from. */
static int (*next_byte)(void) = getchar;

/* Unless something holds, ends the run over bad input: the answers so far, then one line that says
 * why. */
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

/* The length of the character at `text` if it is safe to show, or 0. Beyond ASCII these are the
 * letters of two bytes in UTF-8, and Chinese, Japanese and Korean. */
static size_t printable_length(const char *text, size_t left) {
	const unsigned char *const byte = (const unsigned char *)text;
	const size_t length = byte[0] < 0x80 ? 1 : byte[0] < 0xE0 ? 2 : 3;
	for (size_t i = 1; i < length; i++)
		if (i >= left || (byte[i] & 0xC0) != 0x80) return 0;
	if (length == 1) return byte[0] >= ' ' && byte[0] <= '~';
	if (length == 2) return byte[0] >= 0xC3 && byte[0] <= 0xD4 ? 2 : 0;
	return byte[0] >= 0xE3 && (byte[0] < 0xED || (byte[0] == 0xED && byte[1] < 0xA0)) ? 3 : 0;
}

/* The start of `text` in quotes, with any other byte in hexadecimal. */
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

/* The last word as a refusal names it. UTF-16 shows by its byte-order mark or its zero bytes. */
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

/* Adds a byte to the word, unless it completes a blank: then returns 0. Web pages, Windows and
 * Chinese input methods bring blanks and digits of their own, and these count too. */
static int extend_word(int byte) {
	if (byte == ' ' || (byte >= '\t' && byte <= '\r') || byte == 0x1A /* Ctrl-Z */) return 0;
	if (byte >= 0x80) {
		if (byte == 0xA0 && drop_tail("\xC2")) return 0; /* no-break space */
		if (byte == 0x80 && drop_tail("\xE3\x80")) return 0; /* ideographic space */
		if (byte == 0xBF && drop_tail("\xEF\xBB")) return 0; /* byte-order mark */
		if (byte >= 0x8B && byte <= 0x99 && drop_tail("\xEF\xBC")) byte -= 0x60; /* wide + to 9 */
	}
	word.text[word.length++] = (char)byte;
	return 1;
}

/* Is there another word? It is left in `word`. Reading stops at the blank after it, so someone who
 * is typing is never asked for more than the case needs. */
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

/* The digits of the last word if it is a whole number, such as 5, +5 or 005; otherwise NULL. */
static const char *word_digits(void) {
	const char *const digits = word.text + (word.text[0] == '+');
	const char *end = digits;
	while (*end >= '0' && *end <= '9') end++;
	const int whole = end == word.text + word.length && word.length <= NUMBER_MAX;
	return whole && end > digits ? digits : NULL;
}

/* ==== Seam: numbers and cases ==== */

/* Takes a whole number from `least` to `most`, and refuses anything else as not being `what`. */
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

/* The same for a range that fits an int, and is not negative. */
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

/* A number of steps from peg 1 to peg 3 that may pass 64 bits, held as the position that they lead
 * to. A cut has a plain number, and peg_after. */
typedef const int *Steps;

static Steps read_steps(int disks) {
	static int bit[MAX_DISKS + 1], peg_of[MAX_DISKS + 1];
	read_long_binary(bit, disks);
	position_after(peg_of, disks, 3, bit);
	return peg_of;
}

static int peg_at(int disks, int disk, Steps steps) {
	return disk <= disks ? steps[disk] : 0;
}

/* The same as read_long_binary, for a judge whose numbers fit 64 bits. */
static void read_binary(int *bit, int disks) {
	read_long_binary(bit, disks);
}

static Count read_cases(void) {
	return read_number("the number of cases", 0, MAX_UINT64);
}

/* For input in which the number of cases, and those cases, may come several times. */
static int next_cases(Count *cases) {
	static int first = 1;
	if (!first && !has_word()) return 0;
	first = 0;
	*cases = read_cases();
	return 1;
}

/* For cases that run to the end of the input: reads the first number of the next one. */
static int next_int(int *value, const char *what, int most) {
	if (!has_word()) return 0;
	*value = read_int(what, 0, most);
	return 1;
}

static int next_disks(int *disks, int most) {
	return next_int(disks, "the number of disks", most);
}

/* For cases that end at a 0, or with the input. */
static int next_tower(int *disks, int most) {
	return next_disks(disks, most) && *disks > 0;
}

/* The same, with a number of pegs after the disks. */
static int next_tower_and_pegs(int *disks, int *pegs, int most) {
	if (!next_tower(disks, most)) return 0;
	*pegs = read_int("the number of pegs", 3, most);
	return 1;
}

/* After 0 disks: takes the second 0 of a closing "0 0", if it is there. */
static int cases_end(void) {
	if (!has_word()) return 1;
	const char *const digits = word_digits();
	if (!digits || digits[strspn(digits, "0")] != '\0') return 0;
	read_word();
	return 1;
}

/* For cases of two numbers that end at "0 0", or with the input. */
static int next_pair(int *disks, int most) {
	if (!next_disks(disks, most)) return 0;
	if (*disks == 0 && !cases_end())
		require(0, "found %s after 0 disks, expected the closing \"0 0\"", found());
	return *disks > 0;
}

/* The same where 0 disks are a case too, and the second number is that of the pegs. */
static int next_disks_and_pegs(int *disks, int *pegs) {
	if (!next_disks(disks, TABLE_DISKS) || (*disks == 0 && cases_end())) return 0;
	*pegs = read_int("the number of pegs", *disks <= 64 ? 3 : 4, TABLE_PEGS);
	return 1;
}

/* ==== Seam: positions and moves ==== */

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

/* Reads how many of the disks that are `left` lie on a peg. The third has to take them all. */
static int read_height(int peg, int *left) {
	const int height = read_int("the height of a pile (the three must hold every disk)",
								peg == 3 ? *left : 0, *left);
	*left -= height;
	return height;
}

/* Reads three piles, each after its height. */
static void read_position(int *peg_of, int disks) {
	for (int disk = 1; disk <= disks; disk++) peg_of[disk] = 0;
	for (int peg = 1, left = disks; peg <= 3; peg++)
		read_pile(peg_of, disks, peg, read_height(peg, &left));
}

/* Reads the three heights, and then the three piles. No disk has a peg yet. */
static void read_heights_then_piles(int *peg_of, int disks) {
	int height[4];
	for (int peg = 1, left = disks; peg <= 3; peg++) height[peg] = read_height(peg, &left);
	for (int peg = 1; peg <= 3; peg++) read_pile(peg_of, disks, peg, height[peg]);
}

static void require_every_disk(const int *peg_of, int disks) {
	for (int disk = 1; disk <= disks; disk++)
		require(peg_of[disk], "found no disk %d, expected each of 1 to %d", disk, disks);
}

/* Reads a move such as AB, which has not come before. */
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

/* For cases "n p RULE START GOAL" until a 0. A search takes a byte for each of up to 2^26
 * positions. */
static int next_puzzle(Puzzle *puzzle) {
	char rule[WORD_MAX + 2], start[WORD_MAX + 2], goal[WORD_MAX + 2];
	int disks = 0;
	if (!next_tower(&disks, 1000000000)) return 0;
	const int pegs = read_int("the number of pegs", 3, SEARCH_PEGS);
	int most = 0;
	for (int positions = pegs; positions <= 1 << 26; positions *= pegs) most++;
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

/* ==== Seam: the wording of a move ==== */

enum { LONGEST_LINE = 1000, NAMED_PEGS = 4, MOST_LISTED_DISKS = 383 };

/* A cut has the wording's letters for these, if its pegs are letters. */
typedef int Peg;
enum { PEG_1 = 1, PEG_2, PEG_3, PEG_4 };

/* The line for a move. In it %d is the disk, %f and %t are the pegs, %n is the move's number, and
 * %% is a percent sign; %4n fills four columns. */
static const char *move_pattern;
static int disk_fields, number_fields; /* how many times %d and %n stand in it */

static char peg_name[NAMED_PEGS + 1][LONGEST_LINE + 1];
static char ruled_out[NAMED_PEGS + 1][NAMED_PEGS + 1]; /* [from][to] */

static Count moves_made;

/* The small disks that are parked while the others move as a tower of their own. */
static int disks_parked;

/* Reads what follows a percent sign: sets the width, and returns where the field's letter is. */
static const char *read_field(const char *at, size_t *width) {
	for (*width = 0; *at >= '0' && *at <= '9' && *width <= LONGEST_LINE; at++)
		*width = 10 * *width + (size_t)(*at - '0');
	return at;
}

/* Prints a name, filled up on the left to `width` characters. */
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

static void print_move(int disk, int from, int to) {
	moves_made++;
	put_pattern(move_pattern, disks_parked + disk, from, to);
	put_char('\n');
}

/* ==== Seam: listing a tower, at the speed of copying ==== */

/* A way to move a tower, as in the next section. */
typedef void (*Way)(int disks, int from, int via, int to);

/* A tower that goes the same way between the same pegs prints the same text. So the text of a small
 * tower is kept, and is copied from then on. */
typedef struct Copy {
	Way way;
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

/* Can the coming numbers be written over those of a copy? They must be as long. */
static int can_renumber(const Copy *copy) {
	return number_fields == 0 || (number_fields == 1 && copy->digits >= 4 && copy->digits <= 12 &&
								  copy->digits == digits_of(moves_made + copy->moves));
}

/* Writes the coming numbers into a copy, four digits at a time: copying a fixed size is fast. */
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
		/* Until the last four digits run over, the others stay as they are. */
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

/* Keeps the text that was just printed. It is still in `output`. */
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

/* Prints what way(disks, from, via, to) prints, whatever the wording, the rule and the pegs. */
static void list_tower(Way way, int disks, int from, int via, int to) {
	Copy wanted = {
		way, from, via,  to,  disk_fields > 0 ? disks_parked : 0, digits_of(moves_made + 1), 0,
		0,   NULL, NULL, NULL};
	Copy *copy = copies_of[disks];
	while (copy && (copy->way != way || copy->from != from || copy->via != via || copy->to != to ||
					copy->parked != wanted.parked || copy->digits != wanted.digits))
		copy = copy->next;
	if (copy && can_renumber(copy)) {
		if (number_fields > 0) renumber(copy);
		put_bytes(copy->text, copy->length);
		moves_made += copy->moves;
		return;
	}
	const uint64_t start = output_passed + output_used;
	const Count moves_before = moves_made;
	way(disks, from, via, to);
	const uint64_t length = output_passed + output_used - start;
	if (copy || length == 0 || length > LONGEST_COPY || length > output_used) return;
	wanted.length = (size_t)length;
	wanted.moves = (size_t)(moves_made - moves_before);
	if (wanted.digits == digits_of(moves_made)) keep_copy(disks, &wanted);
}

/* The same for the disks that lay under so many parked ones. */
static void list_block(Way way, int parked, int disks, int from, int via, int to) {
	disks_parked = parked;
	list_tower(way, disks, from, via, to);
	disks_parked = 0;
}

/* ==== Seam: choosing a wording ==== */

static void name_peg(int peg, const char *name, size_t length) {
	memcpy(peg_name[peg], name, length);
	peg_name[peg][length] = '\0';
	forget_copies();
}

/* How many times a field stands in a pattern. */
static int count_fields(const char *pattern, char letter) {
	int count = 0;
	for (const char *at = strchr(pattern, '%'); at; at = strchr(at + 1, '%')) {
		size_t width = 0;
		at = read_field(at + 1, &width);
		count += *at == letter;
	}
	return count;
}

/* Comes before any output. `names` has commas between them; "" leaves them to the input. */
static void use_wording(const char *pattern, const char *names, const char *rule) {
	move_pattern = pattern;
	disk_fields = count_fields(pattern, 'd');
	number_fields = count_fields(pattern, 'n');
	for (int peg = 1; peg <= NAMED_PEGS; peg++) {
		const size_t length = strcspn(names, ",");
		name_peg(peg, names, length);
		names += length + (names[length] == ',');
		for (int to = 1; to <= NAMED_PEGS; to++)
			ruled_out[peg][to] = (char)!rule_allows(rule, 3, peg - 1, to - 1);
	}
	/* The library's own buffer would only cut each chunk in two. */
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

/* The least moves under the rule in use. The sums follow move_tower. O(disks^2). */
static void ruled_big(Big *moves, int disks, int start, int goal) {
	typedef Big Table[3][3]; /* [from][to], counted from 0 */
	Table *const tables = (Table *)allocate(2, sizeof *tables); /* for even and for odd towers */
	for (int tower = 1; tower <= disks; tower++) {
		Table *const less = &tables[1 - tower % 2];
		for (int pair = 0; pair < 6; pair++) {
			const int from = pair / 2, to = (from + 1 + pair % 2) % 3, via = 3 - from - to;
			Big *const sum = &tables[tower % 2][from][to];
			if (ruled_out[from + 1][to + 1]) {
				big_set(sum, 2);
				big_add(sum, &(*less)[from][to]);
				big_add(sum, &(*less)[to][from]);
				big_add(sum, &(*less)[from][to]);
			} else {
				big_set(sum, 1);
				big_add(sum, &(*less)[from][via]);
				big_add(sum, &(*less)[via][to]);
			}
		}
	}
	big_set(moves, 0);
	big_add(moves, &tables[disks % 2][start - 1][goal - 1]);
	free(tables);
}

/* The same for up to 32 disks, where it fits 64 bits. */
static uint64_t ruled_moves(int disks, int start, int goal) {
	uint64_t moves[4][4] = {{0}};
	for (int tower = 1; tower <= disks; tower++) {
		uint64_t less[4][4]; /* for one disk less */
		memcpy(less, moves, sizeof less);
		for (int pair = 0; pair < 6; pair++) {
			const int from = pair / 2 + 1, to = (from + pair % 2) % 3 + 1, via = 6 - from - to;
			moves[from][to] = ruled_out[from][to] ? 2 * less[from][to] + less[to][from] + 2
												  : less[from][via] + 1 + less[via][to];
		}
	}
	return moves[start][goal];
}

/* Reads a tower that goes from peg 1 to `goal`. A listing stops at 2^32 - 1 moves. */
static int read_listed_disks(int goal) {
	int most = 32;
	while (ruled_moves(most, 1, goal) > three_peg_moves(32)) most--;
	return read_int(most == 32 ? "the number of disks (too many moves to list? use `count`)"
							   : "the number of disks",
					0, most);
}

/* For such towers until a 0, or the end of the input. */
static int next_listed_tower(int *disks, int goal) {
	*disks = has_word() ? read_listed_disks(goal) : 0;
	return *disks > 0;
}

/* The same with four pegs. f(384) = 2^32 + 1. */
static int next_four_peg_tower(int *disks) {
	return next_int(disks, "the number of disks (too many moves to list? use `four`)",
					MOST_LISTED_DISKS) &&
		   *disks > 0;
}

/* ==== Ways to move a tower ==== */

/* The Tower of Hanoi: clear the smaller disks away, move the largest, and put them back on it.
 * Where a rule forbids that move, the largest disk stops on the third peg, and the smaller ones
 * get out of its way twice. Either way, no list is shorter. */
static void move_tower(int disks, Peg from, Peg via, Peg to) {
	if (disks == 0) return;
	if (!ruled_out[from][to]) {
		list_tower(move_tower, disks - 1, from, to, via);
		print_move(disks, from, to);
		list_tower(move_tower, disks - 1, via, from, to);
	} else {
		list_tower(move_tower, disks - 1, from, via, to);
		print_move(disks, from, via);
		list_tower(move_tower, disks - 1, to, via, from);
		print_move(disks, via, to);
		list_tower(move_tower, disks - 1, from, via, to);
	}
}

/* Four pegs: park the top disks, move the block with three pegs, and bring the parked ones back. */
static void move_on_four_pegs(int disks, Peg from, Peg via, Peg to) {
	if (disks == 0) return;
	Peg fourth = PEG_1; /* look for the peg that is not among the three */
	while (fourth == from || fourth == via || fourth == to) fourth++;
	/* Either free peg could take the parked disks. We choose the one that comes first. */
	const Peg parking = via < fourth ? via : fourth;
	const Peg spare = via < fourth ? fourth : via;
	const int block = best[disks].block;
	list_tower(move_on_four_pegs, disks - block, from, spare, parking);
	list_block(move_tower, disks - block, block, from, spare, to);
	list_tower(move_on_four_pegs, disks - block, parking, spare, to);
}

/* Disk 1 may never lie on the middle peg, so it is always on one of the outer two. Then no larger
 * disk can go between those: each stops in the middle, and the smaller ones cross three times. */
static void move_unfairly(int disks, int from, int via, int to) {
	if (disks == 1) {
		print_move(1, from, to);
		return;
	}
	list_tower(move_unfairly, disks - 1, from, via, to);
	print_move(disks, from, via);
	list_tower(move_unfairly, disks - 1, to, via, from);
	print_move(disks, via, to);
	list_tower(move_unfairly, disks - 1, from, via, to);
}

/* Moves a disk from wherever it lies, after clearing the smaller ones onto the third peg. */
static void bring_disk(int *peg_of, int disk, int to) {
	const int from = peg_of[disk];
	if (from == to) return;
	for (int smaller = disk - 1; smaller > 0; smaller--) bring_disk(peg_of, smaller, 6 - from - to);
	print_move(disk, from, to);
	peg_of[disk] = to;
}

/* A puzzle with many pegs, as it stands. */
typedef struct {
	int disks;
	int peg_of[MAX_DISKS + 1];
	int is_parking[TABLE_PEGS + 1]; /* pegs that are out of use, since they hold parked disks */
} Board;

/* Moves the top disks of a peg as the table says, with so many pegs in use. It parks on the first
 * free peg. Each line names the disk that the moved one comes to lie on. */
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

/* The comment on a problem becomes the head of its cut: a line with the task, and then the idea. */

enum { MILLION = 1000000 };

static const char peg_letter[] = " ABC";

/* Print the least moves for n disks, with all digits, for each n until 0.
 * That is 2^n - 1. */
static void solve_count(void) {
	static Big moves;
	for (int disks = 0; next_tower(&disks, MILLION);) {
		three_peg_big(&moves, disks);
		print_big(&moves);
	}
}

/* Print the least moves for n disks, for each n until 0. */
static void beecrowd2251(void) {
	Count test = 0;
	for (int disks = 0; next_tower(&disks, 64);)
		print("Teste %C\n%U\n\n", ++test, three_peg_moves(disks));
}

/* Print the least moves for n disks, with all digits.
 * That is 2^n - 1. */
static void luogu1760(void) {
	static Big moves;
	three_peg_big(&moves, read_disks(0, MILLION));
	print_big(&moves);
}

/* Print the last six digits of the least moves for n disks.
 * The moves are 2^n - 1. No power of two ends in 0, so 1 can be taken from its remainder. */
static void nyoj88(void) {
	for (Count cases = read_cases(); cases > 0; cases--)
		print("%U\n",
			  power_of_two_modulo(read_number("the number of disks", 0, MAX_UINT64), 1000000) - 1);
}

/* How often does disk k move, of n disks?
 * The largest disk moves once, and each smaller one twice as often as the one below it. */
static void hdu1995(void) {
	for (Count cases = 0; next_cases(&cases);) {
		for (; cases > 0; cases--) {
			const int disks = read_disks(1, 64);
			const int disk = read_int("the disk", 1, disks);
			print("%U\n", (uint64_t)1 << (disks - disk));
		}
	}
}

/* How many legal positions do n disks have? */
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

/* ==== Problems: listings ==== */

/* List the moves that take n disks from the first peg to the third. */
static void one_tower(void) {
	list_tower(move_tower, read_listed_disks(3), PEG_1, PEG_2, PEG_3);
}

/* The task of moving a tower. */
typedef struct {
	int disks;
	Peg from, via, to;
} Task;

/* List the moves for n disks from a to c, without recursion.
 * A task waits on a stack until its smaller disks are cleared away. Then its largest disk moves,
 * and the next task is to put the smaller ones back on it. */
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

/* List the moves that take n disks from A to C, for each n until 0. */
static void solve_moves(void) {
	for (int disks = 0; next_listed_tower(&disks, 3);)
		list_tower(move_tower, disks, PEG_1, PEG_2, PEG_3);
}

/* List the numbered moves and their total, for each n until 0. */
static void solve_steps(void) {
	for (int disks = 0; next_listed_tower(&disks, 3);) {
		moves_made = 0;
		list_tower(move_tower, disks, PEG_1, PEG_2, PEG_3);
		print("最后总的步数为%C\n", moves_made);
	}
}

/* Print the least moves for n disks, and list them, from peg 1 to peg 3. */
static void count_then_moves(void) {
	const int disks = read_listed_disks(3);
	print("%U\n", three_peg_moves(disks));
	list_tower(move_tower, disks, PEG_1, PEG_2, PEG_3);
}

/* Print the least moves for n disks in full, and list them if n is at most 20. */
static void boj1914(void) {
	static Big moves;
	const int disks = read_disks(0, MILLION);
	three_peg_big(&moves, disks);
	print_big(&moves);
	if (disks <= 20) list_tower(move_tower, disks, PEG_1, PEG_2, PEG_3);
}

/* List the moves of n disks from the first peg that is named to the second. */
static void ybt1205(void) {
	const int disks = read_listed_disks(2);
	read_peg_names();
	list_tower(move_tower, disks, 1, 3, 2);
}

/* List the moves of n disks from the first peg that is named to the third. */
static void bailian4147(void) {
	const int disks = read_listed_disks(3);
	read_peg_names();
	list_tower(move_tower, disks, PEG_1, PEG_2, PEG_3);
}

/* List the moves of n disks from the first peg's number to the second's. */
static void pepcodinghanoi(void) {
	const int disks = read_listed_disks(2);
	read_peg_numbers();
	list_tower(move_tower, disks, 1, 3, 2);
}

/* List the moves from A to C for each n, with an empty line after them. */
static void zerojudgea227(void) {
	for (int disks = 0; next_disks(&disks, 32);) {
		list_tower(move_tower, disks, PEG_1, PEG_2, PEG_3);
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

/* Show the pegs at the start, and after each of the first m moves.
 * Each move is found from its number, so there is no recursion that has to be stopped. */
static void uva10017(void) {
	static Pile piles[4];
	Count problem = 0;
	for (int disks = 0; next_pair(&disks, DRAWN_DISKS);) {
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
		list_tower(move_tower, disks, PEG_1, PEG_2, PEG_3);
		print("%U\n", three_peg_moves(disks));
	}
}

static void print_move_lists(const char *start, const char *between, const char *end) {
	for (int disks = 0; next_disks(&disks, 32);) {
		print("%s", start);
		for (uint64_t step = 1, steps = three_peg_moves(disks); step <= steps; step++) {
			const int disk = disk_moved_at(step);
			if (step > 1) print("%s", between);
			put_pattern(move_pattern, disk, peg_after(disks, disk, step - 1),
						peg_after(disks, disk, step));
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

/* The pile on a peg after so many steps, from the bottom up. Its disks count from `first`. */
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

/* ==== Problems: the m-th move, the position after m moves ==== */

/* Which disk does move m carry? */
static void hdu2175(void) {
	for (int disks = 0; next_pair(&disks, 64);)
		print("%d\n",
			  disk_moved_at(read_number("the number of a move", 1, three_peg_moves(disks))));
}

/* Which disk does move m carry, and between which pegs? */
static void hdu2511(void) {
	for (Count cases = read_cases(); cases > 0; cases--) {
		const int disks = read_disks(1, 64);
		const uint64_t step = read_number("the number of a move", 1, three_peg_moves(disks));
		const int disk = disk_moved_at(step);
		print("%d %d %d\n", disk, peg_after(disks, disk, step - 1), peg_after(disks, disk, step));
	}
}

/* Between which pegs does move k go? */
static void boj23250(void) {
	const int disks = read_disks(1, 64);
	const uint64_t step = read_number("the number of a move", 1, three_peg_moves(disks));
	const int disk = disk_moved_at(step);
	print("%d %d\n", peg_after(disks, disk, step - 1), peg_after(disks, disk, step));
}

/* Print move m, with its disk after the "#", and then the number of all moves. */
static void lanqiao1512(void) {
	const int disks = read_disks(1, 64);
	const uint64_t step = read_number("the number of a move", 1, three_peg_moves(disks));
	const int disk = disk_moved_at(step);
	const int from = peg_after(disks, disk, step - 1);
	const int to = peg_after(disks, disk, step);
	print("#%d: %c->%c\n%U\n", disk, peg_letter[from], peg_letter[to], three_peg_moves(disks));
}

/* Print each peg's number of disks, and those disks, after m moves. */
static void hdu2184(void) {
	for (Count cases = read_cases(); cases > 0; cases--) {
		const int disks = read_disks(1, MAX_DISKS);
		Steps steps = read_steps(disks);
		for (int peg = 1; peg <= 3; peg++) {
			int height = 0;
			for (int disk = disks; disk > 0; disk--) height += peg_at(disks, disk, steps) == peg;
			print("%d", height);
			for (int disk = disks; disk > 0; disk--)
				if (peg_at(disks, disk, steps) == peg) print(" %d", disk);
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

/* Draw the pegs after T moves, and print the number of all moves.
 * Disk d is 2 * d + 1 wide, and a bare peg is drawn as a disk 0. No line ends in a space. */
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

/* How many disks are on each peg after m moves? m may have 100 bits.
 * The first move is always to peg 2, so that is where an odd tower ends. */
static void uva254(void) {
	int bit[MAX_DISKS + 1] = {0};
	int peg_of[MAX_DISKS + 1] = {0};
	for (int disks = 0; next_pair(&disks, MAX_DISKS);) {
		read_long_binary(bit, disks);
		position_after(peg_of, disks, disks % 2 ? 2 : 3, bit);
		for (int peg = 1; peg <= 3; peg++)
			print("%d%c", pile_height(peg_of, disks, peg), peg < 3 ? ' ' : '\n');
	}
}

/* ==== Problems: is this position on the shortest way? ==== */

/* Is a position on the shortest way from A to C? */
static void hdu1997(void) {
	int peg_of[MAX_DISKS + 1] = {0};
	for (Count cases = read_cases(); cases > 0; cases--) {
		const int disks = read_disks(0, 64);
		read_position(peg_of, disks);
		print("%s\n", is_on_the_way(peg_of, disks, 3) ? "true" : "false");
	}
}

/* After how many moves from peg 1 to peg 2 is this position reached?
 * The moves made so far are as many as lead back to peg 1. */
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

/* After how many moves is this position reached, modulo 1000000007?
 * The moves made so far are as many as lead back to peg 1. */
static void nowcodercd30(void) {
	static int peg_of[2000001];
	const int disks = read_disks(0, 2 * MILLION);
	read_pegs_of_disks(peg_of, disks);
	const int possible = is_on_the_way(peg_of, disks, 3);
	print("%d\n", possible ? gathering_remainder(peg_of, disks, 1, 1000000007) : -1);
}

/* How many moves are left from this position, if it is on the shortest way?
 * If it is not, or if a pile is out of order, the answer is "No". */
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

/* ==== Problems: from any position ==== */

enum { GATHERED_DISKS = 1000000 };

/* Gather the disks on one peg, in the least moves, modulo 1000000.
 * The peg of the largest disk is the best, since that disk then never moves. */
static void gather_anywhere(void) {
	static int peg_of[GATHERED_DISKS + 1];
	const int disks = read_disks(1, GATHERED_DISKS);
	read_heights_then_piles(peg_of, disks);
	print("%d\n%d\n", peg_of[disks], gathering_remainder(peg_of, disks, peg_of[disks], 1000000));
}

/* Count the moves from one position to another.
 * The programs that are known to pass move the largest disk once, even where twice is shorter. */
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

/* List a shortest way from one position to another.
 * The largest disk that is out of place may go directly. But it can be shorter to move it twice,
 * by way of the third peg. So count both ways, and list the shorter one. */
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

/* Take the odd disks to peg 2, and the even ones to peg 3.
 * If they are brought there from the largest down, no move is wasted. */
static void mccme3054(void) {
	int peg_of[MAX_DISKS + 1] = {0};
	const int disks = read_disks(0, 32);
	for (int disk = 1; disk <= disks; disk++) peg_of[disk] = 1;
	for (int disk = disks; disk > 0; disk--) bring_disk(peg_of, disk, disk % 2 ? 2 : 3);
}

/* Gather up to 10 disks on the first of four pegs, in the least moves.
 * No formula is known, but there are only 4^10 positions, so they are searched. */
static void hrgena(void) {
	const int disks = read_disks(0, 10);
	int start = 0; /* a position is a number in base 4; its digit i is the peg of disk i + 1 */
	for (int i = 0; i < disks; i++) start += (read_int("the peg of a disk", 1, 4) - 1) << 2 * i;
	print("%d\n", moves_to_first_peg(start, disks));
}

/* ==== Problems: four and more pegs ==== */

/* Print the least moves on four pegs, for 1 to 12 disks. */
static void acwing96(void) {
	int d[13] = {0}, f[13] = {0}; /* the least moves for n disks, on three pegs and on four */
	for (int n = 1; n <= 12; n++) d[n] = 2 * d[n - 1] + 1;
	/* Park n - k disks, using all four pegs. Move the k largest with the three pegs that are left.
	 * Bring the parked ones back. Try every k. */
	for (int n = 1; n <= 12; n++) {
		f[n] = d[n];
		for (int k = 1; k < n; k++)
			if (2 * f[n - k] + d[k] < f[n]) f[n] = 2 * f[n - k] + d[k];
	}
	for (int n = 1; n <= 12; n++) print("%d\n", f[n]);
}

/* Print the least moves for n disks on four pegs, for each n. */
static void hdu1207(void) {
	static uint64_t f[TABLE_DISKS + 1];
	fill_moves(f);
	for (int n = 0; next_disks(&n, TABLE_DISKS);) print("%U\n", f[n]);
}

/* Print the least moves for n disks on four pegs, for each n, as numbered cases. */
static void boj9942(void) {
	static uint64_t f[TABLE_DISKS + 1];
	Count test = 0;
	fill_moves(f);
	for (int n = 0; next_disks(&n, TABLE_DISKS);) print("Case %C: %U\n", ++test, f[n]);
}

/* Print the least moves for n disks on four pegs, for each n until 0.
 * They come from a table as far as it goes, and then from the closed form. */
static void solve_four(void) {
	static uint64_t f[TABLE_DISKS + 1];
	static Big moves;
	fill_moves(f);
	for (int disks = 0; next_tower(&disks, 1000 * MILLION);) {
		if (disks <= TABLE_DISKS) {
			print_entry(f, disks);
		} else {
			four_peg_big(&moves, disks);
			print_big(&moves);
		}
	}
}

/* Print the least moves on four pegs, and the blocks that the tower is split into.
 * The path is the bottom block, and then the path of the parked disks. */
static void solve_four_path(void) {
	fill_splits();
	for (int disks = 0; next_tower(&disks, TABLE_DISKS);) {
		print("最优移动次数为: %U\noptimal path:\n", best[disks].moves);
		for (int left = disks; left > 0; left -= best[left].block) print("%d ", best[left].block);
		print("\n");
	}
}

/* Show how the table for four pegs is filled, with a row for each n.
 * A row has the candidate of each k from 1 to n, the first best one in brackets, and then f(n). */
static void solve_four_table(void) {
	const int disks = read_disks(1, 64);
	fill_splits();
	for (int n = 1; n <= disks; n++) {
		print("%d:", n);
		for (int k = 1; k <= n; k++) {
			const uint64_t candidate = 2 * best[n - k].moves + three_peg_moves(k);
			print(k == best[n].block ? " [%U]" : " %U", candidate);
		}
		print(" -> %U\n", best[n].moves);
	}
}

/* Print the least moves on four pegs, and a widely copied "path".
 * That program goes on into the block, where it should go on into the parked disks. Its path
 * describes no solution. */
static void solve_four_path_compat(void) {
	fill_splits();
	for (int disks = 0; next_tower(&disks, TABLE_DISKS);) {
		print("最优移动次数为: %U\noptimal path:\n", best[disks].moves);
		for (int left = disks; left >= 3; left = best[left].block) print("%d ", best[left].block);
		print("0 0 \n");
	}
}

/* List the least moves from A to D on four pegs, for each n until 0. */
static void solve_four_moves(void) {
	fill_splits();
	for (int disks = 0; next_four_peg_tower(&disks);)
		list_tower(move_on_four_pegs, disks, PEG_1, PEG_2, PEG_4);
}

/* Print the least moves on four pegs in full, for each n, also for 0. */
static void uva10254(void) {
	static Big moves;
	for (int disks = 0; next_disks(&disks, 1000 * MILLION);) {
		four_peg_big(&moves, disks);
		print_big(&moves);
	}
}

/* Print the least moves for n disks on four pegs, modulo 9901. */
static void boj1607(void) {
	const uint64_t disks = read_number("the number of disks", 0, (uint64_t)MILLION * MILLION);
	print("%U\n", four_peg_remainder(disks, 9901));
}

/* Print the least moves for n disks on four pegs, modulo 1000007. */
static void luogu1573(void) {
	const uint64_t disks = read_number("the number of disks", 0, (uint64_t)MILLION * MILLION);
	print("%U\n", four_peg_remainder(disks, 1000007));
}

/* Print the Frame-Stewart number for n disks and p pegs, until "0 0".
 * Only 0 pegs end the input: a case may have 0 disks, and its answer is 0. */
static void uva10444(void) {
	Count test = 0;
	for (int disks = 0, pegs = 0; next_disks_and_pegs(&disks, &pegs);)
		print("Case %C: %U\n", ++test, frame_stewart(disks, pegs));
}

/* Print the Frame-Stewart number for n disks and p pegs, with all digits. */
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

/* List the moves of n disks from the first to the last of m pegs. */
static void sgu202(void) {
	const int disks = read_disks(1, 64);
	print_solution(disks, read_int("the number of pegs", 4, TABLE_PEGS));
}

/* List the moves of n disks from the first to the last of m pegs, for each case. */
static void zoj2338(void) {
	for (Count test = 0, cases = read_cases(); test < cases; test++) {
		const int disks = read_disks(1, 64);
		const int pegs = read_int("the number of pegs", 4, TABLE_PEGS);
		if (test > 0) print("\n");
		print_solution(disks, pegs);
	}
}

/* ==== Problems: restricted moves ==== */

/* Print the least moves for n disks, if a disk may move only to a peg beside its own. */
static void hdu2064(void) {
	for (int disks = 0; next_disks(&disks, 40);) print("%U\n", row_moves(disks));
}

/* The pegs stand in a row, and the largest disk may lie on any other. How many moves?
 * The others cross only once. While they stand in the middle, it steps over them in two moves. */
static void hdu2077(void) {
	for (Count cases = read_cases(); cases > 0; cases--)
		print("%U\n", row_moves(read_disks(1, 41) - 1) + 2);
}

/* List the moves from left to right, and print their number. */
static void nowcodercd22(void) {
	const int disks = read_listed_disks(3);
	list_tower(move_tower, disks, PEG_1, PEG_2, PEG_3);
	print("It will move %U steps.\n", row_moves(disks));
}

/* List the moves from peg 1 to peg 3, if disk 1 may never lie on peg 2. */
static void mccme3053(void) {
	list_tower(move_unfairly, read_disks(1, 20), 1, 2, 3);
}

/* Each move is the first one allowed in a given order. When is the tower whole again?
 * Every second move is one of disk 1, and only there is any choice left. */
static void luogu4285(void) {
	const int disks = read_disks(1, 40);
	int favourite[4] = {0};
	for (int rank = 1, from = 0, to = 0; rank <= 6; rank++) {
		read_new_move(&from, &to);
		if (favourite[from] == 0) favourite[from] = to;
	}
	print("%U\n", ranked_game_moves(disks, favourite));
}

/* The price of a move, or of staying on a peg. 3 * 2^45 * 10^5 < 2^64, so 45 disks are safe. */
static uint64_t read_price(int stays) {
	if (stays) return read_number("the price of staying on a peg", 0, 0);
	return read_number("the price of a move", 0, 100000);
}

/* What is the lowest cost of n disks from peg 1 to peg 3, if each move has a price? */
static void cf392b(void) {
	uint64_t price[4][4] = {{0}};
	for (int from = 1; from <= 3; from++)
		for (int to = 1; to <= 3; to++) price[from][to] = read_price(from == to);
	print("%U\n", cheapest_tower(read_disks(0, 45), price));
}

/* ==== Problems: equal disks ==== */

/* Print the least moves for a tower with two alike disks of each of n sizes.
 * Every move is made twice, so that is 2 * (2^n - 1). */
static void luogu1096(void) {
	static Big moves;
	three_peg_big(&moves, read_int("the number of sizes", 0, MILLION));
	big_scale(&moves, 2, 0);
	print_big(&moves);
}

/* Print the least moves, modulo m, if equal disks must end in their first order. */
static void poj3601(void) {
	static int copies[100001];
	for (int sizes = 0; next_int(&sizes, "the number of sizes", 100000);) {
		const uint64_t modulus = read_number("the modulus", 1, 1000000000);
		for (int size = 1; size <= sizes; size++)
			copies[size] = read_int("the number of disks of a size", 1, 1000000000);
		print("%U\n", ordered_tower_moves(copies, sizes, modulus));
	}
}

/* Print the least moves round a cycle, if equal disks must end in their first order. */
static void hdu2587(void) {
	for (int sizes = 0; next_int(&sizes, "the number of sizes", MILLION);) {
		const uint64_t copies = read_number("the number of disks of a size", 0, MAX_UINT64);
		print("%U\n", ordered_cycle_moves(sizes, copies, 20090308));
	}
}

/* ==== Problems: replaying a given solution ==== */

/* Replay a list of moves, and say how it ends.
 * Print p if move p completes the tower on peg 3, or -p if it is illegal, whichever comes first;
 * otherwise 0. Later moves must still be read. */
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

/* How many balls fit on n pegs, if neighbours must add up to a square? */
static void uva10276(void) {
	for (Count cases = read_cases(); cases > 0; cases--)
		print("%d\n", most_balls(read_int("the number of pegs", 1, 40000)));
}

/* Sort a shuffled pile onto peg 3. Any disk may lie on any other.
 * For each size from the largest down, shift what covers it between pegs 1 and 2, and take it to
 * peg 3: at most n * (n + 1) / 2 moves. */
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

/* Find the least moves of any puzzle, by a search of all its positions. */
static void solve_search(void) {
	for (Puzzle puzzle; next_puzzle(&puzzle);) {
		uint8_t *const back = (uint8_t *)allocate((size_t)puzzle.positions, 1);
		print("%d\n", search(&puzzle, 2, back));
		free(back);
	}
}

/* List a shortest solution of any puzzle, by a search of all its positions.
 * After a search from the goal alone, every move in back[] leads towards the goal. */
static void solve_search_moves(void) {
	for (Puzzle puzzle; next_puzzle(&puzzle);) {
		uint8_t *const back = (uint8_t *)allocate((size_t)puzzle.positions, 1);
		const int moves = search(&puzzle, 1, back);
		print("%d\n", moves);
		for (int made = 0, here = puzzle.start; made < moves; made++) {
			const int from = back[here] / 10, to = back[here] % 10;
			int unit = 1; /* of the top disk's digit */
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
	const char *title, *chinese; /* what it asks, in two languages */
} Problem;

/* By idea, from easy to hard. A row with only a title starts a group. */
static const Problem problems[] = {
	{NULL, NULL, "Three-peg counts", "三柱：求步数"},
	{"count", solve_count, "Least moves with three pegs", "三柱的最少步数（经典汉诺塔）"},
	{"beecrowd2251", beecrowd2251, "Least moves, as numbered tests", "最少步数，每组带编号"},
	{"hdu1995", hdu1995, "How often one disk moves", "某个盘子移动几次"},
	{"hdu1996", hdu1996, "How many positions there are", "共有多少种状态"},
	{"nyoj88", nyoj88, "Least moves, last six digits", "最少步数的末六位"},
	{"luogu1760", luogu1760, "Least moves, in full", "最少步数，高精度"},
	{"nowcoderhanoi", nowcoderhanoi, "Moves between each pair of pegs", "每两根柱子之间的步数"},
	{NULL, NULL, "Three-peg listings", "三柱：列出步骤"},
	{"moves", solve_moves, "The moves, from A to C", "经典汉诺塔：列出从 A 到 C 的步骤"},
	{"textbook", one_tower, "The moves, in any words", "列出步骤，写法不限"},
	{"steps", solve_steps, "The moves, numbered, in Chinese", "列出步骤，带中文编号"},
	{"pta717", pta717, "The moves, without recursion", "列出步骤，不用递归"},
	{"franceioihanoi", one_tower, "The moves, from 1 to 3", "列出从 1 到 3 的步骤"},
	{"mccme3050", one_tower, "The moves, as three numbers", "列出步骤，每步三个数"},
	{"ytu2021", one_tower, "The moves, in sentences", "列出步骤，写成句子"},
	{"dotcpp2056", one_tower, "The moves, with numbered pegs", "列出步骤，柱子用数字"},
	{"codeup3420", one_tower, "The moves, the disk first", "列出步骤，盘号在前"},
	{"jungol1161", one_tower, "The moves, with disk and arrow", "列出步骤，带盘号和箭头"},
	{"tioj1355", one_tower, "The moves, numbered", "列出步骤，带编号"},
	{"zerojudgea227", zerojudgea227, "The moves, for many towers", "列出多组步骤"},
	{"cses2165", count_then_moves, "The count, then the moves", "先步数，后步骤"},
	{"boj11729", count_then_moves, "The count, then a million moves", "先步数，后百万步骤"},
	{"boj1914", boj1914, "A big count, and the moves if few", "高精度步数，盘少时列出步骤"},
	{"bailian4147", bailian4147, "Named pegs, to the third", "柱名由输入给出，移到第三根"},
	{"ybt1205", ybt1205, "Named pegs, to the second", "柱名由输入给出，移到第二根"},
	{"noi6261", NULL, NULL, NULL},
	{"pepcodinghanoi", pepcodinghanoi, "Pegs named by numbers", "柱名是输入的数字"},
	{"uva10017", uva10017, "The pegs after every move", "每一步之后的状态"},
	{NULL, NULL, "Judges that take a function", "提交函数的题目"},
	{"gfghanoi", gfghanoi, "Return the least moves", "返回最少步数"},
	{"gfgtoh", gfgtoh, "Print the moves, return their number", "输出步骤，返回步数"},
	{"leetcode0806", leetcode0806, "Move the tower between lists", "在列表之间移动盘子"},
	{"programmers12946", list_of_moves, "Return the moves, as pairs", "以数对返回步骤"},
	{"code360hanoi", list_of_moves, "Return pairs, to either peg", "返回数对，目标柱任选"},
	{"interviewbithanoi", interviewbithanoi, "Return the moves, with their disks",
	 "返回步骤和盘号"},
	{"lintcode169", list_of_moves, "Return the moves, as sentences", "以句子返回步骤"},
	{"nowcodernc67", list_of_moves, "Return the moves, left to right", "返回从左到右的步骤"},
	{"freecodecamphanoi", freecodecamphanoi, "Return every position, as text",
	 "以文本返回每个状态"},
	{NULL, NULL, "The m-th move, the position after m moves", "第 m 步，以及 m 步之后的状态"},
	{"hdu2175", hdu2175, "The disk of move m", "第 m 步移动哪个盘子"},
	{"boj23250", boj23250, "The pegs of move k", "第 k 步的起止柱"},
	{"hdu2511", hdu2511, "Move m in full", "第 m 步的盘号和起止柱"},
	{"lanqiao1512", lanqiao1512, "Move m, and the count", "第 m 步和总步数"},
	{"paizahanoi", paizahanoi, "The piles after t moves", "t 步之后的状态"},
	{"codingamehanoi", codingamehanoi, "A picture after T moves", "画出 T 步之后的状态"},
	{"hdu2184", hdu2184, "The position after m moves", "m 步之后的状态"},
	{"spojhan01", spojhan01, "The position, bound for peg 2", "k 步之后的状态，目标是 2 号柱"},
	{"uva254", uva254, "Pile heights, for a 100-bit m", "各柱的盘数，m 可达 100 位二进制"},
	{NULL, NULL, "Is this position on the shortest way, and where",
	 "某状态是否在最短路径上，在哪一步"},
	{"hdu1997", hdu1997, "Is a position on the way?", "某状态是否在最短路径上"},
	{"timus1054", timus1054, "Moves before a position", "到达某状态用了几步"},
	{"nowcodercd30", nowcodercd30, "Moves before a position, modulo", "到达某状态用了几步，取模"},
	{"thathanoi", thathanoi, "Moves after a position", "从某状态起还要几步"},
	{"boj15075", NULL, NULL, NULL},
	{NULL, NULL, "From any position", "从任意状态出发"},
	{"poj1920", gather_anywhere, "Gather the disks, in 16 MB", "把盘子并到一起，内存 16 MB"},
	{"boj2270", gather_anywhere, "Gather the disks on one peg", "把盘子并到一根柱子上"},
	{"uva10795", uva10795, "Moves between two positions", "两个状态之间的步数"},
	{"mccme3054", mccme3054, "Odd and even disks apart", "把奇偶盘子分开"},
	{"luogu1242", luogu1242, "The way between two positions", "两个状态之间的步骤"},
	{"hrgena", hrgena, "Gather the disks, with four pegs", "四柱时把盘子并到一起"},
	{NULL, NULL, "Four and more pegs", "四柱和多柱"},
	{"acwing96", acwing96, "Four pegs, 1 to 12 disks", "四柱（四塔），1 到 12 个盘子"},
	{"poj1958", NULL, NULL, NULL},
	{"hdu1207", hdu1207, "Four pegs, up to 64 disks", "四柱（四塔），最多 64 个盘子"},
	{"boj9942", boj9942, "Four pegs, up to 1,000 disks", "四柱（四塔），最多 1000 个盘子"},
	{"four", solve_four, "Least moves with four pegs", "四柱（四塔）的最少步数"},
	{"four-table", solve_four_table, "The table, with every candidate",
	 "四柱的递推表，列出每个候选值"},
	{"four-path", solve_four_path, "Least moves, and the optimal path",
	 "四柱的最优移动次数和拆分方案"},
	{"four-path-compat", solve_four_path_compat, "A widely copied path line",
	 "四柱时一种流传很广的 path 写法"},
	{"four-moves", solve_four_moves, "The moves, from A to D",
	 "四柱（四塔），列出从 A 到 D 的步骤"},
	{"uva10254", uva10254, "Four pegs, past 128 bits", "四柱（四塔），超过 128 位"},
	{"boj1607", boj1607, "Four pegs, modulo 9901", "四柱（四塔），模 9901"},
	{"luogu1573", luogu1573, "Four pegs, modulo 1000007", "四柱（四塔），模 1000007"},
	{"uva10444", uva10444, "Frame-Stewart, up to 20 pegs", "多柱，最多 20 根"},
	{"pegs", solve_pegs, "Frame-Stewart, any pegs", "多柱，柱数不限"},
	{"sgu202", sgu202, "The moves with up to 65 pegs", "多柱，列出步骤，最多 65 根"},
	{"zoj2338", zoj2338, "Up to 65 pegs, many cases", "多柱，列出多组步骤"},
	{NULL, NULL, "Restricted moves: in a row, in a cycle, by priority, at a cost",
	 "受限的移动：相邻、循环、优先级、花费"},
	{"hdu2064", hdu2064, "Pegs in a row: adjacent moves only", "柱子排成一行，只能移到相邻柱"},
	{"hdu2077", hdu2077, "In a row, largest disk on top", "只能移到相邻柱，最大盘可放在上面"},
	{"eolymp2170", one_tower, "The moves, in a row", "列出步骤，只能移到相邻柱"},
	{"tioj1356", one_tower, "The moves, in a row, numbered", "只能移到相邻柱，步骤带编号"},
	{"nowcodercd22", nowcodercd22, "The moves, from left to right", "只能移到相邻柱，从左到右"},
	{"mccme3052", one_tower, "The moves, in a cycle", "列出步骤，只能单向循环移动"},
	{"mccme3053", mccme3053, "The smallest disk avoids peg 2", "最小盘不能放在 2 号柱"},
	{"cf392b", cf392b, "Moves at a cost", "每种移动各有花费"},
	{"luogu4285", luogu4285, "Moves by priority", "按优先级移动"},
	{"poj3572", NULL, NULL, NULL},
	{"bzoj1019", NULL, NULL, NULL},
	{"boj1155", NULL, NULL, NULL},
	{NULL, NULL, "Equal disks", "相同的盘子"},
	{"luogu1096", luogu1096, "Two alike disks of each size", "双塔：每种大小两个盘子"},
	{"poj3601", poj3601, "Equal disks, kept in order", "有相同的盘子，顺序不变"},
	{"hdu2587", hdu2587, "Equal disks, in a cycle", "有相同的盘子，单向循环"},
	{NULL, NULL, "Replaying a given solution", "模拟给出的步骤"},
	{"zoj2954", zoj2954, "Replay a list of moves", "按给出的步骤模拟"},
	{NULL, NULL, "Other games with pegs", "其他柱子游戏"},
	{"uva10276", uva10276, "Balls that add up to squares", "相邻两球之和是平方数"},
	{"hdu1329", NULL, NULL, NULL},
	{"beecrowd1166", NULL, NULL, NULL},
	{"boj15500", boj15500, "Sort a shuffled pile", "把乱序的盘子排好"},
	{NULL, NULL, "Searching any puzzle", "搜索任意局面"},
	{"search", solve_search, "Least moves, by search", "用搜索求最少步数"},
	{"search-moves", solve_search_moves, "The moves, by search", "用搜索列出步骤"},
};

enum { PROBLEM_ROWS = sizeof problems / sizeof *problems };

typedef struct {
	const char *problem, *line, *names, *rule;
} Wording;

/* How each listing words a move. A cut gets its printf from here. */
static const Wording wordings[] = {
	{"moves", "%f -> %t", "A,B,C", "any"},
	{"steps", "第%n步:将%d号盘子%f---->%t", "1,2,3", "any"},
	{"textbook", "Move disk %d from %f to %t", "A,B,C", "any"},
	{"pta717", "%f -> %t", "a,b,c", "any"},
	{"franceioihanoi", "%f -> %t", "1,2,3", "any"},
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

/* NULL for a problem that has none. */
static const Wording *find_wording(const Problem *problem) {
	for (size_t row = 0; row < sizeof wordings / sizeof *wordings; row++)
		if (strcmp(wordings[row].problem, problem->name) == 0) return &wordings[row];
	return NULL;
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

/* How many letters must be added, dropped or changed to turn one name into the other. */
static int name_distance(const char *typed_name, const char *known_name) {
	char typed[NAME_MAX_LENGTH];
	char known[NAME_MAX_LENGTH];
	const int typed_length = plain_name(typed_name, typed);
	const int known_length = plain_name(known_name, known);
	int edits[NAME_MAX_LENGTH +
			  1]; /* from the letters typed so far to each prefix of the known name */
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

/* The least distance from a name to that of a problem. */
static int nearest_distance(const char *name) {
	int nearest = NAME_MAX_LENGTH;
	for (const Problem *row = problems; row < problems + PROBLEM_ROWS && nearest > 0; row++)
		if (row->name && name_distance(name, row->name) < nearest)
			nearest = name_distance(name, row->name);
	return nearest;
}

/* Is a name in ASCII, and a slip or two from that of a problem? */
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

/* `line` is that of stdin on which the name stands, or 0. */
static void refuse_name(const char *name, unsigned long line) {
	fputs("solver: ", stderr);
	if (line > 0) fprintf(stderr, "line %lu: ", line);
	fprintf(stderr, "no problem is named %s%s", quoted(name, strlen(name)),
			is_near_a_name(name) ? "; nearest:" : "");
	print_nearest(stderr, name);
	fputs(" (--list shows all; judge.sh --find searches the titles)\n", stderr);
	exit(2);
}

/* What people say for a problem, and its name. An alias, by contrast, is a judge's own problem. */
static const char *const nicknames[][2] = {
	{"three", "count"}, {"三柱", "count"},      {"三柱汉诺塔", "count"},
	{"四柱", "four"},   {"四柱汉诺塔", "four"},
};

/* NULL if no problem has that name. */
static const Problem *problem_named(const char *name) {
	for (size_t i = 0; i < sizeof nicknames / sizeof *nicknames; i++)
		if (name_distance(name, nicknames[i][0]) == 0) name = nicknames[i][1];
	const Problem *row = problems;
	while (!row->name || name_distance(name, row->name) > 0)
		if (++row == problems + PROBLEM_ROWS) return NULL;
	while (!row->solve) row--;
	return row;
}

static const Problem *find_problem(const char *name) {
	if (!problem_named(name)) refuse_name(name, 0);
	return problem_named(name);
}

/* A name may be two words, as in "AcWing 96". NULL if these are none. */
static const Problem *problem_in_two_words(const char *first, const char *second) {
	char name[NAME_MAX_LENGTH] = "";
	const size_t length = strlen(first);
	if (length + strlen(second) >= sizeof name) return NULL;
	memcpy(name, first, length + 1);
	memcpy(name + length, second, strlen(second) + 1);
	return problem_named(name);
}

/* Is a word the start of a name, with only the number to come? */
static int is_site(const char *name) {
	for (const Problem *row = problems; row < problems + PROBLEM_ROWS; row++) {
		const char *const number = row->name ? strpbrk(row->name, "0123456789") : NULL;
		if (number && problem_in_two_words(name, number)) return 1;
	}
	return 0;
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

/* The tables as lines key=value, for other programs. Each problem's lines start with its name. */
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

/* ==== Listings in the caller's own words ==== */

/* What the options say; NULL where one is not given. */
typedef struct {
	const char *line, *before, *after, *names, *goal, *rule;
} Options;

static Options own;

/* Ends the run over a wrong call. `text` is what the caller gave. */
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
			require_call(width > LONGEST_LINE ||
							 (!zero && *at && strchr(width > 0 ? "dftn" : "dftn%", *at)),
						 option, pattern, "after % comes d, f, t, n or %, or a width as in %4n");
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

/* In a line before or after the moves, the fields speak of the whole tower. */
static void print_summary(const char *pattern, int disks, int goal, uint64_t moves) {
	moves_made = moves;
	if (pattern) put_pattern(pattern, disks, 1, goal);
	if (pattern) put_char('\n');
	moves_made = 0;
}

/* Puts the options to use, in place of the wording `usual`. Returns the goal. */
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

static void count_under_rule(void) {
	enum { MOST_RULED_DISKS = 10000 };
	static Big moves;
	require_call(!own.line && !own.before && !own.after, "the problem", "count",
				 "it takes only --rule, --goal and --names");
	const int goal = use_own_words(find_wording(find_problem("moves")), 3);
	for (int disks = 0; next_tower(&disks, MOST_RULED_DISKS);) {
		ruled_big(&moves, disks, 1, goal);
		print_big(&moves);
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
	if (pegs == 4) fill_splits();
	for (int disks = 0;
		 pegs == 3 ? next_listed_tower(&disks, goal) : next_four_peg_tower(&disks);) {
		const uint64_t moves = pegs == 3 ? ruled_moves(disks, 1, goal) : best[disks].moves;
		print_summary(own.before, disks, goal, moves);
		list_tower(pegs == 3 ? move_tower : move_on_four_pegs, disks, 1, goal == 2 ? 3 : 2, goal);
		print_summary(own.after, disks, goal, moves);
	}
}

/* ==== Main ==== */

#define VERSION "1.3.0"

static const char usage[] =
	"usage: solver NAME            solve NAME; stdin is as its judge gives it\n"
	"       solver NAME INPUT...   solve NAME, with the arguments as its input\n"
	"       solver --list          every problem: name, title and aliases\n"
	"       solver --describe      the same and more, as lines key=value\n"
	"       solver --which NAME    the problem that a name or an alias stands for\n"
	"       solver --nearest NAME  the names that are most like it\n"
	"       solver --help | --version\n"
	"\n"
	"Before the name, these reword `moves` and `four-moves`:\n"
	"  --line PATTERN    the line for a move: %d is the disk, %f and %t the pegs,\n"
	"                    %n the move's number, %% a percent sign; %4n fills 4 columns\n"
	"  --before PATTERN  a line before the moves of each case, where %n is their total\n"
	"  --after PATTERN   the same, after them; any line has at most 1000 bytes\n"
	"  --names A,B,C     the names of the pegs\n"
	"  --goal NAME       where the tower ends; it starts on the first peg\n"
	"  --rule RULE       for three pegs: any, row, cycle, star, or moves as in AB,BC,CA\n"
	"The last three also go with `count`, for up to 10000 disks.\n"
	"\n"
	"With no argument it prints no prompt and waits for stdin. The first word decides:\n"
	"  a name     that problem, on the rest of the input\n"
	"  a number   `four`: the least moves with four pegs, for each number until 0\n"
	"  nothing    `acwing96`; at a terminal, press Ctrl-D (Windows: Ctrl-Z, Enter)\n"
	"\n"
	"examples:\n"
	"  solver count 64             18446744073709551615\n"
	"  solver moves 3              the seven moves from A to C\n"
	"  solver search 8 4 row A D   176\n"
	"  echo \"pegs 10 5\" | solver   31\n"
	"\n"
	"Names ignore letter case, spaces, '-' and '_': `solver HDU 1207 64` works too.\n"
	"Exit status: 0 solved; 1 bad input or a failed write; 2 wrong call.\n";

static const char chinese_usage[] =
	"用法：solver 题目              解这道题；标准输入与评测网站给的相同\n"
	"      solver 题目 输入...      解这道题，以参数作为输入\n"
	"      solver --list            列出全部题目：名字、标题和别名\n"
	"      solver --describe        同上但更详细，每行一个 key=value\n"
	"      solver --which 名字      这个名字或别名指哪道题\n"
	"      solver --nearest 名字    与它最相近的名字\n"
	"      solver --help | --version\n"
	"\n"
	"下列选项写在题目之前，可改变 moves 和 four-moves 的写法：\n"
	"  --line 格式     每一步的写法：%d 是盘号，%f 和 %t 是起止柱，\n"
	"                  %n 是第几步，%% 是百分号；%4n 占 4 列\n"
	"  --before 格式   每组步骤之前的一行，其中 %n 是总步数\n"
	"  --after 格式    同上，放在步骤之后；每行最多 1000 字节\n"
	"  --names A,B,C   柱子的名字\n"
	"  --goal 柱名     塔最后所在的柱子；起点是第一根\n"
	"  --rule 规则     用于三根柱子：any、row、cycle、star，或 AB,BC,CA 这样的列表\n"
	"后三个选项也可用于 count，最多 10000 个盘子。\n"
	"\n"
	"不带参数时不显示提示，直接等待标准输入，由第一个词决定：\n"
	"  题目名字   用其余的输入解这道题\n"
	"  数字       four：对每个数给出四柱的最少步数，读到 0 为止\n"
	"  没有输入   acwing96；在终端里按 Ctrl-D（Windows：Ctrl-Z 再回车）\n"
	"\n"
	"例子：\n"
	"  solver count 64             18446744073709551615\n"
	"  solver moves 3              从 A 到 C 的七步\n"
	"  solver search 8 4 row A D   176\n"
	"  echo \"pegs 10 5\" | solver   31\n"
	"\n"
	"名字不分大小写，并忽略空格、- 和 _；也可以写 三柱、四柱。\n"
	"退出码：0 已解出；1 输入有误或写入失败；2 用法错误。\n";

/* The arguments that stand in for the input. */
static char **input_arguments;

/* Their bytes, with a blank after each argument. */
static int next_argument_byte(void) {
	if (!*input_arguments) return EOF;
	if (**input_arguments) return (unsigned char)*(*input_arguments)++;
	input_arguments++;
	return ' ';
}

/* The problem that the first word of stdin asks for. */
static const Problem *problem_on_stdin(void) {
	/* A judge that gives no input may close stdin, so here an unreadable one counts as empty. */
	if (ungetc(getchar(), stdin) == EOF || !has_word()) return find_problem("acwing96");
	const int letter = word.text[0] | 0x20; /* in lower case */
	const int is_name = (letter >= 'a' && letter <= 'z') || problem_named(word.text);
	if (!is_name || strlen(word.text) != (size_t)word.length) return find_problem("four");
	const Word first = word;
	const Problem *problem = problem_named(read_word());
	if (!problem && is_site(first.text)) problem = problem_in_two_words(first.text, read_word());
	if (!problem) refuse_name(first.text, first.line);
	return problem;
}

/* The problem that the first one or two arguments name. The others are its input. */
static const Problem *problem_in_arguments(char **arguments) {
	const int has_two = arguments[1] && !problem_named(arguments[0]) && is_site(arguments[0]);
	const Problem *const problem =
		has_two ? problem_in_two_words(arguments[0], arguments[1]) : NULL;
	input_arguments = arguments + (problem ? 2 : 1);
	return problem ? problem : find_problem(arguments[0]);
}

/* Carries out a call that starts with an option, followed by `more` arguments. */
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
