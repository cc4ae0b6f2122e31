#define _XOPEN_SOURCE 700
#include "runs.h"

#include <errno.h>
#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "../../lib/files.h"
#include "../../listing/tokens.h"

const Way ways[] = {
	{.text = "N\n"},
	{"N\nA\nB\nC\n", .goes_on = 1},
	{"N\n", .presses_enter = 1, .goes_on = 1},
	{"N", .is_argument = 1},
	{.text = "N A B C\n"},
	{.text = "N\nA B C\n"},
	{.text = "N\n1\n3\n2\n"},
	{.text = "N\nP\n"},
	{.text = "P\nN\n"},
	{.text = "1\nN\n0\n"}, /* a menu */
	{.text = "1\nN\n2\n"},
	{.text = "N 1 3\n\n"},
	{.text = "N 0 2\n\n"},
	{.text = "A B C N\n"},
	{.text = "A\nB\nC\nN\n"},
	{"N\n0\n", .goes_on = 1}, /* it asks again */
	{"N\nn\n", .goes_on = 1},
	{"N\ny\n", .presses_enter = 1},
	{"\nN\n", .presses_enter = 1},
	{.text = "2\nN\n0\n"},
	{"N A B C", .is_argument = 1},
};
const int way_count = sizeof ways / sizeof *ways;

enum { MOST_WORDS = 64, WAY_ROOM = 64 };

static void fill_in(const Way *way, int disks, int pegs, char filled[WAY_ROOM]) {
	int length = 0;
	for (const char *at = way->text; *at; at++) {
		const int number = *at == 'N' ? disks : pegs;
		if (*at == 'N' || *at == 'P') {
			length += snprintf(filled + length, 8, "%d", number);
		} else {
			filled[length++] = *at;
		}
	}
	filled[length] = '\0';
}

static void write_typed(const Way *way, const char *filled, int disks) {
	enum { FOR_A_FIXED_TOWER = 1100, MOST_PRESSES = 1 << 18 };
	FILE *const typed = fdopen(create_file(in_work("typed")), "w");
	if (!typed) die("machine.full");
	if (!way->is_argument) fputs(filled, typed);
	const long presses = disks < 17 ? (2L << disks) + FOR_A_FIXED_TOWER : MOST_PRESSES;
	for (long i = 0; way->presses_enter && i < presses; i++) fputc('\n', typed);
	if (fclose(typed) != 0) die("machine.full");
}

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

static Run load_run(const char *name, int disks, int is_copy) {
	Run run = {.disks = disks, .is_copy = is_copy};
	snprintf(run.name, sizeof run.name, "%s", name);
	run.record = read_record(path_of(name, "result"));
	run.output = as_plain_text(read_text(path_of(name, "output")));
	run.errors = read_text(path_of(name, "errors"));
	return run;
}

/* The runner allows twice the answer's length. A course has no answer file, so it gets an empty one
 * of the length that the largest tower would take. */
void open_runs(uint64_t most_moves) {
	enum { MOVE_BYTES = 25 };
	mkdir(in_work("runs"), 0700);
	const int room = create_file(in_work("runs/room"));
	if (ftruncate(room, (off_t)(most_moves * MOVE_BYTES)) != 0) die("machine.full");
	close(room);
}

Run make_run(const char *name, char **command, const Way *way, int disks, int pegs) {
	static char stage[] = "run";
	char filled[WAY_ROOM], typed[PATH_ROOM], answer[PATH_ROOM], work[PATH_ROOM], *words[MOST_WORDS];
	int count = 0;
	fill_in(way, disks, pegs, filled);
	write_typed(way, filled, disks);
	snprintf(typed, sizeof typed, "%s", in_work("typed"));
	snprintf(answer, sizeof answer, "%s", in_work("runs/room"));
	snprintf(work, sizeof work, "%s", in_work("."));
	words[count++] = helper_path;
	words[count++] = stage;
	words[count++] = work;
	words[count++] = typed;
	words[count++] = answer;
	while (*command && count < MOST_WORDS - 8) words[count++] = *command++;
	for (char *word = way->is_argument ? strtok(filled, " ") : NULL; word; word = strtok(NULL, " "))
		words[count++] = word;
	words[count] = NULL;
	start_runner(name, words);
	if (rename(in_work("output"), path_of(name, "output")) != 0 ||
		rename(in_work("errors"), path_of(name, "errors")) != 0)
		die("file.write\t%s\t%s", in_work("runs"), strerror(errno));
	return load_run(name, disks, 0);
}

void keep_run(const Run *run) {
	printf("kept=%d\t%d\t%s\n", run->disks, run->is_copy, run->name);
}

int load_runs(Run **runs) {
	Record survey = read_record(in_work("survey"));
	int count = 0;
	*runs = NULL;
	for (const char *kept = next_value(&survey, "kept", NULL); kept;
		 kept = next_value(&survey, "kept", kept)) {
		*runs = resized(*runs, (size_t)(count + 1) * sizeof **runs);
		(*runs)[count++] =
			load_run(field_of(kept, 2), (int)number_in(kept), (int)number_in(field_of(kept, 1)));
	}
	free_record(&survey);
	return count;
}

void free_run(Run *run) {
	free_record(&run->record);
	free(run->output.bytes);
	free(run->errors.bytes);
}

int is_same_output(const Run *a, const Run *b) {
	return same_name((Name){a->output.bytes, a->output.length},
					 (Name){b->output.bytes, b->output.length});
}

int was_stopped(const Run *run) {
	return is(run->record.verdict, "TLE") || is(run->record.verdict, "OLE");
}

int sleeps(const Run *run) {
	enum { ON_PURPOSE_MS = 300 };
	return number_in(run->record.asleep_ms) > ON_PURPOSE_MS;
}
