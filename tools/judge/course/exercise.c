#include "exercise.h"

#include "../check/check.h"

enum { MOST_EXERCISE_PEGS = 8 };

/* ---- Sizes ---- */

int has_size(const Sizes *sizes, int disks) {
	for (int i = 0; i < sizes->count; i++)
		if (sizes->all[i] == disks) return 1;
	return 0;
}

void add_size(Sizes *sizes, int disks) {
	if (has_size(sizes, disks)) return;
	int place = sizes->count++;
	for (; place > 0 && sizes->all[place - 1] > disks; place--)
		sizes->all[place] = sizes->all[place - 1];
	sizes->all[place] = disks;
}

Sizes sizes_of(const Exercise *exercise, const char *list) {
	Sizes sizes = {.count = 0};
	for (const char *at = list; *at; at += strspn(at, ", ")) {
		char *end = NULL;
		const unsigned long first = strtoul(at, &end, 10);
		const int is_range = *end == '-' && is_digit(end[1]);
		const unsigned long last = is_range ? strtoul(end + 1, &end, 10) : first;
		if (!is_digit(*at) || first > last) die("exercise.bad-sizes\t%.40s", list);
		if (last > LARGEST_SIZE || moves_for(exercise, (int)last) >= MOST_MOVES)
			die("course.too-large\t%lu\t%d", last, MOST_MOVES);
		for (unsigned long disks = first; disks <= last; disks++) add_size(&sizes, (int)disks);
		at = end;
	}
	return sizes;
}

void print_sizes(const Sizes *sizes, const char *between) {
	for (int i = 0; i < sizes->count; i++) printf("%s%d", i > 0 ? between : "", sizes->all[i]);
}

/* With three pegs they are both ends of 1 to 8, and both parities near each. With more, a wrong
 * split shows only in larger towers, and each in some of them. */
static Sizes usual_sizes(int pegs) {
	if (pegs == 3) return (Sizes){{1, 2, 3, 4, 7, 8}, 6};
	return (Sizes){{1, 2, pegs + 2, 2 * pegs + 1, 3 * pegs + 1, 5 * pegs}, 6};
}

Sizes learning_sizes(const Exercise *exercise) {
	const Sizes *const sizes = &exercise->sizes;
	Sizes learning = {.count = 0};
	for (int i = 0; i < sizes->count && learning.count < 2; i++) {
		const int is_last = i + 2 >= sizes->count && sizes->all[i] >= FEWEST_WITNESS;
		if (sizes->all[i] >= exercise->puzzle.pegs || is_last) add_size(&learning, sizes->all[i]);
	}
	return learning;
}

/* ---- The exercise ---- */

static Puzzle read_puzzle(const Rules *rules) {
	const uint64_t pegs = number_in(rules->pegs);
	if (pegs < 3 || pegs > MOST_EXERCISE_PEGS) die("checker.pegs\t%d", MOST_EXERCISE_PEGS);
	const Puzzle puzzle = {0, (int)pegs, is(rules->rule, "any") ? NULL : rules->rule,
						   goal_of(rules, (int)pegs)};
	if (puzzle.rule && pegs > 3) die("exercise.rule-pegs");
	if (!is_rule(rules->rule, (int)pegs)) die("checker.rule\t%.40s\t%d", rules->rule, (int)pegs);
	return puzzle;
}

Exercise read_exercise(void) {
	const Rules rules = rules_of_settings();
	Exercise exercise = {.pattern = *settings.stated_line ? settings.stated_line : NULL};
	if (exercise.pattern && pattern_fault(exercise.pattern))
		die("call.line\t%s", pattern_fault(exercise.pattern));
	exercise.puzzle = read_puzzle(&rules);
	exercise.states_goal = *rules.goal != '\0';
	if (moves_for(&exercise, 2) == 0) die("exercise.connect\t%s", rules.rule);
	exercise.needs_input = strstr(rules.require, "input") != NULL;
	exercise.needs_moves = strstr(rules.require, "moves") != NULL;
	exercise.needs_disks = strstr(rules.require, "disks") != NULL;
	exercise.needs_total = strstr(rules.require, "total") != NULL;

	exercise.states_dialogue = rules.input || *rules.arguments;
	exercise.dialogue = dialogue_of(rules.input ? rules.input : "", rules.arguments);
	exercise.states_sizes = *rules.sizes != '\0';
	exercise.sizes = usual_sizes(exercise.puzzle.pegs);
	if (exercise.states_sizes) exercise.sizes = sizes_of(&exercise, rules.sizes);
	if (has_size(&exercise.sizes, 0) || learning_sizes(&exercise).count == 0)
		die("exercise.bad-sizes\t%.40s", rules.sizes);
	return exercise;
}

