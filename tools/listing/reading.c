#include "reading.h"

#include <stdlib.h>

#include "alphabets.h"
#include "places.h"
#include "recursion.h"
#include "table.h"

enum {
	SAMPLE_TOKENS = 3000, /* templates are tried on so many; pictures take more room than words */
	PICTURE_TOKENS = 60000,
	STRAY_NAMES = 12, /* headings and closing lines may bring so many names that are no pegs */
	FEW_TOKENS = 300, /* among more, a few lines may look like moves by chance */
	NO_CHANCE = 7 /* from so many moves on, a solution is not found in a text by chance */
};

/* A template, and how it has done on the sample. */
typedef struct {
	Template template;
	long moves, legal; /* the moves without those that may be a heading */
	int is_forward;
	int is_final; /* can no other template do better? */
} Trial;

static Puzzle with_pegs(const Puzzle *puzzle, int pegs) {
	Puzzle known = *puzzle;
	known.pegs = pegs;
	return known;
}

/* Are the moves whole solutions; or, where the sample ends early, the legal start of one? */
static int is_solved(const Listing *listing, const Towers *towers, int is_cut) {
	if (is_cut && listing->count > 2 * NO_CHANCE && towers->legal_end >= listing->count - 1)
		return 1;
	if (towers->rest < listing->count || towers->count == 0) return 0;
	/* Any move is a tower of one disk. */
	int single = 0;
	for (int i = 0; i < towers->count; i++) single += towers->all[i].disks == 1;
	return single <= 1;
}

/* With a rule, and names that have no order, the second and the third peg may change places. */
static int try_other_order(Listing *listing, const Puzzle *puzzle, Towers *towers, int is_cut) {
	if (!puzzle->rule || puzzle->goal > 0 || puzzle->pegs != 3 || is_series(listing, 3)) return 0;
	for (int turn = 0; turn < 2; turn++) {
		const Name names[3] = {listing->names[0], listing->names[2], listing->names[1]};
		put_names_first(listing, names, 3);
		find_towers(listing, puzzle, towers);
		if (is_solved(listing, towers, is_cut)) return 1;
	}
	return 0;
}

/* Names the pegs, and replays. The trial is then PROVEN, or else LIKELY. */
static void replay(Listing *listing, const Puzzle *asked, int is_cut, Towers *towers,
				   Trial *trial) {
	Template *const template = &trial->template;
	template->used_pegs = listing->name_count;
	template->pegs = place_pegs(listing, asked);
	const Puzzle puzzle = with_pegs(asked, template->pegs);
	find_towers(listing, &puzzle, towers);
	const int solved =
		is_solved(listing, towers, is_cut) || try_other_order(listing, &puzzle, towers, is_cut);
	template->standing = solved && !listing->disordered ? PROVEN : LIKELY;
	memcpy(template->names, listing->names, sizeof template->names);
	/* A tower stands on the first peg, unless its moves show that it does not. */
	const int starts_well = towers->count > 0 && (solved || towers->all[0].disks > 2);
	template->home = starts_well ? towers->all[0].home : 0;
	trial->moves = 0;
	for (long i = 0; i < listing->count; i++) trial->moves += !listing->steps[i].stands_out;
	trial->legal = towers->count > 0 && towers->all[0].home == template->home
					   ? towers->all[0].legal_end - towers->all[0].first
					   : 0;
}

/* Would the moves be right if each named its goal first? */
static int is_right_backwards(const Listing *listing, const Puzzle *puzzle, int is_cut) {
	static Towers towers;
	Listing turned = *listing;
	turned.steps = NULL;
	turned.count = 0;
	for (const Step *step = listing->steps; step < listing->steps + listing->count; step++)
		add_step(&turned, step->to, step->from, 0, 0)->stands_out = step->stands_out;
	find_towers(&turned, puzzle, &towers);
	const int is_right = is_solved(&turned, &towers, is_cut);
	free_listing(&turned);
	return is_right;
}

