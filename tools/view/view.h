/* The viewer: a listing is read into a film, which is then shown in one of three ways. */
#ifndef VIEW_H
#define VIEW_H

#include <stdio.h>

#include "../listing/reading.h"
#include "../words/spell.h"

enum { CAPTION_ROOM = 2 * WHY_ROOM, TOO_MANY_MOVES = MOST_MOVES };

typedef struct {
	int disk, from, to;
} Hop;

typedef struct {
	Board start;
	Hop *steps; /* the moves before the first fault */
	long legal, listed;
	int faulty;
	char ending[CAPTION_ROOM]; /* a message: the fault, or else what the moves have achieved */
	int shortest; /* does it move a tower in the least moves? */
	int has_calls; /* is the recursion to be shown? */
	int parked; /* with four pegs: so many disks, while the others make these moves */
	long block_start, block_end;
	int blamed_disk; /* the disk that the illegal move would carry, or 0 */
} Film;

/* What the user has stated. A zero or a NULL states nothing. */
typedef struct {
	Puzzle puzzle;
	const char *start, *names, *pattern;
} Hints;

/* puzzle.c: the start of these moves. `disks` is the size of the tower that they solve, or 0. */
void set_up(const Listing *listing, const Template *template, const Text *text, const Hints *hints,
			int disks, Board *board);

/* Does it end in its length, as a listing between two positions does? */
int may_be_scattered(const Listing *listing, const Text *text);

/* film.c */
void read_film(FILE *file, const Hints *hints, Film *film);

/* "move 3 of 7: disk 1, C -> B", for the picture after so many moves. */
const char *caption_of(const Film *film, long made);

/* How wide a text is in a terminal. */
int columns_of(const char *text);

int level_of(const Board *board, int disk); /* how many disks are under it */

/* calls.c: the open calls, from the outermost in; or the three phases, with four pegs. */

enum { MOST_CALLS = 20, CALL_ROOM = 3 * SHOWN_ROOM + 64 };

typedef struct {
	char lines[MOST_CALLS][CALL_ROOM];
	int count;
} Calls;

int find_calls(Film *film); /* returns 0 if the listing is not one of those recursions */
void write_calls(const Film *film, long move, Calls *calls);
int calls_width(const Film *film);

/* picture.c: pegs as rows of characters. Row 0 is above the pegs. */

typedef struct {
	int flying; /* this disk, if any, is drawn at `column` and `row`, and not on its peg */
	int column, row;
	int blamed; /* this disk, if any, is marked */
	int coloured;
	const char *line_end;
	const Calls *beside; /* or NULL */
} Scene;

int picture_width(const Board *board);
int peg_column(const Board *board, int peg);
void print_picture(const Board *board, const Scene *scene);
void print_frames(const Film *film);

/* terminal.c */
void require_room(const Board *board);
int play_in_terminal(const Film *film); /* returns 0 if there is no keyboard to read */

/* svg.c */
void print_svg(const Film *film);

#endif