uint64_t moves_for(const Exercise *exercise, int disks) {
	static Board board;
	const Puzzle *const puzzle = &exercise->puzzle;
	board.pegs = puzzle->pegs;
	board.rule = puzzle->rule;
	if (!puzzle->rule && puzzle->pegs == 3 && disks >= 60 && disks <= 64)
		return UINT64_MAX >> (64 - disks);
	return least_moves(&board, disks, 0, puzzle->goal > 0 ? puzzle->goal : puzzle->pegs - 1);
}

static void say_demands(const Exercise *exercise) {
	const Puzzle *const puzzle = &exercise->puzzle;
	printf("say=demand.solution\t%d\n", puzzle->pegs);
	if (puzzle->rule) printf("say=demand.rule\t%s\n", puzzle->rule);
	printf("say=demand.goal%s\t%c\n", puzzle->goal > 0 ? "" : ".any", 'A' + puzzle->goal);
	if (exercise->needs_input) puts("say=demand.input");
	if (exercise->needs_moves) puts("say=demand.moves");
	if (exercise->needs_disks) puts("say=demand.disks");
	if (exercise->needs_total) puts("say=demand.total");
	if (exercise->pattern) printf("say=demand.line\t%s\n", exercise->pattern);
	if (*exercise->dialogue.input) printf("say=course.typed\t%s\n", exercise->dialogue.input);
	if (*exercise->dialogue.arguments)
		printf("say=course.started\t%s\n", exercise->dialogue.arguments);
	if (!exercise->states_sizes) return;
	fputs("say=demand.sizes\t", stdout);
	print_sizes(&exercise->sizes, ", ");
	putchar('\n');
}

/* Stored grades have a digest of this line, so its form must not change. */
static void print_assignment(const Exercise *exercise) {
	const Puzzle *const puzzle = &exercise->puzzle;
	printf(
		"assignment=pegs %d\trule %s\tgoal %d\trequire %d%d%d%d\tline %s\tinput %s\targuments %s\tsizes ",
		puzzle->pegs, puzzle->rule ? puzzle->rule : "", exercise->states_goal ? puzzle->goal : -1,
		exercise->needs_input, exercise->needs_moves, exercise->needs_disks, exercise->needs_total,
		exercise->pattern ? exercise->pattern : "", exercise->dialogue.input,
		exercise->dialogue.arguments);
	if (exercise->states_sizes) print_sizes(&exercise->sizes, ",");
	putchar('\n');
}

/* exercise: checks the exercise, and adds what it demands as `say`; its `sizes`; the
 * `stress_sizes`, which go up to the largest tower that is quick to list; and whether it
 * `is_plain`, so that the stored cases fit. */
int exercise_stage(char **arguments) {
	enum { QUICK_TO_LIST = 65535, MOST_ON_THREE = 16 };
	const Exercise exercise = read_exercise();
	const Puzzle *const puzzle = &exercise.puzzle;
	Sizes all = exercise.sizes;
	int top = all.all[all.count - 1];
	(void)arguments;
	while (top < MOST_ON_THREE && moves_for(&exercise, top + 1) <= QUICK_TO_LIST) top++;
	for (int disks = 1; disks <= top && !exercise.states_sizes; disks++) add_size(&all, disks);
	fputs("sizes=", stdout);
	print_sizes(&exercise.sizes, " ");
	fputs("\nstress_sizes=", stdout);
	print_sizes(&all, " ");
	printf("\npegs=%d\nrule=%s\n", puzzle->pegs, puzzle->rule ? puzzle->rule : "");
	if (exercise.states_sizes) puts("states_sizes=yes");
	say_demands(&exercise);
	print_assignment(&exercise);
	if (puzzle->pegs == 3 && !puzzle->rule && !exercise.states_sizes) puts("is_plain=yes");
	return 0;
}
