/* Looks for the smallest input that still fails.
 *
 * Only judge.sh can try an input, so the search is run afresh for each try. It takes the earlier
 * results from the history, and at the first input that has none it prints that input and stops. */
#include <stdlib.h>
#include <string.h>

#include "../lib/text.h"
#include "recipe.h"

typedef struct {
	Recipe best;
	const char *history;
	uint64_t *tried; /* fingerprints, so that no input is tried twice */
	size_t tries;
	int printed, improved;
} Search;

static uint64_t fingerprint(const Recipe *recipe) {
	uint64_t print = recipe->count;
	for (size_t i = 0; i < recipe->count; i++) {
		for (size_t k = 0; k < recipe->cases[i].count; k++) {
			print = (print + recipe->cases[i].values[k] + 1) * UINT64_C(0x9E3779B97F4A7C15);
			print ^= print >> 32;
		}
	}
	return print;
}

static int is_new(Search *search, const Recipe *recipe) {
	const uint64_t print = fingerprint(recipe);
	for (size_t i = 0; i < search->tries; i++)
		if (search->tried[i] == print) return 0;
	search->tried[search->tries++] = print;
	return 1;
}

/* Does the program fail on this too? Then it is the new best. */
static int try_recipe(Search *search, const Recipe *offer) {
	if (search->printed) return 0;
	Recipe recipe = settled_recipe(offer);
	int fails = 0;
	if (is_new(search, &recipe)) {
		search->printed = *search->history == '\0';
		if (search->printed) print_recipe(&recipe);
		fails = !search->printed && *search->history++ == 'f';
	}
	free_recipe(fails ? &search->best : &recipe);
	if (fails) search->best = recipe;
	search->improved |= fails;
	return fails;
}

/* Each case alone; failing that, all but each. */
static void drop_cases(Search *search) {
	for (size_t i = 0; search->best.count > 1 && i < search->best.count; i++) {
		const Recipe alone = {&search->best.cases[i], 1};
		try_recipe(search, &alone);
	}
	for (size_t i = search->best.count; search->best.count > 1 && i-- > 0;) {
		const Recipe rest = {resized(NULL, search->best.count * sizeof(Case)),
							 search->best.count - 1};
		for (size_t k = 0; k < rest.count; k++) rest.cases[k] = search->best.cases[k + (k >= i)];
		try_recipe(search, &rest);
		free(rest.cases);
	}
}

static int try_value(Search *search, size_t i, size_t k, uint64_t value) {
	if (search->printed) return 0;
	Recipe offer = settled_recipe(&search->best);
	offer.cases[i].values[k] = value;
	const int fails = try_recipe(search, &offer);
	free_recipe(&offer);
	return fails;
}

/* Small values one by one, then bisection. The first decision is the size of the case, and is tried
 * past all the known edges: a fault need not show at every larger size. */
static void lower_value(Search *search, size_t i, size_t k) {
	uint64_t failing = search->best.cases[i].values[k];
	uint64_t untried = 0;
	for (; untried < failing && untried <= (k == 0 ? 65U : 4U); untried++)
		if (try_value(search, i, k, untried)) return;
	while (untried < failing) {
		const uint64_t middle = untried + (failing - untried) / 2;
		if (try_value(search, i, k, middle)) {
			failing = middle;
		} else {
			untried = middle + 1;
		}
	}
}

/* Takes out one disk, wherever it is: one size less, and `width` decisions from place k on. */
static void drop_disk(Search *search, size_t i, size_t k, size_t width) {
	const Case *const now = &search->best.cases[i];
	if (search->printed || k + width > now->count || now->values[0] == 0) return;
	Recipe offer = settled_recipe(&search->best);
	Case *const cut = &offer.cases[i];
	cut->values[0]--;
	cut->count -= width;
	memmove(cut->values + k, cut->values + k + width, (cut->count - k) * sizeof *cut->values);
	try_recipe(search, &offer);
	free_recipe(&offer);
}

int print_next_smaller(Recipe failing, const char *history) {
	Search search = {failing, history, resized(NULL, (strlen(history) + 2) * sizeof(uint64_t)),
					 0,       0,       1};
	is_new(&search, &failing);
	while (search.improved && !search.printed) {
		search.improved = 0;
		drop_cases(&search);
		for (size_t i = 0; i < search.best.count; i++) {
			for (size_t k = 0; k < search.best.cases[i].count; k++) lower_value(&search, i, k);
			for (size_t k = 1; k < search.best.cases[i].count; k++) {
				drop_disk(&search, i, k, 1);
				drop_disk(&search, i, k, 2);
			}
		}
	}
	free_recipe(&search.best);
	free(search.tried);
	return search.printed;
}
