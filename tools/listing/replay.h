/* Reading moves, and making them on real pegs. The checker and the viewer share this. */
#ifndef REPLAY_H
#define REPLAY_H

#include <stddef.h>

enum { MOST_DISKS = 1000, MOST_PEGS = 99, NAME_ROOM = 8, WHY_ROOM = 120 };

/* A move as a listing words it. */
typedef struct {
	char from[NAME_ROOM], to[NAME_ROOM];
	int disk; /* -1: not said */
	int atop; /* the disk that it lands on; 0: none; -1: not said */
} Move;

typedef enum { ANY_PEGS, IN_A_ROW, IN_A_CYCLE } Rule;

/* Disks count from 1, the smallest; pegs from 0. */
typedef struct {
	int disks, pegs;
	Rule rule;
	char names[MOST_PEGS][NAME_ROOM];
	int top[MOST_PEGS]; /* 0: the peg is empty */
	int below[MOST_DISKS + 1]; /* 0: the disk is at the bottom */
	int peg_of[MOST_DISKS + 1];
} Board;

/* Does the whole line fit a pattern? In it %f and %t are the pegs (a number or one character), %d
 * is the disk, %a the disk that it lands on, and %n any number. The line ends in a zero byte. */
int parse_move(const char *pattern, const char *line, size_t length, Move *move);

/* Reads one peg name. Returns what follows it, or NULL. */
const char *parse_peg_name(const char *text, char name[NAME_ROOM]);

/* "any", "row" or "cycle". */
Rule rule_named(const char *name);

/* Names the pegs 1, 2, ... if `first` is '1'; otherwise with the letters from `first` on. */
void name_pegs(Board *board, int pegs, char first);

/* -1 if there is none of that name. */
int peg_named(const Board *board, const char *name);

/* Piles the disks up as `peg_of` says. */
void stack_disks(Board *board);

/* Makes a move, and returns the disk that it carried. If it is illegal, returns 0 and says why. */
int play(Board *board, const Move *move, char why[WHY_ROOM]);

/* Moves the top disk, with no questions asked. */
void carry(Board *board, int from, int to);

#endif
