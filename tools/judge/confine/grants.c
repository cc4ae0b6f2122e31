/* Which files a confined program may use. */
#define _XOPEN_SOURCE 700
#include <dirent.h>
#include <glob.h>
#include <sys/stat.h>

#include "confine.h"

/* Of /etc only what compilers and runtimes read: the rest may hold secrets. Of /proc only
 * its own process and the machine's size: the rest has other processes' arguments. */
static const char *const system_paths[] = {
	"/usr", "/bin", "/sbin", "/lib*", "/nix/store", "/proc/self", "/proc/cpuinfo", "/proc/meminfo",
	"/proc/stat", "/proc/cgroups", "/proc/sys/vm", "/dev/urandom", "/dev/random",
	"/sys/devices/system", "/sys/fs/cgroup", "/sys/kernel/mm", "/etc/ld.so.*", "/etc/ld-musl*",
	"/etc/alternatives", "/etc/java*", "/etc/python*", "/etc/fpc*", "/etc/clang*", "/etc/localtime",
	"/etc/passwd", "/etc/nsswitch.conf", "/etc/ssl/openssl.cnf", "/etc/crypto-policies",
	/* macOS */
	"/System/Library", "/System/Cryptexes", "/System/Volumes/Preboot/Cryptexes", "/Library/Apple",
	"/Library/Developer", "/Library/Frameworks", "/Library/Java", "/Library/Preferences",
	"/Applications/Xcode*.app", "/opt/homebrew", "/opt/local", "/private/var/db/dyld",
	"/private/var/db/timezone", "/private/var/db/xcode_select_link", "/private/var/select"};

/* The real paths of the settings' `hidden` folders. */
static const Grants *hidden_folders(void) {
	static Grants hidden;
	for (const char *path = hidden.all ? NULL : next_value(&settings, "hidden", NULL); path;
		 path = next_value(&settings, "hidden", path)) {
		char *const real = realpath(path, NULL);
		if (!real) continue;
		hidden.all = resized(hidden.all, (hidden.count + 1) * sizeof(Grant));
		hidden.all[hidden.count++] = (Grant){real, 0};
	}
	return &hidden;
}

typedef enum { HIDES_NOTHING, IS_HIDDEN, HOLDS_HIDDEN } Secrecy;

static Secrecy secrecy_of(const char *path) {
	const Grants *const hidden = hidden_folders();
	Secrecy secrecy = HIDES_NOTHING;
	for (size_t i = 0; i < hidden->count; i++) {
		const char *const other = hidden->all[i].path;
		if (is(other, path)) return IS_HIDDEN;
		if (is(path, "/") || (starts_with(other, path) && other[strlen(path)] == '/'))
			secrecy = HOLDS_HIDDEN;
	}
	return secrecy;
}

/* A link is passed over: what it points to has a grant of its own, or must have none. */
static void grant_entries(Grants *grants, const char *path, int may_write) {
	DIR *const folder = opendir(path);
	if (!folder) return;
	for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
		char inner[PATH_ROOM];
		struct stat facts;
		snprintf(inner, sizeof inner, "%s/%s", path, entry->d_name);
		if (*entry->d_name != '.' && lstat(inner, &facts) == 0 && !S_ISLNK(facts.st_mode))
			grant(grants, inner, may_write);
	}
	closedir(folder);
}

void grant(Grants *grants, const char *path, int may_write) {
	char *const real = realpath(path, NULL);
	if (!real) return;
	const Secrecy secrecy = secrecy_of(real);
	if (secrecy == HIDES_NOTHING) {
		grants->all = resized(grants->all, (grants->count + 1) * sizeof(Grant));
		grants->all[grants->count++] = (Grant){real, may_write};
		return;
	}
	if (secrecy == HOLDS_HIDDEN) grant_entries(grants, real, may_write);
	free(real);
}

Grants usual_grants(void) {
	Grants grants = {NULL, 0};
	for (size_t i = 0; i < sizeof system_paths / sizeof *system_paths; i++) {
		glob_t found;
		if (glob(system_paths[i], GLOB_NOSORT, NULL, &found) != 0) continue;
		for (size_t k = 0; k < found.gl_pathc; k++) grant(&grants, found.gl_pathv[k], 0);
		globfree(&found);
	}
	for (const char *path = next_value(&settings, "readable", NULL); path;
		 path = next_value(&settings, "readable", path))
		grant(&grants, path, 0);
	grant(&grants, settings.boxes, 0);
	grant(&grants, "/dev/null", 1);
	return grants;
}
