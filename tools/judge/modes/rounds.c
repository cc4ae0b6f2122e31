/* The rounds of a stress test. A round takes its input and its answer from side programs, judges
 * the solution, and runs it again with sanitizers. Each is a process of its own: what an earlier
 * round had read would count as the program's memory. */
#define _XOPEN_SOURCE 700
#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "../helper.h"

/* ---- One round ---- */

/* The side program's output becomes the file `target` in WORK. */
static int take_from(const char *built, const char *input, char *argument, const char *target) {
	run_side(built, input, (char *[]){argument, NULL});
	if (!is(result.verdict, "OK")) return blame_side();
	leave_side("output", target);
	return 0;
}

/* A program that passes may still write outside an array, and so fail on a site. */
static int try_sanitized(char *input) {
	diagnose_stage((char *[]){input, NULL});
	const Text report = read_bytes(in_work("diagnosis"));
	const int has_failed = find_sign(&report, "sanitizer") != NULL;
	if (has_failed) puts("verdict=RE\nsay=stress.sanitizers\nsignal=sanitizers\ndiagnosed=yes");
	free(report.bytes);
	return has_failed;
}

/* Without a number for the generator, the input is in WORK already. */
static int play_round(char *number, char **program) {
	static char input[PATH_ROOM], answer[PATH_ROOM];
	snprintf(input, sizeof input, "%s", in_work("input"));
	snprintf(answer, sizeof answer, "%s", in_work("answer"));
	if (*number && take_from(settings.inputs, "/dev/null", number, "input") != 0)
		return SIDE_FAILED;
	if (take_from(settings.answers, input, NULL, "answer") != 0) return SIDE_FAILED;
	const int status = try_program(input, answer, program);
	return status == 0 && *settings.sanitized ? try_sanitized(input) : status;
}

/* round NUMBER PROGRAM...: one round in WORK. The exit status is that of `try`. */
int round_stage(char **arguments) {
	return play_round(arguments[0], arguments + 1);
}

/* ---- Many rounds, side by side ---- */

enum { MOST_LANES = 4 }; /* each may use the whole memory limit */

/* A lane is a folder in WORK, in which one round runs at a time. */
static struct {
	volatile pid_t process; /* 0: none */
	int faults; /* a pipe from its stderr */
} lanes[MOST_LANES];

static const char *lane_name(uint64_t lane) {
	static char name[32];
	snprintf(name, sizeof name, "lane-%" PRIu64, lane);
	return name;
}

static void end_rounds(void) {
	for (int lane = 0; lane < MOST_LANES; lane++) {
		if (lanes[lane].process <= 0) continue;
		kill(lanes[lane].process, SIGTERM);
		waitpid(lanes[lane].process, NULL, 0);
		lanes[lane].process = 0;
	}
}

static void on_signal(int number) {
	end_rounds();
	_exit(128 + number);
}

/* In the child. A fault is passed on as a message, since an earlier round may yet end the test. */
static int play_in_lane(uint64_t lane, uint64_t index, char **program) {
	char number[24], input[PATH_ROOM];
	for (int other = 0; other < MOST_LANES; other++) lanes[other].process = 0;
	spell_fault = NULL;
	snprintf(number, sizeof number, "%" PRIu64, number_in(settings.first_number) + index - 1);
	enter_folder(lane_name(lane), work_folder());
	printf("label=%s%" PRIu64 "\n", settings.label, index);
	const int status = play_round(number, program);
	snprintf(input, sizeof input, "%s", in_work("input"));
	if (status == 0 && *settings.wants_digests) {
		print_to("digests");
		digest_stage((char *[]){input, NULL});
	}
	print_to(NULL);
	return status;
}

static void start_round(uint64_t lane, uint64_t index, char **program) {
	int ends[2];
	const pid_t child = pipe(ends) == 0 ? fork() : -1;
	if (child < 0) die("machine.fork\t%s", strerror(errno));
	if (child == 0) {
		dup2(ends[1], STDERR_FILENO);
		close(ends[1]);
		exit(play_in_lane(lane, index, program));
	}
	lanes[lane].process = child;
	lanes[lane].faults = ends[0];
	close(ends[1]);
}

/* Returns the round's exit status, and makes its result the current one. */
static int await_round(uint64_t lane) {
	char path[PATH_ROOM];
	int status = 0;
	FILE *const faults = fdopen(lanes[lane].faults, "r");
	if (!faults) die("machine.memory");
	const Text fault = read_file(faults, "stderr");
	waitpid(lanes[lane].process, &status, 0);
	lanes[lane].process = 0;
	if (fault.length > 0) die("%.*s", (int)line_end(&fault, 0), fault.bytes);
	free(fault.bytes);
	snprintf(path, sizeof path, "%s/result", in_work(lane_name(lane)));
	free_record(&result);
	result = read_record(path);
	return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

/* rounds COUNT LANES PROGRAM...: plays rounds from 1 on, and prints their verdicts in that order,
 * up to the first that fails. Its status is then ours, and the summary has its `round` and `lane`.
 */
int rounds_stage(char **arguments) {
	const uint64_t count = number_argument(arguments[0]);
	uint64_t width = number_argument(arguments[1]);
	if (width == 0 || width > MOST_LANES) width = MOST_LANES;
	atexit(end_rounds);
	signal(SIGTERM, on_signal);
	signal(SIGPIPE, on_signal);
	for (uint64_t index = 1, started = 1; index <= count; index++) {
		for (; started < index + width && started <= count; started++)
			start_round(started % width, started, arguments + 2);
		char message[80];
		snprintf(message, sizeof message, "progress.running\t%" PRIu64 "\t%" PRIu64, index, count);
		if (*settings.shows_progress) progress_stage((char *[]){message, NULL});
		const int status = await_round(index % width);
		if (status <= 1) verdict_stage(arguments);
		print_to(status == 0 ? NULL : "summary");
		if (status == 0) continue;
		printf("round=%" PRIu64 "\nlane=%s\n", index, in_work(lane_name(index % width)));
		return status;
	}
	return 0;
}
