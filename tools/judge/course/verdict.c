#include "verdict.h"

int deciding_run(const Run *runs, int count, const Verdict *verdict, int disks) {
	int chosen = 0;
	for (int i = 0; i < count && !verdict->knowledge.is_fixed; i++) {
		if (runs[i].disks == disks) return i;
		const int is_smaller = runs[i].disks < runs[chosen].disks || !was_stopped(&runs[chosen]);
		if (was_stopped(&runs[i]) && verdict->findings[i].worth != RIGHT && is_smaller) chosen = i;
	}
	return chosen;
}

/* ---- Sizes that are left out ---- */

static int has_new_word(const Text *text, const Text *known) {
	enum { LOOKED_AT = 400 };
	Tokens own = tokens_of(text, WORDS, LOOKED_AT), usual = tokens_of(known, WORDS, 10 * LOOKED_AT);
	int is_new = 0;
	for (long index = 0; index < own.count && !is_new; index++) {
		is_new = own.all[index].kind == WORD;
		for (long other = 0; other < usual.count && is_new; other++)
			is_new = usual.all[other].key != own.all[index].key;
	}
	free(own.all);
	free(usual.all);
	return is_new;
}

/* It shows no move for this size; and it asks again, or answers in words that it does not use for
 * a size that it takes. */
static int declines(const Run *run, const Finding *finding, const Run *taken) {
	const int shows_other_tower =
		finding->worth == WRONG && finding->disks > 0 && finding->disks != run->disks;
	if (finding->moves > 0 && !shows_other_tower) return 0;
	if (finding->moves == 0 && find_sign(&run->errors, "declines")) return 1;
	if (*run->record.signal || is(run->record.verdict, "TLE") || is(run->record.verdict, "MLE"))
		return 0;
	if (finding->moves == 0 && (is(run->record.verdict, "OLE") || find_sign(&run->errors, "input")))
		return 1;
	if (find_sign(&run->errors, "stack")) return 0;
	return has_new_word(&run->output, &taken->output) ||
		   (count_lines(&run->errors, 0) == 1 && taken->errors.length == 0);
}

/* Does it sleep longer for a larger tower? */
static int sleeps_for_moves(const Run *runs, int count, const Finding *findings) {
	enum { LONGER_MS = 50 };
	for (int small = 0; small < count; small++)
		for (int large = 0; large < count; large++)
			if (findings[small].worth == RIGHT && findings[large].worth == RIGHT &&
				runs[small].disks < runs[large].disks &&
				number_in(runs[small].record.asleep_ms) + LONGER_MS <
					number_in(runs[large].record.asleep_ms))
				return 1;
	return 0;
}

/* It meets a limit with nothing wrong so far, and for each move it sleeps, or prints much more than
 * a line. */
static int is_slow_at_drawing(const Run *run, const Finding *finding, int sleeps_each_move) {
	enum { LINE_BYTES = 100 };
	if (!was_stopped(run) || *settings.own_time) return 0;
	if (*run->record.asleep) return sleeps_each_move && (finding->is_legal || finding->moves == 0);
	const size_t moves = (size_t)finding->moves;
	return finding->is_legal && (2 * count_lines(&run->output, 0) > 3 * moves ||
								 run->output.length > LINE_BYTES * moves);
}

/* Only sizes below or above all the right ones are left out. */
static void leave_out_sizes(const Run *runs, int count, Finding *findings) {
	int smallest = -1, largest = -1;
	for (int i = 0; i < count; i++) {
		if (findings[i].worth != RIGHT) continue;
		if (smallest < 0 || runs[i].disks < runs[smallest].disks) smallest = i;
		if (largest < 0 || runs[i].disks > runs[largest].disks) largest = i;
	}
	if (largest < 0) return;
	const int sleeps_each_move = sleeps_for_moves(runs, count, findings);
	for (int i = 0; i < count; i++) {
		const int is_above = runs[i].disks > runs[largest].disks;
		if (!is_above && runs[i].disks >= runs[smallest].disks) continue;
		if (is_above && is_slow_at_drawing(&runs[i], &findings[i], sleeps_each_move)) {
			find(&findings[i], LEFT_OUT, "course.slow\t%d", runs[i].disks);
		} else if (i >= 2 && declines(&runs[i], &findings[i], &runs[largest])) {
			find(&findings[i], LEFT_OUT, "course.declines\t%d", runs[i].disks);
		}
	}
}

/* ---- The proof ---- */

static int is_asked(int disks, const int *asked, int asked_count) {
	for (int i = 0; i < asked_count; i++)
		if (asked[i] == disks) return 1;
	return 0;
}

