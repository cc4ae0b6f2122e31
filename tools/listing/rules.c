#include "rules.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* ---- The checker file ---- */

static int is_number(const char *value) {
	return *value && strlen(value) < 10 && value[strspn(value, "0123456789")] == '\0';
}

static int is_peg(const char *value) {
	return strlen(value) == 1 && isalnum((unsigned char)*value);
}

static int is_names(const char *value) {
	static Board board;
	return is_peg(value) || name_pegs_by_list(&board, value);
}

static int is_any_rule(const char *value) {
	return is_rule(value, MOST_PEGS);
}

static int is_list(const char *value) {
	return *value != '\0';
}

static int is_text(const char *value) {
	return value != NULL;
}

static int is_pattern(const char *value) {
	return !pattern_fault(value);
}

static int is_one_of(const char *value, const char *words) {
	for (size_t length = 0; *words; words += length + (words[length] == ' ')) {
		length = strcspn(words, " ");
		if (strlen(value) == length && !strncmp(value, words, length)) return 1;
	}
	return 0;
}

static char *trimmed(char *text) {
	size_t length = strlen(text);
	while (length > 0 && is_blank(text[length - 1])) text[--length] = '\0';
	return text + strspn(text, " \t");
}

static void read_setting(const char *path, char *line, Rules *rules) {
	const struct {
		const char *key, *words;
		int (*is_other_value)(const char *value);
		const char **place;
	} settings[] = {
		{"cases", "one until-zero counted", NULL, &rules->cases},
		{"start", "tower positions letters shuffled", NULL, &rules->start},
		{"goal", "last odd-even any", is_peg, &rules->goal},
		{"pegs", "input", is_number, &rules->pegs},
		{"names", "", is_names, &rules->names},
		{"rule", "input", is_any_rule, &rules->rule},
		{"smallest_avoids", "", is_number, &rules->smallest_avoids},
		{"move", "any", is_pattern, &rules->move},
		{"landing", "", is_pattern, &rules->landing},
		{"total", "none before after", NULL, &rules->total},
		{"longest", "", is_number, &rules->longest},
		{"require", "", is_list, &rules->require},
		{"sizes", "", is_list, &rules->sizes},
		{"input", "", is_text, &rules->input},
		{"arguments", "", is_list, &rules->arguments},
	};
	char *const sign = strchr(line, '=');
	if (!sign) die("checker.line\t%s\t%.40s", path, line);
	*sign = '\0';
	const char *const value = trimmed(sign + 1);
	for (size_t i = 0; i < sizeof settings / sizeof *settings; i++) {
		if (!is(trimmed(line), settings[i].key)) continue;
		if (!is_one_of(value, settings[i].words) &&
			!(settings[i].is_other_value && settings[i].is_other_value(value)))
			die("checker.value\t%s\t%.40s\t%s", path, value, line);
		*settings[i].place = value;
		return;
	}
	die("checker.key\t%s\t%.40s", path, line);
}

Rules usual_rules(void) {
	return (Rules){"one", "tower", "", "3", "1", "any", "0", "", "", "none", "", "", "", "", NULL};
}

/* The rules point into the texts that they were read from. */
static char *kept(char *text) {
	static char **texts;
	static size_t count;
	texts = resized(texts, (count + 1) * sizeof *texts);
	return texts[count++] = text;
}

void read_rules(const char *path, Rules *rules) {
	char *const text = kept(read_saved_text(path).bytes);
	for (char *line = strtok(text, "\n"); line; line = strtok(NULL, "\n")) {
		line = trimmed(line);
		if (*line && *line != '#' && !is(line, "landing=")) read_setting(path, line, rules);
	}
}

void read_option(const char *line, Rules *rules) {
	char option[32];
	snprintf(option, sizeof option, "--%.*s", (int)strcspn(line, "="), line);
	read_setting(option, kept(memcpy(resized(NULL, strlen(line) + 1), line, strlen(line) + 1)),
				 rules);
}

int goal_of(const Rules *rules, int pegs) {
	const char *const goal = rules->goal;
	if (!*goal || is(goal, "any")) return 0;
	if (is(goal, "last")) return pegs - 1;
	const int place = is_digit(*goal) ? *goal - '1' : toupper((unsigned char)*goal) - 'A';
	if (!is_peg(goal) || place < 1 || place >= pegs)
		die("exercise.goal\t%.40s\t%c", goal, 'A' + pegs - 1);
	return place;
}

/* ---- The input ---- */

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
