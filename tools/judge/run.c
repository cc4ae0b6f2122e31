/* run TIME_MS MEMORY_KB OUTPUT_KB ANSWER INPUT FOLDER PROGRAM [ARGUMENT...]
 *
 * Runs a program under limits, in an empty folder inside FOLDER, on a clean copy of INPUT. Leaves
 * FOLDER/output and FOLDER/errors. It prints three lines: a limit that could not be given, if any;
 * a file that the program wrote, if any; and OK, TLE, MLE, OLE or RE, the milliseconds in all and
 * in the system, the peak kilobytes (0: unknown) and the reason. Where the machine is at fault, it
 * says so and exits with 2. ANSWER is the expected file, or the number of its bytes. An OUTPUT_KB
 * of 0 allows twice the answer and 8 MB more. */
#define _XOPEN_SOURCE 700
#define _DARWIN_C_SOURCE
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/select.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/wait.h>
#include <unistd.h>

#include "../lib/files.h"
#include "../lib/processes.h"
#include "../lib/text.h"

typedef struct {
	uint64_t cpu_ms, wall_ms, memory_kb, output_bytes, answer_bytes;
} Limits;

typedef struct {
	int status;
	Usage usage;
	int overslept;
	uint64_t output_bytes, error_bytes;
} Outcome;

static const int stop_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
static volatile sig_atomic_t stopped_by;

static void on_signal(int number) {
	if (number != SIGCHLD) stopped_by = number;
}

/* Signals stay blocked except while we sleep, so that none can arrive unnoticed. */
static void catch_signal(int number) {
	struct sigaction action;
	memset(&action, 0, sizeof action);
	action.sa_handler = on_signal;
	sigemptyset(&action.sa_mask);
	sigaddset(&action.sa_mask, number);
	sigprocmask(SIG_BLOCK, &action.sa_mask, NULL);
	sigaction(number, &action, NULL);
}

static uint64_t size_of(int file) {
	struct stat facts;
	return fstat(file, &facts) == 0 ? (uint64_t)facts.st_size : 0;
}

/* Gives as much of a limit as `ulimit` has left. */
static void set_limit(int resource, uint64_t value) {
	struct rlimit limit;
	if (getrlimit(resource, &limit) != 0) return;
	limit.rlim_cur = value < limit.rlim_max ? (rlim_t)value : limit.rlim_max;
	setrlimit(resource, &limit);
}

static uint64_t ceiling(int resource) {
	struct rlimit limit;
	return getrlimit(resource, &limit) != 0 || limit.rlim_max == RLIM_INFINITY ? UINT64_MAX
																			   : limit.rlim_max;
}

/* In the child. Address space is left free: a refused malloc would look like a crash, not MLE. */
static void prepare_child(const char *scratch, const int files[3], const Limits *limits) {
	char path[4096];
	sigset_t none;
	setpgid(0, 0);
	for (int stream = 0; stream < 3; stream++) dup2(files[stream], stream);
	if (chdir(scratch) == 0 && getcwd(path, sizeof path)) setenv("TMPDIR", path, 1);
	setenv("LC_ALL", "C.UTF-8", 1);
	set_limit(RLIMIT_CORE, 0);
	set_limit(RLIMIT_AS, UINT64_MAX);
	set_limit(RLIMIT_DATA, UINT64_MAX);
	set_limit(RLIMIT_FSIZE, limits->output_bytes + 1);
	set_limit(RLIMIT_CPU, limits->cpu_ms / 1000 + 2);
	set_limit(RLIMIT_STACK, limits->memory_kb * 1024);
	signal(SIGXFSZ, SIG_DFL);
	sigemptyset(&none);
	sigprocmask(SIG_SETMASK, &none, NULL);
}

