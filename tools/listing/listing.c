/* Follows a reading of an output as far as it is legal, and keeps the one that goes furthest. */
#include "listing.h"

#include <stdlib.h>
#include <string.h>

#include "../lib/files.h"

const Name peg_letters[3] = {{"A", 1}, {"B", 1}, {"C", 1}};

Text as_plain_text(Text text) {
	text = as_utf8(text);
	if (!memchr(text.bytes, '\033', text.length)) return text;
	size_t kept = 0;
	for (size_t at = 0; at < text.length; at++) {
		const int starts = text.bytes[at] == '\033' && text.bytes[at + 1] == '[';
		const size_t end = starts ? at + 2 + strspn(text.bytes + at + 2, "0123456789;?") : at;
		if (starts && is_letter(text.bytes[end])) {
			at = end;
		} else {
			text.bytes[kept++] = text.bytes[at];
		}
	}
	text.bytes[kept] = '\0';
	return (Text){text.bytes, kept};
}

static int index_of(Listing *listing, Name name) {
	for (int i = 0; i < listing->name_count; i++)
		if (same_name(listing->names[i], name)) return i;
	if (listing->name_count == MOST_PEGS) return -1;
	listing->names[listing->name_count] = name;
	return listing->name_count++;
}

Step *add_step(Listing *listing, Name from, Name to, size_t at, size_t end) {
	const int first = index_of(listing, from), second = index_of(listing, to);
	if (first < 0 || second < 0 || listing->count == MOST_MOVES) return NULL;
	if ((listing->count & (listing->count + 1)) == 0) /* full at 0, 1, 3, 7, ... */
		listing->steps = resized(listing->steps, (2 * (size_t)listing->count + 1) * sizeof(Step));
	Step *const step = &listing->steps[listing->count++];
	*step = (Step){
		(uint32_t)at, (uint32_t)end, 0, -1, (uint8_t)first, (uint8_t)second, 0, 0, 0, {0}, {0}};
	return step;
}

/* After a tower is complete, a larger one goes on with its next disk to the empty peg, and then
 * with a move from the first tower. A listing that starts again does not. */
static int goes_on(const Listing *listing, const Step *step) {
	return step + 1 < listing->steps + listing->count && step->to != step[-1].to &&
		   step[1].from != 0;
}

/* Plays from a tower with no bottom, so the number of disks need not be known. A move that stands
 * more than `gap` lines after one that completes a tower of `least` disks may start a new listing.
 */
static void follow_with(Listing *listing, int64_t gap, int least, int *carried, long room) {
	int top[MOST_PEGS] = {0}, height[MOST_PEGS] = {0}, below[MOST_DISKS + 1], drawn = 0, whole = 0;
	listing->solved = 0;
	for (listing->legal = 0; listing->legal < listing->count; listing->legal++) {
		Step *const step = &listing->steps[listing->legal];
		step->restarts =
			whole && drawn >= least && step->row - step[-1].row > gap && !goes_on(listing, step);
		if (step->restarts) top[step[-1].to] = height[step[-1].to] = drawn = 0;
		if (step->from == 0 && top[0] == 0 && drawn < MOST_DISKS)
			below[top[0] = ++drawn] = 0, height[0]++;
		const int disk = top[step->from];
		if (disk == 0 || step->from == step->to || (top[step->to] && top[step->to] < disk)) break;
		top[step->from] = below[disk], height[step->from]--;
		below[disk] = top[step->to];
		top[step->to] = disk, height[step->to]++;
		whole = step->to != 0 && height[step->to] == drawn;
		if (whole && drawn > listing->solved) listing->solved = drawn;
		if (listing->legal < room) carried[listing->legal] = disk;
	}
	if (listing->legal < listing->count || !whole || drawn < least) listing->solved = 0;
}

