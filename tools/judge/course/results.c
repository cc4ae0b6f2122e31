/* decide SIZES: decides on a course's program from the runs that the survey has kept. For the case
 * number I of SIZES it writes the record WORK/runs/case-I, which names the `run` that it is about.
 */
#define _XOPEN_SOURCE 700
#include "verdict.h"

static void say_position(const Board *board) {
	puts("say=course.position");
	for (int peg = 0; peg < board->pegs; peg++) {
		if (!*board->names[peg]) continue;
		printf("say=course.peg\t%s\t", shown_peg(board, peg));
		for (int disk = board->disks; disk > 0; disk--)
			if (board->peg_of[disk] == peg) printf(" %d", disk);
		putchar('\n');
	}
}

static void say_finding(const Run *run, const Finding *finding) {
	printf("say=%s\n", finding->message);
	if (finding->shown_at) say_line("got.alone", &run->output, finding->shown_at - 1, NULL);
	if (finding->has_position) say_position(&finding->position);
	if (starts_with(finding->message, "read.")) say_excerpt("excerpt.output", &run->output, 6, 0);
	if (is(finding->message, "course.lacks")) say_excerpt("excerpt.stderr", &run->errors, 0, 3);
}

/* The runner's own lines. What it says of a limit or an exit status holds only if that decides. */
static void repeat_record(const Run *run, int with_messages) {
	for (const char *line = next_line(&run->record, NULL); line;
		 line = next_line(&run->record, line))
		if (with_messages || (strncmp(line, "say=", 4) != 0 && strncmp(line, "note=", 5) != 0))
			puts(line);
}

static void print_result(const Run *run, const Finding *finding, const Verdict *verdict,
						 int disks) {
	static const char *const names[] = {
		[RIGHT] = "AC", [WRONG] = "WA", [UNCLEAR] = "??", [LEFT_OUT] = "AC"};
	const Knowledge *const knowledge = &verdict->knowledge;
	const int passes = finding->worth == RIGHT || finding->worth == LEFT_OUT;
	repeat_record(run, finding->worth == FAILED);
	printf("run=%s\n", run->name);
	if (finding->worth != FAILED) printf("verdict=%s\n", names[finding->worth]);
	if (finding->worth == WRONG || finding->worth == UNCLEAR) say_finding(run, finding);
	if (finding->worth == FAILED && run->disks != disks && !knowledge->is_fixed)
		printf("say=course.not-run\t%d\n", run->disks);
	if (finding->worth == LEFT_OUT) printf("caveat=%s\nremark=course.left-out\n", finding->message);
	if (finding->worth == RIGHT && knowledge->is_fixed) puts("remark=course.as-fixed");
	if (passes && *verdict->caveat) printf("caveat=%s\n", verdict->caveat);
	if (passes && knowledge->only_counts) puts("caveat=course.count");
	if (passes && finding->note) printf("note=%s\n", finding->note);
	if (passes && knowledge->exercise->puzzle.pegs > 4) puts("note=exercise.presumed");
	if (knowledge->is_fixed) puts("fixed=yes");
	if (finding->moves > 0 && !knowledge->only_counts && knowledge->template.standing >= SURE)
		puts("listed=yes");
	/* A crash has a cause of its own. */
	const int has_mistake = !passes && (finding->worth != FAILED || knowledge->is_fixed);
	if (has_mistake && *verdict->mistake) printf("mistake=%s\n", verdict->mistake);
}

int decide_stage(char **arguments) {
	static Verdict verdict;
	static Run *runs;
	static int *asked;
	static Record survey;
	const Exercise exercise = read_exercise();
	const int count = load_runs(&runs);
	int asked_count = 0;
	survey = read_record(in_work("survey"));
	asked = resized(NULL, (strlen(arguments[0]) + 1) * sizeof *asked);
	for (char *size = strtok(arguments[0], " "); size; size = strtok(NULL, " "))
		asked[asked_count++] = (int)number_argument(size);
	decide(&exercise, runs, count, &ways[number_in(survey.way)], survey.changed, asked, asked_count,
		   &verdict);
	for (int i = 0; i < asked_count; i++) {
		char name[32];
		const int run = deciding_run(runs, count, &verdict, asked[i]);
		snprintf(name, sizeof name, "runs/case-%d", i);
		print_to(name);
		print_result(&runs[run], &verdict.findings[run], &verdict, asked[i]);
	}
	return 0;
}
