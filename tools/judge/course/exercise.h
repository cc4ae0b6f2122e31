/* What a course's program is asked to do: its `checker` file, and the call's options. */
#ifndef EXERCISE_H
#define EXERCISE_H

#include "../../listing/listing.h"

typedef struct {
	Puzzle puzzle; /* with no number of disks */
	const char *pattern; /* of a move's line, if the user states it; or NULL */
	int needs_input, needs_moves, needs_disks, needs_total;
} Exercise;

/* Dies over anything that is not known, or that cannot be solved. */
Exercise read_exercise(void);

/* The moves that a tower takes, to the goal or else to the last peg. */
uint64_t moves_for(const Exercise *exercise, int disks);

/* The two sizes that show how a program gets n and words its moves: both use every peg. */
int small_size(const Exercise *exercise);
int large_size(const Exercise *exercise);

/* A program that is right for a tower of this size or more has not just typed out its answers. */
int proving_size(const Exercise *exercise);

#endif
