/* check RULES INPUT ANSWER OUTPUT TIDY: judges a listing that has many right forms, by replay.
 *
 * RULES is the problem's `checker` file (see docs/adding-a-problem.md). The answer is replayed too,
 * and says how many moves are the least. Only words count here: the output's own moves are written
 * to TIDY with the right white space, so that `compare` can tell AC from PE.
 * Exit status: 0 a right solution; 1 not; 2 broken rules, input or answer. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../lib/replay.h"
#include "../lib/text.h"

enum { SETTING_ROOM = 80, LINE_ROOM = 160 };

typedef struct {
	char cases[SETTING_ROOM], start[SETTING_ROOM], pegs[SETTING_ROOM], names[SETTING_ROOM],
		rule[SETTING_ROOM], move[SETTING_ROOM], landing[SETTING_ROOM], total[SETTING_ROOM],
		longest[SETTING_ROOM];
} Rules;

typedef struct {
	const char *path;
	Text text;
	size_t at;
} Reader;

typedef struct {
	long number;
	Board board;
	int goal[MOST_DISKS + 1];
} Case;

static int is(const char *setting, const char *value) {
	return strcmp(setting, value) == 0;
}

/* ---- The rules and the input ---- */

/* Is the value one of these words? "#" stands for a whole number, "@" for a letter or digit, and
 * "*" for anything. */
static int is_one_of(const char *value, const char *words) {
	const int is_number = *value && value[strspn(value, "0123456789")] == '\0';
	for (size_t length = 0; *words; words += length + (words[length] == ' ')) {
		length = strcspn(words, " ");
		if (*words == '*' || (*words == '#' && is_number)) return 1;
		if (*words == '@' && strlen(value) == 1 && isalnum((unsigned char)*value)) return 1;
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
		const char *key, *values;
		char *place;
	} settings[] = {
		{"cases", "one until-zero counted", rules->cases},
		{"start", "tower positions", rules->start},
		{"pegs", "input #", rules->pegs},
		{"names", "@", rules->names},
		{"rule", "any row cycle", rules->rule},
		{"move", "*", rules->move},
		{"landing", "*", rules->landing},
		{"total", "none before after", rules->total},
		{"longest", "#", rules->longest},
	};
	char *const sign = strchr(line, '=');
	if (!sign) die("%s: expected key=value, not \"%.40s\"", path, line);
	*sign = '\0';
	const char *const value = trimmed(sign + 1);
	for (size_t i = 0; i < sizeof settings / sizeof *settings; i++) {
		if (!is(trimmed(line), settings[i].key)) continue;
		if (!is_one_of(value, settings[i].values) || strlen(value) >= SETTING_ROOM)
			die("%s: \"%.40s\" is no value for %s", path, value, line);
		snprintf(settings[i].place, SETTING_ROOM, "%s", value);
		return;
	}
	die("%s: there is no key \"%.40s\"", path, line);
}

static Rules read_rules(const char *path) {
	Rules rules = {"one", "tower", "3", "1", "any", "", "", "none", ""};
	const Text text = read_saved_text(path);
	for (char *line = strtok(text.bytes, "\n"); line; line = strtok(NULL, "\n")) {
		line = trimmed(line);
		if (*line && *line != '#') read_setting(path, line, &rules);
	}
	free(text.bytes);
	if (!strstr(rules.move, "%f") || !strstr(rules.move, "%t"))
		die("%s needs a line move=PATTERN, with %%f and %%t in it", path);
	if (*rules.longest && !is(rules.cases, "one")) die("%s: longest goes with cases=one", path);
	return rules;
}

static int has_word(Reader *reader) {
	reader->at = skip_blanks(&reader->text, reader->at);
	return reader->at < reader->text.length;
}

/* Takes a whole number, or returns -1 and stays where it is. */
static long take_number(Reader *reader) {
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
		die("%s, line %zu: expected a number from %d to %d", input->path,
			line_number(&input->text, input->at), least, most);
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
		if (peg_of[disk] < 0 || listed != board->disks)
			die("%s: a position must list each disk once", input->path);
}