/* How many names the moves have, but for those that may be a heading. */
static int names_in_body(const Listing *listing) {
	char is_used[MOST_PEGS] = {0};
	int count = 0;
	for (const Step *step = listing->steps; step < listing->steps + listing->count; step++)
		if (!step->stands_out) is_used[step->from] = is_used[step->to] = 1;
	for (int i = 0; i < MOST_PEGS; i++) count += is_used[i];
	return count;
}

/* Are two names each left in one move, and reached in another? */
static int has_traffic(const Listing *listing) {
	char is_left[MOST_PEGS] = {0}, is_reached[MOST_PEGS] = {0};
	int count = 0;
	for (const Step *step = listing->steps; step < listing->steps + listing->count; step++)
		if (!step->stands_out && step->from != step->to)
			is_left[step->from] = is_reached[step->to] = 1;
	for (int i = 0; i < MOST_PEGS; i++) count += is_left[i] && is_reached[i];
	return count >= 2;
}

/* Is there positive evidence that these lines are moves, and all of the moves? So many of them are
 * `legal` from the start. */
static int is_table_of_moves(const Tokens *tokens, const Wording *wording, const Listing *listing,
							 const Puzzle *puzzle, const Table *table, long legal) {
	if (table->starts_with_disk || table->stray) return 0;
	/* Any two lines have some pair of cells, and any text two words that take turns. */
	if (wording->spans_lines ||
		(wording->alphabet.letters == THESE_WORDS && names_in_body(listing) < 3))
		return 0;
	if (listing->count < NO_CHANCE && tokens->count > FEW_TOKENS) return 0;
	if (!table->is_forward && is_right_backwards(listing, puzzle, tokens->is_cut)) return 0;
	if (!table->has_other_arrow && listing->count > NO_CHANCE && !table->unread &&
		find_wrong_call(listing) != NO_SUCH_RECURSION)
		return 1;
	if (!table->is_regular || table->unread) return 0;
	if (wording->alphabet.letters == THESE_WORDS && !(table->has_all_lines && has_traffic(listing)))
		return 0;
	if (table->is_forward) return names_in_body(listing) <= puzzle->pegs + 1 || legal > 1;
	/* One line again and again may be a menu, unless it is two pegs and nothing else. */
	if (names_in_body(listing) < (table->has_words ? 3 : 2)) return 0;
	return (table->is_bare || legal >= NO_CHANCE) && names_in_body(listing) <= puzzle->pegs;
}

static Trial try_wording(const Cells *cells, const Wording *wording, const Puzzle *asked) {
	static Towers towers;
	const Tokens *const tokens = cells->tokens;
	Trial trial = {.template = {.wording = *wording}};
	Template *const template = &trial.template;
	Listing listing = read_moves(cells, wording);
	const int has_too_many_names =
		asked->pegs > 0 && listing.name_count > asked->pegs + STRAY_NAMES;
	if (listing.count == 0 || has_too_many_names || !has_repeated_link(tokens, wording, &listing)) {
		free_listing(&listing);
		return trial;
	}
	if (wording->cells_mean == DISK_AND_PEG) template->wording.start = listing.names[0];
	learn_usual(tokens, &listing, &template->wording);
	mark_standing_out(tokens, &template->wording, &listing);
	replay(&listing, asked, tokens->is_cut, &towers, &trial);

	const Puzzle puzzle = with_pegs(asked, template->pegs);
	const Table table = look_at_table(tokens, &template->wording, &listing, puzzle.pegs);
	const int is_solution = template->standing == PROVEN && !table.stray;
	trial.is_forward = table.is_forward;
	const int is_proof = is_solution && largest_tower(&towers) > 2;
	if (table.is_backward || table.names_one_peg_more ||
		(!is_proof && wording->cells_mean != TWO_PEGS)) {
		template->standing = UNREAD;
	} else if (is_proof) {
		trial.is_final =
			!table.has_other_arrow && (!table.unread || has_tower(&towers, asked->disks));
	} else if (is_table_of_moves(tokens, wording, &listing, &puzzle, &table, trial.legal)) {
		template->standing = is_solution ? PROVEN : SURE;
	} else {
		const int is_likely =
			listing.name_count <= puzzle.pegs + 1 && (table.is_forward || table.is_regular);
		template->standing = is_likely ? LIKELY : UNREAD;
	}
	free_listing(&listing);
	return trial;
}

