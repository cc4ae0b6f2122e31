/* Finds the lines that are moves, once their format is known. */
#include "listing.h"

#include <stdlib.h>
#include <string.h>

Text without_colours(Text text) {
	size_t kept = 0;
	for (size_t at = 0; at < text.length; at++) {
		const int starts = text.bytes[at] == '\033' && text.bytes[at + 1] == '[';
		const size_t end = starts ? at + 2 + strspn(text.bytes + at + 2, "0123456789;") : at;
		if (starts && text.bytes[end] == 'm') {
			at = end;
		} else {
			text.bytes[kept++] = text.bytes[at];
		}
	}
	text.bytes[kept] = '\0';
	return (Text){text.bytes, kept};
}

int is_among(Name name, const Name *names, int count) {
	for (int i = 0; i < count; i++)
		if (same_name(name, names[i])) return 1;
	return 0;
}

int add_names(Name *names, int count, const Listing *listing) {
	for (long i = 0; i < 2 * listing->count && count < MOST_PEGS; i++) {
		const Name name = i % 2 ? listing->moves[i / 2].to : listing->moves[i / 2].from;
		if (!is_among(name, names, count)) names[count++] = name;
	}
	return count;
}

static int fits(const Format *format, const char *at, const char *end, Move *move) {
	for (move->shape = 0; move->shape < format->shapes; move->shape++)
		if (match_move(format->patterns[move->shape], format->kind, at, end, 1, move)) return 1;
	return 0;
}

/* Is a name known, or used by another move than this one, which may be NULL? */
static int recurs(Name name, const Format *format, const Listing *listing, const Move *own) {
	for (const Move *move = listing->moves; move < listing->moves + listing->count; move++)
		if (move != own && (same_name(name, move->from) || same_name(name, move->to))) return 1;
	return is_among(name, format->names, format->name_count);
}

/* A heading or a closing line may fit the pattern, as "Problem solved" fits "%f %t". */
static int is_chance(const Move *move, const Format *format, const Listing *listing) {
	if (listing->count == 1 && format->name_count == 0) return 0;
	const int known =
		recurs(move->from, format, listing, move) + recurs(move->to, format, listing, move);
	return known < (format->kind == PHRASE ? 2 : 1);
}

static void append(Listing *listing, const Move *move) {
	if ((listing->count & (listing->count + 1)) == 0 ||
		!listing->moves) /* full at 0, 1, 3, 7, ... */
		listing->moves = resized(listing->moves, (2 * (size_t)listing->count + 2) * sizeof *move);
	listing->moves[listing->count++] = *move;
}

static void drop_chance_lines(const Format *format, Listing *listing) {
	while (listing->count > 0 && is_chance(&listing->moves[listing->count - 1], format, listing))
		listing->count--;
	while (listing->count > 0 && is_chance(listing->moves, format, listing))
		memmove(listing->moves, listing->moves + 1, (size_t)--listing->count * sizeof(Move));
}

/* Does a line end in a move between known pegs? */
static int ends_in_move(const Format *format, const Listing *listing, const char *at,
						const char *end, Move *move) {
	if (end - at > PATTERN_ROOM) at = end - PATTERN_ROOM;
	for (; at < end; at += is_digit(*at) ? token_length(at, end, ONE_WORD) : 1)
		if (fits(format, at, end, move) && recurs(move->from, format, listing, NULL) &&
			recurs(move->to, format, listing, NULL))
			return 1;
	return 0;
}

/* A heading such as "3 disks, A -> C" ends like a move too. It names the start and the goal, and
 * all the 2^n - 1 moves of a tower follow it. */
static int is_heading(const Move *move, const Listing *listing) {
	return move->disk != 1 && listing->count > 0 && (listing->count & (listing->count + 1)) == 0 &&
		   same_name(move->from, listing->moves[0].from) &&
		   same_name(move->to, listing->moves[listing->count - 1].to);
}

/* A prompt with no newline runs into the first move. */
static void add_prompted_move(const Text *text, const Format *format, Listing *listing) {
	Move move;
	Move found = {{NULL, 0}, {NULL, 0}, 0, 0, {0}, 0, 0, 0};
	int line = 1;
	for (size_t at = 0; at < text->length && (listing->count == 0 || line < listing->moves[0].line);
		 line++) {
		const size_t end = line_end(text, at);
		if (ends_in_move(format, listing, text->bytes + at, text->bytes + end, &move)) {
			found = move;
			found.line = line;
		} else if (listing->count > 0 && skip_blanks(text, at) < end) {
			found.line = 0;
		}
		at = end + 1;
	}
	if (found.line == 0 || is_heading(&found, listing)) return;
	listing->moves = resized(listing->moves, ((size_t)listing->count + 1) * sizeof found);
	memmove(listing->moves + 1, listing->moves, (size_t)listing->count++ * sizeof found);
	listing->moves[0] = found;
}

/* Other lines between two moves are a fault, unless they stand between every two. */
static void find_stray_line(const Text *text, const Format *format, Listing *listing) {
	long gaps = 0, next = 0, counted = 0;
	listing->before_stray = listing->count;
	long line = 1;
	for (size_t at = 0; at < text->length; at = line_end(text, at) + 1, line++) {
		const size_t end = line_end(text, at);
		const size_t start = at + strspn(text->bytes + at, " \t");
		if (next < listing->count && line == listing->moves[next].line) {
			next++;
		} else if (start < end && next == listing->count) {
			listing->ends_in_number = start + strspn(text->bytes + start, "0123456789 ") == end;
			break;
		} else if (start < end && next > counted) {
			if (gaps++ == 0) listing->stray_line = line, listing->before_stray = next;
			counted = next;
		}
	}
	if (format->stated || (gaps > 1 && gaps == listing->count - 1))
		listing->stray_line = 0, listing->before_stray = listing->count;
}

Listing read_listing(const Text *text, const Format *format) {
	Listing listing = {NULL, 0, 0, 0, 0};
	Move move;
	move.line = 1;
	for (size_t at = 0; at < text->length; move.line++) {
		const size_t end = line_end(text, at);
		if (end - at < 2 * PATTERN_ROOM && fits(format, text->bytes + at, text->bytes + end, &move))
			append(&listing, &move);
		at = end + 1;
	}
	drop_chance_lines(format, &listing);
	add_prompted_move(text, format, &listing);
	find_stray_line(text, format, &listing);
	return listing;
}
