/* Making moves on real pegs. */
#ifndef REPLAY_H
#define REPLAY_H

#include <stdint.h>

#include "pattern.h"

enum { MOST_DISKS = 1000, MOST_PEGS = 99, SHOWN_ROOM = 4 * NAME_ROOM, WHY_ROOM = 3 * SHOWN_ROOM };

/* Disks count from 1, the smallest; pegs from 0. */
typedef struct {
	int disks, pegs;
	const char *rule; /* as the solver's --rule; NULL allows any move */
	int any_order; /* may a disk lie on a smaller one? */
	int smallest_avoids; /* 1 + the peg on which disk 1 may not lie, or 0 */
	char names[MOST_PEGS][NAME_ROOM];
	int top[MOST_PEGS]; /* 0: the peg is empty */
	int below[MOST_DISKS + 1]; /* 0: the disk is at the bottom */
	int peg_of[MOST_DISKS + 1];
} Board;

/* Is it any, row, cycle, star, or a list of moves among so many pegs, such as AB,BC? */
int is_rule(const char *rule, int pegs);

/* Names the pegs with the numbers or letters from `first` on. */
void name_pegs(Board *board, int pegs, char first);

/* Names them as a list with commas says. Returns 0 if a name is empty, too long or there twice. */
int name_pegs_by_list(Board *board, const char *list);

/* -1 if there is none of that name. */
int peg_named(const Board *board, Name name);

/* A name as text that is safe to show. It lasts for a few calls. */
const char *shown_name(Name name);
const char *shown_peg(const Board *board, int peg);

/* Piles the disks up as `peg_of` says; or adds one to a pile. */
void stack_disks(Board *board);
void put_on(Board *board, int disk, int peg);

/* Makes a move, and returns the disk that it carried. If it is illegal, returns 0 and a message. */
int play(Board *board, const Move *move, char why[WHY_ROOM]);

/* The same where the pegs of the move's two names are known. */
int play_between(Board *board, int from, int to, const Move *move, char why[WHY_ROOM]);

/* Moves the top disk, with no questions asked. */
void carry(Board *board, int from, int to);

/* The peg that holds every disk, or -1. */
int tower_peg(const Board *board);

/* The least moves for a tower of so many disks; from five pegs on, the Frame-Stewart number. 0 if
 * that is not known for the rule. It stops growing at 2^60. */
uint64_t least_moves(const Board *board, int disks, int from, int to);

#endif
