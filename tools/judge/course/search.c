/* The guess at how a program gets n. */
#include <time.h>

#include "study.h"

/* One dialogue, at the learning sizes. The larger is run only if the smaller shows something. */
typedef struct {
	const Dialogue *dialogue;
	Run runs[2];
	int count;
	int shows_moves; /* or a count; at the smaller size */
	int follows_n; /* does the output grow as a listing does, or have the right count? */
	int solves; /* both sizes, and it has nothing more to show */
} Probe;

static void examine_probe(const Exercise *exercise, Probe *probe) {
	static Knowledge knowledge;
	static Finding small, large;
	const Run *const last = &probe->runs[probe->count - 1];
	learn(exercise, probe->runs, last, &knowledge);
	examine(probe->runs, &knowledge, &small);
	examine(last, &knowledge, &large);
	const int ignores_n = probe->count > 1 && is(probe->runs->output.bytes, last->output.bytes);
	const int is_solved = small.shows == SOLVED && large.shows == SOLVED && !ignores_n;
	probe->shows_moves = small.shows == SOLVED || small.moves > 2;
	probe->follows_n = is_solved || (grows(exercise, probe->runs, last) && !was_stopped(last));
	probe->solves = is_solved && !has_failed(probe->runs) && !has_failed(last) &&
					!(knowledge.only_counts && has_asked(last));
}

static Run run_probe(char **command, const Exercise *exercise, const Probe *probe, int disks) {
	static int made;
	char name[24];
	snprintf(name, sizeof name, "try-%d", made++);
	return make_run(name, command, probe->dialogue, exercise, disks);
}

static Probe try_dialogue(char **command, const Exercise *exercise, const Dialogue *dialogue,
						  const Probe *first) {
	const Sizes sizes = learning_sizes(exercise);
	Probe probe = {.dialogue = dialogue, .count = 1};
	probe.runs[0] = run_probe(command, exercise, &probe, sizes.all[0]);
	const Run *const run = probe.runs;
	const int is_given_n = (has_field(dialogue->input, 'n') && *run->record.read) ||
						   has_field(dialogue->arguments, 'n');
	const int is_as_before =
		first && !first->shows_moves && is(run->output.bytes, first->runs[0].output.bytes);
	if (run->output.length == 0 || was_stopped(run) || is_as_before) return probe;
	if (is_given_n && sizes.count > 1 && has_time(0))
		probe.runs[probe.count++] = run_probe(command, exercise, &probe, sizes.all[1]);
	examine_probe(exercise, &probe);
	if (!is_given_n || probe.count < sizes.count) probe.follows_n = probe.solves = 0;
	return probe;
}

static void drop_probe(Probe *probe) {
	for (int i = 0; i < probe->count; i++) drop_run(&probe->runs[i]);
	probe->count = 0;
}

/* The stated dialogue is tried again with an end, for a program that reads up to that. */
static int list_dialogues(const Exercise *exercise, Dialogue all[MOST_DIALOGUES]) {
	if (!exercise->states_dialogue) return read_dialogues(all);
	all[0] = all[1] = exercise->dialogue;
	const size_t length = strlen(all[1].input);
	snprintf(all[1].input + length, DIALOGUE_ROOM - length, "%%z");
	return 2;
}

/* A program that reads nothing is not typed to; and if its time ran out, the rest is kept for
 * copies with a smaller n. One that has not asked for more is typed no more lines. */
static int is_worth_trying(const Dialogue *dialogue, const Probe *first) {
	const Run *const run = first->runs;
	const size_t length = strlen(first->dialogue->input);
	if (!*run->record.read) return !*dialogue->input && !is(run->record.verdict, "TLE");
	if (!*dialogue->input) return 0;
	const int only_adds = starts_with(dialogue->input, first->dialogue->input) &&
						  strchr("\\%", dialogue->input[length]);
	return has_asked(run) || !only_adds;
}

static void keep_fixed(Run run, Study *study, Runs *runs) {
	run.disks = 0;
	study->is_fixed = 1;
	keep_run(runs, run, OWN);
}

/* A program that reads may only wait for a key. Its n is fixed if it shows its moves with nothing
 * typed. */
static int shows_moves_untyped(char **command, const Probe *first, Study *study, Runs *runs) {
	static const Dialogue nothing;
	if (!first->shows_moves || !*first->runs[0].record.read || !has_time(0)) return 0;
	Probe probe = try_dialogue(command, study->exercise, &nothing, NULL);
	const int is_same =
		probe.shows_moves && 2 * probe.runs[0].output.length > first->runs[0].output.length;
	if (is_same) {
		study->dialogue = nothing;
		keep_fixed(probe.runs[0], study, runs);
	} else {
		drop_probe(&probe);
	}
	return is_same;
}

static void keep_probe(const Probe *probe, Study *study, Runs *runs) {
	const Dialogue *const dialogue = probe->dialogue;
	const int types_n = has_field(dialogue->input, 'n');
	study->dialogue = *dialogue;
	if (has_field(dialogue->arguments, 'n') || (types_n && *probe->runs[0].record.read)) {
		for (int i = 0; i < probe->count; i++) keep_run(runs, probe->runs[i], OWN);
		return;
	}
	if (types_n) *study->dialogue.input = '\0';
	keep_fixed(probe->runs[0], study, runs);
}

/* The first dialogue that gives a solution is taken; or else the first whose output follows n; or
 * else the very first. Each guess also costs our own time, for reading what it prints. */
void find_dialogue(char **command, Study *study, Runs *runs) {
	static Dialogue all[MOST_DIALOGUES];
	const Exercise *const exercise = study->exercise;
	const int count = list_dialogues(exercise, all);
	Probe first = try_dialogue(command, exercise, &all[0], NULL), best = first;
	const int is_content = !has_asked(first.runs);
	const int is_settled = first.solves || (first.follows_n && is_content);
	if (!is_settled && is_content && shows_moves_untyped(command, &first, study, runs)) return;

	for (int next = 1; !is_settled && !best.solves && next < count &&
					   has_time(1000 * (uint64_t)clock() / CLOCKS_PER_SEC);
		 next++) {
		if (!is_worth_trying(&all[next], &first)) continue;
		Probe probe = try_dialogue(command, exercise, &all[next], &first);
		if (probe.solves || (probe.follows_n && !best.follows_n)) {
			if (best.dialogue != first.dialogue) drop_probe(&best);
			best = probe;
		} else {
			drop_probe(&probe);
		}
	}
	if (!best.follows_n && !is_content && shows_moves_untyped(command, &first, study, runs)) return;
	keep_probe(&best, study, runs);
}
