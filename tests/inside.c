/* Reaches into solver.c, for what its command line cannot ask.
 *
 *   inside table|general|closed|levels   f(1..1000), each by another way
 *   inside plain|fast PATTERN STEP       12 disks in that wording, numbered on from STEP
 *   inside rename                        10 disks, and again with other names
 *   inside search                        three searches in one process
 *   inside refuse                        an answer that is still in the buffer, then a refusal */
int solver_main(int argc, char **argv);
#define main solver_main
#include "../solver.c" /* NOLINT(bugprone-suspicious-include): its functions are all static */
#undef main

static uint64_t table[TABLE_DISKS + 1];

static void print_four_pegs(const char *way, int disks) {
	static Big moves;
	if (!strcmp(way, "table")) {
		print("%U\n", table[disks]);
	} else if (!strcmp(way, "general")) {
		print("%U\n", frame_stewart(disks, 4));
	} else if (!strcmp(way, "closed")) {
		four_peg_big(&moves, disks);
		print_big(&moves);
	} else {
		frame_stewart_big(&moves, disks, 4);
		print_big(&moves);
	}
}

static void move_plainly(int disks, int from, int via, int to) {
	if (disks == 0) return;
	move_plainly(disks - 1, from, to, via);
	print_move(disks, from, to);
	move_plainly(disks - 1, via, from, to);
}

static void search_tower(int disks) {
	const Puzzle puzzle = {4, 1 << 2 * disks, (1 << 2 * disks) - 1, 0, {{0}}};
	uint8_t *const back = allocate((size_t)puzzle.states, 1);
	print("%d\n", search(&puzzle, 1, back));
	free(back);
}

int main(int argc, char **argv) {
	if (argc == 4) {
		use_wording(argv[2], "left,mid,right", "any");
		moves_made = strtoull(argv[3], NULL, 10);
		(*argv[1] == 'p' ? move_plainly : move_tower)(12, 1, 2, 3);
	} else if (!strcmp(argv[1], "rename")) {
		use_wording("%f%t", "A,B,C", "any");
		move_tower(10, 1, 2, 3);
		name_peg(1, "x", 1);
		move_tower(10, 1, 2, 3);
	} else if (!strcmp(argv[1], "search")) {
		for (int i = 0; i < 3; i++) search_tower(i == 1 ? 6 : 8);
	} else if (!strcmp(argv[1], "refuse")) {
		print("7\n");
		require(0, "no");
	} else {
		fill_moves(table);
		for (int disks = 1; disks <= TABLE_DISKS; disks++) print_four_pegs(argv[1], disks);
	}
	flush_output();
	return 0;
}
