/* Starts a compiler or a program confined, and tries whether that works on this machine. */
#define _XOPEN_SOURCE 700
#include "confine.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "../../lib/files.h"

extern char **environ;

static int is_needed(const char *variable) {
	static const char *const starts[] = {
		"PATH=",    "LC_ALL=",          "TMPDIR=",       "HOME=",          "ONLINE_JUDGE=",
		"PYTHON",   "JAVA_HOME=",       "GOROOT=",       "GOCACHE=",       "CGO_ENABLED=",
		"SDKROOT=", "LD_LIBRARY_PATH=", "ASAN_OPTIONS=", "UBSAN_OPTIONS=", "DEVELOPER_DIR=",
		"TERM=",    "HANOI_DISKS="};
	for (size_t i = 0; i < sizeof starts / sizeof *starts; i++)
		if (starts_with(variable, starts[i])) return 1;
	return 0;
}

/* The teacher's environment may hold secrets, and the judge has files open. */
static void leave_behind(const char *home) {
	enum { MOST_OPEN = 1024 };
	size_t kept = 0;
	setenv("HOME", home, 1);
	setenv("TMPDIR", home, 1);
	for (size_t i = 0; environ[i]; i++)
		if (is_needed(environ[i])) environ[kept++] = environ[i];
	environ[kept] = NULL;
	for (int file = STDERR_FILENO + 1; file < MOST_OPEN; file++) fcntl(file, F_SETFD, FD_CLOEXEC);
}

char **confine_run(char **command) {
	static Grants grants;
	char scratch[PATH_ROOM];
	if (!getcwd(scratch, sizeof scratch)) return NULL;
	/* A confined linker cannot change a file's mode. */
	if (starts_with(command[0], settings.boxes)) chmod(command[0], 0700);
	grants = usual_grants();
	grant(&grants, scratch, 1);
	/* It may open its three streams again, as /dev/stdin and so on. */
	grant(&grants, "../given", 0);
	grant(&grants, isatty(STDOUT_FILENO) ? ttyname(STDOUT_FILENO) : "../output", 1);
	grant(&grants, "../errors", 1);
	leave_behind(scratch);
	return confined(&grants, command);
}

/* confine COMMAND...: runs a compiler, which may write in the boxes. */
int confine_stage(char **arguments) {
	static Grants grants;
	grants = usual_grants();
	grant(&grants, settings.boxes, 1);
	for (const char *path = next_value(&settings, "writable", NULL); path;
		 path = next_value(&settings, "writable", path))
		grant(&grants, path, 1);
	leave_behind(settings.boxes);
	char **const command = confined(&grants, arguments);
	if (command) execvp(command[0], command);
	fprintf(stderr, "cannot execute %s: %s\n", arguments[0], strerror(errno));
	return 1;
}

static int can_read_confined(const char *path) {
	static char cat[] = "cat";
	char own_path[PATH_ROOM], *command[] = {cat, own_path, NULL};
	int status = 1;
	snprintf(own_path, sizeof own_path, "%s", path);
	const pid_t child = fork();
	if (child < 0) die("machine.fork\t%s", strerror(errno));
	if (child == 0) {
		dup2(open_file("/dev/null", O_WRONLY), STDOUT_FILENO);
		dup2(STDOUT_FILENO, STDERR_FILENO);
		_exit(confine_stage(command));
	}
	waitpid(child, &status, 0);
	return status == 0;
}

/* confinement: dies unless a confined program can read a file of its own, and cannot read one of
 * the judge's. Adds a note about what is left open. */
int confinement_stage(char **arguments) {
	char own[PATH_ROOM];
	(void)arguments;
	snprintf(own, sizeof own, "%s/own", settings.boxes);
	close(create_file(own));
	if (!can_read_confined(own) || can_read_confined(in_work("settings"))) die("confine.none");
	if (left_open()) printf("note=%s\n", left_open());
	return 0;
}
