/* Takes a generator's decisions: at random, or again from a recipe. */
#include "recipe.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "../lib/text.h"
#include "generator.h"

const uint64_t edges[EDGES] = {31, 32, 53, 54, 63, 64, 65, UINT64_MAX};

enum { SMALL_INPUTS = 6, KNOWN_RANGES = 16 };

/* How size() is to choose. */
typedef enum { EXACTLY, ABOVE_LEAST, UP_TO_ABOVE_LEAST, ANY_SIZE } Aim;

static Aim aim;
static uint64_t aim_value;
static uint64_t random_state;
static const Case *offered; /* NULL: decide at random */
static Case taken;
static uint64_t mosts[KNOWN_RANGES];
static int printing, stored;

/* Vigna's SplitMix64: the same numbers on every machine. */
static uint64_t random_bits(void) {
	uint64_t bits = random_state += UINT64_C(0x9E3779B97F4A7C15);
	bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
	bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
	return bits ^ bits >> 31;
}

void seed_random(uint64_t seed) {
	random_state = seed;
}

uint64_t random_up_to(uint64_t most) {
	return most == UINT64_MAX ? random_bits() : random_bits() % (most + 1);
}

/* The place of the highest 1, counted from 0. */
static uint64_t top_bit(uint64_t number) {
	uint64_t place = 0;
	while (number >>= 1) place++;
	return place;
}

/* Every number of binary digits is as likely, so small values are common. */
static uint64_t random_magnitude(uint64_t most) {
	return random_up_to(most >> random_up_to(top_bit(most)));
}

/* Records a decision: the one on offer, if there is an offer, or else `fresh`. */
static uint64_t decide(uint64_t fresh, uint64_t least, uint64_t most) {
	uint64_t value = fresh;
	if (offered) value = taken.count < offered->count ? offered->values[taken.count] : least;
	value = value < least ? least : value > most ? most : value;
	if ((taken.count & (taken.count + 1)) == 0) /* full at 0, 1, 3, 7, ... */
		taken.values = resized(taken.values, (2 * taken.count + 1) * sizeof value);
	if (taken.count < KNOWN_RANGES) mosts[taken.count] = most;
	taken.values[taken.count++] = value;
	return value;
}

uint64_t most_of(size_t decision) {
	return mosts[decision];
}

static uint64_t random_size(uint64_t least, uint64_t most) {
	if (aim == EXACTLY) return aim_value;
	if (aim == ABOVE_LEAST) return least + aim_value;
	if (aim == UP_TO_ABOVE_LEAST)
		return least + random_up_to(aim_value < most - least ? aim_value : most - least);
	const uint64_t edge = edges[random_up_to(EDGES - 1)];
	if (random_up_to(5) == 0 && edge <= most) return edge;
	/* Faults of 64 bits show only near the top of a range of disks. */
	if (most <= 200 && random_up_to(1) == 0) return most - random_up_to((most - least) / 8);
	return least + random_magnitude(most - least);
}

int is_stored(void) {
	return stored;
}

int size(int least, int most) {
	const uint64_t fresh = random_size((uint64_t)least, (uint64_t)most);
	return (int)decide(fresh, (uint64_t)least, (uint64_t)most);
}

/* A large power of two, perhaps under other high bits, or a neighbour of that: there a double
 * rounds, and a comparison with the middle move decides. */
static uint64_t near_power(uint64_t most) {
	const uint64_t bits = top_bit(most);
	const uint64_t place = bits - random_magnitude(bits);
	const uint64_t high = random_up_to(1) ? random_up_to(most) >> place : 0;
	return ((high | 1) << place) + random_up_to(2) - 1;
}

uint64_t pick_wide(uint64_t least, uint64_t most) {
	if (!stored && most >> 31 && random_up_to(2) == 0) return decide(near_power(most), least, most);
	const uint64_t span = most - least;
	const uint64_t kind = span > 8 ? random_up_to(7) : 7;
	const uint64_t above = kind == 0   ? 0
						   : kind == 1 ? span
						   : kind < 4  ? random_magnitude(span)
									   : random_up_to(span);
	return decide(least + above, least, most);
}

int pick(int least, int most) {
	return (int)pick_wide((uint64_t)least, (uint64_t)most);
}

void emit(const char *format, ...) {
	va_list values;
	va_start(values, format);
	if (printing) vprintf(format, values);
	va_end(values);
}

/* Runs the generator for so many cases. `offer` may be NULL. */
static Recipe record(size_t cases, const Recipe *offer) {
	const Recipe recipe = {resized(NULL, cases * sizeof(Case)), cases};
	for (size_t i = 0; i < cases; i++) {
		offered = offer ? &offer->cases[i] : NULL;
		taken = (Case){NULL, 0};
		generator.write_case();
		recipe.cases[i] = taken;
	}
	return recipe;
}

static Recipe aimed_recipe(Aim new_aim, uint64_t value, size_t cases) {
	aim = new_aim;
	aim_value = value;
	return record(generator.framing == ONE_CASE ? 1 : cases, NULL);
}

Recipe sized_recipe(uint64_t seed, uint64_t size, size_t cases) {
	stored = 1;
	random_state = seed;
	return aimed_recipe(EXACTLY, size, cases);
}

Recipe scheduled_recipe(uint64_t seed, uint64_t index) {
	random_state = seed;
	random_state = random_bits() + index;
	const size_t cases = 1 + (size_t)random_up_to((uint64_t)generator.most_cases - 1);
	if (index <= TINY_INPUTS) return aimed_recipe(ABOVE_LEAST, index - 1, 1);
	if (index <= SMALL_INPUTS)
		return aimed_recipe(UP_TO_ABOVE_LEAST, index, (size_t)generator.most_cases);
	if (index <= SMALL_INPUTS + EDGES)
		return aimed_recipe(EXACTLY, edges[index - SMALL_INPUTS - 1], 1);
	return aimed_recipe(index % 2 ? UP_TO_ABOVE_LEAST : ANY_SIZE, index / 2, cases);
}

Recipe settled_recipe(const Recipe *offer) {
	return record(offer->count, offer);
}

void print_recipe(const Recipe *recipe) {
	printing = 1;
	if (generator.framing == COUNT_FIRST) emit("%zu\n", recipe->count);
	Recipe again = settled_recipe(recipe);
	if (generator.framing == UNTIL_ZERO) emit("0\n");
	if (generator.framing == UNTIL_ZERO_ZERO) emit("0 0\n");
	if (generator.framing == UNTIL_X) emit("X\n");
	printing = 0;
	free_recipe(&again);
}

void free_recipe(Recipe *recipe) {
	for (size_t i = 0; i < recipe->count; i++) free(recipe->cases[i].values);
	free(recipe->cases);
}
