/* Confinement on Linux. The numbers are the kernel's, from linux/landlock.h and linux/capability.h;
 * older systems lack those headers. */
#define _GNU_SOURCE
#include "confine.h"

#if USE_LANDLOCK
#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { CREATE_RULESET = 444, ADD_RULE = 445, RESTRICT_SELF = 446 }; /* on every processor */
enum { ASK_VERSION = 1, PATH_BENEATH = 1 };

/* The version of Landlock that brought each. */
enum { WITH_REFER = 2, WITH_TRUNCATE = 3, WITH_SCOPES = 6 };

enum {
	EXECUTE = 1 << 0,
	WRITE_FILE = 1 << 1,
	READ_FILE = 1 << 2,
	READ_FOLDER = 1 << 3,
	REMOVE_FOLDER = 1 << 4,
	REMOVE_FILE = 1 << 5,
	MAKE_FOLDER = 1 << 7,
	MAKE_FILE = 1 << 8,
	FIRST_RIGHTS =
		(1 << 13) - 1, /* these; and making links, pipes and devices, which nobody gets */
	REFER = 1 << 13,
	TRUNCATE = 1 << 14,
	TO_READ = EXECUTE | READ_FILE | READ_FOLDER,
	TO_WRITE =
		WRITE_FILE | REMOVE_FOLDER | REMOVE_FILE | MAKE_FOLDER | MAKE_FILE | REFER | TRUNCATE,
	OF_A_FILE = EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE
};

enum { ABSTRACT_SOCKETS = 1 << 0, SIGNALS = 1 << 1 };

typedef struct {
	uint64_t files, network, scopes;
} Ruleset;

typedef struct {
	uint64_t rights;
	int32_t file;
} Rule;

static long landlock_version(void) {
	return syscall(CREATE_RULESET, NULL, 0, ASK_VERSION);
}

static int add_rule(long ruleset, uint64_t handled, const Grant *grant) {
	struct stat facts;
	Rule rule = {TO_READ, open(grant->path, O_PATH | O_CLOEXEC)};
	if (rule.file < 0 || fstat(rule.file, &facts) != 0) return 0;
	if (grant->may_write) rule.rights |= TO_WRITE;
	if (!S_ISDIR(facts.st_mode)) rule.rights &= OF_A_FILE;
	rule.rights &= handled;
	const int is_added = syscall(ADD_RULE, ruleset, PATH_BENEATH, &rule, 0) == 0;
	close(rule.file);
	return is_added;
}

/* A teacher may be root, as in a container. */
static int drop_capabilities(void) {
	enum { VERSION_3 = 0x20080522 };
	uint32_t header[2] = {VERSION_3, 0}, none[6] = {0};
	return syscall(SYS_capset, header, none) == 0;
}

char **confined(const Grants *grants, char **command) {
	const long version = landlock_version();
	Ruleset handled = {FIRST_RIGHTS, 0, 0};
	if (version >= WITH_REFER) handled.files |= REFER;
	if (version >= WITH_TRUNCATE) handled.files |= TRUNCATE;
	if (version >= WITH_SCOPES) handled.scopes = ABSTRACT_SOCKETS | SIGNALS;
	const long ruleset = version < 1 ? -1 : syscall(CREATE_RULESET, &handled, sizeof handled, 0);
	if (ruleset < 0) return NULL;
	/* A rule that cannot be added only leaves its path closed. */
	for (size_t i = 0; i < grants->count; i++) add_rule(ruleset, handled.files, &grants->all[i]);
	const int is_confined = prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && drop_capabilities() &&
							syscall(RESTRICT_SELF, ruleset, 0) == 0 &&
							filter_calls(version >= WITH_SCOPES);
	close((int)ruleset);
	return is_confined ? command : NULL;
}
#endif
