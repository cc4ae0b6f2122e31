/* survey SIZES PROGRAM...: finds how a course's program gets n, and runs it on each of the sizes.
 * Adds its dialogue, and each run that is `kept`. If its n is fixed, it adds the `literal` to
 * change in a scratch copy, and the `copy_sizes` to change it to.
 *
 * copy SIZES PROGRAM...: runs such a copy, which has each size in turn in HANOI_DISKS. Status 1:
 * its output does not follow the size, so another number was changed. */
#define _XOPEN_SOURCE 700
#include "study.h"

void load_survey(const Exercise *exercise, const char *sizes, Study *study, Runs *runs) {
	Record survey = read_record(in_work("survey"));
	const Sizes learning = learning_sizes(exercise);
	study->exercise = exercise;
	study->sizes = sizes_of(exercise, sizes);
	for (int i = 0; i < learning.count; i++) add_size(&study->sizes, learning.all[i]);
	study->dialogue = dialogue_of(survey.typed, survey.started_with);
	study->is_fixed = *survey.fixed != '\0';
	load_runs(&survey, runs);
	free_record(&survey);
}

static const Run *run_size(char **command, const Study *study, int disks, RunKind kind,
						   Runs *runs) {
	char name[24], size[8];
	snprintf(name, sizeof name, "%s-%d", kind == REPEAT ? "again" : "size", disks);
	snprintf(size, sizeof size, "%d", disks);
	if (study->is_fixed) setenv("HANOI_DISKS", size, 1);
	keep_run(runs, make_run(name, command, &study->dialogue, study->exercise, disks), kind);
	return &runs->all[runs->count - 1];
}

static int has_run(const Runs *runs, int disks, int is_repeat) {
	for (const Run *run = runs->all; run < runs->all + runs->count; run++)
		if (run->disks == disks && (run->kind == REPEAT) == is_repeat) return 1;
	return 0;
}

/* A clock differs between two runs of one size. So the sizes with a number that is not explained
 * are run again; and the first, since a slow clock may have moved only by now. */
static void repeat_doubted(char **command, const Sizes *sizes, Study *study, Runs *runs) {
	enum { MOST_REPEATS = 3 };
	for (int repeats = 0; repeats < MOST_REPEATS && has_time(0); repeats++) {
		int doubted = 0;
		study_runs(runs, study);
		for (int i = 0; i < sizes->count; i++) {
			const Finding *const finding = finding_at(study, sizes->all[i]);
			if (!finding || finding->shows != SOLVED) return;
			if (find_odd_figure(study, finding) && !has_run(runs, sizes->all[i], 1))
				doubted = sizes->all[i];
		}
		if (doubted == 0) return;
		const int first = runs->all[study->is_fixed].disks;
		run_size(command, study, doubted, REPEAT, runs);
		if (has_size(sizes, first) && !has_run(runs, first, 1))
			run_size(command, study, first, REPEAT, runs);
	}
}

/* A size above one that met a limit would meet it too. */
static void run_sizes(char **command, const Sizes *sizes, RunKind kind, Study *study, Runs *runs) {
	for (int i = 0; i < sizes->count && has_time(0); i++) {
		for (const Run *run = runs->all; run < runs->all + runs->count; run++)
			if (was_stopped(run) && run->disks > 0 && run->disks < sizes->all[i]) return;
		if (!has_run(runs, sizes->all[i], 0)) run_size(command, study, sizes->all[i], kind, runs);
	}
	repeat_doubted(command, sizes, study, runs);
}

/* Its moves, right or wrong, show which number to look for. One that it cannot finish is large. */
static void plan_copies(Study *study, const Runs *runs) {
	const Sizes learning = learning_sizes(study->exercise);
	study_runs(runs, study);
	const Finding *const own = study->findings;
	const int is_legal = own->shows == UNFINISHED || own->shows == NO_MOVES;
	if (own->known_mistake && study->knowledge.template.standing >= SURE) return;
	if (own->shows == SOLVED && study->sizes.count == 1 && own->disks == study->sizes.all[0])
		return;
	if (was_stopped(own->run) && is_legal && !*own->run->record.asleep) {
		puts("literal=10+");
	} else if (own->disks > 0 && own->shows != TOO_LONG && !has_failed(own->run)) {
		printf("literal=%d\n", own->disks);
	} else {
		return;
	}
	/* The first must differ from its own size, to show that the right number was changed. */
	const int first = learning.all[learning.count > 1 && learning.all[0] == own->disks];
	printf("copy_sizes=%d", first);
	for (int i = 0; i < study->sizes.count && (own->shows == SOLVED || is_legal); i++)
		if (study->sizes.all[i] != first) printf(" %d", study->sizes.all[i]);
	putchar('\n');
}

int survey_stage(char **arguments) {
	static Study study;
	static Runs runs;
	static Exercise exercise;
	exercise = read_exercise();
	load_survey(&exercise, arguments[0], &study, &runs);
	remove(in_work("spent"));
	find_dialogue(arguments + 1, &study, &runs);
	printf("typed=%s\nstarted_with=%s\n", study.dialogue.input, study.dialogue.arguments);
	if (study.is_fixed) {
		puts("fixed=yes");
		plan_copies(&study, &runs);
	} else {
		run_sizes(arguments + 1, &study.sizes, OWN, &study, &runs);
	}
	return 0;
}

/* Has the first copy the solution of its size, or as many moves as that? */
static int follows_size(Study *study, const Runs *runs, int disks) {
	study_runs(runs, study);
	const Finding *const copy = finding_at(study, disks);
	if (copy->shows == SOLVED) return 1;
	return copy->shows != OTHER_TOWER && (uint64_t)copy->moves == moves_for(study->exercise, disks);
}

int copy_stage(char **arguments) {
	static Study study;
	static Runs runs;
	static Exercise exercise;
	exercise = read_exercise();
	load_survey(&exercise, arguments[0], &study, &runs);
	const Sizes sizes = sizes_of(&exercise, arguments[0]);
	if (runs.count == 1 && has_time(0)) {
		const int first = (int)number_in(arguments[0]);
		run_size(arguments + 1, &study, first, COPY, &runs);
		if (!follows_size(&study, &runs, first)) return 1;
	}
	run_sizes(arguments + 1, &sizes, COPY, &study, &runs);
	return 0;
}
