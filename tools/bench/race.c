/* race ROUNDS SINK INPUT COMMAND... [-- COMMAND...]...: times commands against each other.
 *
 * Each round runs every command once, so that a slow spell of the machine hits them all. SINK is
 * "null", "pipe" (into cat) or the path of a file. Prints a line a command: the best wall-clock
 * time in microseconds, and the peak memory in kilobytes. */
#define _XOPEN_SOURCE 700
#define _DARWIN_C_SOURCE
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "../lib/files.h"
#include "../lib/processes.h"
#include "../lib/text.h"

enum { MOST_COMMANDS = 8 };

typedef struct {
	char **command;
	uint64_t best_us, peak_kb;
} Racer;

/* Starts a command on these two files, which are then closed here. */
static pid_t start(char *const *command, int input, int output) {
	if (!command[0]) die("a command is empty");
	const pid_t child = fork();
	if (child < 0) die("cannot start %s", command[0]);
	if (child == 0) {
		dup2(input, 0);
		dup2(output, 1);
		execvp(command[0], command);
		_exit(127);
	}
	close(input);
	close(output);
	return child;
}

static Usage finish(pid_t child, const char *name) {
	Usage usage = {0};
	int status = 0;
	if (wait_for(child, 0, &status, &usage) < 0 || status != 0) die("%s failed", name);
	return usage;
}

/* Opens the sink. For a pipe, `reader` is the cat that drains it. */
static int open_sink(const char *sink, pid_t *reader) {
	static char name[] = "cat";
	char *const cat[] = {name, NULL};
	int ends[2];
	if (!strcmp(sink, "null")) return open_file("/dev/null", O_WRONLY);
	if (strcmp(sink, "pipe") != 0) return create_file(sink);
	if (pipe(ends) != 0) die("cannot make a pipe");
	fcntl(ends[1], F_SETFD, FD_CLOEXEC);
	*reader = start(cat, ends[0], open_file("/dev/null", O_WRONLY));
	return ends[1];
}

static void run_once(Racer *racer, const char *sink, const char *input) {
	pid_t reader = 0;
	const int output = open_sink(sink, &reader);
	const uint64_t started = now_us();
	const Usage usage =
		finish(start(racer->command, open_file(input, O_RDONLY), output), racer->command[0]);
	if (reader > 0) finish(reader, "cat");
	const uint64_t took = now_us() - started;
	if (took < racer->best_us) racer->best_us = took;
	if (usage.memory_kb > racer->peak_kb) racer->peak_kb = usage.memory_kb;
}

int main(int argc, char **argv) {
	Racer racers[MOST_COMMANDS];
	int count = 0;
	if (argc < 5) die("usage: race ROUNDS SINK INPUT COMMAND... [-- COMMAND...]...");
	for (int i = 4; i < argc; i++) {
		if (count == MOST_COMMANDS) die("at most %d commands", MOST_COMMANDS);
		racers[count++] = (Racer){argv + i, UINT64_MAX, 0};
		while (i < argc && strcmp(argv[i], "--") != 0) i++;
		argv[i] = NULL;
	}
	for (uint64_t left = number_argument(argv[1]); left > 0; left--)
		for (int i = 0; i < count; i++) run_once(&racers[i], argv[2], argv[3]);
	for (int i = 0; i < count; i++)
		printf("%" PRIu64 " %" PRIu64 "\n", racers[i].best_us, racers[i].peak_kb);
	return 0;
}
