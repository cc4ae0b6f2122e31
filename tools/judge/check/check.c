/* check INPUT ANSWER: judges WORK/output. Adds `verdict`, its evidence as `say`, and what explain
 * may need: `short`, if the output ends early, and `illegal`, with the first illegal move.
 * Exit status 3: ANSWER is a hash that the output does not have, which cannot say where it differs.
 */
#include "check.h"

int check_stage(char **arguments) {
	const char *const input = arguments[0], *const path = arguments[1];
	const Text output =
		(has_value("forgives", "strict") ? read_bytes : read_text)(in_work("output"));
	const char *verdict = "AC";
	if (*value_of("any_wording")) {
		verdict = check_any_wording(input, output);
	} else if (!is_hashed(path)) {
		Text answer = read_saved_text(path);
		if (*value_of("checker")) verdict = check_by_replay(input, path, &answer, &output);
		if (!strcmp(verdict, "AC")) verdict = compare(&answer, &output);
	} else if (!has_digest(&output, path)) {
		return 3;
	}
	printf("verdict=%s\n", verdict);
	return 0;
}
