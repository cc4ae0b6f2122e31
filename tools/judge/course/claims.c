#include "claims.h"

#include "../../listing/words.h"

enum {
	MOST_LINES = 200, /* of one head or tail; a longer one is a loop that asks again */
	LONGEST_LINE = 100, /* in tokens */
	NEAR = 4 /* tokens between a word and the peg that it speaks of */
};

/* The tokens of one line, or of its part after a prompt; and what they are held to. */
typedef struct {
	const Tokens *words;
	long first, end;
	const Reading *reading;
	const Template *template;
	uint64_t moves;
} Line;

static int peg_at(const Line *line, long index) {
	if (index < line->first || index >= line->end || line->template->medium != IN_WORDS) return -1;
	for (int peg = 0; peg < line->template->pegs; peg++)
		if (same_name(line->template->names[peg], name_of(line->words, index))) return peg;
	return -1;
}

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

Forms forms_between_moves(const Reading *reading) {
	enum { MOVES_LOOKED_AT = 8 };
	const Tokens *const words = &reading->words;
	const Towers *const towers = &reading->towers;
	Forms forms = {{0}, 0};
	for (const Tower *tower = towers->all; tower < towers->all + towers->count; tower++) {
		for (long i = tower->first + 1; i < tower->end && i < tower->first + MOVES_LOOKED_AT; i++) {
			const Step *const step = &reading->listing.steps[i];
			const long end = first_on_line(words, token_at(words, step->at));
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

static void count_claim(Tally *tally, int is_right, const Line *line, long index, uint64_t value) {
	tally->right += is_right;
	if (is_right || tally->wrong++ > 0) return;
	tally->at = line->words->all[index].at;
	tally->value = value;
}

/* ---- Numbers ---- */

static int is_size(const Line *line, uint64_t value) {
	return value <= MOST_DISKS && has_tower(&line->reading->towers, (int)value);
}

static int is_total(const Line *line, uint64_t value) {
	const Towers *const towers = &line->reading->towers;
	uint64_t sum = 0;
	if (line->moves > 0) return value == line->moves;
	for (const Tower *tower = towers->all; tower < towers->all + towers->count; tower++) {
		sum += (uint64_t)(tower->end - tower->first);
		if (value == sum || value == (uint64_t)(tower->end - tower->first)) return 1;
	}
	return 0;
}

static int is_negative(const Line *line, long index) {
	const Tokens *const words = line->words;
	if (!is_sign(words, index - 1, "-") || !is_joined(words, index)) return 0;
	return words->all[index - 1].length == 1 &&
		   (index - 1 == line->first || ends_prompt(words, index - 2) ||
			is_sign(words, index - 2, "=") || !is_joined(words, index - 1)) &&
		   !is_kind(words, index - 2, NUMBER);
}

/* Is the number a piece of a formula or a range, or the label of an item? */
static int is_piece(const Line *line, long index) {
	const Tokens *const words = line->words;
	const int is_single = is_kind(words, index + 1, SIGN) && words->all[index + 1].length <= 2;
	const int has_operand = is_kind(words, index + 2, NUMBER) || is_sign(words, index + 2, "(") ||
							(is_kind(words, index + 2, WORD) && words->all[index + 2].length == 1);
	if (is_single && is_sign(words, index + 1, "^*+-/~") && has_operand) return 1;
	if (index == line->first && index + 2 < line->end && is_sign(words, index + 1, ".)")) return 1;
	if (means(words, index - 1, ORDINAL) || means(words, index - 1, STEP)) return 1;
	return index > line->first && is_sign(words, index - 1, "^*+-/~") &&
		   !is_negative(line, index) && words->all[index - 1].length <= 2;
}

/* The word before a number, past signs and words that only fill. */
static long word_before(const Line *line, long index) {
	do index--;
	while (index >= line->first &&
		   (is_kind(line->words, index, SIGN) || means(line->words, index, FILLER)));
	return index >= line->first ? index : -1;
}

/* "4 disks", "4个盘子", "disks: 4", "n = 4". */
static int counts_disks(const Line *line, long index) {
	const Tokens *const words = line->words;
	const int is_chinese = is_kind(words, index + 1, WORD) && words->all[index + 1].length == 3;
	if (any_means(words, index + 1, index + (is_chinese ? 4 : 2), DISK))
		return !means(words, index + 1, NUMBERED) && !means(words, index + 1, MOVES);
	return is_sign(words, index - 1, "=") && same_name(name_of(words, index - 2), (Name){"n", 1});
}

/* "7 moves", "total: 7", "moves needed is 7". */
static int counts_moves(const Line *line, long index) {
	const long before = word_before(line, index);
	if (means(line->words, index + 1, MOVES) &&
		!any_means(line->words, index + 2, index + 3, NUMBERED))
		return 1;
	const int is_last = index + 1 == line->end || is_kind(line->words, index + 1, SIGN);
	return is_last && (means(line->words, before, MOVES) || means(line->words, before, TOTAL));
}

/* Does the line speak of another tower, and give its true count, as a legend does of 64 disks? */
static int is_other_tower(const Line *line, uint64_t total) {
	for (long index = line->first; index < line->end; index++) {
		if (!is_kind(line->words, index, NUMBER)) continue;
		const uint64_t disks = value_at(line->words, index);
		if (disks > 0 && disks <= 64 && !is_size(line, disks) &&
			total == UINT64_MAX >> (64 - disks))
			return 1;
	}
	return 0;
}

static int is_alone(const Line *line, long index) {
	return index + 1 == line->end && index - is_negative(line, index) == line->first;
}

static void read_numbers(const Line *line, Claims *claims) {
	enum { LARGEST_MEANT = 30 }; /* a line that speaks of more disks tells a story */
	const Tokens *const words = line->words;
	const int is_measure = any_means(words, line->first, line->end, OTHER_MEASURE);
	const int speaks_of_moves = any_means(words, line->first, line->end, MOVES);
	long last = -1;
	int has_total = 0;
	for (long index = line->first; index < line->end; index++) {
		if (!is_kind(words, index, NUMBER) || is_piece(line, index)) continue;
		const uint64_t value = is_negative(line, index) ? 0 : value_at(words, index);
		claims->has_count |= is_total(line, value) && !counts_disks(line, index);
		if (counts_disks(line, index)) {
			if (is_size(line, value) || (value > 1 && value <= LARGEST_MEANT))
				count_claim(&claims->sizes, is_size(line, value), line, index, value);
		} else if (is_alone(line, index)) {
			if (is_total(line, value) || !is_size(line, value))
				count_claim(&claims->lone_numbers, is_total(line, value), line, index, value);
		} else if (counts_moves(line, index) && !means(words, index + 1, OTHER_MEASURE) &&
				   (!is_measure || speaks_of_moves)) {
			has_total = 1;
			if (!is_other_tower(line, value))
				count_claim(&claims->totals, is_total(line, value), line, index, value);
		} else {
			last = index;
		}
	}
	/* "The number of moves for 3 disks is 7": a line of moves, with a number at its end. */
	if (has_total || last < 0 || is_measure || !speaks_of_moves || last + 2 < line->end) return;
	const uint64_t value = is_negative(line, last) ? 0 : value_at(words, last);
	const int may_be_other = is_size(line, value) || peg_at(line, last) >= 0;
	if (is_total(line, value) || (!may_be_other && !is_other_tower(line, value)))
		count_claim(&claims->totals, is_total(line, value), line, last, value);
}

/* ---- Pegs ---- */

/* The token of the first peg from `index` on, going by `step`; or -1. */
static long nearest_peg(const Line *line, long index, int step) {
	for (int i = 0; i < NEAR; i++, index += step)
		if (peg_at(line, index) >= 0) return index;
	return -1;
}

/* `home` may be -1. */
static int is_journey(const Line *line, int home, int goal) {
	const Towers *const towers = &line->reading->towers;
	for (const Tower *tower = towers->all; tower < towers->all + towers->count; tower++)
		if ((home < 0 || tower->home == home) && tower->goal == goal) return 1;
	return 0;
}

/* "from A to C", "A -> C". Of numbers, "1 to 3" may be a range of disks. Returns 0 if there is
 * none. */
static int read_journey(const Line *line, Claims *claims) {
	const Tokens *const words = line->words;
	for (long index = line->first; index < line->end; index++) {
		if (peg_at(line, index) >= 0 || !means(words, index, FORWARD)) continue;
		const long from = nearest_peg(line, index - 1, -1), to = nearest_peg(line, index + 1, 1);
		if (from < 0 || to < 0) continue;
		if (is_kind(words, from, NUMBER) && is_kind(words, index, WORD) &&
			!any_means(words, line->first, from, BACKWARD) &&
			any_means(words, line->first, line->end, DISK))
			continue;
		const int is_right = is_journey(line, peg_at(line, from), peg_at(line, to));
		if (!is_right && claims->goals.wrong == 0)
			claims->goals.is_doubtful = peg_at(line, from) != line->reading->towers.all[0].home;
		count_claim(&claims->goals, is_right, line, to, (uint64_t)peg_at(line, to));
		return 1;
	}
	return 0;
}

/* "target: C", "C is the destination". */
static void read_target(const Line *line, Claims *claims) {
	for (long index = line->first; index < line->end; index++) {
		if (peg_at(line, index) >= 0 || !means(line->words, index, TARGET)) continue;
		const long before = nearest_peg(line, index - 1, -1),
				   after = nearest_peg(line, index + 1, 1);
		const long named = after >= 0 ? after : before;
		if (named < 0 || !is_kind(line->words, named, WORD) || line->words->all[named].length > 1)
			continue;
		const int is_right =
			is_journey(line, -1, peg_at(line, named)) || is_journey(line, -1, peg_at(line, before));
		if (!is_right) count_claim(&claims->goals, 0, line, named, (uint64_t)peg_at(line, named));
		return;
	}
}

/* ---- Lines ---- */

/* A prompt claims nothing, but the output may go on after it. Returns where it does. */
static long after_prompt(const Line *line) {
	int asks = 0, has_number = 0, speaks_of_moves = 0;
	for (long index = line->first; index < line->end; index++) {
		asks |= means(line->words, index, ASKING) || is_sign(line->words, index, "?");
		has_number |= is_kind(line->words, index, NUMBER);
		speaks_of_moves |= means(line->words, index, MOVES) || means(line->words, index, TOTAL);
		if (!ends_prompt(line->words, index)) continue;
		if (asks && !speaks_of_moves) return index + 1;
		const int is_about_disks = any_means(line->words, line->first, index, DISK);
		return is_about_disks && !has_number && !speaks_of_moves ? index + 1 : line->first;
	}
	return asks && !speaks_of_moves ? line->end : line->first;
}

/* Reads the whole lines from token `first` to just before `end`. */
static void read_lines(Line line, long first, long end, const Forms *forms, Claims *claims) {
	for (int count = 0; first < end && count < MOST_LINES; first = line.end + 1, count++) {
		line.first = first;
		line.end = break_after(line.words, first);
		if (line.end - first > LONGEST_LINE ||
			has_form(forms, form_of(line.words, &line.reading->listing, first, line.end)))
			continue;
		line.first = after_prompt(&line);
		read_numbers(&line, claims);
		if (!read_journey(&line, claims)) read_target(&line, claims);
	}
}

Claims read_claims(const Reading *reading, const Template *template, const Forms *forms,
				   uint64_t moves) {
	const Tokens *const words = &reading->words;
	const Towers *const towers = &reading->towers;
	const Line line = {words, 0, 0, reading, template, moves};
	Claims claims = {.has_count = 0};
	long first = 0;
	for (const Tower *tower = towers->all; tower < towers->all + towers->count && tower->end > 0;
		 tower++) {
		const Step *const steps = reading->listing.steps;
		read_lines(line, first, first_on_line(words, token_at(words, steps[tower->first].at)),
				   forms, &claims);
		first = break_after(words, token_at(words, steps[tower->end - 1].end - 1)) + 1;
	}
	read_lines(line, first, words->count, forms, &claims);
	return claims;
}
