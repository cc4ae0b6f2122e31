/* The runs of a course's program. Each is kept in WORK/runs as NAME.result, .output and .errors. */
#ifndef RUNS_H
#define RUNS_H

#include "../helper.h"

/* How a program gets n. N stands for that number, and P for the number of pegs. */
typedef struct {
	const char *text;
	int is_argument;
	int presses_enter; /* does an empty line follow for each move? */
	int goes_on; /* is it worth trying on a program that has got n from the plain way? */
} Way;

/* The first is the plain one. */
extern const Way ways[];
extern const int way_count;

typedef struct {
	char name[24];
	int disks; /* that it was given */
	int is_copy; /* was it a scratch copy, with this size in its source? */
	Record record;
	Text output, errors;
} Run;

/* Call before the first run. */
void open_runs(uint64_t most_moves);

/* Runs the command, which ends with NULL, and keeps the run under that name. */
Run make_run(const char *name, char **command, const Way *way, int disks, int pegs);

/* Lists a run among those that the verdict is drawn from. */
void keep_run(const Run *run);

/* Those runs, in the order in which they were listed. Returns their number. */
int load_runs(Run **runs);

void free_run(Run *run);

int is_same_output(const Run *a, const Run *b);

/* Was it ended at the limit of time or of output? */
int was_stopped(const Run *run);

/* Does it sleep on purpose? A runtime that starts sleeps a little too. */
int sleeps(const Run *run);

#endif
