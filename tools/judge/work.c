/* The folder that the helper works on, and where it prints. */
#define _XOPEN_SOURCE 700
#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "../lib/files.h"
#include "helper.h"

Record settings, result;
char *helper_path;

static char work[PATH_ROOM];
static int is_in_work; /* is stdout? */

static void read_records(void) {
	free_record(&settings);
	free_record(&result);
	settings = read_record(in_work("settings"));
	result = read_record(in_work("result"));
}

void open_work(const char *folder) {
	snprintf(work, sizeof work, "%s", folder);
	read_records();
}

const char *work_folder(void) {
	return work;
}

static void finish_printing(void) {
	if (fflush(stdout) != 0 || ferror(stdout))
		die("%s\t%s", is_in_work ? "machine.full" : "machine.stdout", strerror(errno));
}

void reread_result(void) {
	finish_printing();
	free_record(&result);
	result = read_record(in_work("result"));
}

static void link_from(const char *folder, const char *name) {
	char path[2 * PATH_ROOM];
	snprintf(path, sizeof path, "%s/%s", folder, name);
	if (symlink(path, in_work(name)) != 0)
		die("file.write\t%s\t%s", in_work(name), strerror(errno));
}

/* A fault is kept in the summary, so a new folder shares that with the one around it. */
void enter_folder(const char *name, const char *model) {
	char outer[PATH_ROOM], own_model[PATH_ROOM];
	snprintf(outer, sizeof outer, "%s", work);
	snprintf(own_model, sizeof own_model, "%s", model);
	snprintf(work, sizeof work, "%s", in_work(name));
	if (mkdir(work, 0700) == 0) {
		link_from(own_model, "settings");
		link_from(outer, "summary");
	}
	remove(in_work("result"));
	print_to("result");
	read_records();
}

void leave_folder(void) {
	*strrchr(work, '/') = '\0';
	print_to("result");
	read_records();
}

const char *in_work(const char *name) {
	static char paths[4][PATH_ROOM];
	static int turn = 0;
	turn = (turn + 1) % 4;
	if (snprintf(paths[turn], PATH_ROOM, "%s/%s", work, name) >= PATH_ROOM)
		die("file.open\t%s\t%s", work, strerror(ENAMETOOLONG));
	return paths[turn];
}

void print_to(const char *name) {
	static int first_stdout = -1;
	finish_printing();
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
