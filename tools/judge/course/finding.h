/* What one run shows, read by the template that all the runs have given. */
#ifndef FINDING_H
#define FINDING_H

#include "claims.h"
#include "exercise.h"
#include "runs.h"

typedef enum {
	RIGHT,
	WRONG,
	UNCLEAR, /* neither is shown */
	FAILED, /* it crashed or met a limit, and the runner's verdict stands */
	LEFT_OUT /* it declines the size, or is too slow at drawing it */
} Worth;

typedef struct {
	Worth worth;
	char message[2 * WHY_ROOM]; /* what is wrong or unclear, or why it is left out */
	const char *note; /* the key of one that goes with RIGHT, or NULL */
	size_t shown_at; /* 1 + a byte of the line to show, or 0 */
	int has_position;
	Board position; /* before the first wrong move */
	int disks; /* of the largest right tower that it shows */
	long moves; /* how many were read */
	int is_legal; /* are they legal so far, and too few? */
	int is_about_total;
} Finding;

/* What is known of the program as a whole. */
typedef struct {
	const Exercise *exercise;
	Template template;
	Template pictures; /* beside moves in words */
	Forms forms;
	int only_counts;
	int is_fixed;
	int has_clock; /* does its source measure time? Then a lone number may be that. */
	int example; /* the size of a tower that it shows first, whatever n is; or 0 */
} Knowledge;

/* Sets the worth and the message. */
#ifdef __GNUC__
__attribute__((format(printf, 3, 4)))
#endif
void find(Finding *finding, Worth worth, const char *format, ...);

/* solution.c: are the moves the solution that is asked for? `disks` is 0 if n is fixed. */
void check_moves(const Run *run, Reading *reading, const Knowledge *knowledge, int disks,
				 Finding *finding);

/* examine.c. Of a scratch copy only the moves count: what else it says may be stale. */
void examine(const Run *run, const Knowledge *knowledge, Finding *finding);

/* The tower that a run with no moves speaks of, by its count or its words; or 0. */
int counted_disks(const Run *run, const Exercise *exercise);

/* The claims of a run with no moves. */
Claims claims_of_count(const Run *run, const Exercise *exercise, int disks);

#endif
