/* What is wrong with a listing of one tower, found by replaying it beside its answer. */
#include "../../listing/labels.h"
#include "../../listing/reading.h"
#include "../../listing/recursion.h"
#include "explain.h"

static Text line_of(const Text *text, const Step *step) {
	const size_t at = line_start(text, step->at);
	return (Text){text->bytes + at, line_end(text, at) - at};
}

static int has_same_words(Text a, Text b) {
	for (size_t here = 0, there = 0;;) {
		here = skip_blanks(&a, here), there = skip_blanks(&b, there);
		const Name wanted = {a.bytes + here, skip_word(&a, here) - here};
		if (!same_name(wanted, (Name){b.bytes + there, skip_word(&b, there) - there})) return 0;
		if (wanted.length == 0) return 1;
		here += wanted.length, there += wanted.length;
	}
}

static int is_in_input(const Text *input, Name name) {
	for (size_t at = skip_word(input, skip_blanks(input, 0));
		 (at = skip_blanks(input, at)) < input->length; at = skip_word(input, at))
		if (same_name(name, (Name){input->bytes + at, skip_word(input, at) - at})) return 1;
	return 0;
}

/* Where the names of the output are to be found. */
typedef struct {
	int are_same; /* as the answer's, in each move */
	int are_given; /* are the answer's all in the input? */
	int are_known; /* are the output's all the problem's, or in the input? */
} Naming;

static Naming compare_names(const Evidence *evidence, const Listing *right, const Listing *own) {
	static Board usual;
	Naming naming = {1, 1, 1};
	name_pegs_by_list(&usual, settings.names);
	for (long i = 0; i < own->count && i < 8; i++) {
		const Move due = move_of(right, i), got = move_of(own, i);
		naming.are_same &= same_name(due.from, got.from) && same_name(due.to, got.to);
		naming.are_given &= is_in_input(&evidence->input, due.to);
		naming.are_known &= peg_named(&usual, got.to) >= 0 || is_in_input(&evidence->input, got.to);
	}
	return naming;
}

/* How to mend it depends on the program and on the other sizes, so no advice is given. */
static int blame_goal(const Listing *right, const Listing *own) {
	const Name goal = move_of(right, right->count - 1).to, end = move_of(own, own->count - 1).to;
	if (!same_name(move_of(own, 0).from, move_of(right, 0).from)) return 0;
	return blame("peg\t%s\t%s", shown_name(end), shown_name(goal));
}

/* The moves are the answer's but for the pegs' names, so the fault is in those, or in the form. */
static int blame_form(const Evidence *evidence, const Listing *right, const Listing *own) {
	const Text line = line_of(&evidence->expected, right->steps);
	const size_t wanted = count_lines(&evidence->expected, 0),
				 lines = count_lines(&evidence->got, 0);
	const Naming naming = compare_names(evidence, right, own);
	if (naming.are_given && !naming.are_known) return blame("names");
	if (!naming.are_same && naming.are_known) return blame_goal(right, own);
	if (own->count < 3 && !naming.are_same) return 1;
	if (!has_same_words(line, line_of(&evidence->got, own->steps)))
		return blame_text("words", line.bytes, line.length);
	/* Otherwise the count itself may be wrong. */
	return lines < wanted && blame("count.missing");
}

/* Does the output lack a name that the input gives, while the source reads characters bare? */
static int blame_spaces(const Evidence *evidence, const Listing *right) {
	for (int i = 0; i < right->name_count && !*settings.names && source_has(evidence, "spaces");
		 i++)
		if (right->names[i].length == 1 &&
			!memchr(evidence->got.bytes, *right->names[i].text, evidence->got.length))
			return blame("spaces");
	return 0;
}

