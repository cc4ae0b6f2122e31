/* The guess at how a program gets n. */
#ifndef SEARCH_H
#define SEARCH_H

#include "study.h"

/* Tries the dialogues. Sets the study's `dialogue` and `is_fixed`, and keeps
 * the runs of the one that is chosen. */
void find_dialogue(char **command, Study *study, Runs *runs);

/* Is there time for one more run? All of them together take no more than three time limits. */
int has_time(void);

#endif
