/* An input as the decisions that wrote it. */
#ifndef RECIPE_H
#define RECIPE_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
	uint64_t *values;
	size_t count;
} Case;

typedef struct {
	Case *cases;
	size_t count;
} Recipe;

enum { TINY_INPUTS = 4, EDGES = 8 };

/* The sizes where 32 bits, a double's 53 and 64 bits run out; then the top of the range. */
extern const uint64_t edges[EDGES];

void seed_random(uint64_t seed);
uint64_t random_up_to(uint64_t most);

/* The most that one of the first 16 decisions of the latest case could have been. */
uint64_t most_of(size_t decision);

/* Input number `index` (from 1) of a stress run. */
Recipe stress_recipe(uint64_t seed, uint64_t index);

/* The same where cases are many: small inputs first, then the edges, then any. */
Recipe scheduled_recipe(uint64_t seed, uint64_t index);

/* So many cases, in which every size() is `size`, or as near as it may be. */
Recipe sized_recipe(uint64_t seed, uint64_t size, size_t cases);

/* A new recipe: what the generator really takes when it is offered these decisions. One that is
 * out of range becomes the nearest in range, and a missing one the least. */
Recipe settled_recipe(const Recipe *offer);

void print_recipe(const Recipe *recipe);
void free_recipe(Recipe *recipe);

/* Prints the next smaller input to try and returns 1, or returns 0 if there is none. `history` has
 * a letter for each one tried so far: 'f' if the program failed on it, 'p' if it passed. */
int print_next_smaller(Recipe failing, const char *history);

#endif