/* Of two readings with evidence, the one that leaves fewer moves unread wins. An arrow counts for
 * more than a solution: a program may print the spare peg where the goal belongs. */
static int is_better(const Trial *trial, const Trial *best) {
	const Standing own = trial->template.standing, other = best->template.standing;
	if ((own < SURE || other < SURE) && own != other) return own > other;
	if (trial->moves != best->moves) return trial->moves > best->moves;
	if (trial->is_forward != best->is_forward) return trial->is_forward;
	if (own != other) return own > other;
	return trial->legal > best->legal;
}

static void keep_better(Trial *best, const Trial *trial) {
	if (trial->is_final || is_better(trial, best)) *best = *trial;
}

/* Tries each pair of cells near the anchor; the commonest first. */
static void try_anchor(const Cells *cells, Wording wording, const Puzzle *puzzle, Trial *best) {
	static const int pairs[][3] = {{-1, 0, 0}, {-2, -1, 0}, {0, 1, 0}, {-3, -2, 0},
								   {1, 2, 0},  {-3, -1, 0}, {0, 2, 0}, {-2, 0, 0},
								   {-1, 1, 0}, {-4, -3, 0}, {2, 3, 0}, {-1, 0, 1}};
	for (size_t i = 0; i < sizeof pairs / sizeof *pairs && !best->is_final; i++) {
		wording.first = pairs[i][0];
		wording.second = pairs[i][1];
		wording.spans_lines = pairs[i][2];
		const Trial trial = try_wording(cells, &wording, puzzle);
		keep_better(best, &trial);
	}
}

/* A move takes two cells. A reading that is only likely may have counted other lines too. */
static int may_do_better(const Cells *cells, const Trial *best) {
	const long moves = best->template.standing >= SURE ? best->moves : best->moves / 2;
	return cells->count >= 2 * moves - 4;
}

static void try_wordings(const Text *output, Grain grain, CellsMean cells_mean,
						 const Puzzle *puzzle, Trial *best) {
	static Alphabet alphabets[MOST_ALPHABETS];
	Token anchors[MOST_ANCHORS];
	Tokens tokens = tokens_of(output, grain, SAMPLE_TOKENS);
	const int anchor_count = find_anchors(&tokens, anchors);
	const int alphabet_count = find_alphabets(&tokens, grain, puzzle->pegs, alphabets);
	for (int i = 0; i < alphabet_count && !best->is_final; i++) {
		Wording wording = {.grain = grain, .alphabet = alphabets[i], .cells_mean = cells_mean};
		wording.start = (Name){"", 0};
		if (cells_mean != TWO_PEGS) wording.alphabet.has_numbers = 1;
		Cells cells = cells_of(&tokens, &wording.alphabet);
		for (int k = 0; k < anchor_count && may_do_better(&cells, best); k++) {
			wording.anchor = anchors[k];
			if (!is_cell(&wording.alphabet, &tokens, token_at(&tokens, anchors[k].at)))
				try_anchor(&cells, wording, puzzle, best);
		}
		free_cells(&cells);
	}
	free(tokens.all);
}

