/* What has to be seen before a program is blamed. docs/deciding.md lists the same evidence. */
#include "../../listing/places.h"
#include "verdict.h"

int has_sure_dialogue(const Study *study) {
	const Dialogue *const dialogue = &study->dialogue;
	const char *const given = *dialogue->input ? dialogue->input : dialogue->arguments;
	return study->exercise->states_dialogue || !*given || is(given, "%n");
}

static int is_whole_solution(const Finding *finding) {
	return finding->disks >= FEWEST_WITNESS && finding->is_whole;
}

/* Names that a program has failed to read may be anything, and two of them alike. */
static int has_true_names(const Study *study, const Finding *finding) {
	const Template *const template = &study->knowledge.template;
	Listing pegs = {.name_count = template->pegs};
	memcpy(pegs.names, template->names, sizeof pegs.names);
	if (finding->names == (1 << template->pegs) - 1) return 1;
	const int has_two = finding->names > 0 && (finding->names & (finding->names - 1)) != 0;
	return has_two && has_sure_dialogue(study) && is_series(&pegs, template->pegs);
}

static int has_exact_count(const Study *study, const Finding *finding) {
	return finding->disks >= FEWEST_WITNESS && has_true_names(study, finding) &&
		   (uint64_t)finding->moves == moves_for(study->exercise, finding->disks);
}

int has_witness_of_moves(const Study *study, const Finding *finding) {
	/* Under a rule the order of the pegs matters, and the judge may have made up their names. */
	if (study->exercise->puzzle.rule && !has_sure_dialogue(study)) return 0;
	if (study->exercise->pattern) return finding->moves > 0;
	if (study->knowledge.template.standing < SURE || finding->disks < FEWEST_WITNESS) return 0;
	if (is_whole_solution(finding) || finding->known_mistake) return 1;
	if (finding->skips_peg) return 0;
	for (const Finding *other = study->findings; other < study->findings + study->count; other++) {
		/* A name that is no peg may be two columns that have grown together. */
		if (is_whole_solution(other) && finding->names > 0) return 1;
		if (other->disks != finding->disks && has_exact_count(study, other) &&
			has_exact_count(study, finding))
			return 1;
	}
	return 0;
}

int has_witness_of_input(const Study *study, const Finding *finding) {
	if (has_asked(finding->run)) return 0;
	if (study->exercise->states_dialogue) return 1;
	/* A failure at every size may come from what was typed after n. */
	for (const Finding *other = study->findings; other < study->findings + study->count; other++)
		if (other != finding && is_whole_solution(other) &&
			(has_sure_dialogue(study) || !has_failed(other->run)))
			return 1;
	return 0;
}

int has_shown_all(const Study *study, const Finding *finding) {
	if (!has_ended_itself(finding->run)) return 0;
	return study->exercise->states_dialogue ||
		   (has_sure_dialogue(study) && !has_asked(finding->run));
}
