/* What is wrong with a listing of one tower, found by replaying it. */
#include "explain.h"

/* ---- Any listing ---- */

/* The recursion, with its two calls' pegs in the orders `first` and `second`. It is compared with
 * the listing as it goes, under any naming of the pegs. */
typedef struct {
	const Listing *listing;
	int first, second, name_of[3];
	long next;
} Recursion;

static int is_named(Recursion *how, int peg, int name) {
	if (how->name_of[peg] < 0 && how->name_of[(peg + 1) % 3] != name &&
		how->name_of[(peg + 2) % 3] != name)
		how->name_of[peg] = name;
	return how->name_of[peg] == name;
}

static int recurs(Recursion *how, int disks, const int pegs[3]) {
	static const int orders[6][3] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2},
									 {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
	if (disks == 0) return 1;
	const int *const a = orders[how->first], *const b = orders[how->second];
	if (!recurs(how, disks - 1, (const int[]){pegs[a[0]], pegs[a[1]], pegs[a[2]]})) return 0;
	const Step *const step = &how->listing->steps[how->next++];
	return is_named(how, pegs[0], step->from) && is_named(how, pegs[2], step->to) &&
		   recurs(how, disks - 1, (const int[]){pegs[b[0]], pegs[b[1]], pegs[b[2]]});
}

/* Is it just what the recursion prints if a call has its pegs in another order? With both
 * in the first order, it prints one move again and again, and so do other mistakes. */
static int blame_order(const Listing *listing) {
	int disks = 3;
	while ((1L << disks) - 1 < listing->count) disks++;
	for (int i = 1; i < 36 && (1L << disks) - 1 == listing->count && !listing->solved; i++) {
		Recursion how = {listing, i / 6, i % 6, {-1, -1, -1}, 0};
		if (recurs(&how, disks, (const int[]){0, 1, 2}))
			return blame("order.%s", how.first == 1    ? "second"
									 : how.second == 2 ? "first"
													   : "both");
	}
	return 0;
}

static int blame_twice(const Listing *listing) {
	const Step *const steps = listing->steps;
	for (long i = 0; i + 1 < listing->count; i += 2)
		if (steps[i].from != steps[i + 1].from || steps[i].to != steps[i + 1].to) return 0;
	return listing->count % 2 == 0 && listing->count > 0 && blame("doubled");
}

static int blame_listing(const Listing *own, int disks) {
	if (own->solved > 1 && own->solved < 30 && own->solved == disks - 1 &&
		own->count == (1L << own->solved) - 1)
		return blame("smaller\t%d\t%d", own->solved, disks);
	return blame_twice(own) || blame_order(own);
}

int blame_course(const Evidence *evidence) {
	const Text example = as_plain_text(read_text(in_work("example")));
	const Text output = as_plain_text(read_text(in_work("output")));
	const int disks = *value_of("fixed") ? 0 : (int)strtol(evidence->input.bytes, NULL, 10);
	const Hints hints = {disks, 3, NULL, NULL, NULL, next_value("stated_line", NULL)};
	if (*value_of("ignores_input")) return blame("strict");
	/* One disk less than one is none, so that says nothing about a call. */
	if (count_lines(&output, 0) + count_lines(&example, 0) == 0)
		return blame(reads_input(evidence) ? "silent" : "uncalled");
	if (*value_of("total")) return blame("total");
	const Listing own = read_listing(&output, disks ? &example : NULL, &hints);
	return own.sure && blame_listing(&own, disks);
}

/* ---- A listing beside its answer ---- */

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

static int has_name(const Listing *listing, Name name) {
	for (int i = 0; i < listing->name_count; i++)
		if (same_name(listing->names[i], name)) return 1;
	return 0;
}

static int is_in_input(const Text *input, Name name) {
	for (size_t at = skip_word(input, skip_blanks(input, 0));
		 (at = skip_blanks(input, at)) < input->length; at = skip_word(input, at))
		if (same_name(name, (Name){input->bytes + at, skip_word(input, at) - at})) return 1;
	return 0;
}

/* The moves are the answer's but for the pegs' names, so the fault is in those, or in the form. */
static int blame_form(const Evidence *evidence, const Listing *right, const Listing *own) {
	const Name goal = move_of(right, right->count - 1).to, end = move_of(own, own->count - 1).to;
	const Text line = line_of(&evidence->expected, right->steps);
	const long wanted = (long)count_lines(&evidence->expected, 0),
			   lines = (long)count_lines(&evidence->got, 0);
	static Board usual;
	name_pegs_by_list(&usual, value_of("names"));
	int same = 1, given = 0, known = 0;
	for (int i = 0; i < own->name_count; i++) {
		same = same && same_name(own->names[i], right->names[i]);
		given += is_in_input(&evidence->input, right->names[i]);
		known +=
			peg_named(&usual, own->names[i]) >= 0 || is_in_input(&evidence->input, own->names[i]);
	}
	if (given == right->name_count && known < own->name_count) return blame("names");
	if (!same && known == own->name_count)
		return same_name(own->names[0], right->names[0]) &&
			   blame("peg\t%s\t%s", shown_name(end), shown_name(goal));
	if (own->count < 3 && !same) return 1;
	if (!has_same_words(line, line_of(&evidence->got, own->steps)))
		return blame_text("words", line.bytes, line.length);
	/* Otherwise the count itself may be wrong. */
	return lines != wanted && blame(lines < wanted ? "count.missing" : "count.extra");
}

/* Does the output lack a name that the input gives, while the source reads characters bare? */
static int blame_spaces(const Evidence *evidence, const Listing *right) {
	for (int i = 0; i < right->name_count && !*value_of("names") && source_has(evidence, "spaces");
		 i++)
		if (right->names[i].length == 1 &&
			!memchr(evidence->got.bytes, *right->names[i].text, evidence->got.length))
			return blame("spaces");
	return 0;
}

int blame_moves(const Evidence *evidence) {
	Hints hints = {0, 0, NULL, NULL, NULL, value_of("line")};
	if (!*hints.stated) return 0;
	if (*value_of("signature") && !strstr(value_of("driver"), "prints")) hints.stated = NULL;
	const Listing right = read_listing(&evidence->expected, NULL, &hints);
	if (blame_spaces(evidence, &right)) return 1;
	Listing own = read_listing(&evidence->got, NULL, &hints);
	hints.stated = NULL;
	if (own.count < right.count || own.name_count > right.name_count + 1) {
		const Listing loose = read_listing(&evidence->got, NULL, &hints);
		if (loose.count >= own.count) own = loose;
	}
	/* Several towers, or scattered disks, are not told apart here. */
	if (own.count == 0 || right.count == 0) return 0;
	if (!own.sure || !right.solved ||
		(own.count < 3 && !has_name(&right, own.names[0]) && own.count != right.count))
		return 1;
	long same = 0;
	while (same < own.count && same < right.count &&
		   own.steps[same].from == right.steps[same].from &&
		   own.steps[same].to == right.steps[same].to && !right.steps[same].restarts &&
		   (own.steps[same].disk < 0 || right.steps[same].disk < 0 ||
			own.steps[same].disk == right.steps[same].disk))
		same++;
	if (same == own.count && same == right.count) return blame_form(evidence, &right, &own);
	if (right.count == (1L << (right.solved % 32)) - 1) blame_listing(&own, right.solved);
	return 1;
}
