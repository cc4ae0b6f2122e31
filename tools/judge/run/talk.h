/* Talks to a program as a person does: it types a few lines, and watches a terminal. So it sees
 * when the program asks for more, and has by then all that the program has printed. */
#ifndef TALK_H
#define TALK_H

#include "../helper.h"

typedef struct {
	int unread, keyboard; /* the two ends of the program's input; `keyboard` is -1 once closed */
	int terminal, screen; /* the two ends of its output */
	int output; /* the file that the screen is copied to */
	int typed; /* so many bytes */
	int has_offered; /* has it been given a space, after all the rest? */
	int has_printed; /* since it was last looked at */
} Talk;

/* Types the text. With `ends`, the input ends there; otherwise it stays open. */
Talk open_talk(const Text *typed, int ends, int output);

/* Copies what is on the screen to the file, until that has more than `most` bytes. Returns 1 if
 * the screen may have been full, so that the program had to wait for us. */
int copy_screen(Talk *talk, uint64_t most);

/* Has it taken all that was typed, and then fallen silent? */
int may_be_waiting(const Talk *talk);

/* Call at each look at the program. One that sleeps is offered a space: one that waits for input
 * takes that, and one that only sleeps does not. Returns 1 if it has, and waits still. */
int waits_for_more(Talk *talk, int is_awake);

/* Adds `read` and `asked`. After the end of the input, nothing shows that it has not asked. */
void close_talk(Talk *talk);

#endif
