/* run INPUT ANSWER PROGRAM [ARGUMENT...]: runs a program in an empty folder, on a clean copy of
 * INPUT, under the settings' limits. Leaves WORK/output and WORK/errors. Adds `verdict` (OK, TLE,
 * MLE, OLE or RE), and what it has used and done. Without `output_kb`, it may print twice the
 * answer and 8 MB more.
 *
 * talk TYPED MOVES ENDS PROGRAM...: the same for a course's program, as talk.h describes. Its
 * solution has so many MOVES. With ENDS as "yes", the input ends after TYPED. */
#define _XOPEN_SOURCE 700
#define _DARWIN_C_SOURCE
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <sys/select.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include "../../lib/files.h"
#include "../../lib/processes.h"
#include "../check/check.h"
#include "../confine/confine.h"
#include "talk.h"

typedef struct {
	uint64_t cpu_ms, wall_ms, memory_kb, output_bytes;
	uint64_t answer_bytes; /* UINT64_MAX if there is no answer to compare with */
} Limits;

typedef struct {
	int status;
	Usage usage;
	int killed, overslept, starved; /* by us; asleep for too long; given no processor */
	int is_crowded; /* has it started too many processes? */
	int waits; /* was it ended as it waited for more input? */
	int was_held_up; /* by a full screen, at the last look */
	uint64_t launch_us; /* its sleep before it printed anything, as far as that is excused */
	uint64_t asleep_us, output_bytes, error_bytes, file_bytes;
} Outcome;

/* The folder that the program runs in, inside WORK. */
static const char scratch[] = "scratch";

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
static void prepare_child(const int files[3], const Limits *limits) {
	char path[4096];
	sigset_t none;
	setpgid(0, 0);
	for (int stream = 0; stream < 3; stream++) dup2(files[stream], stream);
	if (chdir(scratch) == 0 && getcwd(path, sizeof path)) setenv("TMPDIR", path, 1);
	setenv("LC_ALL", "C.UTF-8", 1);
	setenv("TERM", "dumb", 1);
	for (const char *variable = next_value(&settings, "variable", NULL); variable;
		 variable = next_value(&settings, "variable", variable))
		putenv(strdup(variable));
	set_limit(RLIMIT_CORE, 0);
	set_limit(RLIMIT_AS, UINT64_MAX);
	set_limit(RLIMIT_DATA, UINT64_MAX);
	set_limit(RLIMIT_FSIZE, limits->output_bytes + 1);
	set_limit(RLIMIT_CPU, limits->cpu_ms / 1000 + 2);
	set_limit(RLIMIT_STACK,
			  (number_in(settings.stack_kb) ? number_in(settings.stack_kb) : limits->memory_kb) *
				  1024);
	signal(SIGXFSZ, SIG_DFL);
	sigemptyset(&none);
	sigprocmask(SIG_SETMASK, &none, NULL);
}

/* A pipe that closes on exec tells a program that could not start from one that failed. */
static pid_t start(char **command, const int files[3], const Limits *limits) {
	int ends[2];
	int error = 0;
	const pid_t child = pipe(ends) == 0 && fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0 ? fork() : -1;
	if (child < 0) die("machine.fork\t%s", strerror(errno));
	if (child == 0) {
		close(ends[0]);
		prepare_child(files, limits);
		if (*settings.boxes) command = confine_run(command);
		if (command) execvp(command[0], command);
		error = errno;
		_exit(write(ends[1], &error, sizeof error) < 0);
	}
	setpgid(child, child);
	tie_family(child);
	close(ends[1]);
	if (read(ends[0], &error, sizeof error) > 0)
		die("start.%s\t%s\t%s", error == ENOENT ? "missing" : "failed", command[0],
			strerror(error));
	close(ends[0]);
	return child;
}

static void keep_peak(Usage *peak, const Usage *sample) {
	if (sample->cpu_ms > peak->cpu_ms) peak->cpu_ms = sample->cpu_ms;
	if (sample->memory_kb > peak->memory_kb) peak->memory_kb = sample->memory_kb;
}

/* Sleeps for so long, or until the program ends or prints on its terminal. */
static void pause_for(uint64_t us, Talk *talk, const Limits *limits) {
	const struct timespec length = {0, (long)us * 1000};
	sigset_t none;
	fd_set screens;
	sigemptyset(&none);
	FD_ZERO(&screens);
	if (talk) FD_SET(talk->screen, &screens);
	pselect(talk ? talk->screen + 1 : 0, &screens, NULL, NULL, &length, &none);
	if (talk) copy_screen(talk, limits->output_bytes);
}

