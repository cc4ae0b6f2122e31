/* Other people's programs are built and run confined. They read the system, their toolchain and
 * their own files, and write only in a folder of their own. */
#ifndef CONFINE_H
#define CONFINE_H

#include "../helper.h"

/* Linux has Landlock and seccomp, and macOS sandbox-exec. -DUSE_SEATBELT tests that on Linux. */
#if defined(__linux__) && !defined(USE_SEATBELT)
#define USE_LANDLOCK 1
#else
#define USE_LANDLOCK 0
#endif

/* A program that has more at one time is ended. */
enum { MOST_PROCESSES = 64 };

/* A file, or a folder with all that is in it. The path has no link in it. */
typedef struct {
	char *path;
	int may_write;
} Grant;

typedef struct {
	Grant *all;
	size_t count;
} Grants;

/* grants.c: what the settings let a program read; and one path more, if that exists. */
Grants usual_grants(void);
void grant(Grants *grants, const char *path, int may_write);

/* landlock.c or seatbelt.c: confines this process, or the command. Returns the command to run in
 * its place; or NULL, if the system cannot confine. */
char **confined(const Grants *grants, char **command);

/* seccomp.c: allows only the calls that are needed. Unless Landlock keeps signals in, the program
 * may signal only itself and its group. Returns 0 if it cannot. */
int filter_calls(int are_signals_kept_in);

/* confine.c: as `confined`, for a program that is about to start in its scratch folder. */
char **confine_run(char **command);

#endif
