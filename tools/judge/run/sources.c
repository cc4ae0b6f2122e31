/* The user's own generator and brute force, which modes/sources.sh has built. They run in the same
 * process as the check, so that a round starts no more programs than a loop in the shell. */
#define _XOPEN_SOURCE 700
#include <errno.h>
#include <unistd.h>

#include "../helper.h"

/* Runs the command of a side folder, which is WORK for the while, with one more argument or NULL.
 * Returns as run_sources does. */
static int run_command(char *input, char *argument) {
	static char no_answer[] = "/dev/null";
	const Text words = read_bytes(in_work("command"));
	char **const arguments = resized(NULL, (words.length + 4) * sizeof *arguments);
	size_t count = 0;
	arguments[count++] = input;
	arguments[count++] = no_answer;
	for (size_t at = 0; at < words.length; at += strlen(words.bytes + at) + 1)
		arguments[count++] = words.bytes + at;
	arguments[count++] = argument;
	arguments[count] = NULL;
	remove(in_work("result"));
	print_to("result");
	const int status = run_stage(arguments);
	print_to(NULL);
	read_records();
	free(arguments);
	free(words.bytes);
	return status != 0 ? status : is(result.verdict, "OK") ? 0 : SOURCE_FAILED;
}

/* If that side is there, its output on `input` becomes the file `target`. */
static int run_source(const char *side, char *input, char *argument, const char *target) {
	static char folder[PATH_ROOM];
	const char *const home = work_folder();
	snprintf(folder, sizeof folder, "%s", in_work(side));
	if (access(folder, F_OK) != 0) return 0;
	open_work(folder);
	const int status = run_command(input, argument);
	remove(target); /* ext4 writes a file out at once if it replaces another */
	if (status == 0 && rename(in_work("output"), target) != 0)
		die("file.write\t%s\t%s", target, strerror(errno));
	open_work(home);
	print_to("result");
	if (status == SOURCE_FAILED) printf("sources=%s\n", side);
	return status;
}

int run_sources(char *input, const char *answer) {
	static char no_input[] = "/dev/null";
	const int status = run_source("inputs", no_input, getenv("HANOI_SEED"), input);
	if (status != 0) return status;
	print_to("digests");
	digest_stage((char *[]){input, NULL});
	return run_source("answers", input, NULL, answer);
}
