/* What zip and tar files share. We read their lists ourselves, since unzip mangles Chinese names
 * and trusts the sizes; gzip inflates. No link is made, and no path leads out of the folder. */
#define _XOPEN_SOURCE 700
#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "class.h"

int is_tar(const char *name) {
	return has_suffix(name, ".tar") || has_suffix(name, ".tar.gz") || has_suffix(name, ".tgz");
}

int is_archive(const char *name) {
	return has_suffix(name, ".zip") || is_tar(name);
}

int is_wanted(const char *name) {
	if (!has_suffix(name, ".txt")) return is_archive(name) || language_of(name) != NO_SOURCE;
	char *const inner = copy_of((Name){name, strlen(name) - strlen(".txt")});
	const int is_source = language_of(inner) != NO_SOURCE;
	free(inner);
	return is_source;
}

static int is_over_limit(const Member *member) {
	return member->size > (uint64_t)MOST_MEGABYTES << 20;
}

int needs_content(const Member *member, const char *path) {
	return (is_wanted(path) || is_roster(path)) && !is_over_limit(member) && member->size > 0;
}

int is_spent(const Budget *budget) {
	return budget->files < 0 || budget->bytes < 0 || budget->unpacked < 0;
}

/* GBK is decoded first: a backslash may be half of a character. */
char *admit(const Member *member, const char *folder, Budget *budget) {
	enum { LONGEST_PATH = 900 }; /* macOS allows 1,024 */
	char *const name = clean_name(member->name), *path = joined(folder, "");
	for (const char *part = strtok(name, "/\\"); part && path; part = strtok(NULL, "/\\")) {
		if (is(part, ".") || is(part, "..")) continue;
		char *const clean = clean_name((Name){part, strlen(part)});
		char *const longer =
			is_litter(part) || strlen(path) > LONGEST_PATH ? NULL : joined(path, clean);
		free(clean);
		free(path);
		path = longer;
	}
	free(name);
	if (path) budget->files--;
	if (path && needs_content(member, path)) budget->bytes -= (int64_t)member->size;
	return path;
}

/* A member that is over a student's limit becomes a file of that size with nothing stored in it. */
int write_member(const Member *member, const char *path, FILE *content) {
	const struct timespec times[2] = {{member->changed, 0}, {member->changed, 0}};
	uint64_t left = content ? member->size : 0;
	make_parents(path);
	FILE *const file = fopen(path, "wb");
	if (!file && errno == ENOSPC) die("machine.full");
	for (size_t count = 1; left > 0 && count > 0; left -= count) {
		char bytes[1 << 16];
		count = fread(bytes, 1, left < sizeof bytes ? (size_t)left : sizeof bytes, content);
		if (file) fwrite(bytes, 1, count, file);
	}
	if (!file) return left == 0;
	if (fflush(file) != 0 || ferror(file)) die("machine.full");
	if (is_wanted(path) && is_over_limit(member) &&
		ftruncate(fileno(file), ((off_t)MOST_MEGABYTES << 20) + 1) != 0)
		die("machine.full");
	futimens(fileno(file), times);
	fclose(file);
	return left == 0;
}

static pid_t inflater;

FILE *open_inflated(int file) {
	int ends[2];
	inflater = pipe(ends) == 0 ? fork() : -1;
	if (inflater < 0) die("machine.fork\t%s", strerror(errno));
	if (inflater == 0) {
		dup2(file, STDIN_FILENO);
		dup2(ends[1], STDOUT_FILENO);
		dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
		close(ends[0]);
		execlp("gzip", "gzip", "-dc", (char *)NULL);
		_exit(127);
	}
	close(ends[1]);
	FILE *const inflated = fdopen(ends[0], "rb");
	if (!inflated) die("machine.memory");
	return inflated;
}

int close_inflated(FILE *inflated) {
	enum { ONLY_WARNS = 2 }; /* as of padding after the end */
	int status = 0;
	fclose(inflated);
	waitpid(inflater, &status, 0);
	if (WIFEXITED(status) && WEXITSTATUS(status) == 127) die("class.gzip");
	return status == 0 || (WIFEXITED(status) && WEXITSTATUS(status) == ONLY_WARNS) ? 0 : 1;
}
