/* check INPUT ANSWER: judges WORK/output. Adds `verdict`, its evidence as `say`, and what explain
 * may need, such as `short` if the output ends early.
 * Exit status 3: ANSWER is a hash that the output does not have, which cannot say where it differs.
 */
#include "check.h"

#include "../../lib/files.h"

/* A course asks for no exit status, and a program may go on to ask for more input. Then its output
 * decides, if that can be read. */
static const char *check_despite_exit(const char *input, Text output) {
	const Text errors = read_text(in_work("errors"));
	const int asks_on = find_sign(&errors, "input") != NULL;
	if (output.length == 0 || *value_of("signal") ||
		(!asks_on && errors.length > 0 && !strstr(errors.bytes, "not found")))
		return "RE";
	const char *const verdict = check_course(input, output);
	if (!strcmp(verdict, "AC")) printf("note=course.%s\n", asks_on ? "asks-on" : "status");
	return errors.length > 0 && !strcmp(verdict, "??") ? "RE" : verdict;
}

/* Where either goal will do, a list that ends on peg 2 is held to the answer for that peg. */
static void follow_goal(Text *answer, const Text *output) {
	for (size_t at = 0, got = 0; at < answer->length && got < output->length; at++, got++) {
		const size_t start = got;
		got = line_end(output, got);
		const int exchanged = got - start > 3 && !strncmp(output->bytes + got - 3, "2]]", 3);
		for (; at < answer->length && answer->bytes[at] != '\n'; at++)
			if (exchanged && (answer->bytes[at] == '2' || answer->bytes[at] == '3'))
				answer->bytes[at] = (char)('2' + '3' - answer->bytes[at]);
	}
}

static const char *check_output(const char *input, const char *path, Text output) {
	if (is_hashed(path)) return has_digest(&output, path) ? "AC" : NULL;
	Text answer = read_saved_text(path);
	if (strstr(value_of("driver"), "either-goal")) follow_goal(&answer, &output);
	const char *verdict =
		*value_of("checker") ? check_by_replay(input, path, &answer, &output) : "AC";
	if (strcmp(verdict, "AC") != 0) return verdict;
	/* Output in GBK is shown as the Chinese that it is. It stays wrong, as on a judge. */
	if (is_utf8(&answer) && !is_utf8(&output) && (output = as_utf8(output), is_utf8(&output))) {
		if (strcmp(compare(&answer, &output), "WA") != 0)
			puts("say=differs.encoding\nencoding=gbk");
		return "WA";
	}
	return compare(&answer, &output);
}

int check_stage(char **arguments) {
	if (!*value_of("course") && *value_of("verdict") && !has_value("verdict", "OK")) return 0;
	const Text output =
		(has_value("forgives", "strict") ? read_bytes : read_text)(in_work("output"));
	const char *const input = *value_of("asked") ? value_of("asked") : arguments[0];
	const char *verdict = !*value_of("course")          ? check_output(input, arguments[1], output)
						  : has_value("verdict", "MLE") ? "MLE"
						  : has_value("verdict", "RE")  ? check_despite_exit(input, output)
														: check_course(input, output);
	if (!verdict) return 3;
	/* A value that is returned has no presentation. */
	if (!strcmp(verdict, "PE") && *value_of("function") && !strstr(value_of("driver"), "prints"))
		verdict = "WA";
	printf("verdict=%s\n", verdict);
	return 0;
}