/* Are the moves the same, under some naming of the pegs? */
static int has_same_moves(const Listing *right, const Listing *own) {
	int own_of[MOST_PEGS], right_of[MOST_PEGS];
	memset(own_of, -1, sizeof own_of);
	memset(right_of, -1, sizeof right_of);
	for (long i = 0; i < right->count && own->count == right->count; i++) {
		const Step *const due = &right->steps[i], *const got = &own->steps[i];
		const int pegs[2][2] = {{due->from, got->from}, {due->to, got->to}};
		if (due->disk >= 0 && got->disk >= 0 && due->disk != got->disk) return 0;
		for (int end = 0; end < 2; end++) {
			const int peg = pegs[end][0], own_peg = pegs[end][1];
			if (own_of[peg] < 0 && right_of[own_peg] < 0) {
				own_of[peg] = own_peg;
				right_of[own_peg] = peg;
			}
			if (own_of[peg] != own_peg) return 0;
		}
	}
	return own->count == right->count;
}

/* Returns how sure the reading is. */
static Standing read_listing(const Text *text, const char *pattern, Reading *reading) {
	const Puzzle puzzle = {0, 0, is(settings.rule, "any") ? NULL : settings.rule, 0};
	const Template template = recognise(text, &puzzle, pattern);
	free_reading(reading);
	read_output(text, &template, &puzzle, reading);
	if (template.medium == IN_WORDS) name_disks(&reading->words, &reading->listing);
	return template.standing;
}

static void blame_recursion(const Reading *own, int disks) {
	const int solved = own->towers.count == 1 ? own->towers.all[0].disks : 0;
	if (solved > 1 && solved == disks - 1 && own->towers.rest == own->listing.count) {
		blame("smaller");
	} else if (*spelt_mistake(&own->listing)) {
		blame("%s", spelt_mistake(&own->listing));
	}
}

static int count_used_pegs(const Listing *listing) {
	int is_used[MOST_PEGS] = {0}, count = 0;
	for (long i = 0; i < listing->count; i++)
		is_used[listing->steps[i].from] = is_used[listing->steps[i].to] = 1;
	for (int peg = 0; peg < MOST_PEGS; peg++) count += is_used[peg];
	return count;
}

/* Does the output have 2^n - 1 moves on three pegs, where the answer uses more pegs? */
static int is_for_three_pegs(const Evidence *evidence, const Listing *right, const Listing *own) {
	const uint64_t disks = number_in(evidence->input.bytes);
	return disks < 30 && own->count == (1L << disks) - 1 && own->count > right->count &&
		   count_used_pegs(own) == 3 && count_used_pegs(right) > 3;
}

/* Does the answer start with a lone number, after which the output is the same? */
static int differs_only_in_count(const Evidence *evidence) {
	const char *const right = evidence->expected.bytes, *const own = evidence->got.bytes;
	const size_t digits = strspn(right, "0123456789");
	return digits > 0 && right[digits] == '\n' && is(right + digits, own + strcspn(own, "\n"));
}

int blame_moves(const Evidence *evidence) {
	static Reading right, own;
	if (!*settings.line || differs_only_in_count(evidence)) return 0;
	const int is_returned = *settings.signature && !strstr(settings.driver, "prints");
	const char *const pattern = is_returned ? NULL : settings.line;
	read_listing(&evidence->expected, pattern, &right);
	if (blame_spaces(evidence, &right.listing)) return 1;
	Standing standing = read_listing(&evidence->got, pattern, &own);
	if (own.listing.count < right.listing.count && pattern)
		standing = read_listing(&evidence->got, NULL, &own);
	if (own.listing.count == 0 || right.listing.count == 0) return 0;
	if (is_for_three_pegs(evidence, &right.listing, &own.listing)) return blame("three-pegs.moves");
	/* Several towers, or scattered disks, are not told apart here. */
	if (standing < SURE || right.towers.count != 1 || right.towers.rest < right.listing.count)
		return 1;
	if (has_same_moves(&right.listing, &own.listing))
		return blame_form(evidence, &right.listing, &own.listing);
	const int disks = right.towers.all[0].disks;
	if (disks < 30 && right.listing.count == (1L << disks) - 1) blame_recursion(&own, disks);
	return 1;
}
