#include "explain.h"

static size_t skip_digits(const char *bytes, size_t at) {
	while (is_digit(bytes[at])) at++;
	return at;
}

Name next_word(const Text *text, size_t *at) {
	const char *const bytes = text->bytes;
	const size_t start = skip_blanks(text, *at);
	const int has_sign = start < text->length && bytes[start] == '-' &&
						 (start == 0 || !(is_letter(bytes[start - 1]) ||
										  is_digit(bytes[start - 1]) || bytes[start - 1] == '-'));
	size_t end = start < text->length ? skip_digits(bytes, start + (size_t)has_sign) : start;
	if (end > start + (size_t)has_sign) {
		if (bytes[end] == '.' && is_digit(bytes[end + 1])) end = skip_digits(bytes, end + 1);
		if ((bytes[end] | 0x20) == 'e' && is_digit(bytes[end + 1 + (bytes[end + 1] == '+')]))
			end = skip_digits(bytes, end + 2);
	} else {
		end = start + (start < text->length);
	}
	*at = end;
	return (Name){bytes + start, end - start};
}

int is_number(Name token) {
	return token.length > 0 && is_digit(token.text[token.length - 1]);
}

/* Does the text from `at` on start with the tokens of `part`? Then `at` moves past them. */
static int take_tokens(const Text *text, size_t *at, const Text *part, int any_numbers) {
	size_t here = *at, there = 0;
	for (Name wanted = next_word(part, &there); wanted.length > 0;
		 wanted = next_word(part, &there)) {
		const Name token = next_word(text, &here);
		if (!same_name(token, wanted) && !(any_numbers && is_number(token) && is_number(wanted)))
			return 0;
	}
	*at = here;
	return 1;
}

static int ends_at(const Text *text, size_t at) {
	return skip_blanks(text, at) == text->length;
}

static int same_tokens(const Text *a, const Text *b, int any_numbers) {
	size_t at = 0;
	return take_tokens(a, &at, b, any_numbers) && ends_at(a, at);
}

static Text last_line(const Text *text) {
	size_t end = text->length;
	while (end > 0 && is_blank(text->bytes[end - 1])) end--;
	const size_t start = line_start(text, end);
	return (Text){text->bytes + start, end - start};
}

int starts_alike(const Text *a, const Text *b) {
	for (size_t here = 0, there = 0;;) {
		const int is_same = same_name(next_word(a, &here), next_word(b, &there));
		if (ends_at(a, here) || ends_at(b, there)) return 1;
		if (!is_same) return 0;
	}
}

/* Does the output differ only in that the user's own answer file ends with an empty line? */
int blame_answer(const Evidence *evidence) {
	const Text *const got = &evidence->got, *const expected = &evidence->expected;
	if (!*settings.own_cases || got->length == 0 || got->length >= expected->length) return 0;
	return got->bytes[got->length - 1] == '\n' &&
		   !memcmp(got->bytes, expected->bytes, got->length) && !strstr(got->bytes, "\n\n") &&
		   blame("answer");
}

/* The next line that is not blank, from `at` on; `at` moves to its end. */
static Text next_filled_line(const Text *text, size_t *at) {
	const size_t start = skip_blanks(text, *at);
	*at = start < text->length ? line_end(text, start) : start;
	return (Text){text->bytes + start, *at - start};
}

/* Are all lines of the answer there, in order, and others too? */
static int blame_extra_lines(const Evidence *evidence) {
	const Text *const got = &evidence->got, *const expected = &evidence->expected;
	Text extra = {NULL, 0};
	size_t there = 0;
	Text wanted = next_filled_line(expected, &there);
	for (size_t here = 0; !ends_at(got, here) && (wanted.length > 0 || extra.length == 0);) {
		const Text line = next_filled_line(got, &here);
		if (same_tokens(&line, &wanted, 0)) {
			wanted = next_filled_line(expected, &there);
		} else if (extra.length == 0) {
			extra = line;
		}
	}
	return wanted.length == 0 && extra.length > 0 && blame_text("extra", extra.bytes, extra.length);
}

