/* The lines of one case. Leaves its verdict and its notes in the summary. */
#define _XOPEN_SOURCE 700
#include <inttypes.h>
#include <unistd.h>

#include "report.h"

static void count_result(const Record *own) {
	print_to("summary");
	printf("counted=%s\n", own->verdict);
	for (const char *line = next_line(own, NULL); line; line = next_line(own, line))
		if (starts_with(line, "note=") || starts_with(line, "caveat=")) puts(line);
	if (is(own->peak_kb, "0")) puts("note=machine.no-memory");
	print_to(NULL);
}

static void print_first_line(const Record *own, const char *label) {
	const uint64_t tenths = number_in(own->peak_kb) * 10 / 1024;
	char memory[32] = "-";
	count_result(own);
	if (number_in(own->peak_kb) > 0)
		snprintf(memory, sizeof memory, "%" PRIu64 ".%" PRIu64, tenths / 10, tenths % 10);
	erase_progress();
	print_verdict(own->verdict);
	const int has_more = *own->remark || *own->cpu_ms;
	printf("  %-*s", has_more ? 36 : 0, words_of("plain\t%s", label));
	if (*own->remark) {
		printf(" %s", words_of("%s", own->remark));
	} else if (*own->cpu_ms) {
		printf(" %6s ms %7s MB", own->cpu_ms, memory);
	}
	if (*own->comment) printf("  %s", words_of("plain\t%s", own->comment));
	putchar('\n');
}

/* verdict: prints the result's first line. Status 1 if it is not AC. */
int verdict_stage(char **arguments) {
	(void)arguments;
	print_first_line(&result, result.label);
	return !is(result.verdict, "AC");
}

/* verdicts LABEL...: the same for all the cases of a course's program. */
int verdicts_stage(char **arguments) {
	for (int i = 0; arguments[i]; i++) {
		char name[32];
		snprintf(name, sizeof name, "runs/case-%d", i);
		Record own = read_record(in_work(name));
		print_first_line(&own, arguments[i]);
		free_record(&own);
	}
	return 0;
}

/* Keys that agree up to a second "." are one cause. */
static Name cause_of(const char *message) {
	if (starts_with(message, "why.")) message += strlen("why.");
	return (Name){message, strcspn(message, ".\t")};
}

static int was_told(const Record *summary, const char *message) {
	for (const char *told = next_value(summary, "told", NULL); told;
		 told = next_value(summary, "told", told))
		if (*message && same_name(cause_of(told), cause_of(message))) return 1;
	return 0;
}

/* Cases with one cause get their lines once. */
static int is_new_failure(void) {
	Record summary = read_record(in_work("summary"));
	const int is_new = !was_told(&summary, result.why) && !was_told(&summary, result.also);
	free_record(&summary);
	print_to("summary");
	if (is_new && *result.why) printf("told=%s\n", result.why);
	print_to(NULL);
	return is_new;
}

/* The row KEY.hint names the option that would help with the question KEY. */
static void print_question(const char *question) {
	char hint[64];
	snprintf(hint, sizeof hint, "%.*s.hint", (int)strcspn(question, "\t"), question);
	printf("     %s\n", words_of("question\t%s", question));
	if (has_message(hint)) printf("     %s\n", words_of("hint\t%s", hint));
}

void print_evidence(void) {
	for (const char *line = next_line(&result, NULL); line; line = next_line(&result, line)) {
		const char *const value = line + strcspn(line, "=") + 1;
		if (starts_with(line, "say=")) printf("     %s\n", words_of("%s", value));
		if (value == result.why) printf("     why: %s\n", words_of_cause(value, settings.language));
	}
	if (*result.question) print_question(result.question);
	if (*result.repeat) printf("     %s\n", words_of("repeat\t%s", result.repeat));
	if (*result.watch) printf("     %s\n", words_of("watch\t%s", result.watch));
}

/* The next case writes a new file, and a teacher may want to see this one. */
static int keep_stream(const char *name, const char *kept_name) {
	remove(in_work(kept_name));
	return link(in_work(name), in_work(kept_name));
}

/* failure: prints the lines under a failing verdict. Keeps the first such result as `failure`; but
 * "??" only until another problem has a verdict. */
int failure_stage(char **arguments) {
	(void)arguments;
	erase_progress();
	if (is_new_failure()) print_evidence();
	Record kept = read_record(in_work("failure"));
	const int says_more = !*kept.verdict || (is(kept.verdict, "??") && !is(result.verdict, "??"));
	free_record(&kept);
	if (!says_more) return 0;
	remove(in_work("failure"));
	keep_stream("output", "failure.output");
	keep_stream("errors", "failure.errors");
	print_to("failure");
	for (const char *line = next_line(&result, NULL); line; line = next_line(&result, line))
		puts(line);
	printf("language=%s\n", settings.language);
	return 0;
}
