#include "moves.h"

#include <stdlib.h>

#include "words.h"

static int is_in_pair(const Tokens *tokens, long index) {
	if (is_kind(tokens, index - 1, WORD)) index--;
	return !is_kind(tokens, index - 1, WORD) && is_kind(tokens, index + 1, WORD) &&
		   !is_kind(tokens, index + 2, WORD);
}

int is_cell(const Alphabet *alphabet, const Tokens *tokens, long index) {
	const Token *const token = &tokens->all[index];
	if (token->kind == NUMBER) return alphabet->has_numbers;
	if (token->kind != WORD) return 0;
	const char first = tokens->bytes[token->at];
	if (alphabet->letters == CAPITALS) return token->length == 1 && first <= 'Z';
	if (alphabet->letters == SMALL_LETTERS) return token->length == 1 && first >= 'a';
	if (alphabet->letters == SMALL_PAIRS) return first >= 'a' && is_in_pair(tokens, index);
	for (int i = 0; i < alphabet->word_count; i++)
		if (alphabet->words[i] == token->key) return 1;
	return 0;
}

Cells cells_of(const Tokens *tokens, const Alphabet *alphabet) {
	const size_t room = (size_t)tokens->count * sizeof(uint32_t);
	Cells cells = {tokens, resized(NULL, room), resized(NULL, room), 0};
	uint32_t line = 0;
	for (long index = 0; index < tokens->count; index++) {
		line += tokens->all[index].kind == BREAK;
		if (!is_cell(alphabet, tokens, index)) continue;
		cells.token[cells.count] = (uint32_t)index;
		cells.line[cells.count++] = line;
	}
	return cells;
}

void free_cells(Cells *cells) {
	free(cells->token);
	free(cells->line);
}

/* ---- Moves that name no source ---- */

/* The first two pegs to be reached are not the tower's, so the third is. */
static int reached_peg(Listing *listing, Name name) {
	if (listing->name_count == 3 && listing->names[0].length == 0 &&
		!same_name(name, listing->names[1]) && !same_name(name, listing->names[2]))
		listing->names[0] = name;
	return index_of_name(listing, name);
}

/* Follows the disks, and so finds the peg that each move leaves. */
static Listing with_sources(Listing given, const Wording *wording) {
	static const Name letters[3] = {{"A", 1}, {"B", 1}, {"C", 1}};
	uint8_t peg_of[MOST_DISKS + 1] = {0};
	Listing listing = {0};
	if (wording->cells_mean == DISK_AND_PEG) listing.names[listing.name_count++] = wording->start;
	for (int i = 0; i < 3 && wording->cells_mean == DISK_AND_WAY; i++)
		index_of_name(&listing, letters[i]);
	for (long i = 0; i < given.count; i++) {
		const Move move = move_of(&given, i);
		const long disk = is_digit(*move.from.text) ? strtol(move.from.text, NULL, 10) : 0;
		if (disk < 1 || disk > MOST_DISKS) continue;
		const int turn = given.steps[i].to == given.steps[given.count - 1].to ? 1 : 2;
		const int to = wording->cells_mean == DISK_AND_WAY ? (peg_of[disk] + turn) % 3
														   : reached_peg(&listing, move.to);
		Step *const step =
			add_step(&listing, peg_of[disk], to, given.steps[i].at, given.steps[i].end);
		if (!step) continue;
		step->disk = (int)disk;
		peg_of[disk] = (uint8_t)to;
	}
	free_listing(&given);
	return listing;
}

/* ---- Moves by their anchor ---- */

static int is_anchor(const Wording *wording, const Token *token) {
	return token->key == wording->anchor.key && token->kind == wording->anchor.kind;
}

Listing read_moves(const Cells *cells, const Wording *wording) {
	enum { FARTHEST = 48 }; /* tokens from the anchor; a pile of 16 disks may stand between */
	const Tokens *const tokens = cells->tokens;
	Listing listing = {0};
	long next_cell = 0, unused = 0;
	uint32_t line = 0;
	for (long index = 0; index < tokens->count; index++) {
		const uint32_t own_line = line;
		line += tokens->all[index].kind == BREAK;
		if (!is_anchor(wording, &tokens->all[index])) continue;
		while (next_cell < cells->count && cells->token[next_cell] < index) next_cell++;
		const long first = next_cell + wording->first, second = next_cell + wording->second;
		if (first < unused || second >= cells->count || cells->line[second] != own_line ||
			cells->line[first] + (uint32_t)wording->spans_lines != own_line)
			continue;
		if (index - (long)cells->token[first] > FARTHEST ||
			(long)cells->token[second] - index > FARTHEST)
			continue;
		const Name from = name_of(tokens, cells->token[first]);
		const Name to = name_of(tokens, cells->token[second]);
		const int from_index = index_of_name(&listing, from);
		add_step(&listing, from_index, index_of_name(&listing, to),
				 (size_t)(from.text - tokens->bytes),
				 (size_t)(to.text - tokens->bytes) + to.length);
		unused = second + 1;
	}
	return wording->cells_mean == TWO_PEGS ? listing : with_sources(listing, wording);
}

