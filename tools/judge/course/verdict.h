/* The verdict on a course's program, from all its runs. Nothing here prints. */
#ifndef VERDICT_H
#define VERDICT_H

#include "knowledge.h"

typedef struct {
	Knowledge knowledge;
	Finding *findings; /* one for each run */
	char mistake[WHY_ROOM]; /* a message: what the runs together show of the cause; or empty */
	char caveat[WHY_ROOM]; /* a message: how an AC was reached, if that is not plain; or empty */
} Verdict;

/* `changed` is the message that says which literal the scratch copies change. `asked` lists the
 * sizes of the cases. */
void decide(const Exercise *exercise, const Run *runs, int count, const Way *way,
			const char *changed, const int *asked, int asked_count, Verdict *verdict);

/* The run that decides the case of this size: its own; or a smaller one that met a limit; or the
 * program's only one, if n is fixed. */
int deciding_run(const Run *runs, int count, const Verdict *verdict, int disks);

/* mistakes.c: sets `mistake`. */
void find_mistake(const Run *runs, int count, Verdict *verdict);

#endif
