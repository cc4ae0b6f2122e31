#include "claims.h"

#include "../../listing/words.h"

/* The tokens of one line, or of a part of it. */
typedef struct {
	const Tokens *words;
	long first, end;
	const Reading *reading;
	const Template *template;
} Line;

/* ---- Lines that come with each move ---- */

/* Its words, in which all single letters are alike. */
static uint32_t form_of(const Tokens *words, const Listing *listing, long first, long end) {
	uint32_t key = 0;
	for (long index = first; index < end; index++) {
		const Name name = name_of(words, index);
		int varies = name.length == 1;
		for (int i = 0; i < listing->name_count && i < 4; i++)
			varies |= same_name(listing->names[i], name);
		if (is_kind(words, index, WORD) && !varies) key = 31 * key + words->all[index].key;
		if (is_kind(words, index, NUMBER) && key == 0) key = 1;
	}
	return key;
}

static int has_form(const Forms *forms, uint32_t key) {
	for (int i = 0; i < forms->count; i++)
		if (forms->keys[i] == key) return 1;
	return 0;
}

Forms forms_between_moves(const Reading *reading, const Template *template) {
	enum { MOVES_LOOKED_AT = 8 };
	const Tokens *const words = &reading->words;
	const Towers *const towers = &reading->towers;
	Forms forms = {{0}, 0};
	for (const Tower *tower = towers->all; tower < towers->all + towers->count; tower++) {
		for (long i = tower->first + 1; i < tower->end && i < tower->first + MOVES_LOOKED_AT; i++) {
			const Step *const step = &reading->listing.steps[i];
			const long own = token_at(words, step->at);
			const long end = template->medium == IN_PICTURES ? own + 1 : first_on_line(words, own);
			long first = break_after(words, token_at(words, step[-1].end - 1)) + 1;
			for (; first < end && forms.count < MOST_FORMS; first = break_after(words, first) + 1) {
				const uint32_t key =
					form_of(words, &reading->listing, first, break_after(words, first));
				if (!has_form(&forms, key)) forms.keys[forms.count++] = key;
			}
		}
	}
	return forms;
}

/* ---- Numbers ---- */

static int is_negative(const Line *line, long index) {
	const Tokens *const words = line->words;
	if (!is_sign(words, index - 1, "-") || !is_joined(words, index)) return 0;
	return words->all[index - 1].length == 1 &&
		   (index - 1 == line->first || ends_prompt(words, index - 2) ||
			is_sign(words, index - 2, "=") || !is_joined(words, index - 1)) &&
		   !is_kind(words, index - 2, NUMBER) && !is_sign(words, index - 2, ")") &&
		   !same_name(name_of(words, index > 1 ? index - 2 : index), (Name){"n", 1});
}

/* The word before a number, past a colon or an equals sign, and words that only fill. */
static long word_before(const Line *line, long index) {
	const Tokens *const words = line->words;
	do index--;
	while (index >= line->first && (ends_prompt(words, index) || is_sign(words, index, "=") ||
									means(words, index, FILLER)));
	return index >= line->first ? index : -1;
}

/* "4 disks", "4个盘子", "n = 4". */
static int counts_disks(const Line *line, long index) {
	const Tokens *const words = line->words;
	const int is_chinese = is_kind(words, index + 1, WORD) && words->all[index + 1].length == 3;
	if (any_means(words, index + 1, index + (is_chinese ? 4 : 2), DISK))
		return !means(words, index + 1, NUMBERED) && !means(words, index + 1, MOVES);
	return is_sign(words, index - 1, "=") && index > 1 &&
		   same_name(name_of(words, index - 2), (Name){"n", 1});
}

/* "7 moves", "total: 7", "moves needed is 7". */
static int counts_moves(const Line *line, long index) {
	const Tokens *const words = line->words;
	if (means(words, index - 1, ORDINAL)) return 0;
	if (means(words, index + 1, MOVES)) return !any_means(words, index + 2, index + 3, NUMBERED);
	const long before = word_before(line, index - is_negative(line, index));
	const int is_last = index + 1 + is_kind(words, index + 1, SIGN) >= line->end;
	return is_last && (means(words, before, MOVES) || means(words, before, TOTAL)) &&
		   !any_means(words, line->first, before, DISK);
}