/* Where much stands between the moves, the sample has too few of them. */
static void try_on_more(const Text *output, const Puzzle *puzzle, Trial *best) {
	const Wording wording = best->template.wording;
	Tokens tokens = tokens_of(output, wording.grain, PICTURE_TOKENS);
	Cells cells = cells_of(&tokens, &wording.alphabet);
	const Trial trial = try_wording(&cells, &wording, puzzle);
	if (trial.is_final) *best = trial;
	free_cells(&cells);
	free(tokens.all);
}

static Trial try_layout(const Tokens *words, const Layout *layout, const Puzzle *puzzle) {
	static Towers towers;
	Trial trial = {.template = {.medium = IN_PICTURES, .layout = *layout}};
	int is_whole = 0;
	Listing listing = read_pictures(words, layout, layout->disks, &is_whole);
	if (listing.count < 3) {
		free_listing(&listing);
		return trial;
	}
	replay(&listing, puzzle, words->is_cut, &towers, &trial);
	trial.is_final = trial.template.standing == PROVEN && has_tower(&towers, layout->disks);
	if (!trial.is_final) {
		const int has_evidence = listing.disordered || (is_whole && listing.count >= NO_CHANCE - 1);
		const int is_sure = has_evidence && trial.template.used_pegs <= trial.template.pegs;
		trial.template.standing = is_sure && !layout->is_upside_down ? SURE : UNREAD;
	}
	free_listing(&listing);
	return trial;
}

static Trial try_pictures(const Tokens *words, const Puzzle *puzzle) {
	const int pegs = puzzle->pegs > 0 ? puzzle->pegs : 3;
	Trial best = {.moves = 0};
	Layout layout;
	for (int i = 0; !best.is_final && choose_drawing(i, pegs, &layout.drawing); i++) {
		if (!learn_layout(words, pegs, &layout)) continue;
		for (int turned = 0; turned < 2 && !best.is_final; turned++) {
			layout.is_upside_down = turned;
			const Trial trial = try_layout(words, &layout, puzzle);
			keep_better(&best, &trial);
		}
	}
	return best;
}

/* The user's pattern needs no evidence. A name takes as much text as lets the most lines fit. */
static Template as_stated(const Text *output, const Puzzle *puzzle, const char *pattern) {
	static Towers towers;
	Trial best = {.moves = 0};
	for (NameKind kind = ONE_WORD; kind <= PHRASE; kind++) {
		Trial trial = {.template = {.medium = AS_STATED, .pattern = pattern, .name_kind = kind}};
		Listing listing = read_stated(output, pattern, kind);
		if (listing.count > best.moves) {
			replay(&listing, puzzle, 0, &towers, &trial);
			if (trial.template.standing < SURE) trial.template.standing = SURE;
			best = trial;
		}
		free_listing(&listing);
	}
	return best.template;
}

Template recognise(const Text *output, const Puzzle *puzzle, const char *pattern) {
	if (pattern) return as_stated(output, puzzle, pattern);
	Trial best = {.moves = 0};
	try_wordings(output, WORDS, TWO_PEGS, puzzle, &best);
	if (best.template.standing == LIKELY) try_on_more(output, puzzle, &best);
	if (best.is_final) return best.template;

	Tokens words = tokens_of(output, WORDS, PICTURE_TOKENS);
	const Trial drawn = try_pictures(&words, puzzle);
	free(words.all);
	/* Right pictures do not mend wrong words. */
	const int has_words = best.template.standing >= SURE && best.is_forward && best.moves > 3;
	if (!has_words) keep_better(&best, &drawn);
	if (has_words || best.is_final) return best.template;

	if (best.template.standing < SURE) best.moves = best.moves < NO_CHANCE ? best.moves : NO_CHANCE;
	Trial split = {.moves = 0};
	try_wordings(output, CHARACTERS, TWO_PEGS, puzzle, &split);
	if (split.is_final) return split.template;
	/* Any text has letters, so only lines that have nothing else are a table of them. */
	const int is_plain = split.template.standing >= SURE && split.template.wording.usual_count <= 3;
	if (is_plain && best.template.standing < SURE) best = split;

	for (CellsMean mean = DISK_AND_PEG; mean <= DISK_AND_WAY && puzzle->pegs <= 3; mean++) {
		Trial named = {.moves = 0};
		try_wordings(output, WORDS, mean, puzzle, &named);
		if (named.template.standing == PROVEN) return named.template;
	}
	return best.template;
}

