/* How a course's program is given its n: what is typed, and the words that it is started with. In
 * both, %n is the size, %p the number of pegs and %% a percent sign. In what is typed, \n ends a
 * line, %e presses Enter again and again, and %z ends the input. */
#ifndef DIALOGUE_H
#define DIALOGUE_H

#include "../helper.h"

enum { DIALOGUE_ROOM = 1000, FILLED_ROOM = 2 * DIALOGUE_ROOM, MOST_DIALOGUES = 64 };

typedef struct {
	char input[DIALOGUE_ROOM], arguments[DIALOGUE_ROOM];
} Dialogue;

/* Dies over a text that is too long, or has a sign that the notation lacks. */
Dialogue dialogue_of(const char *input, const char *arguments);

/* The judge's own list. Returns its length. */
int read_dialogues(Dialogue all[MOST_DIALOGUES]);

/* Has the text that field, such as 'n' for %n? */
int has_field(const char *text, char letter);

/* The text with %n and %p filled in. The rest of the notation stays, as a report shows it. */
void fill_in(const char *text, int disks, int pegs, char filled[FILLED_ROOM]);

/* Writes the bytes that a filled text stands for. Its last line is ended too. */
void write_typed(const char *filled, FILE *file);

#endif
