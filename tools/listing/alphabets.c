#include "alphabets.h"

#include <stdlib.h>

enum { RAREST = 600 };
enum { MOST_KINDS = 512 }; /* further different tokens are not counted */

typedef struct {
	Token token;
	long count;
} Count;

typedef struct {
	Count all[MOST_KINDS];
	int kinds;
} Counts;

static int is_alike(const Token *a, const Token *b) {
	return a->kind == b->kind && (a->kind == NUMBER || a->key == b->key);
}

static void count_token(Counts *counts, const Token *token) {
	int i = 0;
	while (i < counts->kinds && !is_alike(&counts->all[i].token, token)) i++;
	if (i == MOST_KINDS) return;
	if (i == counts->kinds) counts->all[counts->kinds++] = (Count){*token, 0};
	counts->all[i].count++;
}

static int by_count(const void *a, const void *b) {
	const Count *const first = a, *const second = b;
	if (first->count != second->count) return first->count < second->count ? 1 : -1;
	return first->token.at < second->token.at ? -1 : 1;
}

static int most_frequent(const Tokens *tokens, int with_numbers, Token chosen[MOST_ANCHORS]) {
	static Counts counts;
	int count = 0;
	counts.kinds = 0;
	for (long index = 0; index < tokens->count; index++)
		if (with_numbers || tokens->all[index].kind != NUMBER)
			count_token(&counts, &tokens->all[index]);
	qsort(counts.all, (size_t)counts.kinds, sizeof(Count), by_count);
	/* A token of each move's line is not rare, even where pictures stand between the moves. */
	for (; count < counts.kinds && count < MOST_ANCHORS &&
		   counts.all[count].count * RAREST >= tokens->count;
		 count++)
		chosen[count] = counts.all[count].token;
	return count;
}

int find_anchors(const Tokens *tokens, Token anchors[MOST_ANCHORS]) {
	return most_frequent(tokens, 0, anchors);
}

static int by_key(const void *a, const void *b) {
	const uint32_t first = *(const uint32_t *)a, second = *(const uint32_t *)b;
	return (first > second) - (first < second);
}

typedef enum { AFTER, BEFORE, BOTH_SIDES, SIDES } Side;

static Alphabet neighbours_of(const Tokens *tokens, const Token *token, Side side, int most) {
	static Counts counts;
	Alphabet alphabet = {.letters = THESE_WORDS};
	counts.kinds = 0;
	for (long index = 0; index < tokens->count; index++) {
		if (!is_alike(&tokens->all[index], token)) continue;
		if (side != BEFORE && is_kind(tokens, index + 1, WORD))
			count_token(&counts, &tokens->all[index + 1]);
		if (side != AFTER && is_kind(tokens, index - 1, WORD))
			count_token(&counts, &tokens->all[index - 1]);
	}
	qsort(counts.all, (size_t)counts.kinds, sizeof(Count), by_count);
	/* Pegs are all letters, or none is. */
	for (int i = 0; i < counts.kinds && alphabet.word_count < most && i < MOST_ALPHABET; i++)
		if ((counts.all[i].token.length == 1) == (counts.all[0].token.length == 1))
			alphabet.words[alphabet.word_count++] = counts.all[i].token.key;
	qsort(alphabet.words, (size_t)alphabet.word_count, sizeof(uint32_t), by_key);
	return alphabet;
}

static int is_new(const Alphabet *alphabets, int count, const Alphabet *alphabet) {
	for (int i = 0; i < count; i++)
		if (!memcmp(alphabets[i].words, alphabet->words, sizeof alphabet->words)) return 0;
	return 1;
}

int find_alphabets(const Tokens *tokens, Grain grain, int pegs,
				   Alphabet alphabets[MOST_ALPHABETS]) {
	Token frequent[MOST_ANCHORS];
	int count = 0;
	alphabets[count++] = (Alphabet){.letters = CAPITALS};
	alphabets[count++] = (Alphabet){.letters = grain == WORDS ? SMALL_LETTERS : SMALL_PAIRS};
	alphabets[count++] = (Alphabet){.letters = NO_LETTERS, .has_numbers = 1};
	if (grain == CHARACTERS) return count;
	const int frequent_count = most_frequent(tokens, 1, frequent);
	const int fewest = pegs > 0 ? pegs : 3, most = pegs > 0 ? pegs : 4;
	for (int words = fewest; words <= most; words++) {
		for (int i = 0; i < SIDES * frequent_count; i++) {
			const Alphabet alphabet =
				neighbours_of(tokens, &frequent[i / SIDES], (Side)(i % SIDES), words);
			if (alphabet.word_count >= 2 && is_new(alphabets, count, &alphabet))
				alphabets[count++] = alphabet;
		}
	}
	return count;
}
