#include "table.h"

#include "words.h"

/* A key for the tokens between two cells, in which all numbers and all cells are alike. */
static uint32_t link_key(const Tokens *tokens, const Alphabet *alphabet, long first, long second) {
	uint32_t key = 0;
	for (long index = first + 1; index < second; index++) {
		const int varies = is_kind(tokens, index, NUMBER) || is_cell(alphabet, tokens, index);
		key = 31 * key + (varies ? 1 : tokens->all[index].key + 2);
	}
	return key;
}

/* The same for a whole row. Signs outside the link do not count: piles may stand there. */
static uint32_t form_key(const Tokens *tokens, const Alphabet *alphabet, Row row) {
	uint32_t key = link_key(tokens, alphabet, row.first, row.second);
	for (long index = row.start; index < row.end; index++) {
		if (is_cell(alphabet, tokens, index)) {
			key = 31 * key + 1;
		} else if (is_kind(tokens, index, WORD)) {
			key = 31 * key + tokens->all[index].key;
		}
	}
	return key;
}

int has_repeated_link(const Tokens *tokens, const Wording *wording, const Listing *listing) {
	enum { LOOKED_AT = 10, ALIKE = 3 }; /* a name of several words makes them differ */
	uint32_t links[LOOKED_AT] = {0};
	if (listing->count < LOOKED_AT + 2) return 1;
	for (int i = 0; i < LOOKED_AT; i++) {
		const Step *const step = &listing->steps[(listing->count - LOOKED_AT) / 2 + i];
		int alike = 0;
		for (long index = token_at(tokens, step->at) + 1; tokens->all[index].at < step->end;
			 index++)
			if (is_kind(tokens, index, WORD) && !is_cell(&wording->alphabet, tokens, index))
				links[i] = 31 * links[i] + tokens->all[index].key;
		for (int k = 0; k <= i; k++) alike += links[k] == links[i];
		if (alike == ALIKE) return 1;
	}
	return 0;
}

static int names_one_disk(const Tokens *tokens, Row row) {
	for (long index = row.start; index + 1 < row.end; index++)
		if (means(tokens, index, DISK) && is_kind(tokens, index + 1, NUMBER)) return 1;
	return 0;
}

/* Two forms must both name their disk, or else take turns; and not as a move and its echo. */
static int is_regular(const Tokens *tokens, const Wording *wording, const Listing *listing) {
	uint32_t forms[2] = {0, 0};
	int form_count = 0, last_form = -1, take_turns = 1, name_disks = 1;
	long odd = 0, repeats = 0;
	Row row = row_of(tokens, listing, 0);
	for (long i = 1; i + 1 < listing->count; i++) {
		const Step *const step = &listing->steps[i];
		row = next_row(tokens, listing, i, row);
		if (step->stands_out) {
			odd++;
			continue;
		}
		const uint32_t key = form_key(tokens, &wording->alphabet, row);
		int form = 0;
		while (form < form_count && forms[form] != key) form++;
		if (form == 2) return 0;
		if (form == form_count) {
			forms[form_count++] = key;
			name_disks &= names_one_disk(tokens, row);
		}
		take_turns &= form != last_form;
		last_form = form;
		repeats += step->from == step[-1].from && step->to == step[-1].to;
	}
	if (odd > listing->count / 4) return 0;
	const int is_echo = take_turns && 2 * repeats + 2 >= listing->count;
	return form_count < 2 || ((take_turns || name_disks) && !is_echo);
}

static int is_peg(const Listing *listing, int pegs, Name name) {
	for (int peg = 0; peg < pegs && peg < listing->name_count; peg++)
		if (same_name(listing->names[peg], name)) return 1;
	return 0;
}

/* Looks at the tokens from `first` to `end`, which are on one line and in no move. */
static void look_at_line(const Tokens *tokens, const Wording *wording, const Listing *listing,
						 int pegs, const uint32_t links[2], long first, long end, Table *table) {
	const Alphabet *const alphabet = &wording->alphabet;
	long before = -1;
	int count = 0, is_linked = 0;
	for (long index = first; index < end; index++) {
		if (!is_cell(alphabet, tokens, index) || !is_peg(listing, pegs, name_of(tokens, index)))
			continue;
		const uint32_t link = before >= 0 ? link_key(tokens, alphabet, before, index) : 0;
		is_linked |= link != 0 && (link == links[0] || link == links[1]);
		before = index;
		count++;
	}
	/* Three names are a call or a picture. Three numbers may be a disk and two pegs. */
	if (count < 2 || (count == 3 && !alphabet->has_numbers)) return;
	if (!table->unread) table->unread = 1 + tokens->all[first].at;
	if (!table->stray && is_linked) table->stray = 1 + tokens->all[first].at;
}

