/* The puzzles that an input asks for, under the rules of a checker. */
#include "rules.h"

#include <stdlib.h>
#include <string.h>

int has_word(Reader *reader) {
	reader->at = skip_blanks(&reader->text, reader->at);
	return reader->at < reader->text.length;
}

long take_number(Reader *reader) {
	char *end = NULL;
	if (!has_word(reader)) return -1;
	const long value = strtol(reader->text.bytes + reader->at, &end, 10);
	const size_t word_end = skip_word(&reader->text, reader->at);
	if (end != reader->text.bytes + word_end || value < 0) return -1;
	reader->at = word_end;
	return value;
}

static int read_input(Reader *input, int least, int most) {
	const long value = take_number(input);
	if (value < least || value > most)
		die("input.number\t%s\t%zu\t%d\t%d", input->path, line_number(&input->text, input->at),
			least, most);
	return (int)value;
}

/* For each peg a count, then that many disks. */
static void read_position(Reader *input, const Board *board, int *peg_of) {
	for (int disk = 1; disk <= board->disks; disk++) peg_of[disk] = -1;
	int listed = 0;
	for (int peg = 0; peg < board->pegs; peg++)
		for (int left = read_input(input, 0, board->disks); left > 0; left--, listed++)
			peg_of[read_input(input, 1, board->disks)] = peg;
	for (int disk = 1; disk <= board->disks; disk++)
		if (peg_of[disk] < 0 || listed != board->disks) die("input.once\t%s", input->path);
}

static Name read_word(Reader *input) {
	has_word(input);
	const size_t start = input->at;
	input->at = skip_word(&input->text, start);
	return (Name){input->text.bytes + start, input->at - start};
}

/* A letter for each disk, or one for all. */
static void read_letters(Reader *input, const Board *board, int *peg_of) {
	const Name word = read_word(input);
	for (int disk = 1; disk <= board->disks; disk++) {
		const int fits = word.length == 1 || word.length == (size_t)board->disks;
		peg_of[disk] = fits ? word.text[word.length == 1 ? 0 : disk - 1] - 'A' : -1;
		if (peg_of[disk] < 0 || peg_of[disk] >= board->pegs) die("input.letters\t%s", input->path);
	}
}

/* The first peg's disks from the bottom up, in any order. */
static void read_shuffled(Reader *input, Board *board) {
	char seen[MOST_DISKS + 1] = {0};
	board->any_order = 1;
	board->top[0] = 0;
	for (int left = board->disks; left > 0; left--) {
		const int disk = read_input(input, 1, board->disks);
		if (seen[disk]++) die("input.once\t%s", input->path);
		put_on(board, disk, 0);
	}
}

static void read_pegs_and_rule(const Rules *rules, Reader *input, Case *task) {
	Board *const board = &task->board;
	const uint64_t pegs = is(rules->pegs, "input") ? (uint64_t)read_input(input, 3, MOST_PEGS)
												   : number_argument(rules->pegs);
	if (pegs < 3 || pegs > MOST_PEGS) die("checker.pegs\t%d", MOST_PEGS);
	if (!name_pegs_by_list(board, rules->names)) name_pegs(board, (int)pegs, rules->names[0]);
	if ((uint64_t)board->pegs != pegs) die("checker.names\t%d\t%d", board->pegs, (int)pegs);
	board->smallest_avoids = (int)number_argument(rules->smallest_avoids);
	board->rule = rules->rule;
	if (is(rules->rule, "input")) {
		const Name word = read_word(input);
		snprintf(task->rule, sizeof task->rule, "%.*s", (int)word.length, word.text);
		board->rule = task->rule;
	}
	if (!is_rule(board->rule, board->pegs))
		die("checker.rule\t%.40s\t%d", board->rule, board->pegs);
}

static int has_case(const Rules *rules, Reader *input, long number) {
	static long cases = 1;
	if (is(rules->cases, "until-zero")) return has_word(input);
	if (is(rules->cases, "counted") && number == 0) cases = read_input(input, 0, 1000000000);
	return number < cases;
}

int read_case(const Rules *rules, Reader *input, Case *task) {
	Board *const board = &task->board;
	if (!has_case(rules, input, task->number)) return 0;
	board->disks = read_input(input, 0, MOST_DISKS);
	if (is(rules->cases, "until-zero") && board->disks == 0) return 0;
	task->number++;
	read_pegs_and_rule(rules, input, task);
	for (int disk = 1; disk <= board->disks; disk++) {
		board->peg_of[disk] = 0;
		task->goal[disk] = is(rules->goal, "odd-even") ? 2 - disk % 2 : goal_of(rules, board->pegs);
		if (task->goal[disk] == 0) task->goal[disk] = board->pegs - 1;
	}
	if (is(rules->start, "positions") || is(rules->start, "letters")) {
		(is(rules->start, "letters") ? read_letters : read_position)(input, board, board->peg_of);
		(is(rules->start, "letters") ? read_letters : read_position)(input, board, task->goal);
	}
	stack_disks(board);
	if (is(rules->start, "shuffled")) read_shuffled(input, board);
	return 1;
}
