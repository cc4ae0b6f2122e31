/* What keeps a program from AC where nothing blames it. A question can be answered at a glance, and
 * comes with the option that settles it, where there is one. */
#include <inttypes.h>

#include "verdict.h"

static int ask(Verdict *verdict, const Finding *finding, const char *question,
			   const Remark *evidence) {
	verdict->finding = finding;
	verdict->question = question;
	if (evidence) verdict->evidence = *evidence;
	return 1;
}

static void settle_by(Verdict *verdict, const char *option, const char *value) {
	snprintf(verdict->settle, sizeof verdict->settle, "%s\t%s", option, value);
}

static void settle_by_requiring(const Exercise *exercise, const char *more, Verdict *verdict) {
	snprintf(verdict->settle, sizeof verdict->settle, "--require\t%s%s%s%s%s",
			 exercise->needs_input ? "input," : "", exercise->needs_moves ? "moves," : "",
			 exercise->needs_disks && !is(more, "disks") ? "disks," : "",
			 exercise->needs_total && !is(more, "total") ? "total," : "", more);
}

/* Where no line was read, the pattern is only an example. */
static void settle_by_line(const Finding *finding, Verdict *verdict) {
	settle_by(verdict, "--line", *finding->pattern ? finding->pattern : "... %f ... %t");
}

static void settle_by_sizes(const Study *study, Verdict *verdict) {
	const Sizes *const sizes = &study->sizes;
	snprintf(verdict->settle, sizeof verdict->settle, "--sizes\t%d-%d", sizes->all[0],
			 sizes->all[sizes->count - 1]);
}

static void settle_by_dialogue(const Study *study, const char *input, Verdict *verdict) {
	if (*study->dialogue.arguments) {
		settle_by(verdict, "--arguments", study->dialogue.arguments);
	} else {
		settle_by(verdict, "--input", input);
	}
}

/* ---- Runs that are not right ---- */

/* Are there lines that could be moves? The output then grows with n, or has many lines. */
static int may_have_moves(const Study *study, const Finding *finding) {
	enum { FEWEST_LINES = 7 };
	const Finding *const last = &study->findings[study->count - 1];
	if (has_failed(finding->run) || has_asked(finding->run)) return 0;
	if (study->is_fixed) return count_lines(&finding->run->output, 0) >= FEWEST_LINES;
	return last->run->disks > finding->run->disks && !has_failed(last->run) &&
		   grows(study->exercise, finding->run, last->run);
}

/* No size has shown a solution, and this one shows no moves. */
static int ask_about_dialogue(const Study *study, const Finding *finding, Verdict *verdict) {
	const Run *const run = finding->run;
	char more[DIALOGUE_ROOM + 8];
	if (may_have_moves(study, finding)) {
		settle_by_line(finding, verdict);
		return ask(verdict, finding, study->exercise->pattern ? "ask.no-fit" : "ask.lines", NULL);
	}
	if (has_asked(run)) {
		snprintf(more, sizeof more, "%s\\n...", study->dialogue.input);
		settle_by(verdict, "--input", more);
		return ask(verdict, finding, "ask.more", NULL);
	}
	if (study->is_fixed && !study->exercise->states_dialogue) {
		if (run->output.length + run->errors.length > 0) settle_by(verdict, "--arguments", "%n");
		return ask(verdict, finding, "ask.unread", NULL);
	}
	if (study->exercise->states_dialogue) return ask(verdict, finding, "ask.shown", NULL);
	settle_by_dialogue(study, study->dialogue.input, verdict);
	return ask(verdict, finding, "ask.typed", NULL);
}

static int ask_about_run(const Study *study, const Finding *finding, Verdict *verdict) {
	const Run *const run = finding->run;
	const int is_read =
		study->knowledge.template.standing >= SURE ||
		(finding->moves >= 3 && finding->names == (1 << study->exercise->puzzle.pegs) - 1);
	if (find_sign(&run->errors, "lacks")) return ask(verdict, finding, "ask.lacks", NULL);
	if (*run->record.asleep) {
		settle_by(verdict, "-t", "60");
		return ask(verdict, finding, "ask.asleep", NULL);
	}
	if (run->kind == COPY) return ask(verdict, finding, "ask.copy", &finding->fault);
	if (finding->shows == NO_MOVES && is_right_somewhere(study) && !has_failed(run)) {
		if (study->knowledge.only_counts) settle_by_requiring(study->exercise, "total", verdict);
		if (!study->knowledge.only_counts) settle_by_sizes(study, verdict);
		return ask(verdict, finding, study->knowledge.only_counts ? "ask.count" : "ask.size",
				   &finding->fault);
	}
	const int is_cut_short = has_failed(run) || has_asked(run);
	if (finding->shows == NO_MOVES || finding->shows == SOLVED || !is_read ||
		(finding->shows == UNFINISHED && is_cut_short))
		return ask_about_dialogue(study, finding, verdict);
	if (finding->shows == OTHER_TOWER) {
		settle_by_dialogue(study, study->dialogue.input, verdict);
		return ask(verdict, finding, "ask.other", &finding->fault);
	}
	if (*finding->pattern) settle_by_line(finding, verdict);
	return ask(verdict, finding, finding->shows == STRAY_MOVES ? "ask.stray" : "ask.moves",
			   &finding->fault);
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
			/* Any text may have one move, or a count. */
			if (findings->moves < 3) return ask_about_dialogue(study, findings, verdict);
			remark(&verdict->evidence, "course.lone\t%d", findings->disks);
			if (findings->disks >= FEWEST_WITNESS && findings->disks <= LARGEST_SIZE)
				snprintf(verdict->settle, sizeof verdict->settle, "--sizes\t%d", findings->disks);
			return ask(verdict, findings, "ask.lone", NULL);
		}
		settle_by(verdict, "-t", "10");
		return ask(verdict, &findings[study->count - 1], "ask.slow", NULL);
	}
	return 0;
}

