/* The disks in pictures of the pegs. A mark is a number or a bar, with the pile that it is in. */
#ifndef MARKS_H
#define MARKS_H

#include "tokens.h"

/* What tells a mark's pile. */
typedef enum {
	BY_LABEL, /* the words before it: "Tower A: 3 2" */
	BY_NUMBER, /* the number before it: "Peg 1: 3 2" */
	BY_BRACKET, /* which list it is in: "[3, 2] [] [1]" */
	BY_LINE, /* which line it is on */
	BY_BAR, /* how many bars are before it on its line: "3 2 | | 1" */
	BY_FIELD, /* how many other things are: "0 1 0" */
	BY_MIDDLE, /* where its middle is on the line */
	BY_EDGE /* where it starts on the line */
} PileSign;

typedef struct {
	PileSign sign;
	char bracket;
	uint32_t period; /* so many lists or lines make a picture */
	int has_bars; /* is a disk a bar, whose width is its size? */
} Drawing;

/* A bar's value is its width times this, plus its first byte: a base is drawn with other signs. */
enum { BAR_UNIT = 256 };

typedef struct {
	uint32_t at, value, pile;
	Name label; /* empty if the pile has none */
} Mark;

/* How far the tokens have been read. It starts as zeros, but for the first two. */
typedef struct {
	const Tokens *tokens;
	const Drawing *drawing;
	long index;
	int has_words; /* on this line */
	uint32_t lines, lists, bars, fields, column, column_at, label_key;
	int is_in_list;
	Name label;
} Marks;

/* Returns 0 at the end. */
int next_mark(Marks *marks, Mark *mark);

#endif
