/* Chooses how to read the moves. A move is two pegs with a link between them. Every short run of
 * tokens in the first lines is tried as the link, and the pegs are what stands on both sides of it.
 * A reading that solves the puzzle wins; failing that, the one that finds the most moves. */
#include <stdlib.h>
#include <string.h>

#include "listing.h"

enum { SAMPLE_TOKENS = 1500, SAMPLE_BYTES = 1 << 15, PLACES = 64, NAME_TOKENS = 4, RIVALS = 24 };

/* What a reading is worth. The first score that differs decides. */
enum { SOLVES, PEGS, MOVES, LEGAL, SHORT_NAMES, SCORES };

typedef struct {
	Format format;
	long score[SCORES];
	int plain, is_whole;
	uint32_t mark; /* equal for readings that find the same moves */
	uint32_t row; /* where the first of them stands */
	int doubtful; /* is it of a kind that fits almost any text? Then it has to solve the puzzle. */
} Reading;

static struct {
	Text text;
	int is_cut; /* does the text go on? */
	Token tokens[SAMPLE_TOKENS + 1];
	int after[SAMPLE_TOKENS + 1]; /* how many tokens follow each on its line */
	int count;
} sample;

static void take_sample(const Text *text, NameKind kind) {
	const char *at = text->bytes;
	const char *const end = at + (text->length < SAMPLE_BYTES ? text->length : SAMPLE_BYTES);
	for (sample.count = 0; at < end && sample.count < SAMPLE_TOKENS; sample.count++) {
		sample.tokens[sample.count] = token_at(at, end, kind);
		at = sample.tokens[sample.count].name.text + sample.tokens[sample.count].name.length;
	}
	sample.text = (Text){text->bytes, (size_t)(at - text->bytes)};
	sample.is_cut = sample.text.length < text->length;
	if (sample.is_cut && line_start(text, sample.text.length) > sample.text.length / 2)
		sample.text.length = line_start(text, sample.text.length);
	sample.tokens[sample.count] = (Token){{at, 0}, BREAK, 0};
	for (int i = sample.count - 1; i >= 0; i--)
		sample.after[i] = sample.tokens[i + 1].kind == BREAK ? 0 : sample.after[i + 1] + 1;
}

/* ---- The pegs of a link ---- */

/* The signs that arrows and lists are made of are no pegs. */
static int may_be_peg(Token token) {
	return token.kind < SIGN || (token.kind == SIGN && !strchr("-=>:,[]()", *token.name.text));
}

/* Does the link start at this token, between two that could both be pegs? */
static int links_at(const Link *link, int place) {
	const Token *const tokens = sample.tokens + place;
	if (place + link->length >= sample.count) return 0;
	for (int i = 0; i < link->length; i++)
		if (tokens[i].key != link->keys[i]) return 0;
	const Token left = tokens[-1], right = tokens[link->length];
	return may_be_peg(left) && may_be_peg(right) &&
		   (left.kind == NUMBER) == (right.kind == NUMBER) &&
		   (link->after < 0 || link->after == sample.after[place + link->length]);
}

/* So many tokens from `first` on, if they are on one line. */
static Name run_of(int first, int length) {
	if (first < 0 || first + length > sample.count || sample.tokens[first].kind == BREAK ||
		sample.after[first] < length - 1)
		return (Name){NULL, 0};
	const Name start = sample.tokens[first].name, last = sample.tokens[first + length - 1].name;
	return (Name){start.text, (size_t)(last.text - start.text) + last.length};
}

typedef struct {
	Name name;
	int uses, linked;
} Peg;

/* The name on one side of the link at `place`: the shortest that stands on the other side of it
 * somewhere, or else one token. */
static Peg peg_beside(const int *places, int count, int length, int place, int right) {
	for (int size = 1; size <= NAME_TOKENS; size++) {
		const Name name = run_of(right ? place + length : place - size, size);
		for (int i = 0; i < count && name.length > 0 && name.length < NAME_ROOM; i++)
			if (same_name(name, run_of(right ? places[i] - size : places[i] + length, size)))
				return (Peg){name, 1, 1};
	}
	return (Peg){run_of(right ? place + length : place - 1, 1), 1, 0};
}

static int stands_out(Name name) {
	return is_digit(*name.text) || character_length(name.text, name.length) == name.length;
}

/* Takes the three names that are used most; with more pegs, any that is both left and reached.
 * Returns whether they look like pegs: one is both left and reached, or they are three of a kind.
 */
