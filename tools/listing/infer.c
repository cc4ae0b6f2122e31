/* Works out how a listing words its moves, from what varies between its lines and what does not.
 *
 * A few lines are taken as models. Each way to pick two places in a model as the pegs, the source
 * first, gives a pattern: its other numbers are fields too, and the rest is fixed. The pattern that
 * reads the most moves wins, and among those the one whose moves stay legal the longest. */
#include <stdlib.h>
#include <string.h>

#include "listing.h"

enum { SAMPLE_LINES = 80, MODELS = 7, MOST_TOKENS = 80, PHRASE_TOKENS = 4 };

/* What a reading is worth. The first score that differs decides. */
enum { VARIED, MOVES, LEGAL, FEW_NAMES, SHORT_NAMES, SCORES };

typedef struct {
	Format format;
	long score[SCORES];
	int linked, unbroken; /* is any peg both left and reached? is there no stray line? */
	long count, sound; /* the moves, and how many come before the first fault */
} Reading;

typedef struct {
	Text text; /* the first lines of the listing */
	Hints hints;
	Name lines[SAMPLE_LINES]; /* without white space round them */
	int line_count;
} Sample;

/* ---- Weighing a format ---- */

/* Does a number count the moves, or their lines, from 0 or from 1? */
static int counts_moves(const Listing *listing, int shape, int field) {
	int possible = listing->count >= 3 ? 15 : 0;
	for (long i = 0; i < listing->count; i++) {
		const Move *const move = &listing->moves[i];
		if (move->shape != shape) continue;
		const long by_move = move->numbers[field] - i;
		const long by_line = move->numbers[field] - (move->line - listing->moves[0].line);
		possible &=
			(by_move == 0) | (by_move == 1) << 1 | (by_line == 0) << 2 | (by_line == 1) << 3;
	}
	return possible != 0;
}

static int repeats_field(const Listing *listing, int shape, int field, int other) {
	for (const Move *move = listing->moves; move < listing->moves + listing->count; move++)
		if (move->shape == shape && move->numbers[field] != move->numbers[other]) return 0;
	return 1;
}

/* A program that numbers its moves does so in every shape of line. */
static int has_counter(const Listing *listing) {
	int counted[MOST_SHAPES] = {0};
	for (const Move *move = listing->moves; move < listing->moves + listing->count; move++) {
		for (int field = 0; !counted[move->shape] && field < move->count; field++)
			counted[move->shape] = counts_moves(listing, move->shape, field);
		if (!counted[move->shape]) return 0;
	}
	return 1;
}

/* No number is passed over: one that does not count the moves has to be the disk, and a further
 * one the disk that it lands on. */
static void give_roles(Format *format, const Listing *listing) {
	const int numbered = has_counter(listing);
	for (int shape = 0; shape < format->shapes; shape++) {
		int field = 0, disk_field = -1;
		for (char *at = strchr(format->patterns[shape], '%'); at; at = strchr(at + 1, '%')) {
			if (!strchr("dna", *++at)) continue;
			*at =
				(char)(numbered && counts_moves(listing, shape, field)                      ? 'n'
					   : disk_field < 0 || repeats_field(listing, shape, field, disk_field) ? 'd'
																							: 'a');
			if (*at == 'd') disk_field = field;
			field++;
		}
	}
}

/* A real peg is both left and reached. */
static int is_linked(const Listing *listing) {
	for (long i = 0; i < listing->count; i++)
		for (long k = 0; k < listing->count; k++)
			if (k != i && same_name(listing->moves[i].from, listing->moves[k].to)) return 1;
	return 0;
}

static void weigh(const Sample *sample, Reading *reading) {
	Format *const format = &reading->format;
	Listing listing = read_listing(&sample->text, format);
	memset(reading->score, 0, sizeof reading->score);
	reading->count = listing.count;
	reading->sound = 0;
	if (listing.count > 0 && !format->stated) {
		give_roles(format, &listing);
		free(listing.moves);
		listing = read_listing(&sample->text, format);
	}
	if (listing.count > 0) {
		static Board board;
		Name names[MOST_PEGS];
		char why[WHY_ROOM];
		const int name_count = add_names(names, 0, &listing);
		set_up(&listing, format, &sample->hints, &board);
		reading->linked = is_linked(&listing);
		reading->unbroken = listing.stray_line == 0;
		reading->score[VARIED] = name_count >= 3;
		reading->score[LEGAL] = play_all(&board, listing.moves, listing.count, why);
		reading->score[FEW_NAMES] = -name_count;
		for (long i = 0; i < listing.count; i++)
			reading->score[MOVES] += !same_name(listing.moves[i].from, listing.moves[i].to);
		for (int i = 0; i < name_count; i++) reading->score[SHORT_NAMES] -= (long)names[i].length;
		reading->sound = reading->score[LEGAL] < listing.before_stray ? reading->score[LEGAL]
																	  : listing.before_stray;
	}
	free(listing.moves);
}

