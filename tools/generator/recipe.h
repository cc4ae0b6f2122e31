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

/* Input number `index` (from 1) of a stress run. */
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
