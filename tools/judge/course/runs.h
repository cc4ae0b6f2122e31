/* The runs of a course's program. Each is kept in WORK/runs as NAME.result, .output and .errors. */
#ifndef RUNS_H
#define RUNS_H

#include "exercise.h"

typedef enum {
	OWN, /* the program as it is */
	COPY, /* a scratch copy, with this size in place of its fixed one */
	REPEAT /* the same again, which shows what is a clock */
} RunKind;

typedef struct {
	char name[24];
	int disks; /* that it was given; 0 if its n is fixed */
	RunKind kind;
	Record record;
	Text output, errors;
} Run;

enum { MOST_RUNS = 2 * LARGEST_SIZE + 2 };

typedef struct {
	Run all[MOST_RUNS];
	int count;
} Runs;

/* Runs the command, which ends with NULL, and keeps the run under that name. */
Run make_run(const char *name, char **command, const Dialogue *dialogue, const Exercise *exercise,
			 int disks);

/* Is there time for one more run? All of them, with `own_ms`, take at most three time limits. */
int has_time(uint64_t own_ms);

/* Adds a run to those that the verdict is drawn from, and lists it in the survey. */
void keep_run(Runs *runs, Run run, RunKind kind);

/* The runs that the survey lists. */
void load_runs(const Record *survey, Runs *runs);

/* Frees it, and removes its files. */
void drop_run(Run *run);

/* Was it ended at the limit of time or of output? */
int was_stopped(const Run *run);

/* Has it met a limit, or crashed? A crash is a signal, or the runtime's own report of an uncaught
 * error. An exit status is no crash, because `void main` leaves any value there. */
int has_failed(const Run *run);

/* If the judge has ended it, as it waited for input, it may not have printed everything. */
int has_ended_itself(const Run *run);

int has_asked(const Run *run);

#endif
