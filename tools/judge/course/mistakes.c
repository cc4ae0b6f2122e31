/* The cause that the runs together show. It has to fit both of the learning sizes. */
#include "verdict.h"

/* The key of the mistake that one run's moves spell, or "". */
static const char *mistake_of(const Finding *finding, const Knowledge *knowledge) {
	const Template *const template = &knowledge->template;
	if (finding->shows == OTHER_TOWER && finding->disks == finding->run->disks - 1)
		return "smaller";
	const int is_read = template->standing >= SURE && template->medium != IN_PICTURES;
	return is_read && finding->known_mistake ? finding->known_mistake : "";
}

static int solves(const Run *run, Puzzle puzzle, const char *pattern) {
	static Reading reading;
	puzzle.disks = run->disks;
	const Template template = recognise(&run->output, &puzzle, pattern);
	if (template.standing != PROVEN || template.used_pegs < puzzle.pegs) return 0;
	read_output(&run->output, &template, &puzzle, &reading);
	const Towers *const towers = &reading.towers;
	const int is_solved =
		towers->count > 0 && towers->all[0].legal_end == towers->all[0].end &&
		towers->rest == reading.listing.count &&
		(run->disks > 0 ? has_tower(towers, run->disks) : towers->all[0].disks > 2);
	free_reading(&reading);
	return is_solved;
}

/* Is it right for one of the exercises that usually follow the plain one? */
static const char *other_exercise(const Exercise *exercise, const Run *small, const Run *large) {
	static const struct {
		const char *key;
		Puzzle puzzle;
	} others[] = {{"exercise.row", {0, 3, "row", 0}},
				  {"exercise.cycle", {0, 3, "cycle", 0}},
				  {"exercise.four", {0, 4, NULL, 0}}};
	if (exercise->puzzle.rule || exercise->puzzle.pegs != 3) return "";
	for (size_t i = 0; i < sizeof others / sizeof *others; i++)
		if (solves(large, others[i].puzzle, exercise->pattern) &&
			solves(small, others[i].puzzle, exercise->pattern))
			return others[i].key;
	return "";
}

const char *find_mistake(const Study *study) {
	const Sizes sizes = learning_sizes(study->exercise);
	const Finding *small = study->findings, *large = small;
	if (!study->is_fixed) {
		small = finding_at(study, sizes.all[0]);
		large = finding_at(study, sizes.all[sizes.count - 1]);
	}
	if (!small || !large || large->shows == SOLVED || large->shows == NO_MOVES) return "";
	const char *const mistake = mistake_of(small, &study->knowledge);
	if (*mistake && is(mistake, mistake_of(large, &study->knowledge))) return mistake;
	return other_exercise(study->exercise, small->run, large->run);
}