static Calling calling_of(const Line *line, long index) {
	if (counts_disks(line, index)) return CALLED_SIZE;
	if (counts_moves(line, index)) return CALLED_TOTAL;
	return means(line->words, index + 1, TIME) ? CALLED_TIME : UNMARKED;
}

static void read_numbers(const Line *line, int is_of_move, Claims *claims) {
	uint32_t place = form_of(line->words, &line->reading->listing, line->first, line->end);
	for (long index = line->first; index < line->end && claims->count < MOST_FIGURES; index++) {
		if (!is_kind(line->words, index, NUMBER)) continue;
		const uint64_t value = value_at(line->words, index);
		claims->figures[claims->count++] =
			(Figure){is_negative(line, index) ? 0 - value : value, line->words->all[index].at,
					 place++, is_of_move ? OF_A_MOVE : calling_of(line, index)};
	}
}

/* ---- Goals ---- */

static int peg_at(const Line *line, long index) {
	if (index < line->first || index >= line->end || line->template->medium != IN_WORDS) return -1;
	for (int peg = 0; peg < line->template->pegs; peg++)
		if (same_name(line->template->names[peg], name_of(line->words, index))) return peg;
	return -1;
}

/* The token of the first peg from `index` on, going by `step`; or -1. */
static long nearest_peg(const Line *line, long index, int step) {
	enum { NEAR = 4 };
	for (int i = 0; i < NEAR; i++, index += step)
		if (peg_at(line, index) >= 0) return index;
	return -1;
}

static int is_goal(const Line *line, long index) {
	const Towers *const towers = &line->reading->towers;
	for (const Tower *tower = towers->all; tower < towers->all + towers->count; tower++)
		if (tower->goal == peg_at(line, index)) return 1;
	return 0;
}

/* The peg that the word at `index` calls the goal, as in "from A to C" or "C is the target"; or
 * -1. Of numbers, "1 to 3" may be a range of sizes. */
static long named_goal(const Line *line, long index) {
	const Tokens *const words = line->words;
	const long before = nearest_peg(line, index - 1, -1), after = nearest_peg(line, index + 1, 1);
	if (peg_at(line, index) >= 0) return -1;
	if (means(words, index, FORWARD) && before >= 0 && after >= 0) {
		const int is_range = is_kind(words, before, NUMBER) && is_kind(words, index, WORD) &&
							 !any_means(words, line->first, before, BACKWARD);
		return is_range ? -1 : after;
	}
	if (!means(words, index, TARGET)) return -1;
	const long named = after >= 0 && !is_goal(line, before) ? after : before;
	return is_kind(words, named, WORD) && words->all[named].length == 1 ? named : -1;
}

/* A prompt names no goal: it asks for one. */
static void read_goal(const Line *line, Claims *claims) {
	for (long index = line->first; index < line->end && !claims->other_goal_at; index++) {
		const long named = named_goal(line, index);
		if (named < 0) continue;
		if (is_goal(line, named) || any_means(line->words, line->first, index, ASKING)) return;
		claims->other_goal_at = 1 + line->words->all[named].at;
		claims->other_goal = name_of(line->words, named);
	}
}

/* ---- Beside a count ---- */

static int has_two_pegs(const Line *line) {
	long letter = -1;
	for (long index = line->first; index < line->end; index++) {
		const Name name = name_of(line->words, index);
		if (is_kind(line->words, index, SIGN) && means(line->words, index, FORWARD) &&
			index + 1 < line->end)
			return 1;
		if (!is_kind(line->words, index, WORD) || name.length > 1 || strchr("nN", *name.text))
			continue;
		if (letter >= 0 && !same_name(name, name_of(line->words, letter))) return 1;
		letter = index;
	}
	return 0;
}

/* One move is too little to be recognised. So beside a count, any line could be a move unless it is
 * a prompt, a time, the count's own line, or one word that cannot be pegs run together. */
