/* What the runs together show of a program: how its output is read, and whether its n is fixed. */
#ifndef KNOWLEDGE_H
#define KNOWLEDGE_H

#include "finding.h"

/* The template points into one of the runs, which must outlive it. */
void learn(const Exercise *exercise, const Run *runs, int count, Knowledge *knowledge);

#endif