/* ---- What a right program says beside its moves ---- */

static int ask_about_figure(const Study *study, const Finding *finding, Verdict *verdict) {
	const Figure *const figure = find_odd_figure(study, finding);
	const int is_counted = has_total(study, finding);
	if (!figure && study->exercise->needs_total && !is_counted) {
		remark(&verdict->evidence, "require.total");
		settle_by_dialogue(study, study->dialogue.input, verdict);
		return ask(verdict, finding, "ask.typed", NULL);
	}
	if (!figure) return 0;
	verdict->evidence.shown_at = 1 + figure->at;
	remark(&verdict->evidence, "course.figure\t%" PRId64 "\t%d\t%" PRIu64, (int64_t)figure->value,
		   finding->disks, moves_for(study->exercise, finding->disks));
	const int may_be_total = figure->calling != CALLED_SIZE;
	if (may_be_total && !is_counted && !study->exercise->needs_total && finding->run->kind == OWN)
		settle_by_requiring(study->exercise, "total", verdict);
	return ask(verdict, finding, may_be_total ? "ask.total" : "ask.heading", NULL);
}

static int ask_about_goal(const Study *study, const Finding *finding, Verdict *verdict) {
	const Finding *const last = &study->findings[study->count - 1];
	if (*finding->other_goal.message)
		return ask(verdict, finding, finding->run->kind == COPY ? "ask.copy" : "ask.moves",
				   &finding->other_goal);
	if (study->exercise->states_goal && !finding->doubted_goal.shown_at) return 0;
	if (!study->exercise->states_goal) settle_by(verdict, "--goal", "last");
	if (*finding->doubted_goal.message)
		return ask(verdict, finding, "ask.goal", &finding->doubted_goal);
	if (finding->goal.length > 0 && !same_name(finding->goal, last->goal)) {
		remark(&verdict->evidence, "course.goal.changes\t%s\t%d\t%s\t%d", shown_name(finding->goal),
			   finding->disks, shown_name(last->goal), last->disks);
		return ask(verdict, finding, "ask.goal", NULL);
	}
	*verdict->settle = '\0';
	return 0;
}

static int ask_about_solution(const Study *study, const Finding *finding, Verdict *verdict) {
	if (finding->shows != SOLVED) return 0;
	if (*finding->label.message) {
		if (finding->is_disk_label && finding->run->kind == OWN)
			settle_by_requiring(study->exercise, "disks", verdict);
		return ask(verdict, finding, finding->is_disk_label ? "ask.disk" : "ask.step",
				   &finding->label);
	}
	return ask_about_goal(study, finding, verdict) || ask_about_figure(study, finding, verdict);
}

int ask_about_claims(const Study *study, Verdict *verdict) {
	const Exercise *const exercise = study->exercise;
	const Finding *const findings = study->findings, *const end = findings + study->count;
	if (hides_listing(study)) {
		settle_by_line(end - 1, verdict);
		return ask(verdict, end - 1, "ask.lines", NULL);
	}
	if (study->knowledge.only_counts && (exercise->needs_moves || exercise->needs_disks)) {
		remark(&verdict->evidence, "require.moves");
		settle_by_dialogue(study, study->dialogue.input, verdict);
		return ask(verdict, end - 1, "ask.typed", NULL);
	}
	for (const Finding *own = findings; own < end; own++)
		if (own->disks >= FEWEST_WITNESS && ask_about_solution(study, own, verdict)) return 1;
	for (const Finding *own = findings; own < end; own++)
		if (own->disks < FEWEST_WITNESS && ask_about_solution(study, own, verdict)) return 1;
	return 0;
}
