/* The `checker` files of the problem and of the user's cases. */
#include "check.h"

/* checkers PROBLEM_FILE OWN_FILE NAMED EXACT: adds each file as a `checker`, and whether they make
 * a `course`. Any of the arguments may be empty. With no problem NAMED, the user's own file is an
 * exercise unless it gives a move's form. With EXACT, even a course is judged by comparing. */
int checkers_stage(char **arguments) {
	const char *const files[] = {arguments[0], arguments[1]};
	Rules rules = usual_rules();
	int has_rules[2] = {0, 0};
	for (int i = 0; i < 2; i++) {
		const int keys = *files[i] ? read_rules(files[i], &rules) : 0;
		if (keys < 0) puts("note=case.checker");
		has_rules[i] = keys > 0;
	}
	const int is_course = is(rules.move, "any") || (!*rules.move && has_rules[1] && !*arguments[2]);
	if (is_course && *arguments[3]) return 0;
	for (int i = 0; i < 2; i++)
		if (has_rules[i]) printf("checker=%s\n", files[i]);
	if (is_course) puts("course=yes");
	return 0;
}

Rules rules_of_settings(void) {
	const Rules usual = usual_rules();
	Rules rules = usual;
	for (const char *path = next_value(&settings, "checker", NULL); path;
		 path = next_value(&settings, "checker", path))
		read_rules(path, &rules);
	for (const char *line = next_value(&settings, "exercise", NULL); line;
		 line = next_value(&settings, "exercise", line))
		read_option(line, &rules);
	const int is_exercise = *rules.require || *rules.sizes || rules.input || *rules.arguments;
	if (is_exercise && !*settings.course) die("checker.require\t%s", settings.checker);
	if (!*rules.move && !*settings.course) die("checker.move\t%s", settings.checker);
	if ((*rules.longest || *settings.course) && !is(rules.cases, "one"))
		die("checker.one\t%s", settings.checker);
	const int has_form = !is(rules.total, usual.total) || *rules.landing || *rules.longest ||
						 !is(rules.start, usual.start) ||
						 !is(rules.smallest_avoids, usual.smallest_avoids);
	if (has_form && *settings.course) die("checker.form\t%s", settings.checker);
	return rules;
}