static int could_be_move(const Line *line, uint64_t total) {
	enum { LONGEST_WORD = 20 };
	const Tokens *const words = line->words;
	int parts = 0, is_other = any_means(words, line->first, line->end, TIME);
	for (long index = line->first; index < line->end; index++) {
		if (is_kind(words, index, NUMBER)) is_other |= value_at(words, index) == total;
		if (is_kind(words, index, NUMBER) || is_kind(words, index, WORD))
			parts += 1 + (words->all[index].length == 2 || words->all[index].length > LONGEST_WORD);
	}
	is_other |=
		ends_prompt(words, line->end - 1) || any_means(words, line->first, line->end, ASKING);
	return has_two_pegs(line) || (parts > 1 && !is_other);
}

size_t find_possible_move(const Tokens *words, uint64_t total) {
	for (Line line = {words, 0, 0, NULL, NULL}; line.first < words->count;
		 line.first = line.end + 1) {
		line.end = break_after(words, line.first);
		if (could_be_move(&line, total)) return 1 + words->all[line.first].at;
		/* A prompt may run into a move. */
		while (line.first < line.end && !ends_prompt(words, line.first)) line.first++;
		if (++line.first < line.end && could_be_move(&line, total))
			return 1 + words->all[line.first].at;
	}
	return 0;
}

/* ---- What stands outside the towers ---- */

/* A number alone may be a disk of an upright picture, or a total: only its value tells. */
static void read_lines(Line line, long first, long end, const Forms *forms, Claims *claims) {
	enum { LONGEST_LINE = 200 }; /* in tokens */
	for (; first < end && claims->tokens < MOST_TOKENS_OUTSIDE; first = line.end + 1) {
		line.first = first;
		line.end = break_after(line.words, first) < end ? break_after(line.words, first) : end;
		const uint32_t form = form_of(line.words, &line.reading->listing, first, line.end);
		const int is_of_move = has_form(forms, form) && line.end > first + 1;
		claims->tokens += line.end - first;
		if (line.end - first > LONGEST_LINE) line.end = first + LONGEST_LINE;
		read_numbers(&line, is_of_move, claims);
		if (!is_of_move) read_goal(&line, claims);
	}
}

/* The tokens of a tower, from its first move to its last. A heading may run into the first, and a
 * closing line follow the last; the next move of disk 1 shows how much is the move's own. */
static void find_extent(const Reading *reading, const Template *template, const Tower *tower,
						long *first, long *end) {
	const Tokens *const words = &reading->words;
	const Row head = row_of(words, &reading->listing, tower->first);
	const Row tail = row_of(words, &reading->listing, tower->end - 1);
	*first = head.start;
	*end = tail.end;
	if (template->medium == IN_PICTURES || tower->end - tower->first < 5) return;
	const Row after = row_of(words, &reading->listing, tower->first + 2);
	const Row before = row_of(words, &reading->listing, tower->end - 3);
	for (long index = head.start; index < head.first - (after.first - after.start); index++)
		if (is_kind(words, index, WORD)) *first = head.first - (after.first - after.start);
	for (long index = tail.second + (before.end - before.second); index < tail.end; index++)
		if (is_kind(words, index, WORD)) *end = tail.second + (before.end - before.second);
}

void read_claims(const Reading *reading, const Template *template, const Forms *forms,
				 Claims *claims) {
	const Towers *const towers = &reading->towers;
	Line line = {&reading->words, 0, 0, reading, template};
	long outside = 0;
	claims->count = 0;
	claims->tokens = 0;
	claims->other_goal_at = 0;
	for (const Tower *tower = towers->all; tower < towers->all + towers->count; tower++) {
		long end = 0;
		find_extent(reading, template, tower, &line.first, &end);
		read_lines(line, outside, line.first, forms, claims);
		/* In a small tower, a prompt may be in there. */
		line.end = row_of(line.words, &reading->listing, tower->first).first;
		read_numbers(&line, 1, claims);
		outside = end;
	}
	read_lines(line, outside, reading->words.count, forms, claims);
}
