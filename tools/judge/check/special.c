/* The user's own program decides. It is called as a testlib checker is, with the input, the output
 * and the expected output as three files. */
#define _XOPEN_SOURCE 700
#include "../../lib/files.h"
#include "check.h"

/* As the solution gets its input: with plain line ends, and no byte-order mark. */
static void write_clean_copy(const char *path, const char *name, char copy[PATH_ROOM]) {
	const Text text = read_saved_text(path);
	snprintf(copy, PATH_ROOM, "%s", in_work(name));
	write_lines(copy, &text);
	free(text.bytes);
}

/* An error that is not caught ends Python and Java with status 1, and Go with 2. */
static const char *verdict_of_run(const Text *errors) {
	if (is(result.verdict, "OK")) return "AC";
	if (find_sign(errors, "uncaught")) return NULL;
	if (is(result.exit_status, "1")) return "WA";
	return is(result.exit_status, "2") ? "PE" : NULL;
}

/* Adds the first line of its stderr, if that says anything. */
static int print_comment(const char *start, const Text *errors) {
	enum { LONGEST = 300 };
	const size_t first = skip_blanks(errors, 0);
	if (first == errors->length) return 0;
	fputs(start, stdout);
	show_bytes(errors->bytes + first, line_end(errors, first) - first, LONGEST);
	return putchar('\n') != EOF;
}

int check_by_special_judge(const char *input, const char *answer) {
	static char given[PATH_ROOM], output[PATH_ROOM], expected[PATH_ROOM];
	write_clean_copy(input, "special.in", given);
	write_clean_copy(answer, "special.ans", expected);
	snprintf(output, sizeof output, "%s", in_work("output"));
	run_side(settings.special_judge, "/dev/null", (char *[]){given, output, expected, NULL});
	static Text errors;
	errors = as_utf8(read_text(in_work("errors")));
	const char *const verdict = verdict_of_run(&errors);
	if (!verdict) return blame_side();
	leave_folder();
	printf("verdict=%s\n", verdict);
	if (is(verdict, "AC")) {
		print_comment("comment=", &errors);
		return 0;
	}
	if (!print_comment("say=special.says\t", &errors)) puts("say=special.silent");
	return 1;
}
