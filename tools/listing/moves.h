/* Moves in words. Of an output's tokens only those of one alphabet are kept: the cells. One other
 * token, the anchor, marks each move, whose pegs are two cells at fixed distances from it. In
 * "Move disk 1 from A to C" the alphabet is the capitals, and "to" is an anchor between the two. */
#ifndef MOVES_H
#define MOVES_H

#include "listing.h"
#include "tokens.h"

enum { MOST_ALPHABET = 12, MOST_USUAL = 96 };

/* SMALL_PAIRS are the letters of words that have two, as in "ab ac bc". */
typedef enum { NO_LETTERS, CAPITALS, SMALL_LETTERS, SMALL_PAIRS, THESE_WORDS } Letters;

typedef struct {
	Letters letters;
	uint32_t words[MOST_ALPHABET]; /* the keys of THESE_WORDS */
	int word_count;
	int has_numbers;
} Alphabet;

/* What the two cells are. Some programs give the disk and where it goes: "1 to C", "1 left". */
typedef enum { TWO_PEGS, DISK_AND_PEG, DISK_AND_WAY } CellsMean;

typedef struct {
	Grain grain;
	Alphabet alphabet;
	Token anchor;
	int first, second; /* 0 is the first cell after the anchor, and -1 the last before it */
	int spans_lines; /* is the first cell on the line before? */
	CellsMean cells_mean;
	Name start; /* for DISK_AND_PEG: the tower's peg, if that is known */
	uint32_t usual[MOST_USUAL]; /* the keys of the words and signs in a move's line */
	int usual_count;
} Wording;

/* Where the cells are among some tokens. */
typedef struct {
	const Tokens *tokens;
	uint32_t *token, *line; /* of each cell */
	long count;
} Cells;

int is_cell(const Alphabet *alphabet, const Tokens *tokens, long index);
Cells cells_of(const Tokens *tokens, const Alphabet *alphabet);
void free_cells(Cells *cells);

/* A move for each anchor that has its two cells on its line. */
Listing read_moves(const Cells *cells, const Wording *wording);

/* Takes the usual words from a few moves, where a heading is least likely. */
void learn_usual(const Tokens *tokens, const Listing *listing, Wording *wording);

/* Sets each move's `stands_out`. */
void mark_standing_out(const Tokens *tokens, const Wording *wording, Listing *listing);

/* The tokens that belong to a move: its line, up to any neighbour on it. */
typedef struct {
	long start, first, second, end; /* the two cells lie between `start` and `end` */
} Row;

Row row_of(const Tokens *tokens, const Listing *listing, long index);

/* The same, faster: `row` is that of the move before. */
Row next_row(const Tokens *tokens, const Listing *listing, long index, Row row);

/* A move for each line that fits a pattern, also after a prompt. */
Listing read_stated(const Text *text, const char *pattern, NameKind kind);

#endif
