/* A wrong guess may cost a ??, and never a mark. So each verdict but ?? needs a witness. */
#include "verdict.h"

static int give(Verdict *verdict, const char *name, const Finding *finding) {
	verdict->name = name;
	verdict->finding = finding;
	if (is(name, "WA") && finding->shows != SOLVED) verdict->evidence = finding->fault;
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
			return give(verdict, "WA", own);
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
			return give(verdict, run->record.verdict, own);
	}
	return 0;
}

/* A size that the assignment specifies has to be solved. The evidence that it is not is an output
 * with no count, and with fewer bytes than the solution has moves. */
static int is_missing(const Study *study, const Finding *finding) {
	const Exercise *const exercise = study->exercise;
	const Run *const run = finding->run;
	if (!exercise->states_sizes || finding->shows != NO_MOVES || study->knowledge.only_counts)
		return 0;
	return is_right_somewhere(study) && has_shown_all(study, finding) &&
		   run->output.length + run->errors.length < moves_for(exercise, run->disks) &&
		   counted_disks(exercise, run) == 0;
}

/* WA: a requirement that is not met. */
static int find_unmet_requirement(const Study *study, Verdict *verdict) {
	for (const Finding *own = study->findings; own < study->findings + study->count; own++) {
		if (!may_be_blamed(own)) continue;
		if (is_missing(study, own)) return give(verdict, "WA", own);
		const int has_witness =
			own->disks >= FEWEST_WITNESS || (study->is_fixed && is_right_somewhere(study));
		if (has_witness && find_lack(study, own, MISSING, &verdict->evidence)) {
			verdict->is_of_one_size = 0;
			return give(verdict, "WA", own);
		}
	}
	return 0;
}

static void weigh(const Study *study, Verdict *verdict) {
	if (find_wrong_moves(study, verdict)) return;
	if (find_failure(study, verdict)) return;
	if (find_unmet_requirement(study, verdict)) return;
	verdict->name = "??";
	if (ask_about_moves(study, verdict)) return;
	verdict->is_of_one_size = 0;
	if (ask_about_claims(study, verdict)) return;
	give(verdict, "AC", study->findings);
}

void decide(const Study *study, Verdict *verdict) {
	memset(verdict, 0, sizeof *verdict);
	verdict->is_of_one_size = 1;
	weigh(study, verdict);
	/* A program that fails after a denial may be correct outside the sandbox. */
	const Run *const run = verdict->finding->run;
	if (!is(verdict->name, "AC") &&
		(reports_denial(&run->errors) || reports_denial(&run->output))) {
		verdict->name = "??";
		verdict->question = "ask.denied";
	}
}
