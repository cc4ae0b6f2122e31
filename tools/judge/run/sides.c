/* Programs that run beside the solution: a generator, a brute force, a special judge, and the build
 * with sanitizers. Each was built in a side folder, which holds its `settings` and its `command`.
 * It runs in a folder of the same name in WORK, so that several runs can share one build. */
#define _XOPEN_SOURCE 700
#include <errno.h>

#include "../helper.h"

void run_side(const char *built, const char *input, char *const *more) {
	char path[PATH_ROOM];
	size_t count = 0, more_count = 0;
	snprintf(path, sizeof path, "%s/command", built);
	const Text command = read_bytes(path); /* each word ends in a zero */
	while (more[more_count]) more_count++;
	char **const words = resized(NULL, (command.length + more_count + 1) * sizeof *words);
	for (size_t at = 0; at < command.length; at += strlen(command.bytes + at) + 1)
		words[count++] = command.bytes + at;
	memcpy(words + count, more, (more_count + 1) * sizeof *more);
	enter_folder(strrchr(built, '/') + 1, built);
	const int status = run_on(input, "/dev/null", words);
	if (status != 0) exit(status);
	reread_result();
	free(words);
	free(command.bytes);
}

void leave_side(const char *file, const char *target) {
	char from[PATH_ROOM];
	snprintf(from, sizeof from, "%s", in_work(file));
	leave_folder();
	remove(in_work(target)); /* ext4 writes a file out at once if it replaces another */
	if (rename(from, in_work(target)) != 0)
		die("file.write\t%s\t%s", in_work(target), strerror(errno));
}

int blame_side(void) {
	char folder[PATH_ROOM];
	snprintf(folder, sizeof folder, "%s", work_folder());
	leave_folder();
	printf("failed_side=%s\n", folder);
	return SIDE_FAILED;
}

/* diagnose INPUT: runs the build with sanitizers, and leaves their report in WORK/diagnosis. */
int diagnose_stage(char **arguments) {
	run_side(settings.sanitized, arguments[0], (char *[]){NULL});
	leave_side("errors", "diagnosis");
	return 0;
}