static int find_pegs(const int *places, int count, const Hints *hints, Format *format) {
	Peg pegs[2 * PLACES];
	int known = 0, linked = 0;
	for (int i = 0; i < 2 * count; i++) {
		const Peg peg = peg_beside(places, count, format->links[0].length, places[i / 2], i % 2);
		int k = 0;
		while (k < known && !same_name(pegs[k].name, peg.name)) k++;
		if (k == known && peg.name.length < NAME_ROOM) pegs[known++] = peg, pegs[k].uses = 0;
		if (k < known) pegs[k].uses++;
		for (; k > 0 && k < known && pegs[k].uses > pegs[k - 1].uses; k--) {
			const Peg less = pegs[k - 1];
			pegs[k - 1] = pegs[k];
			pegs[k] = less;
		}
	}
	for (int k = 0; k < known && format->name_count < MOST_PEGS; k++) {
		if (k >= 3 && (!pegs[k].linked || hints->pegs == 3 || splits_words(format->kind))) continue;
		format->names[format->name_count++] = pegs[k].name;
		linked |= pegs[k].linked;
	}
	if (known == 0) return 0;
	const int kind = kind_of(format->names[0]);
	return linked || (format->name_count == 3 && kind && kind == kind_of(format->names[1]) &&
					  kind == kind_of(format->names[2]));
}

/* ---- Weighing ---- */

static void weigh(Reading *reading) {
	const Listing listing = scan_moves(&sample.text, &reading->format);
	reading->score[MOVES] = reading->score[SHORT_NAMES] = reading->mark = 0;
	for (const Step *step = listing.steps; step < listing.steps + listing.count; step++) {
		reading->score[MOVES] += step->from != step->to;
		reading->mark = reading->mark * 131 + step->from * 11U + step->to;
	}
	for (int i = 0; i < listing.name_count; i++)
		reading->score[SHORT_NAMES] -=
			(long)listing.names[i].length +
			(token_at(listing.names[i].text, listing.names[i].text + 1, ONE_WORD).kind == SIGN);
	reading->score[LEGAL] = listing.legal;
	reading->plain = listing.plain;
	reading->row = listing.count > 0 ? listing.steps[0].row : 0;
	reading->is_whole = listing.solved > 1 ||
						(sample.is_cut && listing.legal == listing.count &&
						 (!reading->doubtful || (listing.name_count == 3 && listing.count >= 15)));
	/* Three moves can be picked from a longer text by chance. */
	reading->score[SOLVES] = reading->is_whole && listing.count >= 7;
	free(listing.steps);
}

/* Of two equal readings the newer is better: it has the pegs later in the line. */
static int is_better(const Reading *newer, const Reading *older) {
	for (int i = 0; i < SCORES; i++)
		if (newer->score[i] != older->score[i]) return newer->score[i] > older->score[i];
	return 1;
}

/* The best readings, best first. Of those that find the same moves in one place, one is kept. */
static Reading rivals[RIVALS + 1];
static int rival_count;

static void rank(const Reading *reading) {
	int at = rival_count;
	for (int i = 0; i < rival_count && reading->score[MOVES] >= 3; i++)
		if (rivals[i].mark == reading->mark && rivals[i].row == reading->row &&
			!memcmp(rivals[i].score, reading->score, sizeof reading->score) &&
			rivals[i].doubtful <= reading->doubtful)
			return;
	for (; at > 0 && is_better(reading, &rivals[at - 1]); at--) rivals[at] = rivals[at - 1];
	rivals[at] = *reading;
	rival_count += rival_count < RIVALS;
}

/* Tries the link that starts at a token, unless it came before. */
static void try_link(int first, int length, int anchored, NameKind kind, const Hints *hints) {
	static Reading reading;
	Link link = {{0}, length, anchored ? sample.after[first + length] : -1};
	int places[PLACES], count = 0, doubtful = splits_words(kind) || (length == 0 && !anchored);
	for (int i = 0; i < length; i++) doubtful |= !(link.keys[i] = sample.tokens[first + i].key);
	if (link.after > 10 || !links_at(&link, first)) return;
	for (int place = 1; place < sample.count && count < PLACES; place++) {
		if (!links_at(&link, place)) continue;
		if (place < first) return;
		places[count++] = place;
	}
	if (count < 3 && (doubtful || sample.count > 400)) return;
	reading = (Reading){{NULL, kind, {link}, 1, {{NULL, 0}}, 0}, {0}, 0, 0, 0, 0, doubtful};
	reading.score[PEGS] = find_pegs(places, count, hints, &reading.format);
	const Name *const names = reading.format.names;
	/* Where nothing varies, only two numbers or two single characters can be the pegs. */
	if (reading.format.name_count < 2 ||
		(!reading.score[PEGS] && !(stands_out(names[0]) && stands_out(names[1]))))
		return;
	weigh(&reading);
	/* The letters of "solve, leave" hold the three moves of two disks. */
	if (splits_words(kind) ? reading.score[SOLVES]
						   : reading.score[MOVES] > 0 && (!doubtful || reading.is_whole))
		rank(&reading);
}

