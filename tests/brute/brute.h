/* The brute force that expected answers come from. It shares no code with solver.c or tools/.
 * Disks count from 1, the smallest, and pegs from 1. peg_of[disk] is a position. */
#ifndef BRUTE_H
#define BRUTE_H

#include <inttypes.h>
#include <stdio.h>

enum { MAX_DISKS = 1000, MAX_PEGS = 65 };

/* ---- main.c ---- */

/* 1: answer by searching real positions. 0: by slow, plain recurrences, which reach further. */
extern int searching;

/* The listing to be replayed, where a problem has many right answers. */
extern FILE *listing;

/* Exit status 1, with the reason. */
void require(int holds, const char *otherwise);

/* Exit status 3: the case is too large to search. */
void require_small(int small);

/* Zeroed memory. */
void *allocate(size_t count, size_t size);

/* The input, which is trusted. next_word returns "" at its end, and try_int 0. */
const char *next_word(void);
int try_int(int *value);
int next_int(void);

/* ---- number.c: whole numbers of any size, changed in place ---- */

typedef struct {
	size_t size;
	uint32_t *groups; /* nine digits each, lowest first; none for 0 */
} Number;

Number number(uint64_t value);
Number parse_number(const char *digits);
void scale(Number *x, uint32_t factor, uint32_t addend);
void add_multiple(Number *x, const Number *y, uint32_t factor);
uint32_t divide(Number *x, uint32_t divisor); /* returns the remainder */
uint32_t remainder_of(Number x, uint32_t divisor);
int compare(const Number *x, const Number *y);
uint64_t as_64_bits(Number x);
void print_line(Number x);

/* ---- search.c: every position of a puzzle, and the cheapest way to each ---- */

#define UNREACHED UINT64_MAX

typedef struct {
	int disks, pegs;
	const uint64_t (*cost)[4]; /* on three pegs, cost[from][to], or 0 if forbidden; NULL: all 1 */
	int pinned,
		pinned_to; /* this disk, if any, may move to this peg only; if negative, to any but that */
} Puzzle;

typedef void (*Visit)(int disk, int from, int to);

/* If it is set, only the moves that it allows are searched. */
extern int (*is_allowed)(int from, int to);

void search_from(const Puzzle *puzzle, const int *start);

/* These ask about the last search. */
uint64_t cost_to(const int *goal);
uint64_t positions_reached(void);
void visit_way_to(const int *goal, Visit visit);

/* ---- piles.c: a search in which the order within a pile matters ---- */

typedef struct {
	int disks; /* at most 14 */
	int label[14], size[15]; /* labels from the bottom of the tower up; size[label] */
	const uint64_t (*cost)[4]; /* only says which moves are allowed */
	int largest_goes_anywhere;
} Piles;

/* The fewest moves until peg 3 reads as peg 1 did. */
uint64_t search_piles(const Piles *piles);

/* ---- table.c: real pegs, and moves made on them ---- */

typedef struct {
	int disks;
	int height[MAX_PEGS + 1];
	int pile[MAX_PEGS + 1][MAX_DISKS];
} Table;

void set_table(Table *table, int disks, const int *peg_of);
int top_disk(const Table *table, int peg); /* 0 if there is none */
int is_legal(const Table *table, int from, int to);
void make_move(Table *table, int from, int to); /* it must be legal */

/* ---- facts.c: each by search or by recurrence, as `searching` says ---- */

extern const uint64_t in_a_row[4][4], in_a_cycle[4][4];

/* A position with every disk on one peg. It lasts for the whole run. */
const int *tower_on(int peg);

Number tower_moves(int disks, int pegs);
uint64_t priced_tower(int disks, const uint64_t (*cost)[4]);

/* Three pegs. With `once`, the largest disk that has to move makes a single move. */
Number distance(int disks, const int *start, const int *goal, int once);

/* The same for three pegs in a row, modulo a number below 2^60. */
uint64_t distance_in_a_row(int disks, const int *start, const int *goal, uint64_t modulus);

/* The first `most` moves of the shortest way from peg 1 to `goal`, each checked on real pegs. */
void walk(int disks, int goal, uint64_t most, Visit visit);
void position_after(int disks, int goal, Number moves, int *peg_of);

/* The moves made when the shortest way passes this position. Returns 0 if it never does. */
int is_on_the_way(int disks, int goal, const int *peg_of, Number *moves);

/* ---- Adapters: each reads a problem's input and prints its answer. Lists end in NULL. ---- */

typedef struct {
	const char *name;
	void (*answer)(void);
} Adapter;

/* listings.c: "A -> C", for up to ten pegs. */
void print_arrow(int disk, int from, int to);

extern const Adapter counts[], functions[], listings[], replays[], positions[], variants[], games[];

/* wordings.c: answers a problem that is only a wording, or returns 0. */
int answer_wording(const char *name);

#endif
