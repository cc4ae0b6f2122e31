/* check INPUT ANSWER: judges WORK/output. Adds `verdict`, its evidence as `say`, and what explain
 * may need. Exit status 1: it is not AC. Status 3: ANSWER is a hash that the output does not have,
 * which cannot say where it differs. Status 4: the special judge has failed. */
#include "check.h"

#include "../../lib/files.h"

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
	if (strstr(settings.driver, "either-goal")) follow_goal(&answer, &output);
	const char *verdict = *settings.checker ? check_by_replay(input, path, &answer, &output) : "AC";
	if (strcmp(verdict, "AC") != 0) return verdict;
	/* Output in GBK is shown as the Chinese that it is. It stays wrong, as on a judge. */
	if (is_utf8(&answer) && !is_utf8(&output) && (output = as_utf8(output), is_utf8(&output))) {
		if (strcmp(compare(&answer, &output), "WA") != 0)
			puts("say=differs.encoding\nencoding=gbk");
		return "WA";
	}
	return compare(&answer, &output);
}

/* A program that fails after a denial may be correct outside the sandbox. */
static int fail(void) {
	static const char *const streams[] = {"errors", "output"};
	for (int i = 0; i < 2 && *settings.boxes; i++) {
		const Text text = read_bytes(in_work(streams[i]));
		if (reports_denial(&text)) puts("verdict=??\nquestion=ask.denied");
		free(text.bytes);
	}
	return 1;
}

int check_stage(char **arguments) {
	static Text output;
	if (*result.verdict && !is(result.verdict, "OK")) return fail();
	if (*settings.special_judge && !is_hashed(arguments[1])) {
		const int status = check_by_special_judge(arguments[0], arguments[1]);
		return status == 1 ? fail() : status;
	}
	const char *const path = in_work("output");
	output = is(settings.forgives, "strict") ? read_bytes(path) : read_text(path);
	const char *verdict = check_output(arguments[0], arguments[1], output);
	if (!verdict) return 3;
	/* A value that is returned has no presentation. */
	if (is(verdict, "PE") && *settings.function && !strstr(settings.driver, "prints"))
		verdict = "WA";
	printf("verdict=%s\n", verdict);
	return is(verdict, "AC") ? 0 : fail();
}
