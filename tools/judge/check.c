/* check RULES INPUT ANSWER OUTPUT TIDY: judges a listing that has many right forms, by replay.
 *
 * RULES is the problem's `checker` file. The answer is replayed too, and says how many moves are
 * the least. White space does not count here: the output's own moves are written to TIDY in the
 * right form, so that `compare` can tell AC from PE.
 * Exit status: 0 a right solution; 1 not; 2 broken rules, input or answer. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../listing/rules.h"

/* Takes the next words, if they fit the pattern. */
static int take_move(const Rules *rules, Reader *listing, const char *pattern, Move *move) {
	const char *const bytes = listing->text.bytes;
	const NameKind kind = strchr(rules->names, ',') ? ONE_WORD : ONE_CHARACTER;
	const char *const end = *pattern ? match_move(pattern, kind, bytes + listing->at,
												  bytes + listing->text.length, 0, move)
									 : NULL;
	if (end) listing->at = (size_t)(end - bytes);
	return end != NULL;
}

/* Says what is wrong at a place, and returns -1. */
static long fault(const Reader *listing, size_t at, const Case *task, const char *what) {
	printf("line %zu, case %ld: %s\n  got ", line_number(&listing->text, at), task->number, what);
	show_line(&listing->text, at, "the end of the output");
	putchar('\n');
	return -1;
}

/* The largest disk that is not at its goal, or that lies on a smaller one; or 0. */
static int stray_disk(const Board *board, const Case *task) {
	int disk = board->disks;
	while (disk > 0 && board->peg_of[disk] == task->goal[disk] &&
		   (board->below[disk] == 0 || board->below[disk] > disk))
		disk--;
	return disk;
}

/* Plays until the goal is reached; where any legal list will do, until the moves end. Returns the
 * number of moves, or -1. `tidy` may be NULL. */
static long play_moves(const Rules *rules, const Case *task, Reader *listing, FILE *tidy) {
	Board board = task->board;
	char what[2 * WHY_ROOM];
	for (long moves = 0;; moves++) {
		char why[WHY_ROOM];
		Move move;
		const int stray = stray_disk(&board, task);
		if (stray == 0 && !*rules->longest) return moves;
		const int more = has_word(listing);
		const size_t at = listing->at;
		const int lands = take_move(rules, listing, rules->landing, &move);
		if (!lands && !take_move(rules, listing, rules->move, &move)) {
			if (stray == 0) return moves;
			snprintf(what, sizeof what, "after %ld moves disk %d is not %s peg %s, and %s", moves,
					 stray, board.peg_of[stray] == task->goal[stray] ? "in order on" : "on",
					 shown_peg(&board, task->goal[stray]),
					 more ? "this is not a move in the problem's format" : "the moves end");
			return fault(listing, at, task, what);
		}
		if (*rules->landing && move.atop < 0) move.atop = 0;
		if (!play(&board, &move, why)) {
			snprintf(what, sizeof what, "move %ld is illegal: %s", moves + 1, why);
			return fault(listing, at, task, what);
		}
		if (tidy) write_move(tidy, lands ? rules->landing : rules->move, &move, moves + 1);
	}
}

/* The line that gives the number of moves. Returns that number, or -1. */
static long take_total(const Case *task, Reader *listing, FILE *tidy) {
	const long total = take_number(listing);
	if (total < 0) return fault(listing, listing->at, task, "expected the number of moves");
	if (tidy) fprintf(tidy, "%ld\n", total);
	return total;
}

/* One case of a listing. Returns its number of moves, or -1. */
static long replay(const Rules *rules, const Case *task, Reader *listing, FILE *tidy) {
	long total = is(rules->total, "before") ? take_total(task, listing, tidy) : 0;
	size_t total_at = listing->at;
	if (total < 0) return -1;
	const long moves = play_moves(rules, task, listing, tidy);
	if (moves < 0 || is(rules->total, "none")) return moves;
	if (is(rules->total, "after")) {
		total = take_total(task, listing, tidy);
		total_at = listing->at;
	}
	if (total < 0 || total == moves) return total;
	char what[WHY_ROOM];
	snprintf(what, sizeof what, "it says %ld moves, but reaches the goal in %ld", total, moves);
	return fault(listing, total_at - 1, task, what);
}

/* Takes the -1 that says that the goal cannot be reached. */
static int take_no_way(Reader *listing) {
	if (!has_word(listing) || skip_word(&listing->text, listing->at) != listing->at + 2 ||
		strncmp(listing->text.bytes + listing->at, "-1", 2) != 0)
		return 0;
	listing->at += 2;
	return 1;
}

static int is_right(const Rules *rules, const Case *task, Reader *answer, Reader *output,
					FILE *tidy) {
	if (is(rules->rule, "input") && take_no_way(answer)) {
		fputs("-1\n", tidy);
		return take_no_way(output) ||
			   fault(output, output->at, task, "the goal cannot be reached: expected -1") >= 0;
	}
	const long least = replay(rules, task, answer, NULL);
	if (least < 0) die("that is in %s, which is no solution", answer->path);
	const long moves = replay(rules, task, output, tidy);
	if (moves < 0) return 0;
	if (*rules->longest) {
		if ((uint64_t)moves <= number_argument(rules->longest)) return 1;
		printf("legal but too long: %ld moves, where %s are allowed\n", moves, rules->longest);
		return 0;
	}
	if (moves < least)
		die("%s takes %ld moves in case %ld, where %ld are enough", answer->path, least,
			task->number, moves);
	if (moves > least)
		printf("case %ld: legal but not the shortest: %ld moves, where %ld are enough\n",
			   task->number, moves, least);
	return moves == least;
}

static int check(const Rules *rules, Reader *input, Reader *answer, Reader *output, FILE *tidy) {
	static Case task;
	while (read_case(rules, input, &task)) {
		if (task.number > 1 && is(rules->cases, "counted")) fputc('\n', tidy);
		if (!is_right(rules, &task, answer, output, tidy)) return 1;
	}
	if (has_word(answer)) die("%s goes on after its last case", answer->path);
	if (!has_word(output)) return 0;
	fault(output, output->at, &task, "the goal is reached, but the output goes on");
	return 1;
}

int main(int argc, char **argv) {
	if (argc != 6) die("usage: check RULES INPUT ANSWER OUTPUT TIDY");
	const Rules rules = read_rules(argv[1]);
	Reader input = {argv[2], read_saved_text(argv[2]), 0};
	Reader answer = {argv[3], read_saved_text(argv[3]), 0};
	Reader output = {argv[4], read_text(argv[4]), 0};
	FILE *const tidy = fopen(argv[5], "wb");
	if (!tidy) die("cannot write %s", argv[5]);
	const int result = check(&rules, &input, &answer, &output, tidy);
	if (fclose(tidy) != 0) die("cannot write %s", argv[5]);
	free(input.text.bytes);
	free(answer.text.bytes);
	free(output.text.bytes);
	return result;
}
