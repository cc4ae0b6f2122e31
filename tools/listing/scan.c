/* Finds the moves in a text, once their format is chosen. */
#include <stdlib.h>
#include <string.h>

#include "listing.h"

enum { MOST_AFTER = 12, NUMBER_KEY = 1, CAPITAL_KEY };

/* ---- Tokens ---- */

/* In UTF-8 the arrows and the wide punctuation lie in three blocks. */
static int is_word_start(const unsigned char *at) {
	if (*at < 0x80) return is_letter((char)*at);
	return *at >= 0xC3 && *at != 0xE2 && *at != 0xEF && !(*at == 0xE3 && at[1] == 0x80);
}

static inline Token next_token(const char *at, const char *end, NameKind kind) {
	const char *const start = at;
	int breaks = 0;
	for (; at < end && is_blank(*at); at++) breaks |= *at == '\n' || *at == '\r';
	if (breaks || at == end) return (Token){{start, (size_t)(at - start)}, BREAK, 0};
	const char *next = at;
	uint32_t key = 2;
	if (kind == ONE_DIGIT && is_digit(*at)) return (Token){{at, 1}, NUMBER, NUMBER_KEY};
	while (next < end && is_digit(*next)) next++;
	if (next > at) {
		while (end - next >= 4 && *next == ',' && is_digit(next[1]) &&
			   token_length(next + 1, end, kind) == 3)
			next += 4; /* as in 1,000 */
		return (Token){{at, (size_t)(next - at)}, NUMBER, NUMBER_KEY};
	}
	/* Most words are ASCII, and this loop is where the time goes. */
	while (next < end && kind == ONE_WORD && is_letter(*next))
		key = key * 131 + (unsigned char)*next++;
	if (next > at && (next == end || !(*next & 0x80)))
		return (Token){
			{at, (size_t)(next - at)}, WORD, next == at + 1 && *at <= 'Z' ? CAPITAL_KEY : key};
	const TokenKind sort = is_word_start((const unsigned char *)at) ? WORD : SIGN;
	for (const char *const last = at + token_length(at, end, kind); next < last; next++)
		key = key * 131 + (unsigned char)*next;
	const size_t length = (size_t)(next - at);
	while (sort == SIGN && (size_t)(end - next) >= length && *next == *at &&
		   !memcmp(next, at, length))
		next += length;
	return (Token){{at, (size_t)(next - at)}, sort, key};
}

Token token_at(const char *at, const char *end, NameKind kind) {
	return next_token(at, end, kind);
}

int number_value(Token token) {
	int value = 0;
	for (size_t i = 0; i < token.name.length; i++) {
		if (value > 99999999) return -1;
		if (is_digit(token.name.text[i])) value = 10 * value + token.name.text[i] - '0';
	}
	return value;
}

static const char *end_of(Name name) {
	return name.text + name.length;
}

/* ---- Moves by their links ---- */

typedef struct {
	const Text *text;
	const Format *format;
	const char *end;
	char starts_name[256];
	Listing listing;
	Step pending; /* the numbers since the last move, or since the start of the line */
	uint32_t row;
	int moved, mentions; /* on this line: was there a move? how many more pegs are named? */
	int named[2]; /* the last two of those */
	int crowded; /* does some move's line name a third peg? */
	long strays[3][3], run; /* lines that name just two pegs, by those; how many in a row */
	long traced; /* lines with no move that name two pegs or more */
	const char *stray_at[3][3], *run_at;
} Scan;

int kind_of(Name name) {
	if (is_digit(*name.text)) return token_length(name.text, end_of(name), ONE_WORD) == name.length;
	return name.length == 1 && is_letter(*name.text) ? 2 + (*name.text >= 'a') : 0;
}

/* The peg's name that starts with this token, or an empty one. `known` gets its number, or -1
 * for a new one: pegs of one kind may have more of it. */
static Name name_at(const Scan *scan, Token token, int *known) {
	const Format *const format = scan->format;
	for (*known = 0; *known < format->name_count && token.kind != BREAK; ++*known) {
		const Name name = format->names[*known];
		if (*name.text != *token.name.text || name.length < token.name.length ||
			name.length > (size_t)(scan->end - token.name.text) ||
			(name.length > 1 && memcmp(name.text, token.name.text, name.length) != 0))
			continue;
		Token last = token;
		while (end_of(last.name) < token.name.text + name.length)
			last = next_token(end_of(last.name), scan->end, format->kind);
		if (end_of(last.name) == token.name.text + name.length)
			return (Name){token.name.text, name.length};
	}
	*known = -1;
	const int kind = token.kind == BREAK || splits_words(format->kind) ? 0 : kind_of(token.name);
	const int fits = kind && kind == kind_of(format->names[0]) && kind == kind_of(format->names[1]);
	return (Name){token.name.text, fits && token.name.length < 10 ? token.name.length : 0};
}

