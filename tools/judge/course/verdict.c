/* A wrong guess may cost a ??, and never a mark. So each verdict but ?? needs a witness. */
#include "verdict.h"

static int give(Verdict *verdict, const char *name, const Finding *finding,
				const Remark *evidence) {
	verdict->name = name;
	verdict->finding = finding;
	if (evidence) verdict->evidence = *evidence;
	return 1;
}

/* Which number a copy changes is a guess, so a copy may be a witness, but is never blamed. */
static int may_be_blamed(const Finding *finding) {
	return finding->run->kind == OWN;
}

static int is_wrong(const Study *study, const Finding *finding) {
	const Run *const run = finding->run;
	switch (finding->shows) {
	case WRONG_MOVE:
	case TOO_LONG: return 1;
	case UNFINISHED: return !has_failed(run) && !has_asked(run);
	case OTHER_TOWER: return study->exercise->states_dialogue && !has_failed(run);
	default: return 0;
	}
}

/* WA: a wrong move or a solution that is too long, at the smallest size that has a witness. */
static int find_wrong_moves(const Study *study, Verdict *verdict) {
	for (const Finding *own = study->findings; own < study->findings + study->count; own++)
		if (may_be_blamed(own) && is_wrong(study, own) && has_witness_of_moves(study, own))
			return give(verdict, "WA", own, &own->fault);
	return 0;
}

/* RE, TLE, MLE, OLE. Sleep, a missing library and a fixed n too large to finish are questions. */
static int find_failure(const Study *study, Verdict *verdict) {
	for (const Finding *own = study->findings; own < study->findings + study->count; own++) {
		const Run *const run = own->run;
		const int is_excused = *run->record.asleep || find_sign(&run->errors, "lacks") ||
							   (study->is_fixed && was_stopped(run));
		if (may_be_blamed(own) && has_failed(run) && !is_excused &&
			has_witness_of_input(study, own))
			return give(verdict, run->record.verdict, own, NULL);
	}
	return 0;
}

/* ---- Requirements ---- */

static int lacks(Verdict *verdict, const Finding *finding, const char *key) {
	remark(&verdict->evidence, "%s", key);
	return give(verdict, "WA", finding, NULL);
}

/* What a right tower, or a right count, is still required to have. What a program may be keeping
 * for an answer that was not typed is only a question. */
static int find_lack(const Study *study, const Finding *finding, Verdict *verdict) {
	const Exercise *const exercise = study->exercise;
	const int only_counts = study->knowledge.only_counts;
	if (exercise->needs_input && study->is_fixed) return lacks(verdict, finding, "require.fixed");
	if (exercise->needs_input && !has_field(study->dialogue.input, 'n'))
		return lacks(verdict, finding, "require.argument");
	if (*finding->other_goal.message) return give(verdict, "WA", finding, &finding->other_goal);
	if (exercise->needs_disks && finding->is_disk_label)
		return give(verdict, "WA", finding, &finding->label);
	if (exercise->needs_disks && !only_counts && !finding->names_disks)
		return lacks(verdict, finding, "require.disks");
	if (!has_shown_all(study, finding)) return 0;
	if ((exercise->needs_moves || exercise->needs_disks) && only_counts)
		return lacks(verdict, finding, "require.moves");
	if (!exercise->needs_total || has_total(study, finding)) return 0;
	const Figure *const figure = find_odd_figure(study, finding);
	if (!figure) return lacks(verdict, finding, "require.total");
	verdict->evidence.shown_at = 1 + figure->at;
	remark(&verdict->evidence, "course.total\t%ld", finding->moves);
	return give(verdict, "WA", finding, NULL);
}

/* A size that the exercise states has to be solved; a count that it requires has to be right. */
static int is_missing(const Study *study, const Finding *finding) {
	const Exercise *const exercise = study->exercise;
	if (finding->shows != NO_MOVES || has_failed(finding->run) || !is_right_somewhere(study))
		return 0;
	return exercise->states_sizes || (study->knowledge.only_counts && exercise->needs_total);
}

/* WA: a requirement that is not met. */
static int find_unmet_requirement(const Study *study, Verdict *verdict) {
	for (const Finding *own = study->findings; own < study->findings + study->count; own++) {
		if (!may_be_blamed(own)) continue;
		if (is_missing(study, own)) return give(verdict, "WA", own, &own->fault);
		const int has_witness =
			own->disks >= FEWEST_WITNESS || (study->is_fixed && is_right_somewhere(study));
		if (own->shows == SOLVED && has_witness && find_lack(study, own, verdict)) {
			verdict->is_of_one_size = 0;
			return 1;
		}
	}
	return 0;
}

void decide(const Study *study, Verdict *verdict) {
	memset(verdict, 0, sizeof *verdict);
	verdict->is_of_one_size = 1;
	if (find_wrong_moves(study, verdict)) return;
	if (find_failure(study, verdict)) return;
	if (find_unmet_requirement(study, verdict)) return;
	verdict->name = "??";
	if (ask_about_moves(study, verdict)) return;
	verdict->is_of_one_size = 0;
	if (ask_about_claims(study, verdict)) return;
	give(verdict, "AC", study->findings, NULL);
}
