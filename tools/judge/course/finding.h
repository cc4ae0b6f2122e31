/* What one run shows, as the template reads it. A finding is a proposal: verdict.c decides. */
#ifndef FINDING_H
#define FINDING_H

#include "knowledge.h"

/* A message, with the place in an output that it is about. */
typedef struct {
	char message[2 * WHY_ROOM]; /* empty if there is nothing to say */
	size_t shown_at; /* 1 + a byte of the line to show, or 0 */
	int has_position;
	Board position; /* before the first wrong move */
} Remark;

typedef enum {
	NO_MOVES,
	SOLVED, /* a shortest solution of the size that was given, or its count */
	OTHER_TOWER, /* a shortest solution, of another size only */
	STRAY_MOVES, /* a shortest solution, and other lines that read as moves */
	WRONG_MOVE,
	UNFINISHED, /* legal moves, but too few */
	TOO_LONG /* a whole legal solution */
} Shows;

typedef struct {
	const Run *run;
	Shows shows;
	Remark fault; /* for all but SOLVED */
	int disks; /* of the tower that the moves are taken for */
	long moves; /* how many were read for it */
	int names; /* a bit for each peg that those name; -1 if they name something else */
	int is_whole; /* are they a whole legal solution, if no rule is applied? */
	int skips_peg; /* is a peg named, outside the moves, between the first and the wrong one? */
	const char *known_mistake; /* if they are just what a known wrong program prints; or NULL */

	/* The rest is set for SOLVED only. */
	Towers towers;
	Name goal; /* empty if the output does not show it */
	Remark other_goal; /* the exercise names another start or goal */
	Remark doubted_goal; /* the output or the pegs' names do */
	Remark label; /* a number beside a move that is not what it seems to be */
	int names_disks;
	size_t possible_move_at; /* beside a count: 1 + a byte of a line that could be a move; or 0 */
	Claims claims;

	/* These are set only if the assignment requires the disks, or the total. */
	int disks_look_alike; /* do moves of different disks between the same pegs have one text? */
	uint32_t surroundings; /* a key for all that it prints around its one tower, but n; or 0 */
} Finding;

#define remark(own, ...) snprintf((own)->message, sizeof(own)->message, __VA_ARGS__)

/* solution.c: sets `shows`, and what goes with a fault. */
void check_moves(Reading *reading, const Knowledge *knowledge, Finding *finding);

/* examine.c */
void examine(const Run *run, const Knowledge *knowledge, Finding *finding);

#endif
