/* The alphabets and the anchors that are worth trying on an output. */
#ifndef ALPHABETS_H
#define ALPHABETS_H

#include "moves.h"

enum { MOST_ANCHORS = 24, MOST_ALPHABETS = 3 + 6 * MOST_ANCHORS };

/* The tokens that are met most often, but for numbers; the most frequent first. */
int find_anchors(const Tokens *tokens, Token anchors[MOST_ANCHORS]);

/* The capitals, the small letters and the numbers; and for each anchor the `pegs` words that most
 * often stand after it, before it, and on either side of it. With no number of pegs,
 * three and four words are tried. */
int find_alphabets(const Tokens *tokens, Grain grain, int pegs, Alphabet alphabets[MOST_ALPHABETS]);

#endif
