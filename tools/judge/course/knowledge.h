/* The guess at how a program's output is read. Two runs teach it, and it is used for all. */
#ifndef KNOWLEDGE_H
#define KNOWLEDGE_H

#include "claims.h"
#include "runs.h"

typedef struct {
	const Exercise *exercise;
	Template template; /* it points into one of the runs */
	Forms forms;
	int only_counts;
} Knowledge;

/* `small` and `large` may be the same run. */
void learn(const Exercise *exercise, const Run *small, const Run *large, Knowledge *knowledge);

/* The same from the runs of a survey. */
void learn_from(const Exercise *exercise, const Runs *runs, Knowledge *knowledge);

/* Is the larger output longer by a byte for each move more, as a listing is? */
int grows(const Exercise *exercise, const Run *small, const Run *large);

/* The tower whose count the output has: the one that was given, or with a fixed n the largest. 0
 * if there is none. */
int counted_disks(const Exercise *exercise, const Run *run);

#endif
