#include "pictures.h"

#include <stdlib.h>

int choose_drawing(int index, int pegs, Drawing *drawing) {
	enum { MORE_LINES = 6 }; /* a picture may have so many lines that are no pile */
	static const Drawing drawings[] = {
		{BY_LABEL, 0, 1, 0},     {BY_NUMBER, 0, 1, 0},    {BY_BRACKET, '[', 0, 0},
		{BY_BRACKET, '(', 0, 0}, {BY_BRACKET, '{', 0, 0}, {BY_FIELD, 0, 1, 0},
		{BY_BAR, 0, 1, 0},       {BY_MIDDLE, 0, 1, 0},    {BY_EDGE, 0, 1, 0}};
	const int listed = sizeof drawings / sizeof *drawings, kind = index / 2;
	if (kind > listed + MORE_LINES) return 0;
	*drawing = kind < listed ? drawings[kind] : (Drawing){BY_LINE, 0, 0, 0};
	if (drawing->period == 0) drawing->period = (uint32_t)pegs;
	if (kind > listed) drawing->period += (uint32_t)(kind - listed);
	drawing->has_bars = index % 2;
	return 1;
}

static int has_labels(const Drawing *drawing) {
	return drawing->sign == BY_LABEL || drawing->sign == BY_NUMBER;
}

/* Bars of odd and even width have their middles side by side. */
static int is_same_pile(const Drawing *drawing, uint32_t a, uint32_t b) {
	return a == b || (drawing->sign == BY_MIDDLE && (a + 1 == b || b + 1 == a));
}

/* ---- Which marks are the disks ---- */

enum { MOST_TALLIES = 256 };

/* How often a value or a label is met, and whether always with the same other half of its mark. */
typedef struct {
	uint32_t key, first_met_with;
	long count;
	int varies;
} Tally;

typedef struct {
	Tally all[MOST_TALLIES];
	int count;
} Tallies;

static Tally *tally(Tallies *tallies, uint32_t key, uint32_t met_with) {
	int i = 0;
	while (i < tallies->count && tallies->all[i].key != key) i++;
	if (i == MOST_TALLIES) return NULL;
	if (i == tallies->count) tallies->all[tallies->count++] = (Tally){key, met_with, 0, 0};
	tallies->all[i].count++;
	return &tallies->all[i];
}

static int by_count(const void *a, const void *b) {
	const long first = ((const Tally *)a)->count, second = ((const Tally *)b)->count;
	return (first < second) - (first > second);
}

static int by_key(const void *a, const void *b) {
	const uint32_t first = ((const Tally *)a)->key, second = ((const Tally *)b)->key;
	return (first > second) - (first < second);
}

/* The piles are the labels that are followed by the most marks; but a pile may hold several, and
 * "disk" or "step" is followed by just one. */
static void learn_labels(const Tokens *tokens, int pegs, Layout *layout) {
	static Tallies labels;
	Marks marks = {.tokens = tokens, .drawing = &layout->drawing};
	const char *last_label = NULL;
	labels.count = 0;
	for (Mark mark; next_mark(&marks, &mark); last_label = mark.label.text) {
		Tally *const label = tally(&labels, mark.pile, 0);
		if (label && mark.label.text == last_label) label->varies = 1;
	}
	qsort(labels.all, (size_t)labels.count, sizeof(Tally), by_count);
	for (int i = 0; i < labels.count && layout->label_count < pegs; i++)
		if (labels.all[i].varies) layout->labels[layout->label_count++] = labels.all[i].key;
}

static int is_in_pile(const Layout *layout, const Mark *mark) {
	for (int i = 0; i < layout->label_count; i++)
		if (layout->labels[i] == mark->pile) return 1;
	return !has_labels(&layout->drawing);
}

/* A disk moves, which a base does not. It is in each picture once, and a peg or a gap more often.
 */
static void find_disks(const Tokens *tokens, const Layout *layout, Tallies *disks) {
	static Tallies values;
	Marks marks = {.tokens = tokens, .drawing = &layout->drawing};
	long pictures = INT32_MAX;
	values.count = disks->count = 0;
	for (Mark mark; next_mark(&marks, &mark);) {
		Tally *const value =
			is_in_pile(layout, &mark) ? tally(&values, mark.value, mark.pile) : NULL;
		if (value && !is_same_pile(&layout->drawing, value->first_met_with, mark.pile))
			value->varies = 1;
	}
	for (int i = 0; i < values.count; i++) {
		values.all[i].varies &= values.all[i].count >= 3;
		if (values.all[i].varies && values.all[i].count < pictures) pictures = values.all[i].count;
	}
	for (int i = 0; i < values.count; i++)
		if (values.all[i].varies && values.all[i].count <= pictures + pictures / 2)
			disks->all[disks->count++] = values.all[i];
	qsort(disks->all, (size_t)disks->count, sizeof(Tally), by_key);
}

/* ---- From picture to picture ---- */

typedef struct {
	uint32_t pile[MOST_DRAWN + 1]; /* of each disk */
	Name label[MOST_DRAWN + 1];
	int rises, falls; /* is a disk written before a larger one in its pile; before a smaller one? */
	uint32_t at;
	int has_leftovers; /* were marks passed over before it? */
} Picture;

