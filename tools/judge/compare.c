/* compare EXPECTED GOT: is the output right, and if not, where and how does it differ?
 * Exit status: 0 the same; 1 other words (WA); 3 other white space (PE); 2 unreadable. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../lib/text.h"

enum { SAME = 0, OTHER_WORDS = 1, OTHER_SPACE = 3 };

/* A text, and a place in it. */
typedef struct {
	Text text;
	size_t at;
} Place;

static int at_end(const Place *place) {
	return place->at >= place->text.length;
}

static int at_word_end(const Place *place) {
	return at_end(place) || is_blank(place->text.bytes[place->at]);
}

/* Leaves both places at the first byte where the words differ. Returns 0 if they never do. */
static int find_other_word(Place *expected, Place *got) {
	for (;;) {
		expected->at = skip_blanks(&expected->text, expected->at);
		got->at = skip_blanks(&got->text, got->at);
		if (at_end(expected) && at_end(got)) return 0;
		while (!at_word_end(expected) && !at_word_end(got) &&
			   expected->text.bytes[expected->at] == got->text.bytes[got->at]) {
			expected->at++;
			got->at++;
		}
		if (!at_word_end(expected) || !at_word_end(got)) return 1;
	}
}

/* The line at a place; but where the words ran out before it, `nothing`. */
static void show_place(const char *label, const Place *place, const char *nothing) {
	const int in_word = place->at > 0 && !is_blank(place->text.bytes[place->at - 1]);
	fputs(label, stdout);
	show_line(&place->text, place->at, in_word ? NULL : nothing);
	putchar('\n');
}

static void explain_words(const Place *expected, const Place *got) {
	const Place *const lead = at_end(got) && !at_end(expected) ? expected : got;
	const size_t line = line_number(&lead->text, lead->at);
	const size_t expected_line = line_number(&expected->text, expected->at);
	const size_t column = lead->at - line_start(&lead->text, lead->at) + 1;
	printf("line %zu", line);
	if (column > 40) printf(", byte %zu", column);
	if (expected_line != line && !at_end(expected))
		printf(" (line %zu of the answer)", expected_line);
	puts(" differs");
	show_place("  expected ", expected, "the end of the output");
	show_place("  got      ", got, got->text.length ? "the end of the output" : "no output at all");
}

/* A run of white space. */
typedef struct {
	size_t length, line_breaks, before_break;
	int has_tab, has_control;
} Gap;

static Gap gap_at(const Text *text, size_t start) {
	const size_t end = skip_blanks(text, start);
	Gap gap = {end - start, 0, 0, 0, 0};
	for (size_t at = start; at < end; at++) {
		const char byte = text->bytes[at];
		gap.line_breaks += byte == '\n';
		gap.before_break += gap.line_breaks == 0;
		gap.has_tab |= byte == '\t';
		gap.has_control |= byte > '\n' && byte <= '\r';
	}
	return gap;
}

static const char *name_difference(const Gap *expected, const Gap *got, int first, int last) {
	if (got->has_control) return "a stray carriage return or other control character";
	if (got->line_breaks < expected->line_breaks) {
		if (first || got->line_breaks > 0) return "a blank line is missing";
		return last ? "no newline at the end" : "a space where a line break belongs";
	}
	if (got->line_breaks > expected->line_breaks) {
		if (first) return "a leading blank line";
		if (last) return "an extra blank line at the end";
		return expected->line_breaks ? "an extra blank line" : "a line break where a space belongs";
	}
	if (got->has_tab != expected->has_tab) return got->has_tab ? "a tab" : "a tab is missing";
	if (got->line_breaks > 0 || last) {
		if (got->before_break > expected->before_break) return "a trailing space";
		if (got->before_break < expected->before_break) return "a trailing space is missing";
	}
	if (got->length < expected->length) return "a space is missing";
	return first || got->line_breaks > 0 ? "a leading space" : "an extra space";
}

/* The texts have the same words, and the same bytes before `at`. */
static void explain_space(const Text *expected, const Text *got, size_t at) {
	size_t start = at;
	while (start > 0 && is_blank(got->bytes[start - 1])) start--;
	const Gap expected_gap = gap_at(expected, start);
	const Gap got_gap = gap_at(got, start);
	const int last = start + got_gap.length == got->length;
	const Place expected_place = {*expected, at};
	const Place got_place = {*got, at};
	printf("line %zu: %s\n", line_number(got, at),
		   name_difference(&expected_gap, &got_gap, start == 0, last));
	show_place("  expected ", &expected_place, "the end of the output");
	show_place("  got      ", &got_place, "the end of the output");
}

static int compare(const Text *expected, const Text *got) {
	size_t same = 0;
	while (same < expected->length && same < got->length &&
		   expected->bytes[same] == got->bytes[same])
		same++;
	if (same == expected->length) {
		/* An answer that was pasted into an editor often lacks its last newline. */
		const int unfinished = same > 0 && expected->bytes[same - 1] != '\n';
		if (got->length == same) return SAME;
		if (unfinished && got->length == same + 1 && got->bytes[same] == '\n') return SAME;
	}
	Place expected_place = {*expected, line_start(expected, same)};
	Place got_place = {*got, expected_place.at};
	if (find_other_word(&expected_place, &got_place)) {
		explain_words(&expected_place, &got_place);
		return OTHER_WORDS;
	}
	explain_space(expected, got, same);
	return OTHER_SPACE;
}

int main(int argc, char **argv) {
	if (argc != 3) die("usage: compare EXPECTED GOT");
	const Text expected = read_saved_text(argv[1]);
	const Text got = read_text(argv[2]);
	const int result = compare(&expected, &got);
	free(expected.bytes);
	free(got.bytes);
	return result;
}
