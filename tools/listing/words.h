/* The few words that say what an output means, in the languages that courses are taught in.
 * They help to read it, and may raise a question. They never blame. */
#ifndef WORDS_H
#define WORDS_H

#include "tokens.h"

typedef enum {
	DISK, /* "disk 3", "4 disks" */
	STEP, /* "step 5" */
	MOVES, /* "7 moves" */
	TOTAL, /* "total: 7" */
	TIME, /* a unit, as in "8 ms" */
	ASKING, /* "enter", "at most" */
	SOURCE,
	SPARE,
	TARGET,
	FORWARD, /* "A to C" */
	BACKWARD, /* "C from A" */
	NUMBERED, /* the Chinese for "number", after it */
	ORDINAL, /* the Chinese for "-th", before it */
	FILLER, /* "moves needed is 7" */
	MEANINGS
} Meaning;

/* Is there such a token, and can it have that meaning? Letter case does not count. */
int means(const Tokens *tokens, long index, Meaning meaning);

/* The same for any token from `first` to just before `end`. */
int any_means(const Tokens *tokens, long first, long end, Meaning meaning);

int name_means(Name name, Meaning meaning);

#endif
