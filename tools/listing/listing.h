/* Reads the solution that a program's output shows, in whatever words or pictures it is.
 * docs/wordings.md has the rule. Time and memory are linear in the output, and bounded. */
#ifndef LISTING_H
#define LISTING_H

#include "../lib/text.h"
#include "replay.h"

enum { MOST_MOVES = 1 << 20, LINK_ROOM = 14, MOST_LINKS = 3, LABELS = 4, LONGEST_LINE = 2000 };

/* A number, a word, a Chinese character, a run of one sign, or the white space between two lines.
 * At the end of the text it is an empty BREAK. */
typedef enum { NUMBER, WORD, SIGN, BREAK } TokenKind;
typedef struct {
	Name name;
	TokenKind kind;
	uint32_t key; /* tokens are alike if this is equal; all numbers are alike, and all capitals */
} Token;

/* What stands between the two pegs of a move, as the "to" of "A to C". */
typedef struct {
	uint32_t keys[LINK_ROOM];
	int length;
	int after; /* how many tokens follow the second peg's first one on its line; -1: any number */
} Link;

/* How an output words its moves. The names point into the text that they were found in. */
typedef struct {
	const char *stated; /* the user's pattern, in place of the links */
	NameKind kind;
	Link links[MOST_LINKS];
	int link_count;
	Name names[MOST_PEGS];
	int name_count;
} Format;

typedef struct {
	uint32_t at, end; /* where it stands in the text */
	uint32_t row; /* its line, if empty ones are not counted */
	int disk; /* the one that it names, or -1 */
	uint8_t from, to; /* among the listing's names */
	uint8_t after; /* as in a Link */
	uint8_t restarts; /* is it the first move of one more listing? */
	uint8_t label_count, columns[LABELS]; /* the numbers beside it: where each stands, */
	int labels[LABELS]; /* and its value */
} Step;

typedef struct {
	Step *steps; /* to be freed */
	long count; /* reading stops at MOST_MOVES */
	Name names[MOST_PEGS]; /* in the order of their first use */
	int name_count;
	long legal; /* the moves before the first illegal one, from a tower on the first move's peg */
	int solved; /* if all are legal and each listing moves a whole tower: the most disks moved */
	int disks; /* how many the pictures show; 0 for moves in words */
	int plain; /* do its lines look like moves, and like nothing else? */
	int sure; /* is there no other way to read it? Only then may a move be blamed. */
	const char *unread; /* a line that looks like a move but is not read as one, or NULL */
} Listing;

/* What is known about the puzzle. What is 0 or NULL is guessed from the listing. */
typedef struct {
	int disks, pegs;
	const char *start, *names, *rule;
	const char *stated; /* the pattern of a move's line */
} Hints;

/* listing.c */

/* For pegs that the output does not name. */
extern const Name peg_letters[3];

/* The text in UTF-8, and without the codes that steer a terminal, whose digits are no numbers. */
Text as_plain_text(Text text);

/* `example`, if given, is the same program's output for three disks. Its wording is tried first,
 * since one or two disks show too little. */
Listing read_listing(const Text *text, const Text *example, const Hints *hints);

/* Adds a move between two names, and returns it; or NULL, if there is no room. */
Step *add_step(Listing *listing, Name from, Name to, size_t at, size_t end);

/* Sets `legal`, `solved` and each `restarts`. `carried`, if given, gets the disk of each legal
 * move. */
void follow(Listing *listing, int *carried, long room);

/* scan.c */
Token token_at(const char *at, const char *end, NameKind kind);
int number_value(Token token); /* -1 if it is too large */
int kind_of(Name name); /* 1: a number; 2 or 3: a single letter of either case; or 0 */
Listing scan_moves(const Text *text, const Format *format);

/* asides.c: drops what is in other words than the moves, if they then go further. */
Listing without_asides(const Text *text, Listing all);

/* links.c: chooses the format. Returns 0 if it finds none; 2 if no other comes near it. */
int choose_format(const Text *text, const Hints *hints, Format *format);

/* labels.c: finds which of the numbers beside the moves is the disk. It has to be that in
 * the example too, unless that has no moves. */
void name_disks(Listing *listing, Listing *example);

/* pictures.c: the moves between pictures of the pegs. */
Listing read_pictures(const Text *text, const Text *example);

/* disks.c: a right list of moves that name no source; or no moves. */
Listing read_disks(const Text *text, const Text *example);

/* puzzle.c */

/* The pegs and the disks before the first move. */
void set_up(const Listing *listing, const Text *text, const Hints *hints, Board *board);

/* Move number `index`, from 0. */
Move move_of(const Listing *listing, long index);

/* Plays the moves from `first` to just before `end`. Returns the first illegal one, or `end`. */
long play_all(Board *board, const Listing *listing, long first, long end, char why[WHY_ROOM]);

#endif
