/* The plain side of the seam. In a cut, each declaration here takes the place of the one of the
 * same name in solver.c. NAME_RULE does so for a wording with that rule. The macros at the end are
 * written out wherever solver.c calls them, so a cut never shows one. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* What a cut has from solver.c, as far as this file needs to know it. */
typedef int Puzzle;
typedef int Peg;
Puzzle puzzle_of(int disks, int pegs, const char *rule, const char *start, const char *goal);
void print_move(int disk, int from, int to);

/* The cutter turns %U into the conversion that the judge needs. */
#pragma GCC diagnostic ignored "-Wformat"
#pragma GCC diagnostic ignored "-Wformat-extra-args"
#pragma GCC diagnostic ignored "-Wunused-function"

/* ==== Big numbers ==== */

enum { BIG_LIMBS = 14000 };

/* A big integer. Each limb is one decimal digit, and limb[0] is the lowest. */
typedef struct {
	int size;
	int limb[BIG_LIMBS];
} Big;

/* Sets big to big * factor + addend, one digit at a time. */
static void big_scale(Big *big, int factor, int addend) {
	for (int i = 0, carry = addend; i < big->size || carry > 0; i++, carry /= 10) {
		if (i == big->size) big->limb[big->size++] = 0;
		carry += big->limb[i] * factor;
		big->limb[i] = carry % 10;
	}
}

/* Sets big to 2^exponent. Multiplying by 1024 doubles it ten times in one step. */
static void big_power_of_two(Big *big, int exponent) {
	big->size = 0;
	big_scale(big, 1, 1 << (exponent % 10));
	for (int i = 0; i < exponent / 10; i++) big_scale(big, 1024, 0);
}

static void big_set(Big *big, int value) {
	big->size = 1;
	big_scale(big, 0, value);
}

static void print_big(const Big *big) {
	for (int i = big->size - 1; i >= 0; i--) putchar('0' + big->limb[i]);
	putchar('\n');
}

/* ==== Input and output ==== */

static int read_int(void) {
	int value = 0;
	return scanf("%d", &value) == 1 ? value : 0;
}

static uint64_t read_number(void) {
	uint64_t value = 0;
	return scanf("%U", &value) == 1 ? value : 0;
}

/* Reads a big integer and converts it to binary, where bit[1] is the lowest bit. Each division by 2
 * leaves the next bit as the remainder. */
static void read_long_binary(int *bit, int bits) {
	char digits[50];
	if (scanf("%49s", digits) != 1) return;
	for (int place = 1; place <= bits; place++) {
		bit[place] = 0;
		for (char *digit = digits; *digit; digit++) {
			const int part = 10 * bit[place] + *digit - '0';
			*digit = (char)('0' + part / 2);
			bit[place] = part % 2;
		}
	}
}

/* Reads a number and converts it to binary, where bit[1] is the lowest bit. */
static void read_binary(int *bit, int bits) {
	uint64_t number = 0;
	if (scanf("%U", &number) != 1) return;
	for (int place = 1; place <= bits; place++, number /= 2) bit[place] = (int)(number % 2);
}

/* Reads three piles. Each pile is its height, followed by its disks. */
static void read_position(int *peg_of) {
	for (int peg = 1; peg <= 3; peg++)
		for (int left = read_int(); left > 0; left--) peg_of[read_int()] = peg;
}

/* Reads the three heights, and then the three piles. */
static void read_heights_then_piles(int *peg_of) {
	int height[4];
	for (int peg = 1; peg <= 3; peg++) height[peg] = read_int();
	for (int peg = 1; peg <= 3; peg++)
		for (int left = height[peg]; left > 0; left--) peg_of[read_int()] = peg;
}

/* Reads three piles of cups, each after its height. Cup 1 plays the part of the largest disk. */
static void read_cups(int *peg_of, int cups) {
	for (int peg = 1; peg <= 3; peg++)
		for (int left = read_int(); left > 0; left--) peg_of[cups + 1 - read_int()] = peg;
}

/* Reads a word with the letter of each disk's peg, and returns the number of disks. */
static int read_letters(int *peg_of) {
	char letters[100];
	int disks = 0;
	if (scanf("%99s", letters) != 1) return 0;
	for (; letters[disks] >= 'A' && letters[disks] <= 'C'; disks++)
		peg_of[disks + 1] = letters[disks] - 'A' + 1;
	return disks;
}

/* Reads a move such as AB. */
static void read_new_move(int *from, int *to) {
	char letters[3];
	if (scanf("%2s", letters) != 1) return;
	*from = letters[0] - 'A' + 1;
	*to = letters[1] - 'A' + 1;
}

static int next_puzzle(Puzzle *puzzle) {
	char rule[300], start[20], goal[20];
	int n = 0, pegs = 0;
	if (scanf("%d %d %299s %19s %19s", &n, &pegs, rule, start, goal) != 5 || n == 0) return 0;
	*puzzle = puzzle_of(n, pegs, rule, start, goal);
	return 1;
}

static char peg_name[4][16];

static void read_peg_names(void) {
	for (int peg = 1; peg <= 3; peg++)
		if (scanf("%15s", peg_name[peg]) != 1) return;
}