/* Listings stand apart. Those of three disks or more need not, if all of them are right. */
void follow(Listing *listing, int *carried, long room) {
	uint32_t least = UINT32_MAX, most = 0;
	follow_with(listing, UINT32_MAX, 0, carried, room);
	if (listing->solved) return;
	const long legal = listing->legal;
	for (long i = 1; i < listing->count; i++) {
		const uint32_t gap = listing->steps[i].row - listing->steps[i - 1].row;
		least = gap < least ? gap : least;
		most = gap > most ? gap : most;
	}
	if (listing->count == 2) least = 1;
	if (most > least) follow_with(listing, least, 0, carried, room);
	if (listing->legal > legal || listing->solved) return;
	if (legal >= 7) follow_with(listing, -1, 3, carried, room);
	if (!listing->solved) follow_with(listing, UINT32_MAX, 0, carried, room);
}

/* Would it be right if each move named its goal first? */
static int is_right_backwards(const Listing *listing) {
	Listing turned = {0};
	for (const Step *step = listing->steps; step < listing->steps + listing->count; step++)
		add_step(&turned, listing->names[step->to], listing->names[step->from], 0, 0);
	follow(&turned, NULL, 0);
	free(turned.steps);
	return turned.solved > 1;
}

/* Do the moves start from 1, 2, 1, 3? Then that may be the disk, as in "disk 1 to peg 3". */
static int starts_from_disks(const Listing *listing) {
	static const char disks[] = "1213121";
	for (long i = 0; i < listing->count && disks[i]; i++)
		if (!same_name(listing->names[listing->steps[i].from], (Name){disks + i, 1})) return 0;
	return listing->count >= 3;
}

/* Bare numbers that name no disk may be anything, such as the peg of each disk. */
static int is_bare(const Text *text, const Step *step) {
	return strspn(text->bytes + step->at, "0123456789 \t") >= step->end - step->at &&
		   step->label_count > 0 && step->disk < 0;
}

static Listing read_moves(const Text *text, const Text *example, const Hints *hints) {
	static Format format;
	Listing listing = {0};
	int standing = example ? choose_format(example, hints, &format) : 0;
	if (standing == 2 || (standing && hints->disks <= 2)) listing = scan_moves(text, &format);
	if (listing.count == 0 && (standing = choose_format(text, hints, &format)) != 0)
		listing = scan_moves(text, &format);
	if (listing.count == 0) return listing;
	if (!hints->stated && format.kind != ONE_DIGIT) {
		Listing known = example ? scan_moves(example, &format) : (Listing){0};
		name_disks(&listing, &known);
		free(known.steps);
	}
	listing.sure =
		hints->stated ||
		(standing == 2 && listing.sure && !listing.unread &&
		 (listing.solved || !(is_right_backwards(&listing) || starts_from_disks(&listing) ||
							  is_bare(text, listing.steps))));
	return listing;
}

Listing read_listing(const Text *text, const Text *example, const Hints *hints) {
	Listing moves = read_moves(text, example, hints);
	if (hints->stated) return moves;
	const Listing drawn = read_pictures(text, example);
	const int by_numbers = moves.count > 0 && kind_of(moves.names[0]) == 1;
	/* Pictures that stand beside right moves count only if they show a fault for sure. */
	const int by_pictures =
		moves.solved && moves.count >= drawn.count
			? drawn.sure && drawn.count == moves.count && (!drawn.solved || !moves.sure)
			: drawn.sure && !(moves.sure && !by_numbers && moves.count >= drawn.count);
	if (drawn.count >= 3 && by_numbers && !moves.solved) moves.sure = 0;
	free(by_pictures ? moves.steps : drawn.steps);
	const Listing best = by_pictures ? drawn : moves;
	if (best.sure && best.solved > 2) return best;
	const Listing named = read_disks(text, example);
	const int by_disks = named.sure && (by_numbers || moves.count < named.count);
	free(by_disks ? best.steps : named.steps);
	return by_disks ? named : best;
}