/* A pipe that closes on exec tells a program that could not start from one that failed. */
static pid_t start(char **command, const char *scratch, const int files[3], const Limits *limits) {
	int ends[2];
	int error = 0;
	const pid_t child = pipe(ends) == 0 && fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0 ? fork() : -1;
	if (child < 0) die("cannot start a process: %s", strerror(errno));
	if (child == 0) {
		close(ends[0]);
		prepare_child(scratch, files, limits);
		execvp(command[0], command);
		error = errno;
		_exit(write(ends[1], &error, sizeof error) < 0);
	}
	close(ends[1]);
	if (read(ends[0], &error, sizeof error) > 0)
		die("cannot start %s: %s%s", command[0], strerror(error),
			error == ENOENT ? " (a script's #! line must name a program, and end in LF)" : "");
	close(ends[0]);
	return child;
}

static void keep_peak(Usage *peak, const Usage *sample) {
	if (sample->cpu_ms > peak->cpu_ms) peak->cpu_ms = sample->cpu_ms;
	if (sample->memory_kb > peak->memory_kb) peak->memory_kb = sample->memory_kb;
}

/* Waits for the program, and kills it when it passes a limit or we are told to stop. */
static Outcome watch(pid_t child, const int files[3], const Limits *limits) {
	const struct timespec interval = {0, sampling_interval_ms() * 1000000};
	const uint64_t started = now_us();
	const pid_t judge = getppid();
	Outcome outcome = {0, {0, 0, 0}, 0, 0, 0};
	Usage final = {0, 0, 0};
	sigset_t none;
	sigemptyset(&none);
	for (;;) {
		pselect(0, NULL, NULL, NULL, &interval, &none);
		if (wait_for(child, WNOHANG, &outcome.status, &final) != 0) break;
		const Usage sample = family_usage(child);
		keep_peak(&outcome.usage, &sample);
		outcome.overslept = (now_us() - started) / 1000 > limits->wall_ms;
		if (stopped_by || getppid() != judge || outcome.overslept ||
			sample.cpu_ms > limits->cpu_ms || sample.memory_kb > limits->memory_kb ||
			size_of(files[1]) > limits->output_bytes || size_of(files[2]) > limits->output_bytes) {
			kill_family(child);
			kill(child, SIGKILL);
			wait_for(child, 0, &outcome.status, &final);
			break;
		}
	}
	end_family(child);
	keep_peak(&outcome.usage, &final);
	outcome.usage.system_ms = final.system_ms;
	outcome.output_bytes = size_of(files[1]);
	outcome.error_bytes = size_of(files[2]);
	return outcome;
}

static void describe_signal(int number, char *reason, size_t room) {
	static const struct {
		int number;
		const char *text;
	} known[] = {
		{SIGSEGV, "SIGSEGV: a bad pointer or index, or recursion too deep"},
		{SIGABRT, "SIGABRT: abort(), a failed assert, an uncaught exception or a damaged heap"},
		{SIGFPE, "SIGFPE: a division by zero"},
		{SIGBUS, "SIGBUS: a bad pointer"},
		{SIGILL, "SIGILL: undefined behaviour, such as a missing return"},
		{SIGTRAP, "SIGTRAP: undefined behaviour, such as a missing return"},
		{SIGKILL, "SIGKILL"},
		{SIGTERM, "SIGTERM"},
		{SIGINT, "SIGINT"},
		{SIGHUP, "SIGHUP"},
		{SIGQUIT, "SIGQUIT"},
		{SIGPIPE, "SIGPIPE"},
		{SIGALRM, "SIGALRM"},
	};
	snprintf(reason, room, "killed by signal %d (%s)", number, strsignal(number));
	for (size_t i = 0; i < sizeof known / sizeof *known; i++)
		if (known[i].number == number) snprintf(reason, room, "killed by %s", known[i].text);
}