/* Of two equal readings the newer wins: it has the pegs later in the line. */
static int is_as_good(const Reading *newer, const Reading *best) {
	for (int i = 0; i < SCORES; i++)
		if (newer->score[i] != best->score[i])
			return newer->score[i] > best->score[i] || best->count == 0;
	return 1;
}

/* ---- Patterns from a model line ---- */

static int split_line(Name line, NameKind kind, Name *tokens) {
	const char *const end = line.text + line.length;
	int count = 0;
	for (const char *at = line.text; at < end;) {
		const size_t length = token_length(at, end, kind);
		if (count == MOST_TOKENS || *at == '\0') return 0;
		if (!is_blank(*at)) tokens[count++] = (Name){at, length};
		at += length;
	}
	return count;
}

static int make_pattern(Name line, Name from, Name to, char pattern[PATTERN_ROOM]) {
	const char *const end = line.text + line.length;
	size_t length = 0;
	for (const char *at = line.text; at < end && length + 3 < PATTERN_ROOM;) {
		const char field = (char)(at == from.text ? 'f'
								  : at == to.text ? 't'
								  : is_digit(*at) ? 'd'
												  : 0);
		if (field || *at == '%') pattern[length++] = '%';
		pattern[length++] = (char)(field ? field : is_blank(*at) ? ' ' : *at);
		at += field == 'f'   ? from.length
			  : field == 't' ? to.length
			  : field        ? token_length(at, end, ONE_WORD)
							 : 1;
	}
	pattern[length] = '\0';
	return length + 3 < PATTERN_ROOM && !pattern_fault(pattern);
}

/* 0: a number; 1: a word or another character; 2: an ASCII sign; 3: one that arrows are made of. */
static int class_of(Name name) {
	const unsigned char first = (unsigned char)*name.text;
	if (is_digit(*name.text)) return 0;
	if (first >= 0x80 || is_letter(*name.text)) return 1;
	return strchr("-=>:", first) ? 3 : 2;
}

/* Every run of tokens that can be a name. Returns how many there are. */
static int list_names(Name line, NameKind kind, Name *names) {
	Name tokens[MOST_TOKENS];
	const int token_count = split_line(line, kind, tokens);
	int count = 0;
	for (int first = 0; first < token_count; first++) {
		for (int last = first;
			 last < token_count && last - first < (kind == PHRASE ? PHRASE_TOKENS : 1); last++) {
			if (class_of(tokens[last]) > (kind == PHRASE ? 1 : 2)) break;
			names[count++] =
				(Name){tokens[first].text,
					   (size_t)(tokens[last].text - tokens[first].text) + tokens[last].length};
		}
	}
	return count;
}

static long count_fitting(const Sample *sample, const char *pattern, NameKind kind) {
	long count = 0;
	for (const Name *line = sample->lines; line < sample->lines + sample->line_count; line++) {
		Move move;
		count += match_move(pattern, kind, line->text, line->text + line->length, 1, &move) != NULL;
	}
	return count;
}

static int is_known(Name name, const Name *known, int count) {
	return count == 0 || is_among(name, known, count);
}

/* In a single move nothing varies. Then only two numbers are sure to be pegs, or two characters
 * that stand apart, and only once, among the line's tokens. */
static int stand_out(Name from, Name to, const Name *tokens, int count) {
	int times = 0;
	for (int i = 0; i < count; i++) times += same_name(tokens[i], from) + same_name(tokens[i], to);
	if (class_of(from) != class_of(to)) return 0;
	return class_of(from) == 0 || (times == 2 && from.text + from.length < to.text &&
								   character_length(from.text, from.length) == from.length &&
								   character_length(to.text, to.length) == to.length);
}

/* In "rod A" and "rod B" the word that both have is no part of the names. */
static int share_an_end(Name a, Name b) {
	const size_t first = token_length(a.text, a.text + a.length, PHRASE);
	const size_t other = token_length(b.text, b.text + b.length, PHRASE);
	size_t last = 0;
	for (size_t at = 0; at < a.length; at += last)
		last = token_length(a.text + at, a.text + a.length, PHRASE);
	if (first == a.length || other == b.length) return 0;
	return same_name((Name){a.text, first}, (Name){b.text, other}) ||
		   (last < b.length && !memcmp(a.text + a.length - last, b.text + b.length - last, last));
}

/* Tries each pattern of a model as one more shape of `base`. If any names are `known`, the model
 * must use two of them; or one, if they are numbers. */
