/* What the assignment requires beside an optimal solution. That the judge did not find a thing does
 * not show that it is missing, so each check says whether it has evidence. */
#include "verdict.h"

static Presence lack(Remark *evidence, const char *key, int has_evidence) {
	remark(evidence, "%s", key);
	return has_evidence ? MISSING : NOT_FOUND;
}

static Presence check_input(const Study *study, const Finding *finding, Remark *evidence) {
	if (!study->exercise->needs_input) return FOUND;
	if (study->is_fixed) return lack(evidence, "require.fixed", has_ended_itself(finding->run));
	if (has_field(study->dialogue.input, 'n')) return FOUND;
	return lack(evidence, "require.argument", has_ended_itself(finding->run));
}

/* A program that asks for its pegs ends on the one that the judge has named. */
static Presence check_goal(const Study *study, const Finding *finding, Remark *evidence) {
	if (!*finding->other_goal.message) return FOUND;
	*evidence = finding->other_goal;
	return has_sure_dialogue(study) ? MISSING : NOT_FOUND;
}

static Presence check_list(const Study *study, const Finding *finding, Remark *evidence) {
	const Exercise *const exercise = study->exercise;
	if (!study->knowledge.only_counts || !(exercise->needs_moves || exercise->needs_disks))
		return FOUND;
	return lack(evidence, "require.moves",
				has_shown_all(study, finding) && !hides_listing(study) &&
					!finding->possible_move_at);
}

/* The evidence is that moves of different disks have the same text, at any size. */
static Presence check_disks(const Study *study, const Finding *finding, Remark *evidence) {
	int look_alike = 0;
	if (!study->exercise->needs_disks || study->knowledge.only_counts) return FOUND;
	if (finding->names_disks || finding->moves == 1) return FOUND;
	for (const Finding *own = study->findings; own < study->findings + study->count; own++)
		look_alike |= own->disks_look_alike;
	return lack(evidence, "require.disks", look_alike && has_shown_all(study, finding));
}

/* The evidence is that two sizes have the same text around their moves. */
static Presence check_total(const Study *study, const Finding *finding, Remark *evidence) {
	const Finding *const end = study->findings + study->count;
	int is_constant = 0;
	if (!study->exercise->needs_total || has_total(study, finding)) return FOUND;
	for (const Finding *own = study->findings; own + 1 < end; own++)
		is_constant |= own->disks >= FEWEST_WITNESS && own[1].disks != own->disks &&
					   own->surroundings != 0 && own[1].surroundings == own->surroundings;
	const Figure *const figure = find_odd_figure(study, finding);
	if (figure) evidence->shown_at = 1 + figure->at;
	remark(evidence, "require.total\t%ld\t%d", finding->moves, finding->disks);
	return is_constant && has_shown_all(study, finding) ? MISSING : NOT_FOUND;
}

int find_lack(const Study *study, const Finding *finding, Presence wanted, Remark *evidence) {
	static Presence (*const checks[])(const Study *, const Finding *, Remark *) = {
		check_input, check_goal, check_list, check_disks, check_total};
	static Remark seen;
	for (size_t i = 0; i < sizeof checks / sizeof *checks && finding->shows == SOLVED; i++) {
		seen.shown_at = 0;
		if (checks[i](study, finding, &seen) != wanted) continue;
		*evidence = seen;
		return 1;
	}
	return 0;
}