/* ==== Searching ==== */

/* A breadth-first search from `start` to state 0, in which all disks are on the first peg. */
static int moves_to_first_peg(int start, int disks) {
	static int queue[1 << 20];
	static unsigned char level[1 << 20]; /* 1 + the moves to a state, or 0 if not reached yet */
	int queued = 0;
	queue[queued++] = start;
	level[start] = 1;
	for (int done = 0; level[0] == 0; done++) {
		const int here = queue[done];
		int top[4] = {disks, disks, disks, disks}; /* the digit of each peg's smallest disk */
		for (int i = disks - 1; i >= 0; i--) top[(here >> 2 * i) % 4] = i;
		for (int from = 0; from < 4; from++) {
			for (int to = 0; to < 4; to++) {
				if (top[from] >= top[to]) continue;
				const int next = here + (to - from) * (1 << 2 * top[from]);
				if (level[next] > 0) continue;
				level[next] = (unsigned char)(level[here] + 1);
				queue[queued++] = next;
			}
		}
	}
	return level[0] - 1;
}

/* ==== Listings ==== */

/* The largest disk cannot go from one end of the row to the other, so it stops on the middle peg.
 * The smaller disks cross the row three times to make room for it. */
static void move_tower_row(int disks, Peg from, Peg via, Peg to) {
	if (disks == 0) return;
	move_tower_row(disks - 1, from, via, to);
	print_move(disks, from, via);
	move_tower_row(disks - 1, to, via, from);
	print_move(disks, via, to);
	move_tower_row(disks - 1, from, via, to);
}

/* Moving a tower to the next peg is the usual recursion. To go two pegs forward, the largest disk
 * must stop on the peg in between, and the smaller disks move three times to make room for it. */
static void move_tower_cycle(int disks, Peg from, Peg via, Peg to) {
	if (disks == 0) return;
	if (to == from % 3 + 1) {
		move_tower_cycle(disks - 1, from, to, via);
		print_move(disks, from, to);
		move_tower_cycle(disks - 1, via, from, to);
	} else {
		move_tower_cycle(disks - 1, from, via, to);
		print_move(disks, from, via);
		move_tower_cycle(disks - 1, to, via, from);
		print_move(disks, via, to);
		move_tower_cycle(disks - 1, from, via, to);
	}
}

static const int is_allowed[4][4] = {{0}}; /* [from][to] */

/* The number of moves that move_tower makes. */
static uint64_t ruled_moves(int disks, int from, int to) {
	const int via = 6 - from - to;
	if (disks == 0) return 0;
	if (is_allowed[from][to])
		return ruled_moves(disks - 1, from, via) + 1 + ruled_moves(disks - 1, via, to);
	return 2 * ruled_moves(disks - 1, from, to) + ruled_moves(disks - 1, to, from) + 2;
}

/* ==== Macros ==== */

/* NOLINTBEGIN(bugprone-macro-parentheses): they are written out, for people to read */
/* clang-format off */
#define Count int
#define MovesMade uint64_t
#define peg_at peg_after
#define read_moves_made(disks) read_number()
#define Peg int
#define PEG_1 1
#define PEG_2 2
#define PEG_3 3
#define PEG_4 4
#define print printf
#define allocate calloc
#define print_entry(table, disks) printf("%U\n", table[disks])
#define print_disks(disks, count) for (int i = 0; i < count; i++) printf(" %d", disks[i])
#define move_by_rule move_tower
#define is_allowed(from, to) is_allowed[from][to]
#define move_block(parked, disks, from, via, to) move_tower(disks, from, via, to)

#define read_int(what, least, most) read_int()
#define read_number(what, least, most) read_number()
#define read_disks(least, most) read_int()
#define read_listed_disks(goal) read_int()
#define read_new_disk(peg_of, disks) read_int()
#define read_peg_numbers() read_peg_names()
#define read_cases() read_int()
#define read_price(stays) read_int()
#define read_position(peg_of, disks) read_position(peg_of)
#define read_letters(peg_of, least, most) read_letters(peg_of)
#define read_heights_then_piles(peg_of, disks) read_heights_then_piles(peg_of)

#define next_cases(cases) scanf("%d", cases) == 1
#define next_int(value, what, most) scanf("%d", value) == 1
#define next_disks(disks, most) scanf("%d", disks) == 1
#define next_tower(disks, most) scanf("%d", disks) == 1 && *disks > 0
#define next_tower_until_0_0(disks, most) scanf("%d", disks) == 1 && *disks > 0
#define next_listed_tower(disks, goal) scanf("%d", disks) == 1 && *disks > 0
#define next_four_peg_tower(disks) scanf("%d", disks) == 1 && *disks > 0
#define next_tower_and_pegs(disks, pegs, most) scanf("%d %d", disks, pegs) == 2 && *disks > 0
#define next_disks_and_pegs(disks, pegs) scanf("%d %d", disks, pegs) == 2 && *pegs > 0
#define next_move_and_tower(step, disks) scanf("%U %d", step, disks) == 2 && *disks > 0
#define next_letters(peg_of) read_letters(peg_of)
/* clang-format on */
/* NOLINTEND(bugprone-macro-parentheses) */
