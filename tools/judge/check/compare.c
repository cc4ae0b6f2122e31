/* Is the output right, and if not, where and how does it differ? `forgives` is a site's cell in
 * sites.txt; or "strict", where even CRLF is a difference. */
#include <ctype.h>

#include "check.h"

static struct {
	int line_end, tabs, end_tabs, last_newline, end_lines, empty_lines, all, letter_case;
} forgives;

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

static int folded(const Place *place) {
	const unsigned char byte = (unsigned char)place->text.bytes[place->at];
	return forgives.letter_case ? tolower(byte) : byte;
}

/* Leaves both places at the first byte where the words differ. Returns 0 if they never do. */
static int find_other_word(Place *expected, Place *got) {
	for (;;) {
		expected->at = skip_blanks(&expected->text, expected->at);
		got->at = skip_blanks(&got->text, got->at);
		if (at_end(expected) && at_end(got)) return 0;
		while (!at_word_end(expected) && !at_word_end(got) && folded(expected) == folded(got)) {
			expected->at++;
			got->at++;
		}
		if (!at_word_end(expected) || !at_word_end(got)) return 1;
	}
}

/* The line at a place; but where the words ran out before it, `nothing`. */
static void show_place(const char *label, const Place *place, const char *nothing) {
	const int in_word = place->at > 0 && !is_blank(place->text.bytes[place->at - 1]);
	/* A function's value is its line, so that is shown also where the words end. */
	if (*settings.signature && at_end(place) && place->at > 0)
		say_line(label, &place->text, place->at - 1, NULL);
	else
		say_line(label, &place->text, place->at, in_word ? NULL : nothing);
}

static void explain_words(const Place *expected, const Place *got) {
	const Place *const lead = at_end(got) && !at_end(expected) ? expected : got;
	const size_t line = line_number(&lead->text, lead->at);
	const size_t expected_line = line_number(&expected->text, expected->at);
	const size_t column = lead->at - line_start(&lead->text, lead->at) + 1;
	printf("say=differs%s\t%zu\t%s\t%zu\t%zu\n",
		   expected_line != line && !at_end(expected) ? ".shifted" : "", expected_line,
		   column > 40 ? "at.byte" : "at.line", line, column);
	if (!at_end(expected)) printf("wrong_line=%zu\n", expected_line);
	if (lead == expected) puts("ends_early=yes");
	show_place("expected", expected, "output.end");
	show_place("got", got, got->text.length ? "output.end" : "output.none");
}

static Name line_at(const Place *place) {
	const size_t start = line_start(&place->text, place->at);
	return (Name){place->text.bytes + start, line_end(&place->text, place->at) - start};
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
	if (got->has_control) return "control";
	if (got->line_breaks < expected->line_breaks) {
		if (first || got->line_breaks > 0) return "line-missing";
		return last ? "last-newline" : "for-break";
	}
	if (got->line_breaks > expected->line_breaks) {
		if (first) return "first-line";
		if (last) return "last-line";
		return expected->line_breaks ? "line" : "break";
	}
	if (got->has_tab != expected->has_tab) return got->has_tab ? "tab" : "tab-missing";
	if (got->line_breaks > 0 || last) {
		if (got->before_break > expected->before_break) return "trailing";
		if (got->before_break < expected->before_break) return "trailing-missing";
	}
	if (got->length < expected->length) return "missing";
	return first || got->line_breaks > 0 ? "leading" : "extra";
}

/* Says what the first difference in white space is, in the gap that starts at both places: as
 * evidence, or else in a note. */
static void explain_space(Place expected, Place got, const char *note) {
	const Gap expected_gap = gap_at(&expected.text, expected.at);
	const Gap got_gap = gap_at(&got.text, got.at);
	const char *const name = name_difference(&expected_gap, &got_gap, got.at == 0,
											 got.at + got_gap.length == got.text.length);
	while (!at_end(&got) && is_blank(got.text.bytes[got.at]) &&
		   got.text.bytes[got.at] == expected.text.bytes[expected.at])
		got.at++, expected.at++;
	printf("%sspace\t%zu\tspace.%s\n", note ? note : "say=", line_number(&got.text, got.at), name);
	if (note) return;
	show_place("expected", &expected, "output.end");
	show_place("got", &got, "output.end");
	puts("say=space.hint");
}

/* Moves past white space that the site does not look at, and returns the next byte of the gap, or
 * EOF at its end. `breaks` counts the line breaks so far; the start of the text is one. */
