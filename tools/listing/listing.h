/* Reads the moves in a program's output, in whatever words they are. */
#ifndef LISTING_H
#define LISTING_H

#include "../lib/text.h"
#include "replay.h"

enum { MOST_SHAPES = 5, PATTERN_ROOM = 1024 };

/* How a listing words its moves. It may have several shapes of line, such as one for disk 1. */
typedef struct {
	char patterns[MOST_SHAPES][PATTERN_ROOM];
	int shapes;
	int stated; /* by the user, so that any other line is passed over */
	NameKind kind;
	Name names[MOST_PEGS]; /* those that are known already, in the order of their first use */
	int name_count;
} Format;

typedef struct {
	Move *moves; /* to be freed */
	long count;
	long stray_line; /* the first line between two moves that is not a move, or 0 */
	long before_stray; /* the moves before that line; all, if there is none */
	int ends_in_number; /* is the line after the moves a bare number? */
} Listing;

/* What is known about the puzzle. What is 0 or NULL is guessed from the listing. */
typedef struct {
	int disks, pegs;
	const char *start, *names, *rule;
	int any_start; /* may the disks start elsewhere than on peg A or 1, if only that is legal? */
} Hints;

/* listing.c */

/* The text without the codes that colour a terminal, whose digits are no numbers. */
Text without_colours(Text text);

/* Lines before and after the moves are passed over, and so is a prompt in the first move's line. */
Listing read_listing(const Text *text, const Format *format);

int is_among(Name name, const Name *names, int count);

/* Adds the listing's names to a list of `count`, and returns the new count. */
int add_names(Name *names, int count, const Listing *listing);

/* infer.c: works the format out, or with `stated` only what that pattern leaves open. Returns 0 if
 * it finds no moves. The format's names point into the text. */
int infer_format(const Text *text, const char *stated, const Hints *hints, Format *format);

/* puzzle.c */

/* The pegs and the disks before the first move. */
void set_up(const Listing *listing, const Format *format, const Hints *hints, Board *board);

/* Plays the first `count` moves, and returns how many of them are legal. */
long play_all(Board *board, const Move *moves, long count, char why[WHY_ROOM]);

#endif