/* The output is right, and the exit status is not. Before C99 that of main is chance. */
static int blame_status(const Evidence *evidence) {
	if (source_has(evidence, "void")) return blame("void");
	if (is(settings.c_standard, "c90") && is(settings.language, "C") &&
		find_sign(&evidence->warnings, "warning.return"))
		return blame("status.c90\t%s", settings.site_name);
	return blame("status");
}

int blame_run(const Evidence *evidence, int crashed) {
	size_t at = 0;
	if (ends_at(&evidence->expected, 0) ||
		!take_tokens(&evidence->got, &at, &evidence->expected, 0))
		return 0;
	if (crashed && !ends_at(&evidence->got, at)) return 0;
	if (crashed && find_sign(&evidence->errors, "input")) return blame("eof");
	if (crashed) return evidence->errors.length == 0 && blame_status(evidence);
	if (count_lines(&evidence->got, at) <= 100 + count_lines(&evidence->expected, 0)) return 0;
	/* A loop that goes round again starts another answer. */
	size_t start = 0;
	const Text first = next_filled_line(&evidence->expected, &start);
	const Text next = next_filled_line(&evidence->got, &at);
	return evidence->input.length > 0 && same_tokens(&next, &first, 1)
			   ? blame("endless")
			   : blame_extra_lines(evidence);
}

/* Without the solver, the first case is known only where each line of input has one of output. */
static int is_first_case(const Evidence *evidence) {
	const size_t lines = count_lines(&evidence->expected, 0);
	const size_t input_lines = count_lines(&evidence->input, 0);
	if (evidence->first.length > 0) return same_tokens(&evidence->got, &evidence->first, 0);
	return count_lines(&evidence->got, 0) == 1 && lines > 1 &&
		   (input_lines == lines || input_lines == lines + 1);
}

static int blame_cases(const Evidence *evidence) {
	const Text *const got = &evidence->got, *const expected = &evidence->expected;
	const Text last_input = last_line(&evidence->input);
	const Text last_expected = last_line(expected), last_got = last_line(got);
	size_t at = 0;
	if (ends_at(got, 0) || ends_at(expected, 0)) return 1;
	if (take_tokens(expected, &at, got, 0)) {
		if (ends_at(expected, at) || !is_first_case(evidence)) return 0;
		return blame("first");
	}
	if (!take_tokens(got, &at, expected, 0) || count_lines(got, at) > 3 ||
		!same_tokens(&last_got, &last_expected, 1))
		return 0;
	const int is_closing =
		last_input.length > 0 && strspn(last_input.bytes, "0 ") >= last_input.length;
	const int is_twice = count_lines(got, at) == 1 && same_tokens(&last_got, &last_expected, 0) &&
						 count_lines(&evidence->input, 0) > 1;
	if (is_closing == is_twice) return 0;
	return blame(is_closing ? "closing" : source_has(evidence, "eof") ? "twice.eof" : "twice");
}

/* Is the output right but for an "n" after numbers, which is how a BigInt is shown? */
static int blame_suffix(const Evidence *evidence) {
	size_t here = 0, there = 0, marks = 0;
	for (Name wanted = next_word(&evidence->expected, &there); wanted.length > 0;
		 wanted = next_word(&evidence->expected, &there)) {
		if (!same_name(next_word(&evidence->got, &here), wanted)) return 0;
		if (is_number(wanted) && evidence->got.bytes[here] == 'n') here++, marks++;
	}
	if (marks == 0 || !ends_at(&evidence->got, here)) return 0;
	return !source_has(evidence, "bigint") || blame("bigint");
}

