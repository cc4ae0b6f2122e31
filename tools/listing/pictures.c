/* Reads an output that shows the three pegs after each move. A pile is a list in brackets, or the
 * numbers after a label, or a column. Two pictures that differ by one disk are a move. */
#include <stdlib.h>
#include <string.h>

#include "listing.h"

enum { PILE_ROOM = 64, FIRST_PILES = 8, SAMPLE_BYTES = 1 << 15 };

typedef struct {
	Name label;
	int height, disks[PILE_ROOM];
} Pile;

/* `style` is an opening bracket, ':' for labels, or '|' for columns. */
typedef struct {
	char style;
	int skipped; /* piles before the first picture */
	Name labels[3];
	int home; /* the tower's peg, or -1 if that is not known yet */
} Layout;

typedef struct {
	const char *at, *end;
} Place;

static Token next_token(Place *place) {
	const Token token = token_at(place->at, place->end, ONE_WORD);
	place->at = token.name.text + token.name.length;
	return token;
}

static void push(Pile *pile, int disk) {
	if (pile->height < PILE_ROOM) pile->disks[pile->height++] = disk;
}

static int next_list(Place *place, char bracket, Pile *pile) {
	while ((place->at = memchr(place->at, bracket, (size_t)(place->end - place->at))) != NULL) {
		const char *at = ++place->at;
		const char *const end = at + strspn(at, "0123456789, '");
		if (*end != bracket + (bracket == '(' ? 1 : 2) || end >= place->end) continue;
		for (pile->height = 0; (at += strspn(at, ", '")) < end; at += strspn(at, "0123456789"))
			push(pile, (int)(strtoul(at, NULL, 10) % 1000000));
		return 1;
	}
	place->at = place->end;
	return 0;
}

static int ends_label(Token token) {
	return token.kind == SIGN &&
		   (strchr(":=|", *token.name.text) || same_name(token.name, (Name){"：", 3}));
}

/* A label is the token before a colon or the like; as in "peg 1" and "A柱", it may take two. */
static int next_labelled(Place *place, Pile *pile) {
	Token before = {{NULL, 0}, BREAK, 0}, last = before, token = next_token(place);
	for (; !ends_label(token) || last.kind > WORD; token = next_token(place)) {
		if (place->at == place->end) return 0;
		before = last, last = token;
	}
	const int joined =
		before.kind == WORD &&
		(last.kind == NUMBER || before.name.text + before.name.length == last.name.text);
	const char *const start = (joined ? before : last).name.text;
	*pile = (Pile){{start, (size_t)(last.name.text - start) + last.name.length}, 0, {0}};
	for (Place ahead = *place; (token = next_token(&ahead)).kind != BREAK && token.kind != WORD;
		 *place = ahead) {
		if (token.kind == NUMBER && ahead.at < ahead.end && *ahead.at == ':') break;
		if (token.kind == NUMBER) push(pile, number_value(token));
	}
	return 1;
}

/* A cell's disk is its number, or else its width. The base may be as wide, but is drawn otherwise.
 */
static int cell_value(const char *at, size_t length) {
	const size_t plain = strcspn(at, "0123456789 \t\n");
	int width = 0;
	if (plain < length) return (int)(strtoul(at + plain, NULL, 10) % 1000);
	for (size_t i = 0; i < length && width < 1000; i++) width += at[i] != '|';
	return 1000 + 256 * width + (unsigned char)*at;
}

/* A row has no letter, and three cells: alone, after a label, or with lines between or round them.
 */
static int take_row(Place *place, Pile piles[3]) {
	int cells[7], count = 0, letters = 0;
	while (place->at < place->end && *place->at != '\n') {
		const size_t length = strcspn(place->at, " \t\n");
		for (size_t i = 0; i < length; i++) letters |= is_letter(place->at[i]);
		if (length > 0 && count++ < 7) cells[count - 1] = cell_value(place->at, length);
		place->at += length > 0 ? length : 1;
	}
	place->at += place->at < place->end;
	if (count < 3 || count == 6 || count > 7 || letters) return 0;
	for (int peg = 0; peg < 3; peg++)
		push(&piles[peg], cells[(count == 4 || count == 7) + (count > 4 ? 2 * peg : peg)]);
	return 1;
}

static int next_picture(Place *place, const Layout *layout, Pile piles[3]) {
	for (int peg = 0; peg < 3; peg++) piles[peg].height = 0;
	if (layout->style == '|') {
		while (place->at < place->end && (take_row(place, piles) || piles[0].height == 0)) continue;
		return piles[0].height > 0;
	}
	for (int peg = 0; peg < 3;) {
		if (!(layout->style == ':' ? next_labelled(place, &piles[peg])
								   : next_list(place, layout->style, &piles[peg])))
			return 0;
		peg += layout->style != ':' || same_name(piles[peg].label, layout->labels[peg]);
	}
	return 1;
}

