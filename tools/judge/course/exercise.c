#include "exercise.h"

#include "../check/check.h"

enum { MOST_EXERCISE_PEGS = 8 };

static void read_requirements(const char *list, Exercise *exercise) {
	const struct {
		const char *name;
		int *place;
	} known[] = {{"input", &exercise->needs_input},
				 {"moves", &exercise->needs_moves},
				 {"disks", &exercise->needs_disks},
				 {"total", &exercise->needs_total}};
	const size_t count = sizeof known / sizeof *known;
	for (list += strspn(list, ", "); *list; list += strspn(list, ", ")) {
		const Name word = {list, strcspn(list, ", ")};
		size_t i = 0;
		while (i < count && !same_name(word, (Name){known[i].name, strlen(known[i].name)})) i++;
		if (i == count) die("exercise.require\t%s", shown_name(word));
		*known[i].place = 1;
		list += word.length;
	}
}

Exercise read_exercise(void) {
	const Rules rules = rules_of_settings();
	Exercise exercise = {.pattern = *settings.stated_line ? settings.stated_line : NULL};
	if (exercise.pattern && pattern_fault(exercise.pattern))
		die("call.line\t%s", pattern_fault(exercise.pattern));
	const uint64_t pegs = number_in(rules.pegs);
	if (pegs < 3 || pegs > MOST_EXERCISE_PEGS) die("checker.pegs\t%d", MOST_EXERCISE_PEGS);
	exercise.puzzle.pegs = (int)pegs;
	exercise.puzzle.goal = goal_of(&rules, (int)pegs);
	exercise.puzzle.rule = is(rules.rule, "any") ? NULL : rules.rule;
	if (exercise.puzzle.rule && pegs > 3) die("exercise.rule-pegs");
	if (!is_rule(rules.rule, (int)pegs)) die("checker.rule\t%.40s\t%d", rules.rule, (int)pegs);
	if (moves_for(&exercise, 2) == 0) die("exercise.connect\t%s", rules.rule);
	read_requirements(rules.require, &exercise);
	read_requirements(settings.also_required, &exercise);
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

int small_size(const Exercise *exercise) {
	return exercise->puzzle.pegs;
}

int large_size(const Exercise *exercise) {
	return exercise->puzzle.pegs == 3 ? 4 : exercise->puzzle.pegs + 2;
}

int proving_size(const Exercise *exercise) {
	return exercise->puzzle.pegs + 2;
}

/* exercise: checks the exercise, and adds the `sizes` that fit it, and whether it `is_plain`.
 * With three pegs they are the edges, both parities, and the largest tower that is quick to list.
 * With more, a wrong split shows only in larger towers, and each in some of them. */
int exercise_stage(char **arguments) {
	enum { QUICK_TO_LIST = 65535 };
	const Exercise exercise = read_exercise();
	const int pegs = exercise.puzzle.pegs;
	int top = 8;
	(void)arguments;
	while (top < 16 && moves_for(&exercise, top + 1) <= QUICK_TO_LIST) top++;
	if (pegs == 3) printf("sizes=1 2 3 4 7 %d\n", top);
	if (pegs > 3) printf("sizes=1 2 %d %d %d %d\n", pegs + 2, 2 * pegs + 1, 3 * pegs + 1, 5 * pegs);
	if (pegs == 3 && !exercise.puzzle.rule) puts("is_plain=yes");
	return 0;
}