/* The shell that started this run may outlive the one that the user started. */
static int is_judge_gone(void) {
	return *settings.judge && kill((pid_t)number_in(settings.judge), 0) != 0;
}

static int is_over(const Outcome *outcome, const Limits *limits) {
	return outcome->overslept || outcome->starved || outcome->is_crowded || outcome->waits ||
		   outcome->usage.cpu_ms > limits->cpu_ms || outcome->usage.memory_kb > limits->memory_kb ||
		   outcome->output_bytes > limits->output_bytes ||
		   outcome->error_bytes > limits->output_bytes ||
		   outcome->file_bytes > limits->output_bytes;
}

static void add_sleep(Outcome *outcome, uint64_t us) {
	if (outcome->output_bytes == 0 && outcome->launch_us < 1000 * (uint64_t)longest_launch_ms()) {
		outcome->launch_us += us;
	} else {
		outcome->asleep_us += us;
	}
}

/* Looks at the program, `passed` after the last look. The time that we have waited for a processor
 * is not its sleep, and neither is the time that it has waited for us to read its screen. */
static void take_sample(pid_t child, uint64_t passed_us, Talk *talk, const Limits *limits,
						Outcome *outcome) {
	const uint64_t longest_us = 2000 * (uint64_t)sampling_interval_ms();
	const Usage sample = family_usage(child);
	keep_peak(&outcome->usage, &sample);
	outcome->was_held_up = talk && copy_screen(talk, limits->output_bytes);
	if (!sample.awake && !outcome->was_held_up)
		add_sleep(outcome, passed_us < longest_us ? passed_us : longest_us);
	outcome->overslept = outcome->asleep_us / 1000 + sample.cpu_ms > limits->wall_ms;
	outcome->is_crowded = sample.processes > MOST_PROCESSES;
	outcome->file_bytes = folder_bytes(scratch, limits->output_bytes);
	outcome->waits = talk && waits_for_more(talk, sample.awake);
}

/* Waits for the program, and kills it when it passes a limit or we are told to stop. The time
 * that it waits for a processor is the machine's, and does not count. */
static Outcome watch(pid_t child, int output, int errors, Talk *talk, const Limits *limits) {
	enum { SOON_US = 3000 }; /* a program that waits for input is not kept waiting long */
	const uint64_t started = now_us(), usual_us = 1000 * (uint64_t)sampling_interval_ms();
	const pid_t parent = getppid();
	Outcome outcome = {0};
	Usage final = {0};
	uint64_t sampled = started, interval = talk ? SOON_US : usual_us;
	for (uint64_t due = started + interval;;) {
		pause_for(interval, talk, limits);
		if (wait_for(child, WNOHANG, &outcome.status, &final) != 0) break;
		const uint64_t now = now_us();
		if (now >= due) {
			take_sample(child, now - sampled, talk, limits, &outcome);
			sampled = now;
			interval = talk && !outcome.was_held_up && may_be_waiting(talk) ? SOON_US : usual_us;
			due = now_us() + interval; /* a sample may take longer than the interval */
		}
		outcome.starved = (now - started) / 1000 > 30 * limits->wall_ms;
		outcome.output_bytes = size_of(output);
		outcome.error_bytes = size_of(errors);
		if (getppid() != parent || is_judge_gone()) stopped_by = SIGHUP;
		if (stopped_by || is_over(&outcome, limits)) {
			outcome.killed = 1;
			kill_family(child);
			kill(child, SIGKILL);
			/* On macOS a program cannot end while its terminal holds something. */
			while (wait_for(child, talk ? WNOHANG : 0, &outcome.status, &final) == 0) {
				if (talk) tcflush(talk->screen, TCIFLUSH);
				pause_for(SOON_US, NULL, limits);
			}
			break;
		}
	}
	end_family(child);
	if (talk) copy_screen(talk, limits->output_bytes);
	keep_peak(&outcome.usage, &final);
	outcome.file_bytes = folder_bytes(scratch, limits->output_bytes);
	outcome.usage.system_ms = final.system_ms;
	outcome.output_bytes = size_of(output);
	outcome.error_bytes = size_of(errors);
	return outcome;
}

