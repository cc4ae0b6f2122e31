/* Starts a compiler or a program confined, and tries whether that works on this machine. */
#define _XOPEN_SOURCE 700
#define _DARWIN_C_SOURCE
#include "confine.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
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

/* It keeps its three streams, which are the judge's own files; and no controlling terminal. */
static void leave_files(void) {
	const int terminal = open("/dev/tty", O_RDONLY | O_NOCTTY);
	if (terminal >= 0) ioctl(terminal, TIOCNOTTY);
	DIR *const files = opendir("/dev/fd");
	if (!files) die("file.open\t/dev/fd\t%s", strerror(errno));
	for (const struct dirent *entry = readdir(files); entry; entry = readdir(files)) {
		const int file = (int)number_in(entry->d_name);
		if (file > STDERR_FILENO) fcntl(file, F_SETFD, FD_CLOEXEC);
	}
	closedir(files);
}

/* It cannot raise the limit on a file's size again. */
static void fix_file_limit(void) {
	enum { FOR_A_COMPILER = 256 << 20 };
	struct rlimit limit;
	getrlimit(RLIMIT_FSIZE, &limit);
	if (limit.rlim_cur == RLIM_INFINITY) limit.rlim_cur = FOR_A_COMPILER;
	limit.rlim_max = limit.rlim_cur;
	setrlimit(RLIMIT_FSIZE, &limit);
}

/* The teacher's environment may hold secrets. */
static void leave_behind(const char *home) {
	size_t kept = 0;
	setenv("HOME", home, 1);
	setenv("TMPDIR", home, 1);
	for (size_t i = 0; environ[i]; i++)
		if (is_needed(environ[i])) environ[kept++] = environ[i];
	environ[kept] = NULL;
	leave_files();
	fix_file_limit();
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
 * the judge's. */
int confinement_stage(char **arguments) {
	char own[PATH_ROOM];
	(void)arguments;
	snprintf(own, sizeof own, "%s/own", settings.boxes);
	close(create_file(own));
	if (!can_read_confined(own) || can_read_confined(in_work("settings"))) die("confine.none");
	return 0;
}
