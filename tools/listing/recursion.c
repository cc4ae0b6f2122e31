#include "recursion.h"

enum { ORDERS = 6, RIGHT_FIRST = 1, RIGHT_SECOND = 2 };

/* Which of its own from, via and to a call passes on as those three. */
static const int orders[ORDERS][3] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2},
									  {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};

/* A recursion that is compared with the listing as it goes. */
typedef struct {
	const Listing *listing;
	int first, second; /* the two calls' orders */
	int name_of[3]; /* -1 until the peg is printed */
	long next;
} Recursion;

static int is_named(Recursion *how, int peg, int name) {
	const int is_taken = how->name_of[(peg + 1) % 3] == name || how->name_of[(peg + 2) % 3] == name;
	if (how->name_of[peg] < 0 && !is_taken) how->name_of[peg] = name;
	return how->name_of[peg] == name;
}

static int prints_the_same(Recursion *how, int disks, const int pegs[3]) {
	if (disks == 0) return 1;
	int first[3], second[3];
	for (int i = 0; i < 3; i++) {
		first[i] = pegs[orders[how->first][i]];
		second[i] = pegs[orders[how->second][i]];
	}
	if (!prints_the_same(how, disks - 1, first)) return 0;
	const Step *const step = &how->listing->steps[how->next++];
	return is_named(how, pegs[0], step->from) && is_named(how, pegs[2], step->to) &&
		   prints_the_same(how, disks - 1, second);
}

WrongCall find_wrong_call(const Listing *listing) {
	WrongCall found = NO_SUCH_RECURSION;
	int disks = 3;
	while ((2L << disks) - 1 <= listing->count) disks++;
	const long heading = listing->count - ((1L << disks) - 1);
	if (heading < 0 || heading > 1 || (heading && !listing->steps[0].stands_out)) return found;
	/* With both calls in the first order it prints one move again and again, as other mistakes do.
	 */
	for (int pair = 1; pair < ORDERS * ORDERS; pair++) {
		Recursion how = {listing, pair / ORDERS, pair % ORDERS, {-1, -1, -1}, heading};
		if (!prints_the_same(&how, disks, orders[0])) continue;
		if (how.first == RIGHT_FIRST && how.second == RIGHT_SECOND) return NO_SUCH_RECURSION;
		WrongCall call = SOME_CALL;
		if (how.first == RIGHT_FIRST) call = SECOND_CALL;
		if (how.second == RIGHT_SECOND) call = FIRST_CALL;
		found = found == NO_SUCH_RECURSION || found == call ? call : SOME_CALL;
	}
	return found;
}

static int is_doubled(const Listing *listing) {
	const Step *const steps = listing->steps;
	int varies = 0;
	for (long i = 0; i + 1 < listing->count; i += 2) {
		if (steps[i].from != steps[i + 1].from || steps[i].to != steps[i + 1].to) return 0;
		varies |= steps[i].from != steps[0].from || steps[i].to != steps[0].to;
	}
	return listing->count % 2 == 0 && varies;
}

const char *spelt_mistake(const Listing *listing) {
	static const char *const calls[] = {[NO_SUCH_RECURSION] = "",
										[FIRST_CALL] = "order.first",
										[SECOND_CALL] = "order.second",
										[SOME_CALL] = "order.both"};
	return is_doubled(listing) ? "doubled" : calls[find_wrong_call(listing)];
}
