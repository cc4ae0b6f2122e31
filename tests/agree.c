/* agree SOLVER BRUTE NAME < inputs: on each input, the solver prints what the search finds, and so
 * does the recurrence that vouches for large cases. Each line is one whole input. It works in this
 * folder, and is a C program because it starts tens of thousands of processes. */
#define _XOPEN_SOURCE 700
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "../tools/lib/files.h"

extern char **environ;

/* Runs a command from the file `input` to the file `path`, and says whether it succeeded. */
static int succeeds(char *const *command, const char *path) {
	const int files[] = {open_file("input", O_RDONLY), create_file(path)};
	posix_spawn_file_actions_t actions;
	pid_t child = 0;
	int status = 1;
	posix_spawn_file_actions_init(&actions);
	for (int i = 0; i < 2; i++) posix_spawn_file_actions_adddup2(&actions, files[i], i);
	if (posix_spawn(&child, command[0], &actions, NULL, command, environ) == 0)
		waitpid(child, &status, 0);
	posix_spawn_file_actions_destroy(&actions);
	for (int i = 0; i < 2; i++) close(files[i]);
	return status == 0;
}

static int agrees(char *const *command) {
	if (!succeeds(command, "expected")) return 0;
	const Text solved = read_bytes("solved");
	const Text expected = read_bytes("expected");
	const int same =
		solved.length == expected.length && !memcmp(solved.bytes, expected.bytes, solved.length);
	free(solved.bytes);
	free(expected.bytes);
	return same;
}

int main(int argc, char **argv) {
	static char methods[2][12] = {"search", "recurrence"};
	static char solved[] = "solved";
	if (argc != 4) die("usage: agree SOLVER BRUTE NAME");
	const Text inputs = read_bytes("-");
	char *const solver[] = {argv[1], argv[3], NULL};
	for (size_t at = 0; at < inputs.length; at = line_end(&inputs, at) + 1) {
		const Text input = {inputs.bytes + at, line_end(&inputs, at) - at};
		write_lines("input", &input);
		if (!succeeds(solver, solved)) return 1;
		for (int i = 0; i < 2; i++) {
			char *const brute[] = {argv[2], methods[i], argv[3], solved, NULL};
			if (agrees(brute)) continue;
			printf("%s: the solver and the %s differ on: %.*s\n", argv[3], methods[i],
				   input.length < 300 ? (int)input.length : 300, input.bytes);
			return 1;
		}
	}
	return inputs.length == 0;
}
