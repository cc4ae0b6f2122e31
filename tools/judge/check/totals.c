/* The number of moves, where a course's program prints it: beside its listing, or alone. */
#include <inttypes.h>

#include "check.h"

enum { FEW_WORDS = 60 };

uint64_t least_for(int disks) {
	return disks < 64 ? (UINT64_C(1) << disks) - 1 : UINT64_MAX;
}

/* Is the number on a line with no move, at or after `start`, and not part of a fraction? */
static int has_number_from(const Text *text, size_t start, const Listing *listing,
						   uint64_t wanted) {
	const Step *step = listing->steps, *const last = step + listing->count;
	const char *const end = text->bytes + text->length;
	for (const char *at = text->bytes + start; at < end;) {
		if (step < last && skip_blanks(text, (size_t)(at - text->bytes)) >= step->at) {
			at = text->bytes + step++->end;
			continue;
		}
		/* The text between two moves on neighbouring lines belongs to them. */
		if (step > listing->steps && step < last && step->row <= step[-1].row + 1) {
			at = text->bytes + step->at;
			continue;
		}
		const Token token = token_at(at, end, ONE_WORD);
		at = token.name.text + token.name.length;
		if (token.kind != NUMBER || token.name.length > 26) continue;
		const size_t place = (size_t)(token.name.text - text->bytes);
		uint64_t value = 0;
		for (const char *digit = token.name.text; digit < at; digit++)
			if (*digit != ',') value = 10 * value + (uint64_t)(*digit - '0');
		const int is_fraction =
			(*at == '.' && strspn(at + 1, "0123456789") > strspn(at + 1, "0")) ||
			(place > 1 && token.name.text[-1] == '.' && is_digit(token.name.text[-2]));
		const int beside_move = (step > listing->steps &&
								 !memchr(text->bytes + step[-1].end, '\n', place - step[-1].end)) ||
								(step < last && text->bytes + step->at > at &&
								 !memchr(at, '\n', (size_t)(text->bytes + step->at - at)));
		if (value == wanted && !is_fraction && !beside_move) return 1;
	}
	return 0;
}

static int has_number(const Text *text, const Listing *listing, uint64_t wanted) {
	return has_number_from(text, 0, listing, wanted);
}

/* A number is a wrong total only if it is off in the same way in two runs, neither has the right
 * one, and it changes with n. For three disks the runs are one, so the prompt is passed over.
 * Returns it, or 0. */
uint64_t wrong_total(const Text *output, const Listing *listing, int disks, const Text *example,
					 const Listing *of_example) {
	const uint64_t here = least_for(disks), there = least_for(*value_of("fixed") ? disks : 3);
	const uint64_t totals[3][2] = {
		{here + 1, there + 1}, {here - 1, there - 1}, {2 * here, 2 * there}};
	const size_t start =
		disks == 3 && listing->count > 0 && !*value_of("fixed") ? listing->steps->at : 0;
	for (int i = 0; i < 3 && disks > 1; i++)
		if (has_number(example, of_example, totals[i][1]) &&
			!has_number(example, of_example, there) &&
			has_number_from(output, start, listing, totals[i][0]) &&
			!has_number(output, listing, here) &&
			(here == there || !has_number(output, listing, totals[i][1])))
			return totals[i][0];
	return 0;
}

/* Is it too short to hide a listing? Then no word comes as often as a peg would in seven moves. */
static int is_brief(const Text *text) {
	uint32_t keys[FEW_WORDS];
	int count = 0, numbers = 0;
	for (const char *at = text->bytes, *const end = at + text->length; at < end;) {
		const Token token = token_at(at, end, ONE_WORD);
		at = token.name.text + token.name.length;
		numbers += token.kind == NUMBER;
		if (token.kind != WORD) continue;
		const uint32_t key = token.key + (unsigned char)*token.name.text;
		int times = 1;
		for (int i = 0; i < count; i++) times += keys[i] == key;
		if (times >= 6 || count == FEW_WORDS || token.name.length > 30) return 0;
		keys[count++] = key;
	}
	return numbers < 14 && count_lines(text, 0) < 14;
}

/* With n fixed, a count shows its own tower; but not among the disks of a picture. */
static int counted_disks(const Text *output) {
	const Listing none = {0};
	for (int disks = 64; disks >= 3; disks--)
		if (has_number(output, &none, least_for(disks)) &&
			!has_number(output, &none, least_for(disks) - 1))
			return disks;
	return 0;
}

/* Returns NULL if the output shows no count. */
const char *check_count(const Text *output, const Text *example, int disks, const Hints *hints) {
	const Listing none = {0};
	if (!is_brief(example) || output->length > 10000 || hints->stated) return NULL;
	const int counted = counted_disks(output);
	if (counted) printf("disks=%d\n", counted);
	if (disks == 0) disks = counted;
	const int is_count = *value_of("fixed") ? counted > 0 : counted_disks(example) == 3;
	const uint64_t total = disks ? wrong_total(output, &none, disks, example, &none) : 0;
	if (is_count && has_number(output, &none, least_for(disks))) {
		puts(*value_of("strict") ? "say=course.strict.count" : "caveat=course.count");
		return *value_of("strict") ? "WA" : "AC";
	}
	if (!is_count && !total) return NULL;
	printf("say=course.count.wrong\t%d\t%" PRIu64 "\n", disks, least_for(disks));
	return "WA";
}
