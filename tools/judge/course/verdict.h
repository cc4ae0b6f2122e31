/* The verdict on a course's program, from all its runs. Nothing here prints. */
#ifndef VERDICT_H
#define VERDICT_H

#include "study.h"

typedef struct {
	const char *name; /* AC, WA or ??; or the runner's own */
	const Finding *finding; /* of the run that it is about */
	Remark evidence; /* empty for the runner's own verdict */
	const char *question; /* for ??: the key of its message */
	int is_of_one_size; /* do the sizes at which it is right still pass? */
} Verdict;

void decide(const Study *study, Verdict *verdict);

/* witness.c: is there a witness that the lines read are the moves? */
int has_witness_of_moves(const Study *study, const Finding *finding);

/* Is there one that the program got the input that it wanted, in a run that failed? */
int has_witness_of_input(const Study *study, const Finding *finding);

/* Was nothing but n given, or has the user said what to give? */
int has_sure_dialogue(const Study *study);

/* Has it shown all that it would, so that what is not there is missing? */
int has_shown_all(const Study *study, const Finding *finding);

typedef enum { FOUND, NOT_FOUND, MISSING } Presence; /* only MISSING has evidence */

/* requirements.c: does a right run have a requirement in that state? It then sets the evidence. */
int find_lack(const Study *study, const Finding *finding, Presence wanted, Remark *evidence);

/* questions.c: each returns 1 if it has set a question. About a run that is not right, or a size
 * that was not run; and about what a right program says beside its moves. */
int ask_about_moves(const Study *study, Verdict *verdict);
int ask_about_claims(const Study *study, Verdict *verdict);

/* mistakes.c: the message of the cause that the runs together show; or "". */
const char *find_mistake(const Study *study);

#endif