/* 0 if the mark is no disk. */
static int disk_of(const Layout *layout, int disks, const Mark *mark) {
	if (mark->value < layout->least || !is_in_pile(layout, mark)) return 0;
	const uint32_t above = mark->value - layout->least;
	if (above % layout->stride != 0 || above / layout->stride >= (uint32_t)disks) return 0;
	const int rank = (int)(above / layout->stride);
	return layout->is_upside_down ? disks - rank : rank + 1;
}

static int next_picture(Marks *marks, const Layout *layout, int disks, Picture *picture) {
	int order[MOST_DRAWN], is_seen[MOST_DRAWN + 1] = {0}, count = 0;
	picture->has_leftovers = picture->rises = picture->falls = 0;
	for (Mark mark; count < disks;) {
		if (!next_mark(marks, &mark)) return 0;
		const int disk = disk_of(layout, disks, &mark);
		if (disk == 0) continue;
		if (is_seen[disk]) {
			memset(is_seen, 0, sizeof is_seen);
			count = 0;
			picture->has_leftovers = 1;
		}
		is_seen[disk] = 1;
		order[count++] = disk;
		picture->pile[disk] = mark.pile;
		picture->label[disk] = mark.label;
		picture->at = mark.at;
	}
	for (int i = 1; i < count; i++) {
		int k = i - 1;
		while (k >= 0 &&
			   !is_same_pile(&layout->drawing, picture->pile[order[k]], picture->pile[order[i]]))
			k--;
		picture->rises |= k >= 0 && order[k] < order[i];
		picture->falls |= k >= 0 && order[k] > order[i];
	}
	return 1;
}

typedef struct {
	uint32_t keys[MOST_PILES];
	Name labels[MOST_PILES];
	int count;
} Piles;

/* -1 if there are too many. */
static int pile_index(Piles *piles, const Layout *layout, uint32_t key, Name label) {
	for (int i = 0; i < piles->count; i++)
		if (is_same_pile(&layout->drawing, piles->keys[i], key)) return i;
	if (piles->count == MOST_PILES) return -1;
	piles->keys[piles->count] = key;
	piles->labels[piles->count] = label;
	return piles->count++;
}

/* Piles with no labels of their own are called A, B, C from the left. */
static void name_piles(const Piles *piles, Listing *listing) {
	int are_labelled = 1;
	for (int i = 0; i < piles->count; i++)
		for (int k = 0; k < i; k++) are_labelled &= !same_name(piles->labels[i], piles->labels[k]);
	for (int i = 0; i < piles->count; i++) {
		int place = 0;
		for (int k = 0; k < piles->count; k++) place += piles->keys[k] < piles->keys[i];
		listing->names[i] = are_labelled ? piles->labels[i] : (Name){&"ABCDEFGH"[place], 1};
	}
	listing->name_count = piles->count;
}

/* The picture before the first, if that is left out: the tower stands where the largest disk is. */
static Picture start_before(const Picture *first, const Layout *layout, int disks) {
	Picture start = *first;
	for (int disk = 1; disk < disks; disk++) {
		start.pile[disk] = first->pile[disks];
		start.label[disk] = first->label[disks];
	}
	if (disks == 1 && !layout->shows_start) {
		start.pile[1] = first->pile[1] > 1 ? 0 : UINT32_MAX;
		start.label[1] = (Name){"", 0};
	}
	return start;
}

Listing read_pictures(const Tokens *tokens, const Layout *layout, int disks, int *is_whole) {
	static Picture before, now;
	Marks marks = {.tokens = tokens, .drawing = &layout->drawing};
	Listing listing = {0};
	Piles piles = {.count = 0};
	int rises = 0, falls = 0;
	*is_whole = disks <= MOST_DRAWN;
	for (int is_first = 1; *is_whole && next_picture(&marks, layout, disks, &now); is_first = 0) {
		int moved = 0, changes = 0;
		if (is_first) before = start_before(&now, layout, disks);
		for (int disk = 1; disk <= disks; disk++) {
			if (is_same_pile(&layout->drawing, now.pile[disk], before.pile[disk])) continue;
			moved = disk;
			changes++;
		}
		*is_whole = changes <= 1 && (is_first || !now.has_leftovers);
		if (changes != 1 || !*is_whole) continue;
		const int from = pile_index(&piles, layout, before.pile[moved], before.label[moved]);
		const int to = pile_index(&piles, layout, now.pile[moved], now.label[moved]);
		Step *const step = add_step(&listing, from, to, now.at, now.at + 1);
		*is_whole = step != NULL;
		if (step) step->disk = moved;
		rises |= before.rises | now.rises;
		falls |= before.falls | now.falls;
		if (rises && falls && !listing.disordered) listing.disordered = listing.count;
		before = now;
	}
	name_piles(&piles, &listing);
	return listing;
}

int learn_layout(const Tokens *tokens, int pegs, Layout *layout) {
	static Tallies disks;
	static Picture first;
	if (pegs > MOST_PILES) return 0;
	layout->label_count = layout->is_upside_down = 0;
	if (has_labels(&layout->drawing)) learn_labels(tokens, pegs, layout);
	find_disks(tokens, layout, &disks);
	if (disks.count < 2 || disks.count > MOST_DRAWN) return 0;
	layout->disks = disks.count;
	layout->least = disks.all[0].key;
	layout->stride = disks.all[1].key - disks.all[0].key;
	Marks marks = {.tokens = tokens, .drawing = &layout->drawing};
	if (!next_picture(&marks, layout, layout->disks, &first)) return 0;
	layout->shows_start = is_same_pile(&layout->drawing, first.pile[1], first.pile[layout->disks]);
	return 1;
}