static const char *verdict(const Outcome *outcome, const Limits *limits, char *reason,
						   size_t room) {
	const int signal_number = WIFSIGNALED(outcome->status) ? WTERMSIG(outcome->status) : 0;
	const int too_slow =
		outcome->usage.cpu_ms > limits->cpu_ms || signal_number == SIGXCPU ||
		(signal_number == SIGKILL && (outcome->usage.cpu_ms + 100) / 1000 >= ceiling(RLIMIT_CPU));
	if (outcome->usage.memory_kb > limits->memory_kb) {
		snprintf(reason, room, "used more than %" PRIu64 " KB of memory", limits->memory_kb);
		return "MLE";
	}
	if (outcome->output_bytes > limits->output_bytes ||
		outcome->error_bytes > limits->output_bytes || signal_number == SIGXFSZ) {
		snprintf(reason, room, "wrote more than %" PRIu64 " KB%s", limits->output_bytes / 1024,
				 outcome->error_bytes > limits->output_bytes ? " to stderr" : "");
		return "OLE";
	}
	/* A program that prints forever, but slowly, meets the time limit first. */
	if ((too_slow || outcome->overslept) &&
		outcome->output_bytes > 2 * limits->answer_bytes + 65536) {
		snprintf(reason, room,
				 "had printed %" PRIu64 " bytes at the time limit; the answer has %" PRIu64,
				 outcome->output_bytes, limits->answer_bytes);
		return "OLE";
	}
	if (too_slow) {
		snprintf(reason, room, "used more than %" PRIu64 " ms of processor time", limits->cpu_ms);
		return "TLE";
	}
	if (outcome->overslept) {
		snprintf(reason, room, "still asleep or waiting after %" PRIu64 " ms", limits->wall_ms);
		return "TLE";
	}
	if (signal_number) {
		describe_signal(signal_number, reason, room);
		return "RE";
	}
	if (WEXITSTATUS(outcome->status) == 0) return "OK";
	snprintf(reason, room, "exit status %d; a judge wants 0", WEXITSTATUS(outcome->status));
	return "RE";
}

static Limits read_limits(char **arguments) {
	Limits limits;
	const char *const answer = arguments[3];
	limits.cpu_ms = number_argument(arguments[0]);
	limits.wall_ms = limits.cpu_ms * 3 / 2 + 1000;
	limits.memory_kb = number_argument(arguments[1]);
	limits.answer_bytes = answer[strspn(answer, "0123456789")] == '\0'
							  ? number_argument(answer)
							  : size_of(open_file(answer, O_RDONLY));
	limits.output_bytes = number_argument(arguments[2]) * 1024;
	if (limits.output_bytes == 0) limits.output_bytes = 2 * limits.answer_bytes + (8 << 20);
	return limits;
}

/* Stops if the machine failed the program, and prints a caveat if it may have. */
static void blame_machine(const Outcome *outcome, const Limits *limits, int crashed, int output) {
	const uint64_t file_bytes = ceiling(RLIMIT_FSIZE);
	const uint64_t seconds = ceiling(RLIMIT_CPU);
	const uint64_t space =
		ceiling(RLIMIT_AS) < ceiling(RLIMIT_DATA) ? ceiling(RLIMIT_AS) : ceiling(RLIMIT_DATA);
	struct statvfs disk;
	if (fstatvfs(output, &disk) == 0 && disk.f_blocks > 0 && disk.f_bavail < 16 &&
		outcome->output_bytes <= limits->output_bytes)
		die("the temporary folder is full; TMPDIR names another");
	if (file_bytes <= limits->output_bytes &&
		(outcome->output_bytes >= file_bytes || outcome->error_bytes >= file_bytes))
		die("ulimit -f stopped it at %" PRIu64 " KB of output", file_bytes / 1024);
	if (seconds < (limits->cpu_ms + 999) / 1000 && WIFSIGNALED(outcome->status) &&
		outcome->usage.cpu_ms + 100 >= seconds * 1000)
		die("ulimit -t stopped it after %" PRIu64 " s, before the time limit", seconds);
	if (crashed && space / 1024 < limits->memory_kb)
		die("it failed under ulimit -v or -d, which allows only %" PRIu64 " KB of the memory limit",
			space / 1024);
	if (crashed && space < UINT64_MAX) {
		printf("ulimit allows only %" PRIu64 " KB of address space, which may be the cause of RE",
			   space / 1024);
	} else if (crashed && ceiling(RLIMIT_STACK) / 1024 < limits->memory_kb) {
		printf("this system (ulimit -s) allows only %" PRIu64
			   " KB of stack, which may be the cause of RE",
			   ceiling(RLIMIT_STACK) / 1024);
	}
	putchar('\n');
}