static void say_signal(int number) {
	static const struct {
		int number;
		const char *name;
	} known[] = {{SIGSEGV, "SIGSEGV"}, {SIGABRT, "SIGABRT"}, {SIGFPE, "SIGFPE"},
				 {SIGBUS, "SIGBUS"},   {SIGILL, "SIGILL"},   {SIGTRAP, "SIGTRAP"},
				 {SIGTERM, "SIGTERM"}, {SIGINT, "SIGINT"},   {SIGHUP, "SIGHUP"},
				 {SIGQUIT, "SIGQUIT"}, {SIGPIPE, "SIGPIPE"}, {SIGALRM, "SIGALRM"}};
	printf("signal=%d\n", number);
	for (size_t i = 0; i < sizeof known / sizeof *known; i++) {
		if (known[i].number != number) continue;
		printf("say=killed\t%s\n", known[i].name);
		return;
	}
	printf("say=killed.other\t%d\t%s\n", number, strsignal(number));
}

static const char *over_limit(const char *verdict, const char *key, uint64_t limit) {
	printf("say=%s\t%" PRIu64 "\n", key, limit);
	return verdict;
}

/* The teacher has that library, and so the failure is ours. */
static int names_hidden_library(const Text *errors) {
	for (const char *library = next_value(&settings, "unseen", NULL); library;
		 library = next_value(&settings, "unseen", library)) {
		if (!strstr(errors->bytes, field_of(library, 1))) continue;
		printf("say=confine.hides\t%s\nquestion=ask.lacks\n", library);
		return 1;
	}
	return 0;
}

/* Has its time run out, mostly in sleep? */
static int is_asleep(const Outcome *outcome) {
	return outcome->overslept && outcome->usage.cpu_ms < outcome->asleep_us / 1000;
}

static const char *verdict(const Outcome *outcome, const Limits *limits) {
	const int signal_number = WIFSIGNALED(outcome->status) ? WTERMSIG(outcome->status) : 0;
	const int too_slow = outcome->usage.cpu_ms > limits->cpu_ms || signal_number == SIGXCPU;
	if (outcome->is_crowded) return over_limit("RE", "over.processes", MOST_PROCESSES);
	if (outcome->usage.memory_kb > limits->memory_kb)
		return over_limit("MLE", "over.memory", limits->memory_kb);
	if (outcome->error_bytes > limits->output_bytes)
		return over_limit("OLE", "over.stderr", limits->output_bytes / 1024);
	if (outcome->output_bytes > limits->output_bytes || signal_number == SIGXFSZ)
		return over_limit("OLE", "over.output", limits->output_bytes / 1024);
	if (outcome->file_bytes > limits->output_bytes)
		return over_limit("OLE", "over.files", limits->output_bytes / 1024);
	/* A program that prints forever, but slowly, meets the time limit first. */
	if ((too_slow || outcome->overslept) && limits->answer_bytes < UINT64_MAX &&
		outcome->output_bytes > 2 * limits->answer_bytes + 65536) {
		printf("say=over.answer\t%" PRIu64 "\t%" PRIu64 "\n", outcome->output_bytes,
			   limits->answer_bytes);
		return "OLE";
	}
	if (is_asleep(outcome)) return over_limit("TLE", "over.sleep", limits->wall_ms);
	if (too_slow || outcome->overslept) return over_limit("TLE", "over.time", limits->cpu_ms);
	if (outcome->status == 0 || outcome->waits) return "OK";
	/* A runtime that is told the limit stops itself, in place of passing it. */
	const Text errors = read_bytes("errors");
	if (names_hidden_library(&errors)) return "??";
	if (find_sign(&errors, "memory")) return over_limit("MLE", "over.asked", limits->memory_kb);
	if (signal_number) say_signal(signal_number);
	const int status = WEXITSTATUS(outcome->status);
	if (!signal_number) printf("exit_status=%d\nsay=exit.status\t%d\n", status, status);
	return "RE";
}

static Limits read_limits(const char *answer) {
	Limits limits = {number_in(settings.time_ms), number_in(settings.time_ms) * 3 / 2 + 1000,
					 number_in(settings.memory_kb), number_in(settings.output_kb) * 1024,
					 answer_length(answer)};
	if (limits.output_bytes == 0) limits.output_bytes = 2 * limits.answer_bytes + (8 << 20);
	return limits;
}

