/* The record `survey`, which the stages of a course's program share. */
#ifndef SURVEY_H
#define SURVEY_H

#include "study.h"

/* The study as the record has it so far, for the cases of these sizes; with no findings yet. */
void load_survey(const Exercise *exercise, const char *sizes, Study *study, Runs *runs);

#endif