void find_unread(const Tokens *tokens, const Wording *wording, const Listing *listing, int pegs,
				 Table *table) {
	uint32_t links[2];
	table->unread = table->stray = 0;
	if (listing->count < 2 || wording->cells_mean != TWO_PEGS) return;
	for (int i = 0; i < 2; i++) {
		const Row middle = row_of(tokens, listing, listing->count / 2 - i);
		links[i] = link_key(tokens, &wording->alphabet, middle.first, middle.second);
	}
	Row row = row_of(tokens, listing, 0);
	for (long i = 1; i < listing->count && !table->stray; i++) {
		const Row before = row;
		row = next_row(tokens, listing, i, row);
		if (listing->steps[i - 1].stands_out || listing->steps[i].stands_out) continue;
		/* A move that stands twice on its line. */
		if (!wording->alphabet.has_numbers && row.first - row.start > 2)
			look_at_line(tokens, wording, listing, pegs, links, row.start, row.first, table);
		if (!wording->alphabet.has_numbers && row.end - row.second > 3)
			look_at_line(tokens, wording, listing, pegs, links, row.second + 1, row.end, table);
		for (long first = before.end + 1; first < row.start; first = break_after(tokens, first) + 1)
			look_at_line(tokens, wording, listing, pegs, links, first, break_after(tokens, first),
						 table);
	}
}

/* Has the line from `first` to `end` two pegs with signs between them, and no other word? */
static int is_bare_move(const Tokens *tokens, const Listing *listing, int pegs, long first,
						long end) {
	long cells[2] = {0, 0};
	int count = 0;
	for (long index = first; index < end; index++) {
		if (!is_kind(tokens, index, WORD) && !is_kind(tokens, index, NUMBER)) continue;
		if (count == 2 || !is_peg(listing, pegs, name_of(tokens, index))) return 0;
		cells[count++] = index;
	}
	return count == 2 && cells[1] > cells[0] + 1;
}

size_t find_moves_above(const Tokens *tokens, const Listing *listing, int pegs, long move) {
	size_t found = 0;
	const long end = row_of(tokens, listing, move).start;
	for (long first = 0; first < end; first = break_after(tokens, first) + 1) {
		if (!is_bare_move(tokens, listing, pegs, first, break_after(tokens, first))) continue;
		if (found) return found;
		found = 1 + tokens->all[first].at;
	}
	return 0;
}

/* Do the first cells run 1, 2, 1, 3, as the disks do? */
static int starts_like_disks(const Listing *listing) {
	static const char disks[] = "1213121";
	const long first = listing->steps[0].stands_out;
	for (long i = 0; first + i < listing->count && disks[i]; i++)
		if (!same_name(move_of(listing, first + i).from, (Name){disks + i, 1})) return 0;
	return listing->count > 3;
}

/* Is nearly every line from the first move to the last a move? On a single line, no word may stand
 * between two moves. */
static int is_dense(const Tokens *tokens, const Wording *wording, const Listing *listing) {
	long lines = 0;
	const long last = token_at(tokens, listing->steps[listing->count - 1].at);
	for (long index = token_at(tokens, listing->steps[0].at); index < last; index++)
		lines += is_kind(tokens, index, BREAK);
	if (2 * lines < listing->count - 1) return wording->anchor.kind != WORD;
	return 3 * lines <= 4 * listing->count;
}

static int has_all_lines(const Tokens *tokens, const Wording *wording, const Listing *listing,
						 long first) {
	enum { IN_HEADINGS = 3 };
	long lines = 0;
	if (!is_kind(tokens, first, WORD) || is_cell(&wording->alphabet, tokens, first)) return 1;
	for (long index = 1; index < tokens->count; index++)
		lines +=
			tokens->all[index].key == tokens->all[first].key && is_kind(tokens, index - 1, BREAK);
	return lines <= listing->count + IN_HEADINGS;
}

static int has_third_peg(const Tokens *tokens, const Wording *wording, const Listing *listing,
						 int pegs) {
	for (long i = 0; i < listing->count; i++) {
		const Row row = row_of(tokens, listing, i);
		int has_peg = listing->steps[i].stands_out;
		for (long index = row.start; index < row.end; index++)
			has_peg |= index != row.first && index != row.second &&
					   is_cell(&wording->alphabet, tokens, index) &&
					   is_peg(listing, pegs, name_of(tokens, index));
		if (!has_peg) return 0;
	}
	return 1;
}

Table look_at_table(const Tokens *tokens, const Wording *wording, const Listing *listing,
					int pegs) {
	const Row row = row_of(tokens, listing, listing->count / 2);
	Table table = {0};
	long cells = 0, last_cell = row.first;
	for (long index = row.start; index < row.end; index++) {
		table.has_words |=
			is_kind(tokens, index, WORD) &&
			(tokens->all[index].length > 1 || !is_cell(&wording->alphabet, tokens, index));
		if (!is_cell(&wording->alphabet, tokens, index)) continue;
		cells++;
		if (index > row.first && index < row.second) last_cell = index;
	}
	table.is_regular = is_regular(tokens, wording, listing);
	table.is_forward = any_means(tokens, last_cell + 1, row.second, FORWARD);
	table.is_backward = !table.is_forward && any_means(tokens, row.first + 1, row.second, BACKWARD);
	table.has_other_arrow =
		!table.is_forward && cells > 2 && any_means(tokens, row.start, row.end, FORWARD);
	table.has_all_lines = has_all_lines(tokens, wording, listing, row.start);
	table.is_bare = cells == 2 && is_dense(tokens, wording, listing);
	table.names_one_peg_more =
		wording->cells_mean != TWO_PEGS && has_third_peg(tokens, wording, listing, pegs);
	table.starts_with_disk = is_kind(tokens, row.first, NUMBER) &&
							 (means(tokens, row.first - 1, DISK) || starts_like_disks(listing));
	find_unread(tokens, wording, listing, pegs, &table);
	return table;
}