/* A number's column is told by its side of the move and by the token before it. */
static void add_label(Step *step, Token token, uint32_t before, uint32_t side) {
	if (step->label_count == LABELS) {
		memmove(step->labels, step->labels + 1, (LABELS - 1) * sizeof *step->labels);
		memmove(step->columns, step->columns + 1, --step->label_count);
	}
	step->columns[step->label_count] = (uint8_t)((before * 3 + side) % 251);
	step->labels[step->label_count++] = number_value(token);
}

/* Takes the move that starts with the name `from`, if one does. Returns where it ends. */
static const char *take_move(Scan *scan, Name from, const Link *link) {
	const NameKind kind = scan->format->kind;
	Step numbers = scan->pending;
	Token token = next_token(end_of(from), scan->end, kind);
	int known = 0, after = 0;
	for (int i = 0; i < link->length;
		 i++, token = next_token(end_of(token.name), scan->end, kind)) {
		if (token.key != link->keys[i]) return NULL;
		if (token.kind == NUMBER) add_label(&numbers, token, (uint32_t)i, 1);
	}
	const Name to = name_at(scan, token, &known);
	if (to.length == 0) return NULL;
	while (after < MOST_AFTER &&
		   (token = next_token(end_of(token.name), scan->end, kind)).kind != BREAK)
		after++;
	if (link->after >= 0 && after != link->after) return NULL;
	Step *const step = add_step(&scan->listing, from, to, (size_t)(from.text - scan->text->bytes),
								(size_t)(end_of(to) - scan->text->bytes));
	if (!step) return scan->end;
	step->row = scan->row;
	step->after = (uint8_t)after;
	step->label_count = numbers.label_count;
	memcpy(step->labels, numbers.labels, sizeof step->labels);
	memcpy(step->columns, numbers.columns, sizeof step->columns);
	scan->pending.label_count = 0;
	scan->moved = 1;
	return end_of(to);
}

/* The numbers after a line's last move are that move's. A line with no move may look like one. */
static void end_line(Scan *scan, const char *at) {
	const int by_numbers = kind_of(scan->format->names[0]) == 1;
	const int from = scan->named[0], to = scan->named[1];
	const int is_stray = !scan->moved && scan->mentions >= 2 && from != to && from >= 0 && to >= 0;
	Step *const last = scan->moved ? &scan->listing.steps[scan->listing.count - 1] : NULL;
	for (int i = 0; last && i < scan->pending.label_count && last->label_count < LABELS; i++) {
		last->columns[last->label_count] = (uint8_t)(scan->pending.columns[i] + 2);
		last->labels[last->label_count++] = scan->pending.labels[i];
	}
	scan->traced += is_stray && !by_numbers;
	scan->crowded |= scan->moved && scan->mentions > 0 && !by_numbers;
	if (is_stray && !by_numbers && scan->mentions == 2 && !scan->strays[from][to]++)
		scan->stray_at[from][to] = at;
	/* Numbers are in pictures too, so for them it takes three such lines in a row. */
	scan->run = is_stray && by_numbers ? scan->run + 1 : 0;
	if (scan->run == 3) scan->run_at = at;
	scan->moved = scan->mentions = scan->pending.label_count = 0;
	scan->row++;
}

static void scan_links(Scan *scan) {
	uint32_t before = 0;
	for (int i = 0; i < scan->format->name_count; i++)
		scan->starts_name[(unsigned char)*scan->format->names[i].text] = 1;
	for (const char *at = scan->text->bytes; at < scan->end;) {
		const Token token = next_token(at, scan->end, scan->format->kind);
		int known = 0;
		const int may_be_peg = token.name.length == 1 || token.kind == NUMBER ||
							   scan->starts_name[(unsigned char)*token.name.text];
		const Name name =
			may_be_peg && token.kind != BREAK ? name_at(scan, token, &known) : (Name){at, 0};
		const char *next = NULL;
		for (int i = 0; name.length > 0 && !next && i < scan->format->link_count; i++)
			next = take_move(scan, name, &scan->format->links[i]);
		if (!next && token.kind == NUMBER) add_label(&scan->pending, token, before, 0);
		if (!next && name.length > 0 && (known >= 0 || token.kind == NUMBER)) {
			scan->named[0] = scan->named[1];
			scan->named[1] = known < 3 ? known : -1;
			scan->mentions++;
		}
		if (token.kind == BREAK) end_line(scan, at);
		/* An empty line parts two listings too. */
		const char *const first = token.name.length > 1 && token.kind == BREAK
									  ? memchr(at, '\n', token.name.length)
									  : NULL;
		scan->row += first && memchr(first + 1, '\n', (size_t)(end_of(token.name) - first - 1));
		before = token.key;
		at = next ? next : end_of(name.length > 0 ? name : token.name);
	}
	end_line(scan, scan->end);
}