/* Where the pegs are numbers, a disk's or a step's number looks like one. So the fewest cells that
 * have stood between two moves are taken for the moves' own. */
static size_t find_skipped_peg(const Cells *cells, const Listing *listing, const Template *known) {
	long usual = known->names[0].length > 0 && is_digit(*known->names[0].text) ? cells->count : 0;
	for (long i = 0, cell = 0; i < listing->count; i++) {
		const size_t end = i + 1 < listing->count ? listing->steps[i + 1].at : SIZE_MAX;
		size_t peg_at = 0;
		long between = 0;
		for (; cell < cells->count && cells->tokens->all[cells->token[cell]].at < end; cell++) {
			const Name name = name_of(cells->tokens, cells->token[cell]);
			const size_t at = (size_t)(name.text - cells->tokens->bytes);
			between += at >= listing->steps[i].end;
			for (int peg = 0; peg < known->pegs && between > 0; peg++)
				if (same_name(known->names[peg], name)) peg_at = 1 + at;
		}
		if (peg_at && between > usual) return peg_at;
		if (between < usual) usual = between;
	}
	return 0;
}

static void read_words(const Text *output, const Template *template, Reading *reading) {
	const Wording *const wording = &template->wording;
	Tokens tokens = reading->words;
	if (wording->grain != WORDS) tokens = tokens_of(output, wording->grain, MOST_TOKENS);
	Cells cells = cells_of(&tokens, &wording->alphabet);
	Table table;
	reading->listing = read_moves(&cells, wording);
	put_names_first(&reading->listing, template->names, template->pegs);
	mark_standing_out(&tokens, wording, &reading->listing);
	find_unread(&tokens, wording, &reading->listing, template->pegs, &table);
	reading->stray = table.stray;
	reading->skipped = find_skipped_peg(&cells, &reading->listing, template);
	free_cells(&cells);
	if (wording->grain != WORDS) free(tokens.all);
}

void read_output(const Text *output, const Template *template, const Puzzle *puzzle,
				 Reading *reading) {
	reading->words = tokens_of(output, WORDS, MOST_TOKENS);
	reading->listing = (Listing){0};
	reading->stray = reading->skipped = 0;
	reading->is_broken = 0;
	if (template->standing == UNREAD) {
		/* There is nothing to read it with. */
	} else if (template->medium == IN_WORDS) {
		read_words(output, template, reading);
	} else if (template->medium == IN_PICTURES) {
		const int disks = puzzle->disks > 0 ? puzzle->disks : template->layout.disks;
		int is_whole = 0;
		reading->listing = read_pictures(&reading->words, &template->layout, disks, &is_whole);
		reading->is_broken = !is_whole;
		/* The start that a single disk leaves may not be drawn. */
		if (reading->listing.count > 0 && reading->listing.names[0].length == 0)
			reading->listing.names[0] = template->names[template->home];
		put_names_first(&reading->listing, template->names, template->pegs);
	} else {
		reading->listing = read_stated(output, template->pattern, template->name_kind);
		put_names_first(&reading->listing, template->names, template->pegs);
	}
	const Puzzle known = with_pegs(puzzle, template->pegs);
	find_towers(&reading->listing, &known, &reading->towers);
	if (template->medium == IN_WORDS && reading->towers.count > 0 && !reading->stray)
		reading->stray = find_moves_above(&reading->words, &reading->listing, template->pegs,
										  reading->towers.all[0].first);
}

void free_reading(Reading *reading) {
	free(reading->words.all);
	reading->words.all = NULL;
	free_listing(&reading->listing);
}