/* Each move may be a picture, in a small tower, and each line costs a terminal some time. Sleep
 * counts as time, since a program that sleeps for each move would be waited for again and again. */
static Limits limits_for_talk(uint64_t moves) {
	enum { BYTES = 1 << 20, LINE_BYTES = 100, PICTURE_BYTES = 4096, MOST_DRAWN = 1024 };
	enum { LINES_IN_100_MS = 10000 };
	const uint64_t ms = number_in(settings.time_ms) + moves / LINES_IN_100_MS * 100;
	const uint64_t drawn = moves < MOST_DRAWN ? moves : MOST_DRAWN;
	Limits limits = {ms, ms, number_in(settings.memory_kb), number_in(settings.output_kb) * 1024,
					 UINT64_MAX};
	if (limits.output_bytes == 0)
		limits.output_bytes = BYTES + LINE_BYTES * moves + PICTURE_BYTES * drawn;
	return limits;
}

/* Stops if the machine failed the program. */
static void blame_machine(const Outcome *outcome, const Limits *limits, int output) {
	const uint64_t file_bytes = ceiling(RLIMIT_FSIZE), seconds = ceiling(RLIMIT_CPU);
	const int signal_number = WIFSIGNALED(outcome->status) ? WTERMSIG(outcome->status) : 0;
	struct statvfs disk;
	if (fstatvfs(output, &disk) == 0 && disk.f_blocks > 0 && disk.f_bavail < 16 &&
		outcome->output_bytes <= limits->output_bytes)
		die("machine.full");
	if (file_bytes <= limits->output_bytes &&
		(outcome->output_bytes >= file_bytes || outcome->error_bytes >= file_bytes))
		die("ulimit.file\t%" PRIu64, file_bytes / 1024);
	if (outcome->starved) die("machine.load\t%" PRIu64, 30 * limits->wall_ms / 1000);
	/* The system counts time in its own way, so the time that was used cannot tell who killed. */
	if (outcome->killed || outcome->usage.cpu_ms > limits->cpu_ms ||
		outcome->usage.memory_kb > limits->memory_kb ||
		(signal_number != SIGKILL && signal_number != SIGXCPU))
		return;
	if (seconds <= limits->cpu_ms / 1000 + 2) die("ulimit.time\t%" PRIu64, seconds);
	if (signal_number == SIGKILL) die("machine.killed");
}

/* After RE: stops if a low limit is the cause, and adds a note if it may be. */
static void blame_limits(const Limits *limits) {
	const uint64_t space =
		ceiling(RLIMIT_AS) < ceiling(RLIMIT_DATA) ? ceiling(RLIMIT_AS) : ceiling(RLIMIT_DATA);
	if (space / 1024 < limits->memory_kb) die("ulimit.memory\t%" PRIu64, space / 1024);
	if (space < UINT64_MAX) {
		printf("note=ulimit.space\t%" PRIu64 "\n", space / 1024);
	} else if (ceiling(RLIMIT_STACK) / 1024 < limits->memory_kb) {
		printf("note=ulimit.stack\t%" PRIu64 "\n", ceiling(RLIMIT_STACK) / 1024);
	}
}

