/* All the runs of a course's program, with what each of them shows. */
#ifndef STUDY_H
#define STUDY_H

#include "finding.h"

typedef struct {
	const Exercise *exercise;
	Dialogue dialogue;
	Sizes sizes; /* at which it has to be right */
	int is_fixed;
	Knowledge knowledge;
	Finding *findings; /* by size, after the program's own if its n is fixed; then the repeats */
	int count, with_repeats;
} Study;

/* Learns from the runs, and examines each. The other fields are the caller's. */
void study_runs(const Runs *runs, Study *study);

/* The finding for that size; or NULL, if it was not run. */
const Finding *finding_at(const Study *study, int disks);

/* Is it a shortest solution, after which the program did not fail? After the end of its input, a
 * failure comes from our dialogue. */
int is_right(const Finding *finding);

/* The same at some size that can be a witness. */
int is_right_somewhere(const Study *study);

/* Does what stands outside the moves grow as a listing does? */
int hides_listing(const Study *study);

/* search.c: tries the dialogues, to guess how the program gets n. Sets the study's `dialogue` and
 * `is_fixed`, and keeps the runs of the one that is chosen. */
void find_dialogue(char **command, Study *study, Runs *runs);

/* survey.c: the study as the record `survey` has it, for the cases of these sizes; no findings. */
void load_survey(const Exercise *exercise, const char *sizes, Study *study, Runs *runs);

/* figures.c: a number outside the moves that comparing the sizes does not explain; or NULL. */
const Figure *find_odd_figure(const Study *study, const Finding *finding);

/* Is the number of its moves printed outside them? */
int has_total(const Study *study, const Finding *finding);

#endif
