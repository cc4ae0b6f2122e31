/* Problems that are one tower's shortest listing, and differ only in their words. */
#include <string.h>

#include "brute.h"

/* In `line` and `after`, D is the disk, N the number of moves so far, and F and T are the pegs;
 * each follows a "@". "@?xy" is x before the first move and y later, where "_" is nothing. */
static const struct Wording {
	const char *name, *line, *after;
	const char *pegs[3];
	int in_row;
} wordings[] = {
	{"textbook", "Move disk @D from @F to @T\n", "", {"A", "B", "C"}, 0},
	{"pta717", "@F -> @T\n", "", {"a", "b", "c"}, 0},
	{"franceioihanoi", "@F -> @T\n", "", {"1", "2", "3"}, 0},
	{"jutge85288", "@F => @T\n", "", {"A", "B", "C"}, 0},
	{"mccme3050", "@D @F @T\n", "", {"1", "2", "3"}, 0},
	{"ytu2021", "Move disk @D from @F to @T\n", "", {"A", "B", "C"}, 0},
	{"dotcpp2056", "Move @D from @F to @T\n", "", {"1", "2", "3"}, 0},
	{"codeup3420", "Disk @D : @F to @T\n", "", {"A", "B", "C"}, 0},
	{"jungol1161", "@D : @F -> @T\n", "", {"1", "2", "3"}, 0},
	{"tioj1355", "#@N : move the dish from #@F to #@T\n", "", {"1", "2", "3"}, 0},
	{"zerojudgea227", "Move ring @D from @F to @T\n", "\n", {"A", "B", "C"}, 0},
	{"gfgtoh", "move disk @D from rod @F to rod @T\n", "@N\n", {"1", "2", "3"}, 0},
	{"programmers12946", "@?[,[@F,@T]", "]\n", {"1", "2", "3"}, 0},
	{"code360hanoi", "@?[,[@F,@T]", "]\n", {"1", "2", "3"}, 0},
	{"interviewbithanoi", "@?_ [@D @F @T ]", "\n", {"1", "2", "3"}, 0},
	{"lintcode169", "@?[,\"from @F to @T\"", "]\n", {"A", "B", "C"}, 0},
	{"nowcodernc67", "@?[,\"move from @F to @T\"", "]\n", {"left", "mid", "right"}, 0},
	{"tioj1356", "#@N : move the dish from #@F to #@T\n", "", {"1", "2", "3"}, 1},
	{"nowcodercd22",
	 "Move @D from @F to @T\n",
	 "It will move @N steps.\n",
	 {"left", "mid", "right"},
	 1},
};

static const struct Wording *wording;
static int made;

static void print_words(const char *words, int disk, int from, int to) {
	for (; *words; words++) {
		const int field = *words == '@' ? *++words : 0;
		if (field == 'F' || field == 'T')
			fputs(wording->pegs[(field == 'F' ? from : to) - 1], stdout);
		if (field == 'D' || field == 'N') printf("%d", field == 'D' ? disk : made);
		if (field == '?' && (words += 2)[-(made == 1)] != '_') putchar(words[-(made == 1)]);
		if (!field) putchar(*words);
	}
}

static void print_move(int disk, int from, int to) {
	made++;
	print_words(wording->line, disk, from, to);
}

/* In a row no position has more than two neighbours: so go on, and never back. */
static void walk_in_row(int disks) {
	static Table table;
	set_table(&table, disks, tower_on(1));
	for (int end = 1; table.height[3] < disks; end = 4 - end) {
		/* Disk 1 crosses in two moves, and then one other move is possible. */
		const int moves[3][2] = {{end, 2}, {2, 4 - end}, {0, 0}};
		for (int i = 0; i < 3 && table.height[3] < disks; i++) {
			const int from = i < 2 ? moves[i][0] : is_legal(&table, end, 2) ? end : 2;
			const int to = i < 2 ? moves[i][1] : end + 2 - from;
			print_move(top_disk(&table, from), from, to);
			make_move(&table, from, to);
		}
	}
}

int answer_wording(const char *name) {
	for (size_t i = 0; i < sizeof wordings / sizeof *wordings; i++)
		if (!strcmp(wordings[i].name, name)) wording = &wordings[i];
	for (Puzzle puzzle = {0, 3, in_a_row, 0, 0}; wording && try_int(&puzzle.disks); made = 0) {
		if (!wording->in_row) {
			walk(puzzle.disks, 3, UINT64_MAX, print_move);
		} else if (searching) {
			search_from(&puzzle, tower_on(1));
			visit_way_to(tower_on(3), print_move);
		} else {
			walk_in_row(puzzle.disks);
		}
		print_words(wording->after, 0, 1, 1);
	}
	return wording != NULL;
}
