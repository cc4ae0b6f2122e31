/* The few words that mark what an output claims, in the languages that courses are taught in. */
#ifndef WORDS_H
#define WORDS_H

#include "tokens.h"

typedef enum {
	DISK, /* "disk 3", "4 disks" */
	STEP, /* "step 5" */
	MOVES, /* "7 moves" */
	TOTAL, /* "total: 7" */
	OTHER_MEASURE, /* "8 ms", "15 calls" */
	ASKING, /* "enter", "at most" */
	SOURCE,
	SPARE,
	TARGET,
	LAST, /* the target too, if a peg is called so */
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