/* ---- How sure a reading is ---- */

/* Two pegs are named alone only in a heading or a closing line, as the start and the goal; or
 * once for each move of a solution, as in a trace of the calls. */
static void find_unread(const Scan *scan, Listing *listing) {
	long allowed = 2;
	if (listing->solved > 1 && scan->traced > 0 && scan->traced % listing->count == 0) return;
	for (long i = 0; i < listing->count; i++) allowed += 2L * listing->steps[i].restarts;
	const Name *const names = scan->format->names;
	const Name goal = listing->names[listing->steps[listing->count - 1].to];
	for (long i = 1; i < listing->count && scan->run_at; i++)
		if (listing->steps[i].row <= listing->steps[i - 1].row + 1) listing->unread = scan->run_at;
	for (int pair = 0; pair < 9; pair++) {
		const int from = pair / 3, to = pair % 3;
		const long lines = scan->strays[from][to];
		if (lines > allowed || (lines > 0 && !(same_name(names[from], listing->names[0]) &&
											   same_name(names[to], goal))))
			listing->unread = scan->stray_at[from][to];
	}
}

/* Numbers are pegs for sure only if the moves stand one to a line, evenly spaced. */
static int is_plain(const Scan *scan, const Listing *listing) {
	const Step *const steps = listing->steps;
	if (listing->solved > 1 || listing->legal >= 7) return 1;
	/* Any two words in each line would pass for one move, and so would "A B C" under a picture. */
	const int kind = kind_of(listing->names[0]);
	const Token next = next_token(scan->text->bytes + steps->at + 1, scan->end, ONE_WORD);
	const int is_label =
		kind > 1 && scan->format->links[0].length < 2 && kind_of(next.name) == kind;
	if (listing->count > 1 && listing->name_count < 3 && (!kind || is_label)) return 0;
	if (kind != 1) return !scan->crowded || listing->count == 1;
	for (long i = 1; i < listing->count; i++)
		if (steps[i].row - steps[i - 1].row != steps[1].row - steps[0].row ||
			steps[i].row == steps[i - 1].row)
			return 0;
	return listing->name_count <= 4 &&
		   listing->count >= (listing->count > 1 && steps[1].row - steps[0].row > 1 ? 6 : 3);
}

/* ---- Moves by a stated pattern ---- */

/* A line is a move if it fits whole; before the first move, also after a prompt. */
static Listing scan_pattern(const Text *text, const Format *format) {
	Listing listing = {0};
	uint32_t row = 0;
	for (size_t at = 0, end = 0; at < text->length; at = end + 1, row++) {
		end = line_end(text, at);
		Move move;
		int fits = 0;
		if (end - at > LONGEST_LINE) continue;
		for (; at < end && !fits;
			 at += token_length(text->bytes + at, text->bytes + end, ONE_WORD)) {
			fits = match_move(format->stated, format->kind, text->bytes + at, text->bytes + end, 1,
							  &move) != NULL;
			if (fits || listing.count > 0 || row > 100) break;
		}
		Step *const step = fits ? add_step(&listing, move.from, move.to, at, end) : NULL;
		if (step) step->disk = move.disk, step->row = row;
	}
	return listing;
}

Listing scan_moves(const Text *text, const Format *format) {
	static Scan scan;
	scan = (Scan){.text = text, .format = format, .end = text->bytes + text->length};
	if (format->stated) scan.listing = scan_pattern(text, format);
	if (!format->stated) scan_links(&scan);
	follow(&scan.listing, NULL, 0);
	Listing listing = scan.listing;
	listing.sure = listing.count > 0;
	if (listing.count == 0) return listing;
	if (!listing.solved) listing = without_asides(text, listing);
	if (format->stated) return listing;
	find_unread(&scan, &listing);
	listing.plain = is_plain(&scan, &listing);
	return listing;
}