/* The disks, smallest first: the values that a picture has once. Those that repeat fill gaps. */
static Pile find_disks(const Pile piles[3]) {
	Pile disks = {{NULL, 0}, 0, {0}};
	for (int last = -1;;) {
		int least = INT32_MAX, times = 0;
		for (int i = 0; i < 3 * PILE_ROOM; i++) {
			const int value = i % PILE_ROOM < piles[i / PILE_ROOM].height
								  ? piles[i / PILE_ROOM].disks[i % PILE_ROOM]
								  : -1;
			if (value > last && value < least) least = value, times = 0;
			times += value == least;
		}
		if (times == 0) return disks;
		if (times == 1) push(&disks, least);
		last = least;
	}
}

/* Sets the peg of each disk, from 0. Returns 0 unless each is there once. `slopes` collects which
 * ways the piles are written: 1 for rising, 2 for falling. */
static int place_disks(const Pile piles[3], const Pile *disks, int *peg_of, int *slopes) {
	uint64_t seen = 0;
	int count = 0;
	for (int peg = 0; peg < 3; peg++) {
		for (int i = 0, last = -1; i < piles[peg].height; i++) {
			int disk = 0;
			while (disk < disks->height && disks->disks[disk] != piles[peg].disks[i]) disk++;
			if (disk == disks->height) continue;
			if (seen >> disk & 1) return 0;
			seen |= UINT64_C(1) << disk;
			if (last >= 0) *slopes |= disk > last ? 1 : 2;
			peg_of[last = disk] = peg;
			count++;
		}
	}
	return count == disks->height;
}

static Listing read_layout(const Text *text, Layout *layout) {
	const Name *const names = layout->style == ':' ? layout->labels : peg_letters;
	Listing listing = {0};
	Place place = {text->bytes, text->bytes + text->length};
	Pile piles[3], disks = {{NULL, 0}, 0, {0}};
	int before[PILE_ROOM], now[PILE_ROOM], slopes = 0, broken = 0;
	for (int i = 0; i < layout->skipped && strchr("[({", layout->style); i++)
		next_list(&place, layout->style, piles);
	while (!broken && next_picture(&place, layout, piles)) {
		const int is_first = disks.height == 0;
		if (is_first) disks = find_disks(piles);
		if ((broken = disks.height == 0 || !place_disks(piles, &disks, now, &slopes)) != 0) break;
		/* The start may be left out. Then the tower is where all but the moved disk are. */
		if (layout->home < 0) layout->home = now[disks.height / 2];
		for (int disk = 0; is_first && disk < disks.height; disk++) before[disk] = layout->home;
		int moved = 0, changes = 0;
		for (int disk = 0; disk < disks.height; disk++)
			if (now[disk] != before[disk]) moved = disk, changes++;
		if (changes == 0) continue;
		const size_t at = (size_t)(place.at - text->bytes) - 1;
		Step *const step = changes == 1
							   ? add_step(&listing, names[before[moved]], names[now[moved]], at, at)
							   : NULL;
		if (step) step->disk = moved + 1, before[moved] = now[moved];
		broken = !step;
	}
	/* If the largest number moves first and every pile keeps its order, that number is on top. */
	if (listing.count > 0 && listing.steps[0].disk == disks.height && slopes != 3)
		for (long i = 0; i < listing.count; i++)
			listing.steps[i].disk = disks.height + 1 - listing.steps[i].disk;
	follow(&listing, NULL, 0);
	listing.disks = disks.height;
	if (listing.solved != listing.disks || (listing.count > 0 && listing.steps[0].disk != 1))
		listing.solved = 0;
	listing.sure = listing.count > 0 && (!broken || listing.solved);
	return listing;
}

/* Tries each style from each of the first piles on, and keeps the one that shows the most moves. */
static long choose_layout(const Text *whole, Layout *best) {
	const Text text = {whole->bytes, whole->length < SAMPLE_BYTES ? whole->length : SAMPLE_BYTES};
	Place place = {text.bytes, text.bytes + text.length};
	Pile piles[FIRST_PILES + 2];
	long most = 0;
	int labelled = 0;
	while (labelled < FIRST_PILES + 2 && next_labelled(&place, &piles[labelled])) labelled++;
	for (const char *style = "[({:|"; *style; style++) {
		for (int i = 0; i < (*style == '|' ? 1 : *style == ':' ? labelled - 2 : 3); i++) {
			Layout layout = {*style, i, {{NULL, 0}}, -1};
			for (int peg = 0; peg < 3 && *style == ':'; peg++)
				layout.labels[peg] = piles[i + peg].label;
			const Listing listing = read_layout(&text, &layout);
			if (listing.count > most) most = listing.count, *best = layout;
			free(listing.steps);
		}
	}
	return most;
}

Listing read_pictures(const Text *text, const Text *example) {
	Layout layout;
	if (choose_layout(example ? example : text, &layout) < 3) return (Listing){0};
	return read_layout(text, &layout);
}
