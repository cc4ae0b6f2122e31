/* Headings and closing lines that read like a move, as "3 disks from A to C" does. */
#include <stdlib.h>

#include "listing.h"

/* Is the move `own` worded as `other` is? Its line may start with more words, as with a prompt. */
static int is_alike(const Text *text, const Step *own, const Step *other) {
	const char *const start = text->bytes, *a = start + own->at, *b = start + other->at;
	if (own->row == other->row) return 1;
	for (;; a--, b--) {
		while (a > start && a[-1] != '\n' && (is_blank(a[-1]) || is_digit(a[-1]) || a[-1] == ','))
			a--;
		while (b > start && b[-1] != '\n' && (is_blank(b[-1]) || is_digit(b[-1]) || b[-1] == ','))
			b--;
		if (b == start || b[-1] == '\n') break;
		if (a == start || a[-1] != b[-1] || start + own->at - a > LONGEST_LINE) return 0;
	}
	return own->after == other->after && own->label_count <= other->label_count;
}

/* Is it unlike its neighbours; or, at either end, between names that no move near it has? */
static int is_odd(const Text *text, const Listing *listing, long index) {
	const Step *const own = &listing->steps[index];
	int known = index > 0 && index < listing->count - 1;
	for (long i = index - 3; i <= index + 3 && !known; i++) {
		const Step *const other =
			i != index && i >= 0 && i < listing->count ? &listing->steps[i] : NULL;
		known = other && (other->from == own->from || other->from == own->to ||
						  other->to == own->from || other->to == own->to);
	}
	for (long i = index + 2; i >= index - 2 && known; i--)
		if (i != index && i >= 0 && i < listing->count && is_alike(text, own, &listing->steps[i]))
			return 0;
	return listing->count > 1;
}

/* The listing without its odd moves: 1 drops the first move if it is one, 2 the last, 4 those
 * between. Each has to lead from the start to the goal, or name what is no peg. */
static Listing without(const Listing *all, const char *odd, int which) {
	Listing kept = {0};
	for (int dropped = 0; dropped <= 1; dropped++) {
		for (long i = 0; i < all->count; i++) {
			const Step *const step = &all->steps[i];
			const Name from = all->names[step->from], to = all->names[step->to];
			if ((odd[i] && which & (i == 0 ? 1 : i == all->count - 1 ? 2 : 4)) != dropped) continue;
			if (!dropped) {
				Step *const copy = add_step(&kept, from, to, 0, 0), named = *copy;
				*copy = *step;
				copy->from = named.from, copy->to = named.to;
			} else if (kept.count > 0 && kept.name_count == all->name_count &&
					   (!same_name(from, kept.names[0]) ||
						!same_name(to, kept.names[kept.steps[kept.count - 1].to]))) {
				kept.count = 0;
			}
		}
	}
	follow(&kept, NULL, 0);
	return kept;
}

Listing without_asides(const Text *text, Listing all) {
	char *const odd = resized(NULL, (size_t)all.count);
	Listing best = all;
	int odd_ones = 0;
	for (long i = 0; i < all.count; i++) odd_ones |= odd[i] = (char)is_odd(text, &all, i);
	for (int which = 1; odd_ones && which < 8 && !best.solved; which++) {
		const Listing kept = without(&all, odd, which);
		const int is_better = kept.solved || kept.legal > best.legal;
		if (!is_better || best.steps != all.steps) free(is_better ? best.steps : kept.steps);
		if (is_better) best = kept;
	}
	/* A fault at an odd move, or after one that was kept at the start, may be ours. */
	best.sure = best.solved || ((best.legal == best.count || !is_odd(text, &best, best.legal)) &&
								!is_odd(text, &best, 0));
	if (best.steps != all.steps) free(all.steps);
	free(odd);
	return best;
}
