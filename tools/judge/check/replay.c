/* Judges a listing that has many right forms, by replay. The answer is replayed too, and says how
 * many moves are the least. White space does not count here. */
#define _XOPEN_SOURCE 700
#include "check.h"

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

/* Says what is wrong at a place, and returns -1. An answer, which has a path, must not be wrong. */
static long fault(const Reader *listing, size_t at, const Case *task, const char *what) {
	const size_t line = line_number(&listing->text, at);
	if (listing->path)
		die("answer.wrong\t%s\treplay.at\t%zu\t%ld\t%s", listing->path, line, task->number, what);
	printf("say=replay.at\t%zu\t%ld\t%s\n", line, task->number, what);
	say_line("got.alone", &listing->text, at, "output.end");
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
			snprintf(what, sizeof what, "replay.%s\t%ld\t%d\t%s\treplay.%s",
					 board.peg_of[stray] == task->goal[stray] ? "disorder" : "astray", moves, stray,
					 shown_peg(&board, task->goal[stray]), more ? "no-move" : "ends");
			return fault(listing, at, task, what);
		}
		if (*rules->landing && move.atop < 0) move.atop = 0;
		if (!play(&board, &move, why)) {
			snprintf(what, sizeof what, "illegal\t%ld\t%s", moves + 1, why);
			return fault(listing, at, task, what);
		}
		if (tidy) write_move(tidy, lands ? rules->landing : rules->move, &move, moves + 1);
	}
}

/* The line that gives the number of moves. Returns that number, or -1. */
static long take_total(const Case *task, Reader *listing, FILE *tidy) {
	const long total = take_number(listing);
	if (total < 0) return fault(listing, listing->at, task, "replay.no-total");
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
	snprintf(what, sizeof what, "replay.total\t%ld\t%ld", total, moves);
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
		return take_no_way(output) || fault(output, output->at, task, "replay.no-way") >= 0;
	}
	const long least = replay(rules, task, answer, NULL);
	const long moves = replay(rules, task, output, tidy);
	if (moves < 0) return 0;
	if (*rules->longest) {
		if ((uint64_t)moves <= number_argument(rules->longest)) return 1;
		printf("say=replay.too-long\t%ld\t%s\n", moves, rules->longest);
		return 0;
	}
	if (moves < least)
		die("answer.long\t%s\t%ld\t%ld\t%ld", answer->path, least, task->number, moves);
	if (moves > least)
		printf("say=replay.case\t%ld\tlonger\t%ld\t%ld\n", task->number, moves, least);
	return moves == least;
}

static int check(const Rules *rules, Reader *input, Reader *answer, Reader *output, FILE *tidy) {
	static Case task;
	while (read_case(rules, input, &task)) {
		if (task.number > 1 && is(rules->cases, "counted")) fputc('\n', tidy);
		if (!is_right(rules, &task, answer, output, tidy)) return 1;
	}
	if (has_word(answer)) die("answer.more\t%s", answer->path);
	if (!has_word(output)) return 0;
	fault(output, output->at, &task, "replay.more");
	return 1;
}

const char *check_by_replay(const char *input, const char *answer_path, Text *answer,
							const Text *output) {
	const Rules rules = rules_of_settings();
	Reader given = {input, read_saved_text(input), 0};
	Reader right = {answer_path, *answer, 0}, own = {NULL, *output, 0};
	FILE *const tidy = open_memstream(&answer->bytes, &answer->length);
	if (!tidy) die("machine.memory");
	const int is_wrong = check(&rules, &given, &right, &own, tidy);
	if (fclose(tidy) != 0) die("machine.memory");
	return is_wrong ? "WA" : "AC";
}