/* Names a file that the program wrote, and says whether it left anything at all. */
static int print_written_file(void) {
	DIR *const folder = opendir(scratch);
	int entries = 0, named = 0;
	fputs("wrote=", stdout);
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
static void discard(void) {
	char aside[] = "used.XXXXXX";
	if (!mkdtemp(aside) || rename(scratch, aside) != 0)
		die("file.write\t%s\t%s", scratch, strerror(errno));
	remove_folder(aside);
}

/* The input as it is, if that is clean; or else a clean copy in WORK. A confined program
 * always gets a copy: it may open that again as /dev/stdin, and the cases are hidden from it. */
static int open_input(const char *path) {
	const int file = open_file(path, O_RDONLY);
	const Text raw = read_bytes(path);
	const int has_cr = memchr(raw.bytes, '\r', raw.length) != NULL;
	const Text text = as_saved_text(raw, path);
	const int is_clean = !*settings.boxes && !has_cr && text.length == raw.length &&
						 (text.length == 0 || text.bytes[text.length - 1] == '\n');
	if (!is_clean) write_lines(in_work("given"), &text);
	if (!is_clean) close(file);
	free(text.bytes); /* or it would count as the child's memory */
	return is_clean ? file : open_file(in_work("given"), O_RDONLY);
}

/* A language's higher limits are worth a note only if the program needs them. */
static void note_extra(const Usage *usage, const char *verdict) {
	const uint64_t sure_ms = number_in(settings.sure_ms);
	if (*settings.raised && (usage->cpu_ms > number_in(settings.raised) ||
							 usage->memory_kb > number_in(field_of(settings.raised, 1))))
		printf("note=%s\n", field_of(settings.raised, 2));
	if (is(verdict, "OK") && sure_ms > 0 && usage->cpu_ms > sure_ms)
		printf("note=extra.%s\t%s\n", *settings.guess ? "guessed" : "needed", settings.sure_ms);
}

/* Some sites start a program in the root folder, where ./dev/stdin is its input. */
static void link_stdin(void) {
	if (mkdir("scratch/dev", 0700) != 0 || symlink("/dev/stdin", "scratch/dev/stdin") != 0)
		die("file.write\t%s\t%s", in_work(scratch), strerror(errno));
}

/* `talk` is NULL, unless the program has a terminal in place of the file `output`. */
static int run_program(char **command, int input, int output, Talk *talk, const Limits *limits) {
	const int home = open(".", O_RDONLY | O_CLOEXEC);
	if (chdir(in_work("")) != 0) die("file.open\t%s\t%s", in_work(""), strerror(errno));
	if (mkdir(scratch, 0700) != 0 && errno != EEXIST)
		die("file.write\t%s\t%s", in_work(scratch), strerror(errno));
	if (is(settings.system, "dev-stdin")) link_stdin();
	const int files[3] = {input, talk ? talk->terminal : output, create_file("errors")};

	catch_signal(SIGCHLD);
	for (size_t i = 0; i < sizeof stop_signals / sizeof *stop_signals; i++)
		catch_signal(stop_signals[i]);
	adopt_orphans();
	const pid_t child = start(command, files, limits);
	const Outcome outcome = watch(child, output, files[2], talk, limits);
	if (stopped_by) return 128 + stopped_by;
	blame_machine(&outcome, limits, output);
	const char *const name = verdict(&outcome, limits);
	if (!strcmp(name, "RE")) blame_limits(limits);
	if (talk) close_talk(talk);
	if (!talk && lseek(input, 0, SEEK_CUR) > 0) puts("read=yes");
	note_extra(&outcome.usage, name);
	if (outcome.waits) puts("waited=yes");
	if (is_asleep(&outcome)) puts("asleep=yes");
	printf("asleep_ms=%" PRIu64 "\n", outcome.asleep_us / 1000);
	if (print_written_file()) discard();
	printf("verdict=%s\ncpu_ms=%" PRIu64 "\nsystem_ms=%" PRIu64 "\npeak_kb=%" PRIu64 "\n", name,
		   outcome.usage.cpu_ms, outcome.usage.system_ms, outcome.usage.memory_kb);
	if (home >= 0 && fchdir(home) != 0) die("file.open\t.\t%s", strerror(errno));
	sigset_t none;
	sigemptyset(&none);
	signal(SIGTERM, SIG_DFL);
	return sigprocmask(SIG_SETMASK, &none, NULL);
}

static void allow_large_files(void) {
	set_limit(RLIMIT_FSIZE, UINT64_MAX);
	signal(SIGXFSZ, SIG_IGN);
}

int run_on(const char *input, const char *answer, char **command) {
	const Limits limits = read_limits(answer);
	allow_large_files();
	const int given = open_input(input);
	return run_program(command, given, create_file(in_work("output")), NULL, &limits);
}

int run_stage(char **arguments) {
	return run_on(arguments[0], arguments[1], arguments + 2);
}

int talk_stage(char **arguments) {
	const Limits limits = limits_for_talk(number_argument(arguments[1]));
	printf("printing_ms=%" PRIu64 "\n", limits.cpu_ms - number_in(settings.time_ms));
	allow_large_files();
	const Text typed = read_bytes(arguments[0]);
	Talk talk = open_talk(&typed, is(arguments[2], "yes"), create_file(in_work("output")));
	free(typed.bytes);
	return run_program(arguments + 3, talk.unread, talk.output, &talk, &limits);
}