static void try_model(const Sample *sample, Name line, const Format *base, const Name *known,
					  int known_count, Reading *best) {
	static Reading reading;
	Name names[MOST_TOKENS * PHRASE_TOKENS];
	const int count = list_names(line, base->kind, names);
	for (int pair = 0; pair < count * count; pair++) {
		const Name from = names[pair / count], to = names[pair % count];
		char pattern[PATTERN_ROOM];
		if (from.text + from.length > to.text || same_name(from, to) ||
			(class_of(from) == 0) != (class_of(to) == 0))
			continue;
		if (base->kind == PHRASE && known_count == 0 && share_an_end(from, to)) continue;
		const int known_names =
			is_known(from, known, known_count) + is_known(to, known, known_count);
		if (known_names < (class_of(from) == 0 ? 1 : 2) || !make_pattern(line, from, to, pattern))
			continue;
		if (base->shapes == 0 && best->score[VARIED] &&
			count_fitting(sample, pattern, base->kind) + 1 < best->score[MOVES])
			continue;
		reading.format = *base;
		memcpy(reading.format.patterns[reading.format.shapes++], pattern, PATTERN_ROOM);
		weigh(sample, &reading);
		const int is_sure =
			reading.linked || (base->kind == ONE_WORD && stand_out(from, to, names, count));
		if (is_sure && reading.count > 0 && is_as_good(&reading, best)) *best = reading;
	}
}

/* ---- Choosing ---- */

/* A line between the moves that names two pegs is a move of another shape. Before or after them it
 * may be a heading, and counts as a move only if it names no new peg and all is then legal. */
static int add_shape(const Sample *sample, Reading *best) {
	static Reading more;
	Name known[MOST_PEGS];
	const Listing listing = read_listing(&sample->text, &best->format);
	const int known_count = add_names(known, 0, &listing);
	int added = 0;
	for (long i = 0, next = 0; i < sample->line_count && !added; i++) {
		const Name line = sample->lines[i];
		const long number =
			(long)line_number(&sample->text, (size_t)(line.text - sample->text.bytes));
		if (next < listing.count && listing.moves[next].line == number) {
			next++;
			continue;
		}
		memset(more.score, 0, sizeof more.score);
		more.count = 0;
		try_model(sample, line, &best->format, known, known_count, &more);
		added = more.count > best->count &&
				((next > 0 && next < listing.count) ||
				 (more.sound == more.count && more.score[FEW_NAMES] == best->score[FEW_NAMES]));
	}
	if (added) *best = more;
	free(listing.moves);
	return added;
}

static void read_with_kind(const Sample *sample, const char *stated, NameKind kind, Reading *best) {
	static Format empty;
	empty.kind = kind;
	memset(best, 0, sizeof *best);
	if (stated) {
		best->format.kind = kind;
		best->format.stated = best->format.shapes = 1;
		snprintf(best->format.patterns[0], PATTERN_ROOM, "%s", stated);
		weigh(sample, best);
		return;
	}
	/* Neighbours are taken too, since disk 1 makes every second move. */
	for (int i = 0; i < sample->line_count; i++)
		if (sample->line_count <= 2 * MODELS ||
			i % (sample->line_count / 3) >= sample->line_count / 3 - 2)
			try_model(sample, sample->lines[i], &empty, NULL, 0, best);
	while (best->count > 0 && best->format.shapes < MOST_SHAPES && add_shape(sample, best))
		continue;
}

static void take_sample(const Text *text, const Hints *hints, Sample *sample) {
	size_t at = skip_blanks(text, 0);
	for (sample->line_count = 0; at < text->length && sample->line_count < SAMPLE_LINES;) {
		size_t end = line_end(text, at);
		sample->text = (Text){text->bytes, end};
		while (is_blank(text->bytes[end - 1])) end--;
		sample->lines[sample->line_count++] = (Name){text->bytes + at, end - at};
		at = skip_blanks(text, end);
	}
	/* A rule or a start could not help to tell readings apart, and a wrong reading may not fit it.
	 */
	sample->hints = (Hints){hints->disks, hints->pegs, NULL, hints->names, NULL, 1};
	if (hints->pegs > 26) sample->hints.pegs = 0;
}

int infer_format(const Text *text, const char *stated, const Hints *hints, Format *format) {
	static Sample sample;
	static Reading best, reading;
	take_sample(text, hints, &sample);
	best.count = best.sound = 0;
	for (NameKind kind = ONE_WORD; kind <= PHRASE && sample.line_count > 0; kind++) {
		read_with_kind(&sample, stated, kind, &reading);
		if (reading.count > 0 &&
			(best.count == 0 || (reading.sound > best.sound && reading.count >= best.count)))
			best = reading;
		const int is_plausible =
			best.sound == best.count || (best.format.shapes == 1 && best.sound >= 2 &&
										 best.unbroken && best.score[FEW_NAMES] == -3);
		if (is_plausible && best.count >= 3 && 2 * best.count > sample.line_count) break;
	}
	if (best.count == 0) return 0;
	*format = best.format;
	const Listing listing = read_listing(&sample.text, format);
	format->name_count = add_names(format->names, 0, &listing);
	free(listing.moves);
	return 1;
}
