/* Judges one tower's moves, in any wording and to either other peg. WORK/example is what the same
 * program printed for a few disks: in one or two moves too little varies to show the format. */
#include <inttypes.h>

#include "../../listing/listing.h"
#include "../../listing/rules.h"
#include "check.h"

static void show_line_number(const Text *text, long number) {
	say_line("got.alone", text, find_line(text, (size_t)number), "output.end");
}

static int judge(const Text *output, const Listing *listing, Board *board) {
	char why[WHY_ROOM];
	const int home = tower_peg(board);
	const long legal = play_all(board, listing->moves, listing->before_stray, why);
	const int goal = tower_peg(board);
	if (legal < listing->before_stray) {
		printf("say=space\t%d\tillegal\t%ld\t%s\n", listing->moves[legal].line, legal + 1, why);
		printf("illegal=illegal\t%ld\t%s\n", legal + 1, why);
		show_line_number(output, listing->moves[legal].line);
	} else if (listing->stray_line) {
		printf("say=read.stray\t%ld\n", listing->stray_line);
		show_line_number(output, listing->stray_line);
	} else if (goal < 0 || goal == home) {
		printf("say=read.unfinished\t%ld\n", legal);
	} else if ((uint64_t)legal > least_moves(board, home, goal)) {
		printf("say=longer\t%ld\t%" PRIu64 "\n", legal, least_moves(board, home, goal));
	} else {
		return 0;
	}
	return 1;
}

const char *check_any_wording(const char *path, Text output) {
	static Case task;
	static Format format;
	static Reader input;
	const char *const stated = next_value("stated_line", NULL);
	if (stated && pattern_fault(stated)) die("call.line\t%s", pattern_fault(stated));
	const Rules rules = read_rules(value_of("checker"));
	input = (Reader){path, read_saved_text(path), 0};
	output = without_colours(output);
	const Text example = without_colours(read_text(in_work("example")));
	read_case(&rules, &input, &task);
	const Hints unsized = {0, task.board.pegs, NULL, NULL, task.board.rule, 0};
	const Hints hints = {task.board.disks, task.board.pegs, NULL, NULL, task.board.rule, 0};

	Listing listing = {NULL, 0, 0, 0, 0};
	if (infer_format(&example, stated, &unsized, &format) ||
		infer_format(&output, stated, &hints, &format))
		listing = read_listing(&output, &format);
	if (listing.count == 0) {
		free(listing.moves);
		if (hints.disks == 0) return "AC";
		puts(stated ? "say=read.no-fit" : "say=read.unclear");
		show_line_number(&output, 1);
		return "WA";
	}
	set_up(&listing, &format, &hints, &task.board);
	const int result = judge(&output, &listing, &task.board);
	if (result != 0 && !stated) {
		fputs("say=read.as\t", stdout);
		show_bytes(format.patterns[0], strlen(format.patterns[0]), 100);
		putchar('\n');
	}
	free(listing.moves);
	return result ? "WA" : "AC";
}
