/* Problems with many right answers. As many moves as are the least are taken from the listing and
 * made on real pegs; they must be legal and reach the goal. They are printed in the format due. */
#include <stdlib.h>
#include <string.h>

#include "brute.h"

static Table table;

/* Takes the next line that is a move. Its pegs are its capital letters or, where it has none, its
 * second and third numbers. */
static void next_move(int peg_count, int *from, int *to) {
	char line[80];
	do require(listing && fgets(line, sizeof line, listing), "the listing ends early");
	while (!strchr(line, ' '));
	const char *const letters = "ABCDEFGHIJ";
	char *at = strpbrk(line, letters);
	int found[3] = {0, 0, 0};
	if (at) {
		for (int i = 1; i < 3 && at; i++, at = strpbrk(at + 1, letters)) found[i] = *at - 'A' + 1;
	} else {
		at = line;
		for (int i = 0; i < 3; i++) found[i] = (int)strtol(at + strcspn(at, "0123456789"), &at, 10);
	}
	*from = found[1];
	*to = found[2];
	require(*from >= 1 && *from <= peg_count && *to >= 1 && *to <= peg_count, "no such peg");
}

/* `print` sees the table before each move. */
static void replay(const Puzzle *puzzle, const int *start, const int *goal, uint64_t least,
				   Visit print) {
	set_table(&table, puzzle->disks, start);
	for (uint64_t made = 0; made < least; made++) {
		int from = 0;
		int to = 0;
		next_move(puzzle->pegs, &from, &to);
		require(!puzzle->cost || puzzle->cost[from][to], "a forbidden move");
		require(!is_allowed || is_allowed(from, to), "a forbidden move");
		require(top_disk(&table, from) != puzzle->pinned || to != -puzzle->pinned_to,
				"a forbidden peg");
		print(top_disk(&table, from), from, to);
		make_move(&table, from, to);
	}
	for (int peg = 1; peg <= puzzle->pegs; peg++)
		for (int i = 0; i < table.height[peg]; i++)
			require(goal[table.pile[peg][i]] == peg, "the least moves do not reach the goal");
}

static void four_moves(void) {
	for (Puzzle puzzle = {0, 4, NULL, 0, 0}; try_int(&puzzle.disks) && puzzle.disks > 0;)
		replay(&puzzle, tower_on(1), tower_on(4), as_64_bits(tower_moves(puzzle.disks, 4)),
			   print_arrow);
}

static void print_atop(int disk, int from, int to) {
	printf("move %d from %d to %d", disk, from, to);
	if (top_disk(&table, to)) printf(" atop %d", top_disk(&table, to));
	putchar('\n');
}

static void sgu202(void) {
	const int disks = next_int();
	const Puzzle puzzle = {disks, next_int(), NULL, 0, 0};
	const uint64_t least = as_64_bits(tower_moves(disks, puzzle.pegs));
	printf("%" PRIu64 "\n", least);
	replay(&puzzle, tower_on(1), tower_on(puzzle.pegs), least, print_atop);
}

static void zoj2338(void) {
	for (int cases = next_int(); cases > 0; cases--) {
		sgu202();
		if (cases > 1) putchar('\n');
	}
}

static void print_numbers(int disk, int from, int to) {
	printf("%d %d %d\n", disk, from, to);
}

static void restricted(const uint64_t (*cost)[4]) {
	const Puzzle puzzle = {next_int(), 3, cost, 0, 0};
	replay(&puzzle, tower_on(1), tower_on(3), priced_tower(puzzle.disks, cost), print_numbers);
}

static void eolymp2170(void) {
	restricted(in_a_row);
}

static void mccme3052(void) {
	restricted(in_a_cycle);
}

static void mccme3053(void) {
	const Puzzle puzzle = {next_int(), 3, NULL, 1, -2};
	if (searching) search_from(&puzzle, tower_on(1));
	/* The others go as in a row, and disk 1 crosses before, between and after their moves. */
	const uint64_t least =
		searching ? cost_to(tower_on(3)) : 2 * priced_tower(puzzle.disks - 1, in_a_row) + 1;
	replay(&puzzle, tower_on(1), tower_on(3), least, print_numbers);
}

static void mccme3054(void) {
	const Puzzle puzzle = {next_int(), 3, NULL, 0, 0};
	int goal[MAX_DISKS + 1] = {0};
	for (int disk = 1; disk <= puzzle.disks; disk++) goal[disk] = 3 - disk % 2;
	replay(&puzzle, tower_on(1), goal, as_64_bits(distance(puzzle.disks, tower_on(1), goal, 0)),
		   print_numbers);
}

static char rule_table[11][11];

static int is_in_rule(int from, int to) {
	return rule_table[from][to];
}

static void read_rule(int pegs) {
	const char *const rule = next_word();
	memset(rule_table, !strcmp(rule, "any"), sizeof rule_table);
	for (int peg = 1; peg <= pegs; peg++) {
		if (!strcmp(rule, "cycle")) rule_table[peg][peg % pegs + 1] = 1;
		if (!strcmp(rule, "row") && peg > 1)
			rule_table[peg][peg - 1] = rule_table[peg - 1][peg] = 1;
		if (!strcmp(rule, "star")) rule_table[peg][2] = rule_table[2][peg] = 1;
	}
	for (size_t at = 0; *rule <= 'Z' && at < strlen(rule); at += 3)
		rule_table[rule[at] - 'A' + 1][rule[at + 1] - 'A' + 1] = 1;
	is_allowed = is_in_rule;
}

/* There is no recurrence for these: either method searches. */
static void search_cases(int with_moves) {
	for (Puzzle puzzle = {0, 0, NULL, 0, 0}; try_int(&puzzle.disks) && puzzle.disks > 0;) {
		int ends[2][32] = {{0}};
		puzzle.pegs = next_int();
		read_rule(puzzle.pegs);
		for (int end = 0; end < 2; end++) {
			const char *const letters = next_word();
			for (int disk = 1; disk <= puzzle.disks; disk++)
				ends[end][disk] = letters[(size_t)(disk - 1) % strlen(letters)] - 'A' + 1;
		}
		search_from(&puzzle, ends[0]);
		const uint64_t least = cost_to(ends[1]);
		printf("%" PRId64 "\n", least == UNREACHED ? -1 : (int64_t)least);
		if (with_moves && least != UNREACHED) replay(&puzzle, ends[0], ends[1], least, print_arrow);
	}
}

static void search(void) {
	search_cases(0);
}

static void search_moves(void) {
	search_cases(1);
}

static void print_sentence(int disk, int from, int to) {
	printf("move %d from %c to %c\n", disk, "?ABC"[from], "?ABC"[to]);
}

static void luogu1242(void) {
	const Puzzle puzzle = {next_int(), 3, NULL, 0, 0};
	int ends[2][MAX_DISKS + 1] = {{0}};
	for (int pile = 0; pile < 6; pile++)
		for (int left = next_int(); left > 0; left--) ends[pile / 3][next_int()] = pile % 3 + 1;
	const uint64_t least = as_64_bits(distance(puzzle.disks, ends[0], ends[1], 0));
	replay(&puzzle, ends[0], ends[1], least, print_sentence);
	printf("%" PRIu64 "\n", least);
}

const Adapter replays[] = {
	{"four-moves", four_moves},
	{"sgu202", sgu202},
	{"zoj2338", zoj2338},
	{"eolymp2170", eolymp2170},
	{"mccme3052", mccme3052},
	{"luogu1242", luogu1242},
	{"mccme3053", mccme3053},
	{"mccme3054", mccme3054},
	{"search", search},
	{"search-moves", search_moves},
	{NULL, NULL},
};
