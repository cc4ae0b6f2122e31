/* explain INPUT EXPECTED: says why a case failed, where the evidence shows that. The one place
 * that chooses a cause. Reads what explain.sh has gathered in WORK. Adds `why` for the likeliest
 * cause, `also` for another that fits, and the first lines of stderr and of the input as `say`. */
#include "explain.h"

#include <stdarg.h>

static int causes;

int blame(const char *format, ...) {
	va_list values;
	fputs(causes++ ? "also=why." : "why=why.", stdout);
	va_start(values, format);
	vprintf(format, values);
	va_end(values);
	return putchar('\n') != EOF;
}

int blame_text(const char *key, const char *text, size_t length) {
	char shown[4 * 60 + 16];
	escape_bytes(text, length, 60, shown);
	return blame("%s\t%s", key, shown);
}

/* So many of the first and the last lines of a text, under a heading. */
static void say_excerpt(const char *heading, const Text *text, size_t first, size_t last) {
	const size_t lines = text->length > 0 ? line_number(text, text->length - 1) : 0;
	printf("say=%s\n%s", heading, lines == 0 ? "say=excerpt.empty\n" : "");
	for (size_t line = 1, at = 0; line <= lines; line++, at = line_end(text, at) + 1) {
		if (line <= first || line + last > lines) {
			fputs("say=excerpt.line\t", stdout);
			show_bytes(text->bytes + at, line_end(text, at) - at, 200);
			putchar('\n');
		} else if (line == first + 1) {
			printf("say=excerpt.more\t%zu\n", lines);
		}
	}
}

/* From the report of one more run, with checks: its first place in the user's own file. */
static int blame_crash(void) {
	const Text report = read_text(in_work("diagnosis"));
	const char *const file = value_of("file"), *const kind = find_sign(&report, "crash.");
	for (const char *at = strstr(report.bytes, file); at && kind; at = strstr(at + 1, file)) {
		const char *const place = at + strlen(file);
		if (*place == ':' && is_digit(place[1]) && (at == report.bytes || strchr("/ \n", at[-1])))
			return blame("crash\t%s:%ld\t%s", file, strtol(place + 1, NULL, 10), kind);
	}
	return 0;
}

static int blame_flush(const Text *got) {
	return has_value("verdict", "TLE") && 3 * number_of("system_ms") > number_of("cpu_ms") &&
		   count_lines(got, 0) > 5000 && blame("flush");
}

static void find_cause(Evidence *evidence) {
	if (has_value("verdict", "PE") || (*value_of("diagnosed") && blame_crash())) return;
	if (!has_value("verdict", "OLE") && evidence->got.length == 0 && *value_of("wrote")) {
		blame("file\t%s", value_of("wrote"));
	} else if (!has_value("verdict", "WA")) {
		if (!has_value("verdict", "MLE") && !*value_of("signal") &&
			!blame_run(evidence, has_value("verdict", "RE")))
			blame_flush(&evidence->got);
	} else if (!*value_of("any_wording")) {
		if (*value_of("short")) evidence->first = read_text(in_work("first"));
		if (!blame_cases(evidence) && !blame_prompt(evidence) && !blame_moves(evidence))
			blame_numbers(evidence);
	}
	if (!causes && *value_of("illegal")) blame("illegal.move%s", strchr(value_of("illegal"), '\t'));
}

int explain_stage(char **arguments) {
	static Evidence evidence;
	const Text errors = read_text(in_work("errors"));
	if (has_value("verdict", "CE")) {
		say_excerpt("excerpt.compiler", &errors, 30, 0);
		return 0;
	}
	evidence.input = read_saved_text(arguments[0]);
	evidence.expected = read_saved_text(arguments[1]);
	evidence.got = read_text(in_work("output"));
	if (has_value("verdict", "RE") && errors.length > 0)
		say_excerpt("excerpt.stderr", &errors, 6, 6);
	if (*value_of("file")) find_cause(&evidence);
	say_excerpt("excerpt.input", &evidence.input, 8, 0);
	return 0;
}
