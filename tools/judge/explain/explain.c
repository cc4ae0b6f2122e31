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

static int blame_flush(const Text *got) {
	return has_value("verdict", "TLE") && 3 * number_of("system_ms") > number_of("cpu_ms") &&
		   count_lines(got, 0) > 5000 && blame("flush");
}

static void blame_output(Evidence *evidence) {
	if (*value_of("short")) evidence->first = read_text(in_work("first"));
	if (*value_of("encoding")) {
		blame("gbk");
	} else if (*value_of("course")) {
		blame_course(evidence);
	} else if (!blame_cases(evidence) && !blame_suffix(evidence) && !blame_prompt(evidence) &&
			   !blame_moves(evidence)) {
		blame_numbers(evidence);
	}
}

static void find_cause(Evidence *evidence) {
	if (has_value("verdict", "PE") || has_value("verdict", "??") || blame_input(evidence)) return;
	if (!has_value("verdict", "WA") && blame_crash(evidence)) return;
	if (!has_value("verdict", "OLE") && evidence->got.length == 0 && *value_of("wrote")) {
		blame("file\t%s", value_of("wrote"));
	} else if (has_value("verdict", "WA")) {
		blame_output(evidence);
	} else if (!has_value("verdict", "MLE") && !*value_of("signal") &&
			   !blame_run(evidence, has_value("verdict", "RE"))) {
		blame_flush(&evidence->got);
	}
}

int explain_stage(char **arguments) {
	static Evidence evidence;
	evidence.errors = as_utf8(read_text(in_work("errors")));
	if (has_value("verdict", "CE")) {
		say_excerpt("excerpt.compiler", &evidence.errors, 30, 0);
		blame_build(&evidence);
		return 0;
	}
	evidence.source = read_bytes(*value_of("source") ? value_of("source") : "/dev/null");
	evidence.input = read_saved_text(arguments[0]);
	evidence.expected = read_saved_text(*value_of("course") ? "/dev/null" : arguments[1]);
	evidence.got = as_utf8(read_text(in_work("output")));
	if (has_value("verdict", "RE") && evidence.errors.length > 0)
		say_excerpt("excerpt.stderr", &evidence.errors, 6, 6);
	if (*value_of("file")) find_cause(&evidence);
	if (!*value_of("fixed")) say_excerpt("excerpt.input", &evidence.input, 8, 0);
	return 0;
}
