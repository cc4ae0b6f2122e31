/* decide SIZES: decides on a course's program from the runs that the survey has kept. For the case
 * number I of SIZES it writes the record WORK/runs/case-I. The one that the verdict is shown with
 * also has the evidence; the survey gets its number as `shown`, and the `verdict`. */
#include "verdict.h"

static void say_position(const Board *board) {
	puts("say=position");
	for (int peg = 0; peg < board->pegs; peg++) {
		if (!*board->names[peg]) continue;
		printf("say=position.peg\t%s\t", shown_peg(board, peg));
		for (int disk = board->disks; disk > 0; disk--)
			if (board->peg_of[disk] == peg) printf(" %d", disk);
		putchar('\n');
	}
}

static void say_dialogue(const Study *study, const Run *run, const char *changed) {
	char filled[FILLED_ROOM];
	fill_in(study->dialogue.arguments, run->disks, study->exercise->puzzle.pegs, filled);
	if (*filled) printf("say=course.started\t%s\n", filled);
	fill_in(study->dialogue.input, run->disks, study->exercise->puzzle.pegs, filled);
	printf("say=course.typed%s\t%s\n", *filled ? "" : ".nothing", filled);
	if (run->kind == COPY) printf("say=course.copy\t%d\t%s\n", run->disks, changed);
}

/* The runner's own lines: what it says of a limit or a crash, or all the others. */
static void repeat_record(const Run *run, int is_about_end) {
	for (const char *line = next_line(&run->record, NULL); line;
		 line = next_line(&run->record, line))
		if ((starts_with(line, "say=") || starts_with(line, "note=")) == is_about_end) puts(line);
}

static void print_evidence(const Study *study, const Verdict *verdict, const char *changed) {
	const Finding *const finding = verdict->finding;
	const Run *const run = finding->run;
	const Remark *const evidence = &verdict->evidence;
	repeat_record(run, 0);
	printf("verdict=%s\n", verdict->name);
	if (verdict->question && is(verdict->question, "ask.moves")) puts("say=course.if-read");
	if (*evidence->message) printf("say=%s\n", evidence->message);
	if (evidence->shown_at) say_line("got.alone", &run->output, evidence->shown_at - 1, NULL);
	if (evidence->has_position) say_position(&evidence->position);
	if (has_failed(run) && !is(verdict->name, "WA")) repeat_record(run, 1);
	if (has_failed(run)) puts("has_failed=yes");
	say_dialogue(study, run, changed);
	if (verdict->question) say_excerpt("excerpt.output", &run->output, 10, 4);
	if (verdict->question) printf("question=%s\n", verdict->question);
	printf("run=%s\ndisks=%d\n", run->name, finding->disks > 0 ? finding->disks : run->disks);
	if (finding->shows != SOLVED && finding->moves > 2 &&
		study->knowledge.template.standing >= SURE)
		puts("listed=yes");
	if (*find_mistake(study)) printf("mistake=%s\n", find_mistake(study));
}

/* How an AC was reached, where that is not plain. */
static void print_caveats(const Study *study, const Finding *finding, const char *changed) {
	const int is_too_large = study->findings->shows != SOLVED;
	if (study->is_fixed && *changed)
		printf("caveat=course.fixed%s\t%s\n", is_too_large ? ".large" : "", changed);
	if (study->knowledge.only_counts) puts("caveat=course.count");
	if (is(finding->run->record.verdict, "RE") && !has_asked(finding->run) &&
		finding->run->errors.length == 0)
		puts("note=course.status");
	if (study->exercise->puzzle.pegs > 4) puts("note=exercise.presumed");
}

static int passes(const Study *study, const Verdict *verdict, int disks) {
	static Remark lack;
	const Finding *const finding = finding_at(study, disks);
	if (is(verdict->name, "AC")) return 1;
	/* Any two words may look like the one move of a small tower. */
	const int is_read = study->knowledge.template.standing >= SURE || is_right_somewhere(study);
	if (!verdict->is_of_one_size || study->is_fixed || !is_read || !finding) return 0;
	return is_right(finding) && !finding->possible_move_at &&
		   !find_lack(study, finding, NOT_FOUND, &lack) &&
		   !find_lack(study, finding, MISSING, &lack);
}

static void print_case(const Study *study, const Verdict *verdict, int disks, int has_passed,
					   const char *changed) {
	const Finding *const finding = finding_at(study, disks);
	if (finding) repeat_record(finding->run, 0);
	if (finding) printf("run=%s\n", finding->run->name);
	if (!finding)
		puts(study->is_fixed && study->findings->moves > 2 ? "remark=course.as-fixed"
														   : "remark=course.not-run");
	printf("verdict=%s\n", has_passed ? "AC" : verdict->name);
	if (study->is_fixed) puts("fixed=yes");
	if (finding && is(verdict->name, "AC")) print_caveats(study, finding, changed);
}

static void print_checked(const Study *study) {
	for (int i = 0; i < study->sizes.count; i++)
		if (!finding_at(study, study->sizes.all[i])) return;
	fputs("note=exercise.sizes\t", stdout);
	print_sizes(&study->sizes, ", ");
	putchar('\n');
}

/* The case of the verdict's own size; or else the first that fails; or else -1. */
static int shown_case(const Study *study, const Verdict *verdict, const int *sizes, int count) {
	int shown = -1;
	for (int i = count - 1; i >= 0; i--) {
		if (passes(study, verdict, sizes[i])) continue;
		if (shown < 0 || sizes[shown] != verdict->finding->disks) shown = i;
	}
	return shown;
}

int decide_stage(char **arguments) {
	static Exercise exercise;
	static Study study;
	static Runs runs;
	static Verdict verdict;
	static Record survey;
	static int *sizes;
	int count = 0;
	exercise = read_exercise();
	survey = read_record(in_work("survey"));
	load_survey(&exercise, arguments[0], &study, &runs);
	study_runs(&runs, &study);
	decide(&study, &verdict);

	sizes = resized(NULL, (strlen(arguments[0]) + 1) * sizeof *sizes);
	for (char *size = strtok(arguments[0], " "); size; size = strtok(NULL, " "))
		sizes[count++] = (int)number_argument(size);
	/* A fault at a size that is no case fails them all. */
	if (shown_case(&study, &verdict, sizes, count) < 0) verdict.is_of_one_size = 0;
	const int shown = shown_case(&study, &verdict, sizes, count);
	for (int i = 0; i < count; i++) {
		char name[32];
		snprintf(name, sizeof name, "runs/case-%d", i);
		remove(in_work(name));
		print_to(name);
		print_case(&study, &verdict, sizes[i], passes(&study, &verdict, sizes[i]), survey.changed);
		if (i == 0) print_checked(&study);
		if (i == shown) print_evidence(&study, &verdict, survey.changed);
	}
	print_to("survey");
	printf("verdict=%s\n", verdict.name);
	if (shown >= 0) printf("shown=%d\n", shown);
	return 0;
}