/* Returns 0 at the end of the cases. */
static int read_case(const Rules *rules, Reader *input, Case *task) {
	Board *const board = &task->board;
	const int until_zero = is(rules->cases, "until-zero");
	if (until_zero && !has_word(input)) return 0;
	board->disks = read_input(input, 0, MOST_DISKS);
	if (until_zero && board->disks == 0) return 0;
	const uint64_t pegs = is(rules->pegs, "input") ? (uint64_t)read_input(input, 3, MOST_PEGS)
												   : number_argument(rules->pegs);
	if (pegs < 3 || pegs > MOST_PEGS) die("a checker takes 3 to %d pegs", MOST_PEGS);
	name_pegs(board, (int)pegs, rules->names[0]);
	board->rule = rule_named(rules->rule);
	for (int disk = 1; disk <= board->disks; disk++) {
		board->peg_of[disk] = 0;
		task->goal[disk] = board->pegs - 1;
	}
	if (is(rules->start, "positions")) {
		read_position(input, board, board->peg_of);
		read_position(input, board, task->goal);
	}
	stack_disks(board);
	return 1;
}

/* ---- Replaying ---- */

/* Takes as many words as the pattern has, if they fit it. `line` gets them, single-spaced. */
static int take_move(Reader *listing, const char *pattern, Move *move, char line[LINE_ROOM]) {
	size_t at = listing->at;
	size_t length = 0;
	for (const char *word = pattern; word; word = strchr(word + 1, ' ')) {
		const size_t start = skip_blanks(&listing->text, at);
		at = skip_word(&listing->text, start);
		if (at == start || length + (at - start) + 1 >= LINE_ROOM) return 0;
		memcpy(line + length, listing->text.bytes + start, at - start);
		length += at - start;
		line[length++] = ' ';
	}
	line[--length] = '\0';
	if (!parse_move(pattern, line, length, move)) return 0;
	listing->at = at;
	return 1;
}

/* Says what is wrong at a place, and returns -1. */
static long fault(const Reader *listing, size_t at, const Case *task, const char *what) {
	printf("line %zu, case %ld: %s\n  got ", line_number(&listing->text, at), task->number, what);
	show_line(&listing->text, at, "the end of the output");
	putchar('\n');
	return -1;
}

/* The largest disk that is not at its goal, or 0. */
static int stray_disk(const Board *board, const Case *task) {
	int disk = board->disks;
	while (disk > 0 && board->peg_of[disk] == task->goal[disk]) disk--;
	return disk;
}

/* Plays until the goal is reached; where any legal list will do, until the moves end. Returns the
 * number of moves, or -1. `tidy` may be NULL. */
static long play_moves(const Rules *rules, const Case *task, Reader *listing, FILE *tidy) {
	Board board = task->board;
	char what[2 * WHY_ROOM];
	long moves = 0;
	for (;;) {
		const int stray = stray_disk(&board, task);
		if (stray == 0 && !*rules->longest) break;
		char line[LINE_ROOM];
		char why[WHY_ROOM];
		Move move;
		const int more = has_word(listing);
		const size_t at = listing->at;
		if (!(*rules->landing && take_move(listing, rules->landing, &move, line)) &&
			!take_move(listing, rules->move, &move, line)) {
			if (stray == 0) break;
			snprintf(what, sizeof what, "after %ld moves disk %d is not on peg %s, and %s", moves,
					 stray, board.names[task->goal[stray]],
					 more ? "this is not a move in the problem's format" : "the moves end");
			return fault(listing, at, task, what);
		}
		moves++;
		if (*rules->landing && move.atop < 0) move.atop = 0;
		if (!play(&board, &move, why)) {
			snprintf(what, sizeof what, "move %ld is illegal: %s", moves, why);
			return fault(listing, at, task, what);
		}
		if (tidy) fprintf(tidy, "%s\n", line);
	}
	return moves;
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

static int check(const Rules *rules, Reader *input, Reader *answer, Reader *output, FILE *tidy) {
	static Case task;
	const int counted = is(rules->cases, "counted");
	const long cases = counted                   ? read_input(input, 0, 1000000000)
					   : is(rules->cases, "one") ? 1
												 : -1;
	while (task.number != cases && read_case(rules, input, &task)) {
		if (task.number++ > 0 && counted) fputc('\n', tidy);
		const long least = replay(rules, &task, answer, NULL);
		if (least < 0) die("that is in %s, which is no solution", answer->path);
		const long moves = replay(rules, &task, output, tidy);
		if (moves < 0) return 1;
		if (*rules->longest) {
			if ((uint64_t)moves <= number_argument(rules->longest)) continue;
			printf("legal but too long: %ld moves, where %s are allowed\n", moves, rules->longest);
			return 1;
		}
		if (moves < least)
			die("%s takes %ld moves in case %ld, where %ld are enough", answer->path, least,
				task.number, moves);
		if (moves > least) {
			printf("case %ld: legal but not the shortest: %ld moves, where %ld are enough\n",
				   task.number, moves, least);
			return 1;
		}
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
