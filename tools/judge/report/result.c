/* The lines of one case. Leaves its verdict and its notes in the summary. */
#include <inttypes.h>

#include "report.h"

static void count_result(void) {
	print_to("summary");
	printf("counted=%s\n", result.verdict);
	for (const char *line = next_line(&result, NULL); line; line = next_line(&result, line))
		if (starts_with(line, "note=") || starts_with(line, "caveat=")) puts(line);
	if (is(result.peak_kb, "0")) puts("note=machine.no-memory");
	print_to(NULL);
}

/* verdict: prints the result's first line. Status 1 if it is not AC. */
int verdict_stage(char **arguments) {
	const uint64_t tenths = number_in(result.peak_kb) * 10 / 1024;
	char memory[32] = "-";
	(void)arguments;
	count_result();
	if (number_in(result.peak_kb) > 0)
		snprintf(memory, sizeof memory, "%" PRIu64 ".%" PRIu64, tenths / 10, tenths % 10);
	erase_progress();
	print_verdict(result.verdict);
	const int has_more = *result.remark || *result.cpu_ms;
	printf("  %-*s", has_more ? 36 : 0, words_of("plain\t%s", result.label));
	if (*result.remark) {
		printf(" %s", words_of("%s", result.remark));
	} else if (*result.cpu_ms) {
		printf(" %6s ms %7s MB", result.cpu_ms, memory);
	}
	putchar('\n');
	return !is(result.verdict, "AC");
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

/* Cases with one cause get their lines once; and so do a course's cases with one verdict. */
static int is_new_failure(void) {
	Record summary = read_record(in_work("summary"));
	int is_new = !*settings.course || !was_told(&summary, result.verdict);
	if (*result.why) is_new = !was_told(&summary, result.why) && !was_told(&summary, result.also);
	free_record(&summary);
	print_to("summary");
	printf("told=%s\n", result.verdict);
	if (is_new && *result.why) printf("told=%s\n", result.why);
	print_to(NULL);
	return is_new;
}

static void print_evidence(void) {
	for (const char *line = next_line(&result, NULL); line; line = next_line(&result, line)) {
		const char *const value = line + strcspn(line, "=") + 1;
		if (starts_with(line, "say=")) printf("     %s\n", words_of("%s", value));
		if (value == result.why) printf("     why: %s\n", words_of_cause(value, settings.language));
	}
	if (*result.repeat) printf("     %s\n", words_of("repeat\t%s", result.repeat));
	if (*result.watch) printf("     %s\n", words_of("watch\t%s", result.watch));
}

/* failure: prints the lines under a failing verdict. Keeps the first such result as `failure`; but
 * "??" only until there is another. */
int failure_stage(char **arguments) {
	(void)arguments;
	erase_progress();
	if (is_new_failure()) print_evidence();
	Record kept = read_record(in_work("failure"));
	const int says_more = !*kept.verdict || (is(kept.verdict, "??") && !is(result.verdict, "??"));
	free_record(&kept);
	if (!says_more) return 0;
	remove(in_work("failure"));
	print_to("failure");
	for (const char *line = next_line(&result, NULL); line; line = next_line(&result, line))
		puts(line);
	printf("language=%s\n", settings.language);
	return 0;
}
