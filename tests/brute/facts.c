/* What the adapters ask, answered twice: by search, and by a recurrence that the tests hold to the
 * search. Where there is a choice, the recurrence goes another way than solver.c does. */
#include <stdlib.h>
#include <string.h>

#include "brute.h"

const uint64_t in_a_row[4][4] = {{0}, {0, 0, 1, 0}, {0, 1, 0, 1}, {0, 0, 1, 0}};
const uint64_t in_a_cycle[4][4] = {{0}, {0, 0, 1, 0}, {0, 0, 0, 1}, {0, 1, 0, 0}};

const int *tower_on(int peg) {
	static int towers[MAX_PEGS + 1][MAX_DISKS + 1];
	for (int disk = 1; disk <= MAX_DISKS && towers[peg][disk] == 0; disk++) towers[peg][disk] = peg;
	return towers[peg];
}

static void search_tower(int disks, int pegs, const uint64_t (*cost)[4]) {
	const Puzzle puzzle = {disks, pegs, cost, 0, 0};
	search_from(&puzzle, tower_on(1));
}

/* Adds up what each disk costs: 2^t for those of level t, whose number is in Pascal's triangle. */
static Number summed_levels(int disks, int pegs) {
	uint32_t *const width = allocate((size_t)pegs + 1, sizeof *width);
	Number total = number(0);
	Number each = number(1);
	for (int p = 3; p <= pegs; p++) width[p] = 1;
	for (uint32_t left = (uint32_t)disks; left > 0; scale(&each, 2, 0)) {
		const uint32_t here = left < width[pegs] ? left : width[pegs];
		add_multiple(&total, &each, here);
		left -= here;
		for (int p = 4; p <= pegs; p++)
			width[p] = width[p] + width[p - 1] < left ? width[p] + width[p - 1] : left;
	}
	free(width);
	free(each.groups);
	return total;
}

Number tower_moves(int disks, int pegs) {
	if (searching) {
		search_tower(disks, pegs, NULL);
		return number(cost_to(tower_on(pegs)));
	}
	if (pegs > 3) return summed_levels(disks, pegs);
	Number moves = number(0);
	for (int left = disks; left > 0; left -= 31) { /* x -> 2x + 1, up to 31 times at a go */
		const uint32_t factor = UINT32_C(1) << (left < 31 ? left : 31);
		scale(&moves, factor, factor - 1);
	}
	return moves;
}

uint64_t priced_tower(int disks, const uint64_t (*cost)[4]) {
	if (searching) {
		search_tower(disks, 3, cost);
		return cost_to(tower_on(3));
	}
	uint64_t best[65][4][4] = {{{0}}};
	for (int n = 1; n <= disks; n++) {
		for (int pair = 0; pair < 9; pair++) {
			const int a = pair / 3 + 1, c = pair % 3 + 1, b = 6 - a - c;
			if (a == c) continue;
			const uint64_t direct = best[n - 1][a][b] + cost[a][c] + best[n - 1][b][c];
			const uint64_t round =
				2 * best[n - 1][a][c] + cost[a][b] + best[n - 1][c][a] + cost[b][c];
			const int can_go_round = cost[a][b] && cost[b][c];
			best[n][a][c] = cost[a][c] && (!can_go_round || direct < round) ? direct : round;
		}
	}
	return best[disks][1][3];
}

/* The moves that make a tower of the first `disks` disks on a peg. */
static Number gathering(int disks, const int *peg_of, int peg) {
	if (disks == 0) return number(0);
	if (peg_of[disks] == peg) return gathering(disks - 1, peg_of, peg);
	Number moves = gathering(disks - 1, peg_of, 6 - peg - peg_of[disks]);
	const Number tower = tower_moves(disks - 1, 3);
	add_multiple(&moves, &tower, 1);
	scale(&moves, 1, 1);
	return moves;
}

/* Gathers the disks below `disk` from both ends, and adds `own_moves` for that disk itself. */
static Number meeting(int disk, const int *start, int start_peg, const int *goal, int goal_peg,
					  uint32_t own_moves) {
	Number moves = gathering(disk - 1, start, start_peg);
	const Number back = gathering(disk - 1, goal, goal_peg);
	const Number tower = tower_moves(disk - 1, 3);
	add_multiple(&moves, &back, 1);
	add_multiple(&moves, &tower, start_peg != goal_peg);
	scale(&moves, 1, own_moves);
	return moves;
}

