/* explain INPUT EXPECTED: says why a case failed, where the evidence shows that. The one place
 * that chooses a cause. Reads what explain.sh has gathered in WORK. Adds `why` for the likeliest
 * cause, `also` for another that fits, and the first lines of stderr and of the input as `say`. */
#include "explain.h"

#include "../../lib/files.h"
#include "../build/sources.h"

/* It is slow only at printing: what it has printed so far is right. */
static int blame_flush(const Evidence *evidence) {
	const Text *const got = &evidence->got, *const expected = &evidence->expected;
	if (!is(result.verdict, "TLE") || 3 * number_in(result.system_ms) <= number_in(result.cpu_ms))
		return 0;
	const size_t lines = count_lines(got, 0);
	return lines > 5000 && lines <= count_lines(expected, 0) && starts_alike(got, expected) &&
		   blame("flush");
}

/* Its runs have been read together, and may show a mistake. If it has not read the input that we
 * guessed, a crash shows nothing but what the runtime says of the source. */
static void blame_course(const Evidence *evidence) {
	const int is_silent =
		count_lines(&evidence->got, 0) == 0 && evidence->errors.length == 0 && !*result.asked;
	if (*result.mistake) {
		blame("%s", result.mistake);
	} else if (blame_warning(evidence) || blame_input(evidence)) {
		return;
	} else if (*result.has_failed && !is(result.verdict, "WA") &&
			   (!*result.question || *result.read || find_sign(&evidence->errors, "why."))) {
		blame_crash(evidence);
	} else if (is_silent && *result.wrote) {
		blame("file\t%s", result.wrote);
	} else if (is_silent && !*result.has_failed && !reads_input(evidence)) {
		blame("uncalled");
	}
}

/* A list on one line becomes a listing, with a line for each item. */
static void unfold(Text *list) {
	size_t length = 0;
	for (size_t at = 0; at < list->length; at++) {
		const char byte = list->bytes[at], next = list->bytes[at + 1];
		const int ends_item = (byte == ']' || byte == '"') && (next == ',' || next == ' ');
		at += (size_t)ends_item;
		if (ends_item || !strchr("[]\"", byte))
			list->bytes[length++] = (char)(ends_item ? '\n' : byte == ',' ? ' ' : byte);
	}
	list->bytes[list->length = length] = '\0';
}

/* The driver reads and prints, so no cause that is about either can hold. */
static void blame_function(Evidence *evidence) {
	const char *const got = evidence->got.bytes;
	if (!is(result.verdict, "WA")) {
		blame_crash(evidence);
	} else if (*settings.special_judge) {
		return;
	} else if (is(settings.arguments, "tower")) {
		if (!strncmp(got, "[]\n", 3)) blame("function.unfilled");
	} else if (!strncmp(got, "None\n", 5) || !strncmp(got, "undefined\n", 10)) {
		blame("function.nothing");
	} else if (!*settings.line) {
		if (!strstr(settings.driver, "text")) blame_numbers(evidence);
	} else if (!strstr(settings.driver, "either-goal")) {
		unfold(&evidence->got);
		unfold(&evidence->expected);
		blame_moves(evidence);
	}
}

static void blame_output(const Evidence *evidence) {
	if (!blame_shape(evidence) && !blame_moves(evidence)) blame_numbers(evidence);
}

static void find_cause(Evidence *evidence) {
	if (!*result.question && blame_windows_format(evidence)) return;
	/* Under a special judge, a difference from the expected output shows nothing. */
	if (*settings.special_judge && (is(result.verdict, "WA") || is(result.verdict, "PE"))) {
		if (!blame_warning(evidence)) blame_input(evidence);
		return;
	}
	if (is(result.verdict, "PE")) {
		blame_answer(evidence);
		return;
	}
	if (*settings.course) {
		blame_course(evidence);
		return;
	}
	if (*result.question || blame_warning(evidence) || blame_input(evidence)) return;
	if (!is(result.verdict, "WA") && blame_crash(evidence)) return;
	if (!is(result.verdict, "OLE") && evidence->got.length == 0 && *result.wrote) {
		blame("file\t%s", result.wrote);
	} else if (is(result.verdict, "WA")) {
		blame_output(evidence);
	} else if (!is(result.verdict, "MLE") && !*result.signal &&
			   !blame_run(evidence, is(result.verdict, "RE")) && !blame_flush(evidence)) {
		blame_slowness(evidence);
	}
}

