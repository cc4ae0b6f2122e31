/* Reads moves that name only the disk and where it goes: "1 left", or "disk 1 to C". A line's last
 * word is where; the last number before that is the disk. Such lines say too little to blame a
 * move, so only a shortest solution is read. */
#include <stdlib.h>

#include "listing.h"

typedef struct {
	int disk; /* 0: the line has none */
	Name where;
} Line;

static Line next_line(const Text *text, size_t *at) {
	const char *next = text->bytes + *at, *const end = text->bytes + line_end(text, *at);
	Line line = {0, {NULL, 0}};
	for (int number = 0; next < end;) {
		const Token token = token_at(next, end, ONE_WORD);
		next = token.name.text + token.name.length;
		if (token.kind >= SIGN) continue;
		line = (Line){number, token.name};
		if (token.kind == NUMBER) number = number_value(token);
	}
	*at = (size_t)(end - text->bytes) + 1;
	return line;
}

/* Is this the name of meaning number `index`, and of no other? The first use decides. */
static int means(Name names[3], int index, Name name) {
	for (int i = 0; i < 3; i++)
		if (same_name(names[i], name)) return i == index;
	return names[index].length == 0 && (names[index] = name).length > 0;
}

/* In the shortest solution, move k takes the disk of k's lowest set bit. The odd disks go round the
 * pegs one way, and the even ones the other. `where` is that way, or else the peg that is reached.
 */
static Listing read_as(const Text *text, int is_way) {
	Name names[3] = {{NULL, 0}, {NULL, 0}, {NULL, 0}};
	int peg_of[MOST_DISKS + 1] = {0}, stray = 0;
	Listing listing = {0};
	for (size_t at = 0; at < text->length && !stray;) {
		const size_t start = at;
		const Line line = next_line(text, &at);
		int disk = 1;
		for (long k = listing.count + 1; k % 2 == 0; k /= 2) disk++;
		const int from = peg_of[disk], to = (from + 1 + disk % 2) % 3;
		if (line.disk == disk && means(names, is_way ? disk % 2 : to, line.where)) {
			Step *const step =
				add_step(&listing, peg_letters[from], peg_letters[to], start, at - 1);
			if (step) step->disk = disk, peg_of[disk] = to;
			continue;
		}
		for (int i = 0; i < 3; i++) stray |= names[i].length > 0 && same_name(names[i], line.where);
	}
	follow(&listing, NULL, 0);
	if (stray || !listing.solved) listing.count = 0;
	listing.sure = listing.count > 0;
	return listing;
}

Listing read_disks(const Text *text, const Text *example) {
	for (int is_way = 0; is_way < 2; is_way++) {
		const Listing known = read_as(example ? example : text, is_way);
		free(known.steps);
		if (known.count >= 7) return read_as(text, is_way);
	}
	return (Listing){0};
}
