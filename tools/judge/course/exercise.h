/* What a course's program is asked to do: its `checker` file, and the call's options. */
#ifndef EXERCISE_H
#define EXERCISE_H

#include "../../listing/listing.h"
#include "dialogue.h"

/* Below FEWEST_WITNESS disks, a heading looks like a move. */
enum { LARGEST_SIZE = 99, FEWEST_WITNESS = 3 };

/* Numbers of disks, in rising order. */
typedef struct {
	int all[LARGEST_SIZE + 1];
	int count;
} Sizes;

typedef struct {
	Puzzle puzzle; /* with no number of disks */
	const char *pattern; /* of a move's line, if the user states it; or NULL */
	Dialogue dialogue;
	Sizes sizes;
	int states_dialogue, states_sizes, states_goal; /* also as "any" */
	int needs_input, needs_moves, needs_disks, needs_total;
} Exercise;

/* Dies over anything that is not known, or that cannot be solved. */
Exercise read_exercise(void);

/* The moves that a tower takes, to the goal or else to the last peg. */
uint64_t moves_for(const Exercise *exercise, int disks);

/* The sizes of a list such as "1-4,7", or "1 2 3". Dies if one has too many moves to check. */
Sizes sizes_of(const Exercise *exercise, const char *list);

int has_size(const Sizes *sizes, int disks);
void add_size(Sizes *sizes, int disks);

/* Prints them with this between them. */
void print_sizes(const Sizes *sizes, const char *between);

/* The two sizes that show how a program gets n and words its moves: the first of the exercise's
 * that use every peg. One, if it has no more. */
Sizes learning_sizes(const Exercise *exercise);

#endif
