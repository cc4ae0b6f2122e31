/* The cause that the runs together show. It has to fit both of the learning sizes. */
#include "../../listing/recursion.h"
#include "verdict.h"

/* The key of the mistake that one run's moves spell, or "". */
static const char *mistake_of(const Run *run, const Finding *finding, const Knowledge *knowledge) {
	static Reading reading;
	const Puzzle *const puzzle = &knowledge->exercise->puzzle;
	if (finding->worth != WRONG) return "";
	if (finding->is_about_total) return knowledge->only_counts ? "" : "total";
	if (!knowledge->is_fixed && finding->disks > 0 && finding->disks == run->disks - 1)
		return "smaller";
	if (knowledge->template.standing < SURE || knowledge->template.medium == IN_PICTURES) return "";
	read_output(&run->output, &knowledge->template, puzzle, &reading);
	const int is_plain = !puzzle->rule && puzzle->pegs == 3;
	const char *const mistake = is_plain ? spelt_mistake(&reading.listing) : "";
	free_reading(&reading);
	return mistake;
}

static int solves(const Run *run, Puzzle puzzle, int is_fixed, const char *pattern) {
	static Reading reading;
	puzzle.disks = is_fixed ? 0 : run->disks;
	const Template template = recognise(&run->output, &puzzle, pattern);
	if (template.standing != PROVEN || template.used_pegs < puzzle.pegs) return 0;
	read_output(&run->output, &template, &puzzle, &reading);
	const Towers *const towers = &reading.towers;
	const int is_right = towers->count > 0 && towers->all[0].legal_end == towers->all[0].end &&
						 towers->rest == reading.listing.count &&
						 (is_fixed ? towers->all[0].disks > 2 : has_tower(towers, run->disks));
	free_reading(&reading);
	return is_right;
}

/* Is it right for one of the exercises that usually follow the plain one? */
static int find_other_exercise(const Run *runs, Verdict *verdict) {
	static const struct {
		const char *name;
		Puzzle puzzle;
	} others[] = {
		{"row", {0, 3, "row", 0}}, {"cycle", {0, 3, "cycle", 0}}, {"four", {0, 4, NULL, 0}}};
	const Knowledge *const knowledge = &verdict->knowledge;
	const Exercise *const exercise = knowledge->exercise;
	if (exercise->puzzle.rule || exercise->puzzle.pegs != 3) return 0;
	for (size_t i = 0; i < sizeof others / sizeof *others; i++) {
		if (!solves(&runs[0], others[i].puzzle, knowledge->is_fixed, exercise->pattern) ||
			!solves(&runs[1], others[i].puzzle, knowledge->is_fixed, exercise->pattern))
			continue;
		snprintf(verdict->mistake, WHY_ROOM, "exercise.%s", others[i].name);
		return 1;
	}
	return 0;
}

void find_mistake(const Run *runs, int count, Verdict *verdict) {
	const Knowledge *const knowledge = &verdict->knowledge;
	const Finding *const findings = verdict->findings;
	if (count < 2 || runs[1].is_copy || findings[0].worth == RIGHT) return;
	if (findings[0].disks == 0 && find_other_exercise(runs, verdict)) return;
	const char *const first = mistake_of(&runs[0], &findings[0], knowledge);
	const char *const second = mistake_of(&runs[1], &findings[1], knowledge);
	const int is_same_tower = !knowledge->is_fixed && findings[0].disks > 0 &&
							  findings[0].worth == WRONG && findings[1].worth != FAILED &&
							  findings[0].disks == findings[1].disks &&
							  knowledge->template.standing == PROVEN;
	if (is_same_tower) {
		snprintf(verdict->mistake, WHY_ROOM, "ignores-n\t%d", findings[0].disks);
	} else if (is(first, second) || is(first, "total")) {
		snprintf(verdict->mistake, WHY_ROOM, "%s", first);
	}
}
