/* explain INPUT EXPECTED: says why a case failed, where the evidence shows that. The one place
 * that chooses a cause. Reads what explain.sh has gathered in WORK. Adds `why` for the likeliest
 * cause, `also` for another that fits, and the first lines of stderr and of the input as `say`. */
#include "explain.h"

#include <stdarg.h>

#include "../../lib/files.h"

static int causes;

int blame(const char *format, ...) {
	va_list values;
	/* After a wrong answer that was no overflow, one that looks like it may be chance. */
	if (*value_of("unexplained") && !strncmp(format, "overflow", 8)) return 1;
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
	if (!has_value("verdict", "WA")) {
		blame_crash(evidence);
	} else if (has_value("arguments", "tower")) {
		if (!strncmp(got, "[]\n", 3)) blame("function.unfilled");
	} else if (!strncmp(got, "None\n", 5) || !strncmp(got, "undefined\n", 10)) {
		blame("function.nothing");
	} else if (!*value_of("line")) {
		if (!strstr(value_of("driver"), "text")) blame_numbers(evidence);
	} else if (!strstr(value_of("driver"), "either-goal")) {
		unfold(&evidence->got);
		unfold(&evidence->expected);
		blame_moves(evidence);
	}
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
	if (find_sign(&evidence.errors, "signature"))
		return !blame("function.signature\t%s\t%s", value_of("site_name"), value_of("signature"));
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
	if (*value_of("signature")) {
		if (!*value_of("remembers")) blame_function(&evidence);
		if (!*value_of("remembers")) return 0;
		blame("function.remembers\t%s", value_of("site_name"));
	} else if (*value_of("file"))
		find_cause(&evidence);
	if (!*value_of("fixed")) say_excerpt("excerpt.input", &evidence.input, 8, 0);
	return 0;
}
