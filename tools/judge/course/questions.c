/* What keeps a program from AC when there is no evidence against it. A person can answer each
 * question at a glance. */
#include <inttypes.h>

#include "verdict.h"

static int ask(Verdict *verdict, const Finding *finding, const char *question,
			   const Remark *evidence) {
	verdict->finding = finding;
	verdict->question = question;
	if (evidence) verdict->evidence = *evidence;
	return 1;
}

/* ---- Runs that are not right ---- */

/* Are there lines that could be moves? The output then grows with n, or has many lines. */
static int may_have_moves(const Study *study, const Run *run) {
	enum { FEWEST_LINES = 7 };
	const Run *const last = study->findings[study->count - 1].run;
	if (has_failed(run) || has_asked(run)) return 0;
	if (study->is_fixed) return count_lines(&run->output, 0) >= FEWEST_LINES;
	return last->disks > run->disks && !has_failed(last) && grows(study->exercise, run, last);
}

/* No size has shown a solution, and this one shows no moves. */
static const char *question_about_input(const Study *study, const Finding *finding) {
	const Exercise *const exercise = study->exercise;
	if (may_have_moves(study, finding->run)) return exercise->pattern ? "ask.no-fit" : "ask.lines";
	if (has_asked(finding->run)) return "ask.more";
	if (exercise->states_dialogue) return "ask.shown";
	return study->is_fixed ? "ask.unread" : "ask.typed";
}

static int ask_about_run(const Study *study, const Finding *finding, Verdict *verdict) {
	const Run *const run = finding->run;
	const Remark *const fault = &finding->fault;
	const int is_read = study->knowledge.template.standing >= SURE;
	if (find_sign(&run->errors, "lacks")) return ask(verdict, finding, "ask.lacks", NULL);
	if (*run->record.asleep) return ask(verdict, finding, "ask.asleep", NULL);
	if (run->kind == COPY) return ask(verdict, finding, "ask.copy", fault);
	if (finding->shows == NO_MOVES && is_right_somewhere(study) && !has_failed(run))
		return ask(verdict, finding, study->knowledge.only_counts ? "ask.count" : "ask.size",
				   fault);
	const int is_cut_short = has_failed(run) || has_asked(run);
	if (finding->shows == NO_MOVES || finding->shows == SOLVED || !is_read ||
		(finding->shows == UNFINISHED && is_cut_short))
		return ask(verdict, finding, question_about_input(study, finding), NULL);
	if (finding->shows == OTHER_TOWER) return ask(verdict, finding, "ask.other", fault);
	return ask(verdict, finding, finding->shows == STRAY_MOVES ? "ask.stray" : "ask.moves", fault);
}

/* A fixed n may be too large to finish. It is no size of the exercise then. */
static int is_too_large(const Study *study, const Finding *finding) {
	const int is_legal = finding->shows == UNFINISHED || finding->shows == NO_MOVES;
	return finding->run->disks == 0 && was_stopped(finding->run) && is_legal && study->count > 1;
}

/* Two disks show little, so a larger size is asked about first. */
int ask_about_moves(const Study *study, Verdict *verdict) {
	const Finding *const findings = study->findings, *small = NULL;
	for (const Finding *own = findings; own < findings + study->count; own++) {
		if (is_right(own) || is_too_large(study, own)) continue;
		if (own->run->disks >= FEWEST_WITNESS || own->run->disks == 0)
			return ask_about_run(study, own, verdict);
		if (!small) small = own;
	}
	if (small) return ask_about_run(study, small, verdict);

	for (int i = 0; i < study->sizes.count; i++) {
		if (finding_at(study, study->sizes.all[i])) continue;
		verdict->is_of_one_size = !study->is_fixed;
		if (study->is_fixed && study->count == 1) {
			/* Any text may seem to have a few moves, or a count. */
			if (findings->disks < FEWEST_WITNESS || study->knowledge.only_counts)
				return ask(verdict, findings, question_about_input(study, findings), NULL);
			remark(&verdict->evidence, "course.lone\t%d", findings->disks);
			return ask(verdict, findings, "ask.lone", NULL);
		}
		return ask(verdict, &findings[study->count - 1], "ask.slow", NULL);
	}
	return 0;
}

/* ---- What a right program says beside its moves ---- */

static int ask_about_figure(const Study *study, const Finding *finding, Verdict *verdict) {
	const Figure *const figure = find_odd_figure(study, finding);
	if (!figure) return 0;
	verdict->evidence.shown_at = 1 + figure->at;
	remark(&verdict->evidence, "course.figure\t%" PRId64 "\t%d\t%ld", (int64_t)figure->value,
		   finding->disks, finding->moves);
	return ask(verdict, finding, figure->calling == CALLED_SIZE ? "ask.heading" : "ask.total",
			   NULL);
}

static int ask_about_goal(const Study *study, const Finding *finding, Verdict *verdict) {
	const Finding *const last = &study->findings[study->count - 1];
	if (study->exercise->states_goal && !finding->doubted_goal.shown_at) return 0;
	if (*finding->doubted_goal.message)
		return ask(verdict, finding, "ask.goal", &finding->doubted_goal);
	if (finding->goal.length == 0 || same_name(finding->goal, last->goal)) return 0;
	remark(&verdict->evidence, "course.goal.changes\t%s\t%d\t%s\t%d", shown_name(finding->goal),
		   finding->disks, shown_name(last->goal), last->disks);
	return ask(verdict, finding, "ask.goal", NULL);
}

static int ask_about_solution(const Study *study, const Finding *finding, Verdict *verdict) {
	if (finding->shows != SOLVED) return 0;
	if (finding->possible_move_at) {
		verdict->evidence.shown_at = finding->possible_move_at;
		remark(&verdict->evidence, "course.count.beside");
		return ask(verdict, finding, "ask.move", NULL);
	}
	if (*finding->label.message) return ask(verdict, finding, "ask.disk", &finding->label);
	if (ask_about_goal(study, finding, verdict) || ask_about_figure(study, finding, verdict))
		return 1;
	if (find_lack(study, finding, NOT_FOUND, &verdict->evidence))
		return ask(verdict, finding, has_sure_dialogue(study) ? "ask.required" : "ask.guessed",
				   NULL);
	/* A copy is never blamed, and neither is a tower that is too small to be evidence. */
	return find_lack(study, finding, MISSING, &verdict->evidence) &&
		   ask(verdict, finding, finding->run->kind == COPY ? "ask.copy" : "ask.required", NULL);
}

int ask_about_claims(const Study *study, Verdict *verdict) {
	const Finding *const findings = study->findings, *const end = findings + study->count;
	if (hides_listing(study)) return ask(verdict, end - 1, "ask.lines", NULL);
	for (const Finding *own = findings; own < end; own++)
		if (own->disks >= FEWEST_WITNESS && ask_about_solution(study, own, verdict)) return 1;
	for (const Finding *own = findings; own < end; own++)
		if (own->disks < FEWEST_WITNESS && ask_about_solution(study, own, verdict)) return 1;
	return 0;
}