static int next_blank(Place *place, size_t end, int *breaks) {
	const char *const bytes = place->text.bytes;
	const int last = end == place->text.length;
	for (; place->at < end; place->at++) {
		const size_t spaces =
			strspn(bytes + place->at, forgives.tabs || (forgives.end_tabs && last) ? " \t" : " ");
		if (forgives.line_end &&
			(bytes[place->at + spaces] == '\n' || (last && place->at + spaces == end)))
			place->at += spaces;
		if (place->at == end) break;
		if (bytes[place->at] != '\n') return bytes[place->at++];
		const int empty_line = (*breaks)++ > 0;
		if (empty_line && (forgives.empty_lines || (forgives.end_lines && last))) continue;
		if (!(forgives.last_newline && last && !empty_line)) return bytes[place->at++];
	}
	return EOF;
}

/* Are the gaps that start at these places the same, to the site? */
static int is_same_gap(Place expected, Place got) {
	const size_t expected_end = skip_blanks(&expected.text, expected.at);
	const size_t got_end = skip_blanks(&got.text, got.at);
	int expected_breaks = expected.at == 0;
	int got_breaks = got.at == 0;
	for (int byte = 0; !forgives.all && byte != EOF;) {
		byte = next_blank(&expected, expected_end, &expected_breaks);
		if (byte != next_blank(&got, got_end, &got_breaks)) return 0;
	}
	return 1;
}

/* The texts have the same words, and the same bytes before `same`. */
static const char *compare_gaps(const Text *expected_text, const Text *got_text, size_t same) {
	const int in_word = !is_blank(got_text->bytes[same]) && !is_blank(expected_text->bytes[same]) &&
						same < got_text->length && same < expected_text->length;
	size_t start = same;
	while (start > 0 && is_blank(got_text->bytes[start - 1])) start--;
	const Place first_expected = {*expected_text, start};
	const Place first_got = {*got_text, start};
	for (Place expected = first_expected, got = first_got;;) {
		if (!is_same_gap(expected, got)) {
			explain_space(expected, got, NULL);
			return "PE";
		}
		expected.at = skip_blanks(expected_text, expected.at);
		if (at_end(&expected)) break;
		expected.at = skip_word(expected_text, expected.at);
		got.at = skip_word(got_text, skip_blanks(got_text, got.at));
	}
	if (strstr(settings.forgives, "quietly")) return "AC";
	char note[200];
	snprintf(note, sizeof note, "note=forgiven%s\t%.80s\t",
			 strstr(settings.forgives, "unconfirmed") &&
					 (same < got_text->length || !forgives.last_newline)
				 ? ".perhaps"
				 : "",
			 settings.site_name);
	if (in_word) printf("%sspace\t%zu\tspace.case\n", note, line_number(got_text, same));
	if (!in_word) explain_space(first_expected, first_got, note);
	return "AC";
}

const char *compare(Text *expected, const Text *got) {
	const char *const cell = settings.forgives;
	forgives.line_end = strstr(cell, "line-end") != NULL;
	forgives.tabs = strstr(cell, " tabs") != NULL;
	forgives.end_tabs = strstr(cell, "end-tabs") != NULL;
	forgives.last_newline = strstr(cell, "last-newline") != NULL;
	forgives.end_lines = strstr(cell, "end-lines") != NULL;
	forgives.empty_lines = strstr(cell, "empty-lines") != NULL;
	forgives.all = strstr(cell, "all") != NULL;
	forgives.letter_case = strstr(cell, "case") != NULL;
	/* An answer that was pasted into an editor often lacks its last newline. */
	if (expected->length > 0 && expected->bytes[expected->length - 1] != '\n' && got->length > 0 &&
		got->bytes[got->length - 1] == '\n') {
		expected->bytes = resized(expected->bytes, expected->length + 2);
		memcpy(expected->bytes + expected->length++, "\n", 2);
	}
	size_t same = 0;
	while (same < expected->length && same < got->length &&
		   expected->bytes[same] == got->bytes[same])
		same++;
	if (same == expected->length && same == got->length) return "AC";
	Place expected_place = {*expected, line_start(expected, same)};
	Place got_place = {*got, expected_place.at};
	if (!find_other_word(&expected_place, &got_place)) return compare_gaps(expected, got, same);
	/* Where a line is missing or extra, the words may part in two lines that are alike. */
	const Name right = line_at(&expected_place), own = line_at(&got_place);
	if (right.length > 0 && same_name(right, own)) expected_place.at = got_place.at = same;
	explain_words(&expected_place, &got_place);
	return "WA";
}
