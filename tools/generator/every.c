/* Where a problem has few cases, a stress run goes through every one before it repeats any. */
#include <stdlib.h>
#include <string.h>

#include "../lib/text.h"
#include "generator.h"
#include "recipe.h"

enum { FEW_CASES = 25000, FEW_DECISIONS = 16 };

/* Every case that the generator can write, counted up as on an odometer; none if they are many. */
static Recipe every_case(void) {
	Recipe all = {resized(NULL, FEW_CASES * sizeof(Case)), 0};
	uint64_t values[FEW_DECISIONS] = {0};
	Case offer = {values, 0};
	const Recipe offered = {&offer, 1};
	for (int is_few = 1; is_few;) {
		const Recipe one = settled_recipe(&offered);
		const Case found = all.cases[all.count++] = one.cases[0];
		free(one.cases);
		offer.count = found.count;
		is_few = all.count < FEW_CASES && found.count <= FEW_DECISIONS &&
				 (found.count == 0 || most_of(0) < FEW_CASES);
		while (is_few && offer.count > 0 &&
			   found.values[offer.count - 1] == most_of(offer.count - 1))
			offer.count--;
		if (is_few && offer.count == 0) return all;
		if (is_few) memcpy(values, found.values, offer.count * sizeof *values);
		if (is_few) values[offer.count - 1]++;
	}
	free_recipe(&all);
	return (Recipe){NULL, 0};
}

static void swap(Case *a, Case *b) {
	const Case kept = *a;
	*a = *b;
	*b = kept;
}

/* Shuffles the cases, and brings to the front one of each of the smallest sizes and of the edges.
 * Returns how many those are. */
static size_t put_in_order(const Recipe *all) {
	if (all->count == 1) return 1;
	const uint64_t least = all->cases[0].values[0], most = all->cases[all->count - 1].values[0];
	size_t front = 0;
	for (size_t i = 1; i < all->count; i++) swap(&all->cases[i], &all->cases[random_up_to(i)]);
	for (uint64_t i = 0, last = 0; i < TINY_INPUTS + EDGES; i++) {
		uint64_t size = i < TINY_INPUTS ? least + i : edges[i - TINY_INPUTS];
		if (size > most) size = most;
		if (i > 0 && size <= last) continue;
		last = size;
		size_t at = front;
		while (at < all->count && all->cases[at].values[0] != size) at++;
		if (at < all->count) swap(&all->cases[front++], &all->cases[at]);
	}
	return front;
}

Recipe stress_recipe(uint64_t seed, uint64_t index) {
	Recipe all = every_case();
	Recipe chosen = {NULL, 0};
	if (all.count > 0 && index > 0) {
		seed_random(seed);
		const uint64_t front = put_in_order(&all);
		const uint64_t together =
			generator.framing == ONE_CASE ? 1 : (uint64_t)generator.most_cases;
		const uint64_t first = index <= front || index > FEW_CASES
								   ? index - 1
								   : front + (index - 1 - front) * together;
		if (first < all.count) {
			const uint64_t left = all.count - first;
			const Recipe offer = {all.cases + first, (size_t)(index <= front    ? 1
															  : left < together ? left
																				: together)};
			chosen = settled_recipe(&offer);
		}
	}
	free_recipe(&all);
	return chosen.count > 0 ? chosen : scheduled_recipe(seed, index);
}