/* Right towers of two sizes, of which one cannot well be typed out; a program that sleeps for each
 * move has time only for small ones. */
static int is_proven(const Exercise *exercise, const Run *runs, int count,
					 const Finding *findings) {
	int smallest = MOST_DISKS, largest = 0, needed = proving_size(exercise);
	for (int i = 0; i < count; i++) {
		if (findings[i].worth != RIGHT) continue;
		if (findings[i].disks < smallest) smallest = findings[i].disks;
		if (findings[i].disks > largest) largest = findings[i].disks;
	}
	for (int i = 0; i < count; i++)
		if (sleeps(&runs[i]) && (findings[i].worth == LEFT_OUT || runs[count - 1].is_copy))
			needed = 3;
	return smallest < largest && largest >= needed;
}

/* Changes each finding that would pass. */
static void withhold(Finding *findings, int count, Worth worth, const char *key, int value) {
	for (int i = 0; i < count; i++) {
		if (findings[i].worth != RIGHT && findings[i].worth != LEFT_OUT) continue;
		findings[i].note = NULL;
		findings[i].shown_at = 0;
		findings[i].has_position = 0;
		find(&findings[i], worth, "%s\t%d", key, value > 0 ? value : findings[i].disks);
	}
}

static void decide_fixed(const Exercise *exercise, const Run *runs, int count, const char *changed,
						 Verdict *verdict) {
	Finding *const own = &verdict->findings[0];
	const int has_copies = runs[count - 1].is_copy && *changed;
	const int is_right = has_copies && is_proven(exercise, runs, count, verdict->findings);
	if (own->worth == RIGHT && !is_right) {
		find(own, UNCLEAR, "course.lone\t%d", own->disks);
	} else if (own->worth == RIGHT) {
		snprintf(verdict->caveat, WHY_ROOM, "course.fixed\t%s", changed);
	} else if (own->worth == FAILED && was_stopped(&runs[0]) && is_right) {
		find(own, LEFT_OUT, "course.fixed.large\t%s", changed);
	} else if (own->worth == FAILED && was_stopped(&runs[0]) && !*runs[0].record.read) {
		snprintf(verdict->mistake, WHY_ROOM, "%s", own->is_legal ? "fixed.large" : "");
	}
}

/* A case passes only if the program is proven, or if another case shows why it is not. */
static void decide_sizes(const Exercise *exercise, const Run *runs, int count, const int *asked,
						 int asked_count, Verdict *verdict) {
	Finding *const findings = verdict->findings;
	int failing_size = 0;
	leave_out_sizes(runs, count, findings);
	for (int i = 0; i < asked_count; i++) {
		const Worth worth = findings[deciding_run(runs, count, verdict, asked[i])].worth;
		if (worth != RIGHT && worth != LEFT_OUT) return;
	}
	for (int i = 0; i < count; i++)
		if (!is_asked(runs[i].disks, asked, asked_count) && findings[i].worth != RIGHT &&
			findings[i].worth != LEFT_OUT)
			failing_size = runs[i].disks;
	if (failing_size > 0) {
		withhold(findings, count, UNCLEAR, "course.elsewhere", failing_size);
	} else if (!is_proven(exercise, runs, count, findings)) {
		withhold(findings, count, UNCLEAR, "course.small", proving_size(exercise));
	}
}

void decide(const Exercise *exercise, const Run *runs, int count, const Way *way,
			const char *changed, const int *asked, int asked_count, Verdict *verdict) {
	const Knowledge *const knowledge = &verdict->knowledge;
	Finding *const findings = resized(NULL, (size_t)count * sizeof *findings);
	verdict->findings = findings;
	*verdict->mistake = *verdict->caveat = '\0';
	learn(exercise, runs, count, &verdict->knowledge);
	for (int i = 0; i < count; i++) examine(&runs[i], knowledge, &findings[i]);

	if (exercise->needs_input && (knowledge->is_fixed || way->is_argument))
		withhold(findings, count, WRONG, knowledge->is_fixed ? "require.fixed" : "require.argument",
				 0);
	if ((exercise->needs_moves || exercise->needs_disks) && knowledge->only_counts)
		withhold(findings, count, WRONG, "require.moves", 0);
	if (knowledge->is_fixed) {
		decide_fixed(exercise, runs, count, changed, verdict);
	} else {
		decide_sizes(exercise, runs, count, asked, asked_count, verdict);
	}
	if (!*verdict->mistake) find_mistake(runs, count, verdict);
}