/* Is the output the right one, with this prompt before any of its lines, or after them? */
static int has_prompt(const Evidence *evidence, const Text *prompt) {
	const Text *const expected = &evidence->expected;
	size_t at = 0;
	for (size_t line = 0; line < expected->length; line = line_end(expected, line) + 1) {
		const Text wanted = {expected->bytes + line, line_end(expected, line) - line};
		take_tokens(&evidence->got, &at, prompt, 0);
		if (!take_tokens(&evidence->got, &at, &wanted, 0)) return 0;
	}
	take_tokens(&evidence->got, &at, prompt, 0);
	return ends_at(&evidence->got, at);
}

static int blame_prompt(const Evidence *evidence) {
	const Text *const got = &evidence->got;
	const size_t start = skip_blanks(got, 0);
	int letters = 0;
	for (size_t at = start; at < got->length && at < start + 500;) {
		const unsigned char first = (unsigned char)*next_word(got, &at).text;
		const Text prompt = {got->bytes + start, at - start};
		letters += first >= 0x80 || is_letter((char)first);
		if (letters == 0 || !has_prompt(evidence, &prompt)) continue;
		blame_text("prompt", prompt.bytes, line_end(&prompt, 0));
		return 1;
	}
	return 0;
}

/* Is the output the rest of the answer, with its first line put in at some later byte? */
static int has_line_inside(const Text *got, const Text *line, const Text *rest) {
	size_t same = 0;
	if (got->length != line->length + rest->length) return 0;
	while (same < rest->length && got->bytes[same] == rest->bytes[same]) same++;
	for (size_t at = same; at > 0 && at + line->length >= same; at--)
		if (!memcmp(got->bytes + at, line->bytes, line->length) &&
			!memcmp(got->bytes + at + line->length, rest->bytes + at, rest->length - at))
			return 1;
	return 0;
}

/* The count that should stand before the moves comes after them. Where two buffers write the
 * output, it may also land among them. */
static int blame_late_count(const Evidence *evidence) {
	const Text *const got = &evidence->got, *const expected = &evidence->expected;
	const size_t digits = strspn(expected->bytes, "0123456789");
	if (!*settings.line || digits == 0 || expected->bytes[digits] != '\n') return 0;
	const Text count = {expected->bytes, digits + 1}, last = last_line(got);
	const Text moves = {expected->bytes + count.length, expected->length - count.length};
	const Text before = {got->bytes, (size_t)(last.bytes - got->bytes)};
	const int is_last = same_tokens(&last, &count, 0) && same_tokens(&before, &moves, 0);
	const int has_two_buffers = source_has(evidence, "unsynced") && source_has(evidence, "stdio") &&
								source_has(evidence, "stream");
	if (!has_two_buffers) return is_last && blame("count.last");
	return (is_last || has_line_inside(got, &count, &moves)) && blame("count.buffers");
}

static int blame_encoding(const Evidence *evidence) {
	(void)evidence;
	return *result.encoding && blame("gbk");
}

static int blame_other_problem(const Evidence *evidence) {
	return evidence->other.length > 0 && same_tokens(&evidence->got, &evidence->other, 0) &&
		   blame("other\t%s", settings.mistaken_for);
}

/* The case passes alone. That shows nothing if the answers are out of step, or if the program has
 * printed just what it would alone, as one does that numbers every case 1. */
static int blame_earlier_case(const Evidence *evidence) {
	const Text *const got = &evidence->got;
	if (!*result.remembers || count_lines(got, 0) != count_lines(&evidence->expected, 0)) return 0;
	size_t at = find_line(got, number_in(result.wrong_line));
	return at < got->length && !take_tokens(got, &at, &evidence->alone, 0) && blame("kept");
}

int blame_shape(const Evidence *evidence) {
	static int (*const finders[])(const Evidence *) = {
		blame_encoding, blame_other_problem, blame_late_count,  blame_cases,
		blame_suffix,   blame_prompt,        blame_extra_lines, blame_earlier_case};
	for (size_t i = 0; i < sizeof finders / sizeof *finders; i++)
		if (finders[i](evidence)) return 1;
	return 0;
}
