/* Leads one test case through the stages. One process for all of them is quicker. */
#include "../helper.h"

int try_program(char *input, char *answer, char **program) {
	const int status = run_on(input, answer, program);
	if (status != 0) return status;
	reread_result();
	return check_stage((char *[]){input, answer, NULL});
}

/* try INPUT ANSWER PROGRAM...: run and check. */
int try_stage(char **arguments) {
	return try_program(arguments[0], arguments[1], arguments + 2);
}

/* case INPUT ANSWER PROGRAM...: the same, and the verdict's line. */
int case_stage(char **arguments) {
	const int status = try_stage(arguments);
	if (status > 1) return status;
	reread_result();
	print_to(NULL);
	return verdict_stage(arguments);
}