static void read_earlier_cases(Evidence *evidence) {
	Record summary = read_record(in_work("summary")), failure = read_record(in_work("failure"));
	evidence->passed = count_values(&summary, "counted", "AC");
	if (is(failure.verdict, "WA") && !starts_with(failure.why, "why.overflow")) doubt_overflows();
	evidence->is_first_failure = !*failure.verdict;
	free_record(&summary);
	free_record(&failure);
}

/* The output or the errors of the run that the result is about. */
static Text read_stream(const char *stream) {
	char name[64];
	if (*result.run) snprintf(name, sizeof name, "runs/%s.%s", result.run, stream);
	return as_utf8(read_text(in_work(*result.run ? name : stream)));
}

enum { WHOLE_INPUT = 20, START_OF_INPUT = 8 }; /* in lines */

static int is_short(const Text *input) {
	return input->length == 0 || line_number(input, input->length - 1) <= WHOLE_INPUT;
}

static void say_whole_or_start(const char *heading, const Text *input) {
	say_excerpt(heading, input, is_short(input) ? WHOLE_INPUT : START_OF_INPUT, 0);
}

static void explain_function(Evidence *evidence) {
	if (!*result.remembers) {
		blame_function(evidence);
		return;
	}
	blame("function.remembers\t%s", settings.site_name);
	say_whole_or_start("excerpt.input", &evidence->input);
}

/* What the wrong line is the answer to. A short input is shown whole. */
static void say_input(const Evidence *evidence) {
	char heading[64];
	if (*settings.line_for && *result.wrong_line)
		printf("say=excerpt.for\t%s\t%s\n", result.wrong_line, settings.line_for);
	if (!*result.case_line || is_short(&evidence->input))
		say_whole_or_start("excerpt.input", &evidence->input);
	snprintf(heading, sizeof heading, "excerpt.case\t%s", result.case_line);
	if (*result.case_line) say_whole_or_start(heading, &evidence->one_case);
}

/* A file that explain.sh leaves only for some cases. */
static Text read_if(int is_there, const char *name) {
	return read_saved_text(is_there ? in_work(name) : "/dev/null");
}

static void say_stderr(const Text *errors) {
	if (errors->length > 0) say_excerpt("excerpt.stderr", errors, 6, 6);
}

/* stderr: adds only the first and last lines of that, for a side program. */
int stderr_stage(char **arguments) {
	const Text errors = with_own_name(read_stream("errors"));
	(void)arguments;
	say_stderr(&errors);
	free(errors.bytes);
	return 0;
}

int explain_stage(char **arguments) {
	static Evidence evidence;
	evidence.errors = with_own_name(read_stream("errors"));
	evidence.source = read_bytes(*settings.source ? settings.source : "/dev/null");
	if (find_sign(&evidence.errors, "signature"))
		return !blame("function.signature\t%s\t%s", settings.site_name, settings.signature);
	if (is(result.verdict, "CE")) {
		say_excerpt("excerpt.compiler", &evidence.errors, 30, 0);
		blame_build(&evidence);
		return 0;
	}
	evidence.code = *settings.source ? read_code(settings.source, language_of(settings.source))
									 : evidence.source;
	evidence.input = read_saved_text(arguments[0]);
	evidence.expected = read_saved_text(arguments[1]);
	evidence.got = read_stream("output");
	evidence.first = read_if(*result.ends_early, "first");
	evidence.one_case = read_if(*result.case_line, "case");
	evidence.alone = read_if(*result.case_line, "alone.out");
	evidence.other = read_if(*settings.mistaken_for && is(result.verdict, "WA"), "other");
	FILE *const warnings = fopen(in_work("warnings"), "rb");
	evidence.warnings =
		as_utf8(warnings ? read_file(warnings, "warnings") : read_bytes("/dev/null"));
	read_earlier_cases(&evidence);
	if (is(result.verdict, "RE") || *result.question) say_stderr(&evidence.errors);
	if (*result.question && !*settings.course) say_excerpt("excerpt.output", &evidence.got, 6, 2);
	if (*settings.signature) {
		explain_function(&evidence);
	} else {
		if (*settings.file) find_cause(&evidence);
		if (!*settings.course) say_input(&evidence);
	}
	if (!has_blamed() && evidence.is_first_failure && !is(result.verdict, "PE"))
		say_warning(&evidence);
	return 0;
}