/* Disk 1, or a second listing, may have a link of its own. It is added if the moves then go
 * further. */
static void add_links(Reading *best) {
	static Reading more;
	const Reading first = *best;
	for (int i = 0; i < rival_count && best->format.link_count < MOST_LINKS; i++) {
		more = *best;
		more.format.links[more.format.link_count++] = rivals[i].format.links[0];
		weigh(&more);
		if (!rivals[i].doubtful && more.score[LEGAL] > best->score[LEGAL] &&
			more.score[MOVES] > best->score[MOVES] && more.score[SOLVES] >= first.score[SOLVES] &&
			(more.score[SOLVES] || more.score[LEGAL] >= 3))
			*best = more;
	}
}

/* A doubtful reading gives way to any other that finds as many moves. */
static void choose_rival(Reading *best) {
	static Reading other;
	int first = 0;
	for (int i = rival_count - 1; i > 0 && rivals[0].doubtful; i--)
		if (!rivals[i].doubtful && rivals[i].score[PEGS] &&
			rivals[i].score[MOVES] >= rivals[0].score[MOVES])
			first = i;
	*best = rivals[first];
	add_links(best);
	for (int i = first + 1; i < rival_count && i < RIVALS / 2 && !best->score[SOLVES]; i++) {
		other = rivals[i];
		if (!other.doubtful) add_links(&other);
		if (other.score[SOLVES] && !other.doubtful && other.score[MOVES] >= best->score[MOVES])
			*best = other;
	}
}

/* A stated pattern leaves open only how much text a name takes. */
static int choose_kind(const Text *text, const char *stated, Format *format) {
	static Reading reading;
	take_sample(text, ONE_WORD);
	for (NameKind kind = ONE_WORD; kind <= PHRASE; kind++) {
		reading = (Reading){.format = {.stated = stated, .kind = kind}};
		weigh(&reading);
		/* A looser kind must find more than a heading and a closing line. */
		if (kind != ONE_WORD && reading.score[MOVES] > 2) reading.score[MOVES] -= 2;
		rank(&reading);
	}
	*format = rivals[0].format;
	return 2;
}

int choose_format(const Text *text, const Hints *hints, Format *format) {
	static Reading best;
	rival_count = 0;
	if (hints->stated) return choose_kind(text, hints->stated, format);
	/* Then each letter is a token, for "ac ab cb"; and then each digit, for "1-31-23-2". */
	for (NameKind kind = ONE_WORD; kind <= ONE_DIGIT; kind++) {
		take_sample(text, kind);
		for (int first = 1; first < sample.count; first++)
			for (int i = 0; i <= 2 * LINK_ROOM + 1 && first + i / 2 < sample.count; i++)
				try_link(first, i / 2, i % 2, kind, hints);
		if (rival_count == 0) continue;
		choose_rival(&best);
		if (best.score[SOLVES] && !best.doubtful) break;
	}
	if (rival_count == 0) return 0;
	*format = best.format;
	if (best.score[SOLVES]) return 2;
	if (!best.plain) return 1;
	for (const Reading *rival = rivals; rival < rivals + rival_count; rival++) {
		const long more = rival->score[MOVES] - best.score[MOVES];
		if (rival->mark != best.mark && rival->score[PEGS] >= best.score[PEGS] &&
			(more > 0 || (more == 0 && rival->score[LEGAL] >= best.score[LEGAL])))
			return 1;
	}
	const Name name = format->names[0];
	const TokenKind sort = token_at(name.text, name.text + name.length, ONE_WORD).kind;
	return 1 + (sort != SIGN && (best.score[PEGS] || (sort == WORD && name.length == 1)));
}
