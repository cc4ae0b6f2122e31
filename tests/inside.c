/* Reaches into solver.c, for what its command line cannot ask.
 *
 *   inside table|closed|levels   f(1..1000), each by another way
 *   inside plain|fast STEP       12 disks' steps, numbered on from STEP */
int solver_main(int argc, char **argv);
#define main solver_main
#include "../solver.c" /* NOLINT(bugprone-suspicious-include): its functions are all static */
#undef main

static void print_four_pegs(const char *way, int disks) {
	static Big moves;
	if (!strcmp(way, "table")) {
		big_set(&moves, best_split(disks, 4)->moves);
	} else if (!strcmp(way, "closed")) {
		four_peg_big(&moves, disks);
	} else {
		frame_stewart_big(&moves, disks, 4);
	}
	put_big(&moves);
}

int main(int argc, char **argv) {
	if (argc == 2) {
		for (int disks = 1; disks <= TABLE_DISKS; disks++) print_four_pegs(argv[1], disks);
	} else if (argc == 3) {
		start_listing("步:将%d号盘子%f---->%t\n");
		steps_made = strtoul(argv[2], NULL, 10);
		if (!strcmp(argv[1], "plain")) move_tower(put_step, 12, 1, 2, 3);
		if (!strcmp(argv[1], "fast")) copy_tower(put_step, renumber_steps, 12, 1, 2, 3);
	}
	flush_output();
	return 0;
}