/* Names a file that the program wrote, and says whether it left anything at all. */
static int print_written_file(const char *scratch) {
	DIR *const folder = opendir(scratch);
	int entries = 0, named = 0;
	for (const struct dirent *entry = folder ? readdir(folder) : NULL; entry && !named;
		 entry = readdir(folder)) {
		struct stat facts;
		if (!strcmp(entry->d_name, ".") || !strcmp(entry->d_name, "..")) continue;
		entries++;
		named = fstatat(dirfd(folder), entry->d_name, &facts, 0) == 0 && S_ISREG(facts.st_mode);
		if (named) show_bytes(entry->d_name, strlen(entry->d_name), 60);
	}
	if (folder) closedir(folder);
	putchar('\n');
	return entries > 0 || !folder;
}

/* The next case must find nothing, even if some of this cannot be removed. */
static void discard(const char *scratch) {
	char aside[] = "used.XXXXXX";
	if (!mkdtemp(aside) || rename(scratch, aside) != 0)
		die("cannot clear %s: %s", scratch, strerror(errno));
	remove_folder(aside);
}

/* The input as it is, if that is clean; or else a clean copy in the folder. */
static int open_input(const char *path, const char *folder) {
	const int file = open_file(path, O_RDONLY);
	const Text raw = read_bytes(path);
	const int has_cr = memchr(raw.bytes, '\r', raw.length) != NULL;
	const Text text = as_saved_text(raw, path);
	const int is_clean = !has_cr && text.length == raw.length &&
						 (text.length == 0 || text.bytes[text.length - 1] == '\n');
	if (chdir(folder) != 0) die("cannot enter %s: %s", folder, strerror(errno));
	if (!is_clean) write_lines("given", &text);
	free(text.bytes); /* or it would count as the child's memory */
	return is_clean ? file : open_file("given", O_RDONLY);
}

int main(int argc, char **argv) {
	const char *const scratch = "scratch";
	if (argc < 8) die("usage: run TIME_MS MEMORY_KB OUTPUT_KB ANSWER INPUT FOLDER PROGRAM...");
	const Limits limits = read_limits(argv + 1);
	set_limit(RLIMIT_FSIZE, UINT64_MAX);
	signal(SIGXFSZ, SIG_IGN);
	const int input = open_input(argv[5], argv[6]);
	if (mkdir(scratch, 0700) != 0 && errno != EEXIST)
		die("cannot work in %s: %s", argv[6], strerror(errno));
	const int files[3] = {input, create_file("output"), create_file("errors")};

	catch_signal(SIGCHLD);
	for (size_t i = 0; i < sizeof stop_signals / sizeof *stop_signals; i++)
		catch_signal(stop_signals[i]);
	adopt_orphans();
	const Outcome outcome = watch(start(argv + 7, scratch, files, &limits), files, &limits);
	if (stopped_by) return 128 + stopped_by;
	char reason[160] = "";
	const char *const name = verdict(&outcome, &limits, reason, sizeof reason);
	blame_machine(&outcome, &limits, !strcmp(name, "RE"), files[1]);
	if (print_written_file(scratch)) discard(scratch);
	printf("%s %" PRIu64 " %" PRIu64 " %" PRIu64 " %s\n", name, outcome.usage.cpu_ms,
		   outcome.usage.system_ms, outcome.usage.memory_kb, reason);
	return fflush(stdout) == 0 ? 0 : 2;
}