/* ---- A move's line ---- */

/* The first token from `index` on that ends after the byte `at`. */
static long walk_to(const Tokens *tokens, long index, size_t at) {
	const Token *const all = tokens->all;
	while (
		index + 1 < tokens->count &&
		(all[index].kind == BREAK ? all[index].at < at : all[index].at + all[index].length <= at))
		index++;
	return index;
}

/* `limit` is the first token that no earlier move has taken. */
static Row row_from(const Tokens *tokens, const Listing *listing, long index, long limit) {
	const Step *const step = &listing->steps[index];
	const size_t next_at = index + 1 < listing->count ? step[1].at : SIZE_MAX;
	Row row;
	row.first = walk_to(tokens, limit > 0 ? limit - 1 : 0, step->at);
	row.second = walk_to(tokens, row.first, step->end - 1);
	row.start = row.first;
	while (row.start > limit && tokens->all[row.start - 1].kind != BREAK) row.start--;
	row.end = row.second;
	while (tokens->all[row.end].kind != BREAK && tokens->all[row.end].at < next_at) row.end++;
	/* What stands between two moves on one line belongs to the second. */
	if (tokens->all[row.end].kind != BREAK) row.end = row.second + 1;
	return row;
}

Row row_of(const Tokens *tokens, const Listing *listing, long index) {
	const long limit = index > 0 ? token_at(tokens, listing->steps[index - 1].end - 1) + 1 : 0;
	return row_from(tokens, listing, index, limit);
}

Row next_row(const Tokens *tokens, const Listing *listing, long index, Row row) {
	return row_from(tokens, listing, index, index > 0 ? row.second + 1 : 0);
}

static int is_usual(const Wording *wording, const Tokens *tokens, long index) {
	const Token *const token = &tokens->all[index];
	if (token->kind != WORD && token->kind != SIGN) return 1;
	for (int i = 0; i < wording->usual_count; i++)
		if (wording->usual[i] == token->key) return 1;
	return is_cell(&wording->alphabet, tokens, index);
}

void learn_usual(const Tokens *tokens, const Listing *listing, Wording *wording) {
	/* Four moves in a row have both wordings, if disk 1 has its own. */
	const long end = listing->count > 3 ? listing->count - 1 - listing->count / 8 : listing->count;
	wording->usual_count = 0;
	for (long i = end > 4 ? end - 4 : listing->count > 1; i < end; i++) {
		const Row row = row_of(tokens, listing, i);
		for (long index = row.start; index < row.end && wording->usual_count < MOST_USUAL; index++)
			if (!is_usual(wording, tokens, index))
				wording->usual[wording->usual_count++] = tokens->all[index].key;
	}
}

/* Where a row's own tokens start: a prompt may run into it. A heading has a number, a prompt asks.
 */
static long after_prompt(const Tokens *tokens, Row row) {
	int has_number = 0, asks = 0;
	for (long index = row.start; index < row.first; index++) {
		asks |= means(tokens, index, ASKING) || is_sign(tokens, index, "?");
		if (ends_prompt(tokens, index) || is_sign(tokens, index, "=>"))
			return asks || !has_number ? index + 1 : row.start;
		has_number |= is_kind(tokens, index, NUMBER);
	}
	return asks ? row.first : row.start;
}

static int has_unusual(const Wording *wording, const Tokens *tokens, long first, long end) {
	for (long index = first; index < end; index++)
		if (!is_usual(wording, tokens, index)) return 1;
	return 0;
}

void mark_standing_out(const Tokens *tokens, const Wording *wording, Listing *listing) {
	Row row = {0, 0, 0, 0};
	for (long i = 0; i < listing->count; i++) {
		row = next_row(tokens, listing, i, row);
		listing->steps[i].stands_out =
			has_unusual(wording, tokens, row.start, row.end) &&
			has_unusual(wording, tokens, after_prompt(tokens, row), row.end);
	}
}

/* ---- Moves by a stated pattern ---- */

Listing read_stated(const Text *text, const char *pattern, NameKind kind) {
	enum { LONGEST_LINE = 2000, LINES_BEFORE = 100 }; /* they bound the search for a prompt's end */
	Listing listing = {0};
	long line = 0;
	for (size_t at = 0, end = 0; at < text->length; at = end + 1, line++) {
		end = line_end(text, at);
		const int may_have_prompt = listing.count == 0 && line < LINES_BEFORE;
		Move move;
		while (end - at <= LONGEST_LINE &&
			   (at = skip_blanks(&(Text){text->bytes, end}, at)) < end) {
			if (match_move(pattern, kind, text->bytes + at, text->bytes + end, 1, &move)) {
				const int from = index_of_name(&listing, move.from);
				Step *const step =
					add_step(&listing, from, index_of_name(&listing, move.to), at, end);
				if (step) step->disk = move.disk;
				break;
			}
			if (!may_have_prompt) break;
			at += next_token(text->bytes + at, end - at, WORDS).length;
		}
	}
	return listing;
}
