#define _XOPEN_SOURCE 700
#include "runs.h"

#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "../../lib/files.h"
#include "../../lib/quotes.h"
#include "../../listing/tokens.h"

static const char *path_of(const char *name, const char *part) {
	char path[64];
	snprintf(path, sizeof path, "runs/%s.%s", name, part);
	return in_work(path);
}

static volatile sig_atomic_t runner, stopped_by;

static void pass_on(int number) {
	stopped_by = number;
	if (runner > 0) kill(runner, SIGTERM);
}

/* The runner is a process of its own: what this one has read would count as the program's memory.
 */
static void start_runner(const char *name, char **words) {
	const int record = create_file(path_of(name, "result"));
	int status = 0;
	fflush(stdout);
	signal(SIGTERM, pass_on);
	const pid_t child = fork();
	if (child < 0) die("machine.fork\t%s", strerror(errno));
	if (child == 0) {
		dup2(record, STDOUT_FILENO);
		execv(words[0], words);
		die("start.failed\t%s\t%s", words[0], strerror(errno));
	}
	runner = child;
	while (waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
	runner = 0;
	signal(SIGTERM, SIG_DFL);
	close(record);
	if (stopped_by) exit(128 + stopped_by);
	if (status != 0) exit(WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status));
}

/* A run that was stopped may end in the middle of a move. */
static Run load_run(const char *name, int disks) {
	Run run = {.disks = disks};
	snprintf(run.name, sizeof run.name, "%s", name);
	run.record = read_record(path_of(name, "result"));
	Text output = read_text(path_of(name, "output"));
	const size_t whole_lines = line_start(&output, output.length);
	if (was_stopped(&run) && whole_lines > 0) output.bytes[output.length = whole_lines] = '\0';
	run.output = as_plain_text(output);
	run.errors = read_text(path_of(name, "errors"));
	return run;
}

static void type_into(const char *path, const Dialogue *dialogue, int disks, int pegs) {
	char filled[FILLED_ROOM];
	FILE *const typed = fdopen(create_file(path), "w");
	if (!typed) die("machine.full");
	fill_in(dialogue->input, disks, pegs, filled);
	write_typed(filled, typed);
	if (fclose(typed) != 0) die("machine.full");
}

/* Adds the words of a filled text, in which a percent sign still stands twice. */
static void add_arguments(char *filled, char **words) {
	for (char *sign = strchr(filled, '%'); sign; sign = strchr(sign + 1, '%'))
		memmove(sign, sign + 1, strlen(sign));
	split_words(filled, words);
}

/* Several stages make runs, so the time of all of them is kept in a record. */
static uint64_t spent_ms(void) {
	Record record = read_record(in_work("spent"));
	const uint64_t ms = number_in(record.cpu_ms);
	free_record(&record);
	return ms;
}

/* The time that a long list of moves is allowed on a terminal is not spent from the common limit.
 */
static void add_time(const Run *run) {
	const uint64_t used = number_in(run->record.cpu_ms) + number_in(run->record.asleep_ms);
	const uint64_t allowed = number_in(run->record.printing_ms);
	const uint64_t ms = spent_ms() + (used > allowed ? used - allowed : 0);
	FILE *const record = fopen(in_work("spent"), "a");
	if (!record || fprintf(record, "cpu_ms=%" PRIu64 "\n", ms) < 0 || fclose(record) != 0)
		die("machine.full");
}

Run make_run(const char *name, char **command, const Dialogue *dialogue, const Exercise *exercise,
			 int disks) {
	enum { MOST_OWN_WORDS = 64 };
	static char stage[] = "talk", yes[] = "yes", no[] = "no";
	char filled[FILLED_ROOM], typed[PATH_ROOM], work[PATH_ROOM], moves[24];
	char *ends = has_field(dialogue->input, 'z') ? yes : no;
	char *words[MOST_OWN_WORDS + DIALOGUE_ROOM + 2] = {helper_path, stage, work,
													   typed,       moves, ends};
	int count = 6;
	mkdir(in_work("runs"), 0700);
	snprintf(work, sizeof work, "%s", in_work("."));
	snprintf(typed, sizeof typed, "%s", path_of(name, "typed"));
	snprintf(moves, sizeof moves, "%" PRIu64, moves_for(exercise, disks));
	type_into(typed, dialogue, disks, exercise->puzzle.pegs);
	while (*command && count < MOST_OWN_WORDS) words[count++] = *command++;
	fill_in(dialogue->arguments, disks, exercise->puzzle.pegs, filled);
	add_arguments(filled, words + count);
	start_runner(name, words);
	if (rename(in_work("output"), path_of(name, "output")) != 0 ||
		rename(in_work("errors"), path_of(name, "errors")) != 0)
		die("file.write\t%s\t%s", in_work("runs"), strerror(errno));
	const Run run = load_run(name, disks);
	add_time(&run);
	return run;
}

int has_time(uint64_t own_ms) {
	return spent_ms() + own_ms < 2 * number_in(settings.time_ms);
}

void keep_run(Runs *runs, Run run, RunKind kind) {
	run.kind = kind;
	runs->all[runs->count++] = run;
	printf("kept=%d\t%d\t%s\n", run.disks, (int)kind, run.name);
}

void load_runs(const Record *survey, Runs *runs) {
	runs->count = 0;
	for (const char *kept = next_value(survey, "kept", NULL); kept;
		 kept = next_value(survey, "kept", kept)) {
		Run *const run = &runs->all[runs->count++];
		*run = load_run(field_of(kept, 2), (int)number_in(kept));
		run->kind = (RunKind)number_in(field_of(kept, 1));
	}
}

void drop_run(Run *run) {
	remove(path_of(run->name, "output"));
	remove(path_of(run->name, "errors"));
	free_record(&run->record);
	free(run->output.bytes);
	free(run->errors.bytes);
}

int was_stopped(const Run *run) {
	return is(run->record.verdict, "TLE") || is(run->record.verdict, "OLE");
}

int has_failed(const Run *run) {
	if (!is(run->record.verdict, "RE")) return !is(run->record.verdict, "OK");
	return !starts_with(run->record.say, "exit.status") || find_sign(&run->errors, "uncaught");
}

int has_ended_itself(const Run *run) {
	return !has_failed(run) && !*run->record.waited;
}

int has_asked(const Run *run) {
	return *run->record.asked != '\0';
}
