/* explain INPUT EXPECTED: says why a case failed, where the evidence shows that. The one place
 * that chooses a cause. Reads what explain.sh has gathered in WORK. Adds `why` for the likeliest
 * cause, `also` for another that fits, and the first lines of stderr and of the input as `say`. */
#include "explain.h"

#include <stdarg.h>

#include "../../lib/files.h"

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

/* A stack that runs out where no number of the input is large has met a recursion with no end. */
static int blame_stack(const Evidence *evidence, const Text *errors) {
	const Text report = *value_of("diagnosed") ? read_text(in_work("diagnosis")) : *errors;
	if (has_value("verdict", "WA") || !find_sign(&report, "stack")) return 0;
	int is_small = evidence->input.length < 200;
	for (size_t at = 0; at < evidence->input.length && is_small;)
		is_small = next_word(&evidence->input, &at).length <= 2;
	return is_small ? blame("recursion.endless")
					: has_value("verdict", "RE") && blame("recursion.deep");
}

static int blame_flush(const Text *got) {
	return has_value("verdict", "TLE") && 3 * number_of("system_ms") > number_of("cpu_ms") &&
		   count_lines(got, 0) > 5000 && blame("flush");
}

static void find_cause(Evidence *evidence, const Text *errors) {
	if (has_value("verdict", "PE") || has_value("verdict", "??") || blame_stack(evidence, errors))
		return;
	if (*value_of("diagnosed") && *value_of("signal") && blame_crash()) return;
	if (has_value("verdict", "RE") && find_sign(errors, "main") && blame("uncalled.main")) return;
	if (!has_value("verdict", "OLE") && evidence->got.length == 0 && *value_of("wrote")) {
		blame("file\t%s", value_of("wrote"));
	} else if (!has_value("verdict", "WA")) {
		if (!has_value("verdict", "MLE") && !*value_of("signal") &&
			!blame_run(evidence, has_value("verdict", "RE")))
			blame_flush(&evidence->got);
	} else if (*value_of("course")) {
		blame_course(evidence);
	} else {
		if (*value_of("short")) evidence->first = read_text(in_work("first"));
		if (!blame_cases(evidence) && !blame_prompt(evidence) && !blame_moves(evidence))
			blame_numbers(evidence);
	}
}

int explain_stage(char **arguments) {
	static Evidence evidence;
	const Text errors = as_utf8(read_text(in_work("errors")));
	if (has_value("verdict", "CE")) {
		say_excerpt("excerpt.compiler", &errors, 30, 0);
		if (find_sign(&errors, "main")) blame("uncalled.main");
		return 0;
	}
	evidence.input = read_saved_text(arguments[0]);
	evidence.expected = read_saved_text(*value_of("course") ? "/dev/null" : arguments[1]);
	evidence.got = as_utf8(read_text(in_work("output")));
	if (has_value("verdict", "RE") && errors.length > 0)
		say_excerpt("excerpt.stderr", &errors, 6, 6);
	if (*value_of("file")) find_cause(&evidence, &errors);
	if (!*value_of("fixed")) say_excerpt("excerpt.input", &evidence.input, 8, 0);
	return 0;
}
