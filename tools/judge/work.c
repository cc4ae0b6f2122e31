/* The folder that the helper works on, and where it prints. */
#define _XOPEN_SOURCE 700
#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "../lib/files.h"
#include "helper.h"

Record settings, result;
char *helper_path;

static const char *work;

void open_work(const char *folder) {
	work = folder;
	read_records();
}

const char *work_folder(void) {
	return work;
}

void read_records(void) {
	free_record(&settings);
	free_record(&result);
	settings = read_record(in_work("settings"));
	result = read_record(in_work("result"));
}

const char *in_work(const char *name) {
	static char paths[4][PATH_ROOM];
	static int turn = 0;
	turn = (turn + 1) % 4;
	snprintf(paths[turn], PATH_ROOM, "%s/%s", work, name);
	return paths[turn];
}

void print_to(const char *name) {
	static int first_stdout = -1, is_in_work = 0;
	if (fflush(stdout) != 0 || ferror(stdout))
		die("%s\t%s", is_in_work ? "machine.full" : "machine.stdout", strerror(errno));
	if (first_stdout < 0) first_stdout = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 10);
	is_in_work = name != NULL;
	if (!name) {
		if (dup2(first_stdout, STDOUT_FILENO) < 0) die("machine.stdout\t%s", strerror(errno));
		return;
	}
	const int file = open_file(in_work(name), O_WRONLY | O_CREAT | O_APPEND);
	dup2(file, STDOUT_FILENO);
	close(file);
}
