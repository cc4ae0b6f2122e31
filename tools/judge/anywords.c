/* anywords RULES INPUT OUTPUT EXAMPLE [PATTERN]: judges one tower's moves, in any wording and to
 * either other peg. EXAMPLE is what the same program printed for a few disks: in one or two moves
 * too little varies to show the format. PATTERN states the format instead.
 * Exit status: 0 a shortest solution; 1 not; 2 broken rules, input or pattern. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "../listing/listing.h"
#include "../listing/rules.h"

static void show_line_number(const Text *text, long number) {
	fputs("  got ", stdout);
	show_line(text, find_line(text, (size_t)number), "the end of the output");
	putchar('\n');
}

static int judge(const Text *output, const Listing *listing, Board *board) {
	char why[WHY_ROOM];
	const int home = tower_peg(board);
	const long legal = play_all(board, listing->moves, listing->before_stray, why);
	const int goal = tower_peg(board);
	if (legal < listing->before_stray) {
		printf("line %d: move %ld is illegal: %s\n", listing->moves[legal].line, legal + 1, why);
		show_line_number(output, listing->moves[legal].line);
	} else if (listing->stray_line) {
		printf("line %ld stands between two moves, but cannot be read as one\n",
			   listing->stray_line);
		show_line_number(output, listing->stray_line);
	} else if (goal < 0 || goal == home) {
		printf(
			"the tower is not moved: after %ld legal moves it does not stand whole on another peg\n",
			legal);
	} else if ((uint64_t)legal > least_moves(board, home, goal)) {
		printf("legal but not the shortest: %ld moves, where %" PRIu64 " are enough\n", legal,
			   least_moves(board, home, goal));
	} else {
		return 0;
	}
	return 1;
}

int main(int argc, char **argv) {
	static Case task;
	static Format format;
	static Reader input;
	static Text output, example;
	if (argc != 5 && argc != 6) die("usage: anywords RULES INPUT OUTPUT EXAMPLE [PATTERN]");
	const char *const stated = argv[5];
	if (stated && pattern_fault(stated)) die("--line: %s", pattern_fault(stated));
	const Rules rules = read_rules(argv[1]);
	input = (Reader){argv[2], read_saved_text(argv[2]), 0};
	output = without_colours(read_text(argv[3]));
	example = without_colours(read_text(argv[4]));
	read_case(&rules, &input, &task);
	const Hints unsized = {0, task.board.pegs, NULL, NULL, task.board.rule, 0};
	const Hints hints = {task.board.disks, task.board.pegs, NULL, NULL, task.board.rule, 0};

	Listing listing = {NULL, 0, 0, 0, 0};
	if (infer_format(&example, stated, &unsized, &format) ||
		infer_format(&output, stated, &hints, &format))
		listing = read_listing(&output, &format);
	if (listing.count == 0) {
		free(listing.moves);
		if (hints.disks == 0) return 0;
		puts(why_no_moves(stated));
		show_line_number(&output, 1);
		return 1;
	}
	set_up(&listing, &format, &hints, &task.board);
	const int result = judge(&output, &listing, &task.board);
	if (result != 0 && !stated) {
		fputs("  moves were read as \"", stdout);
		show_bytes(format.patterns[0], strlen(format.patterns[0]), 100);
		puts("\"; if that is wrong, --line states the format");
	}
	free(listing.moves);
	return result;
}