Number distance(int disks, const int *start, const int *goal, int once) {
	int disk = disks;
	while (disk > 0 && start[disk] == goal[disk]) disk--;
	if (searching) {
		const Puzzle puzzle = {disks, 3, NULL, once ? disk : 0, goal[disk]};
		search_from(&puzzle, start);
		return number(cost_to(goal));
	}
	if (disk == 0) return number(0);
	const int spare = 6 - start[disk] - goal[disk];
	const Number direct = meeting(disk, start, spare, goal, spare, 1);
	const Number round = meeting(disk, start, goal[disk], goal, start[disk], 2);
	return once || compare(&direct, &round) <= 0 ? direct : round;
}

/* From the smallest disk up: cost[1] and cost[3] become the moves that make a tower on that end of
 * the row. Returns the moves that take such a tower to the other end. */
static uint64_t gather_at_ends(int disks, const int *peg_of, uint64_t cost[4], uint64_t modulus) {
	uint64_t crossing = 0;
	for (int disk = 1; disk <= disks; disk++, crossing = (3 * crossing + 2) % modulus) {
		const uint64_t was[4] = {0, cost[1], 0, cost[3]};
		for (int end = 1; end <= 3; end += 2) {
			if (peg_of[disk] == 2) cost[end] = (was[4 - end] + 1 + crossing) % modulus;
			if (peg_of[disk] == 4 - end) cost[end] = (was[end] + 2 + 2 * crossing) % modulus;
		}
	}
	return crossing;
}

uint64_t distance_in_a_row(int disks, const int *start, const int *goal, uint64_t modulus) {
	if (searching) {
		const Puzzle puzzle = {disks, 3, in_a_row, 0, 0};
		search_from(&puzzle, start);
		return cost_to(goal) % modulus;
	}
	while (disks > 0 && start[disks] == goal[disks]) disks--;
	if (disks == 0) return 0;
	uint64_t before[4] = {0};
	uint64_t after[4] = {0};
	const int from = start[disks], to = goal[disks], spare = 6 - from - to;
	const uint64_t crossing = gather_at_ends(disks - 1, start, before, modulus);
	gather_at_ends(disks - 1, goal, after, modulus);
	if (spare != 2) return (before[spare] + 1 + after[spare]) % modulus;
	return (before[to] + 1 + crossing + 1 + after[from]) % modulus;
}

static Table walked;
static uint64_t moves_left;
static Visit visitor;

static void take_step(int disk, int from, int to) {
	if (moves_left == 0) return;
	moves_left--;
	require(top_disk(&walked, from) == disk, "the disk is not on top");
	make_move(&walked, from, to);
	if (visitor) visitor(disk, from, to);
}

/* How many pegs onward a disk goes each time that it moves, round 1, 2, 3, 1. */
static int stride(int disks, int goal, int disk) {
	return (disks - disk) % 2 == 0 ? goal - 1 : 4 - goal;
}

void walk(int disks, int goal, uint64_t most, Visit visit) {
	set_table(&walked, disks, tower_on(1));
	moves_left = most;
	visitor = visit;
	if (searching) {
		search_tower(disks, 3, NULL);
		visit_way_to(tower_on(goal), take_step);
	}
	/* No recursion: the smallest disk goes round, and in between the only other move is made. */
	for (int peg = 1; !searching && moves_left > 0 && walked.height[goal] < disks;) {
		const int left = peg;
		peg = (peg - 1 + stride(disks, goal, 1)) % 3 + 1;
		take_step(1, left, peg);
		if (walked.height[goal] == disks) break;
		const int from = is_legal(&walked, left, 6 - left - peg) ? left : 6 - left - peg;
		take_step(top_disk(&walked, from), from, 6 - from - peg);
	}
	require(moves_left == 0 || walked.height[goal] == disks, "the walk does not reach the goal");
}

void position_after(int disks, int goal, Number moves, int *peg_of) {
	if (searching) {
		require_small(disks < 32);
		walk(disks, goal, as_64_bits(moves), NULL);
		for (int peg = 1; peg <= 3; peg++)
			for (int i = 0; i < walked.height[peg]; i++) peg_of[walked.pile[peg][i]] = peg;
		return;
	}
	Number left = number(0);
	add_multiple(&left, &moves, 1);
	for (int disk = 1; disk <= disks; disk++) {
		/* Of the moves that smaller disks leave, this one makes the first, the third, ... */
		const uint32_t odd = divide(&left, 2);
		const int made = (int)(remainder_of(left, 3) + odd);
		peg_of[disk] = made * stride(disks, goal, disk) % 3 + 1;
	}
}

int is_on_the_way(int disks, int goal, const int *peg_of, Number *moves) {
	const Number whole = tower_moves(disks, 3);
	Number sum = distance(disks, peg_of, tower_on(goal), 0);
	*moves = distance(disks, tower_on(1), peg_of, 0);
	add_multiple(&sum, moves, 1);
	return compare(&sum, &whole) == 0;
}
