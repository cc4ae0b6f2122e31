/* The end of a report: its notes, and its counts. */
#include "report.h"

static Name topic_of(const char *line) {
	const char *const value = field_of(line, 1);
	return (Name){line, (size_t)(value - line) + strcspn(value, "\t")};
}

int repeats_topic(const Record *summary, const char *line) {
	for (const char *other = next_line(summary, NULL); other != line;
		 other = next_line(summary, other))
		if (*other == *line && same_name(topic_of(other), topic_of(line))) return 1;
	return 0;
}

static void print_notes(const Record *summary) {
	erase_progress();
	for (const char *line = next_line(summary, NULL); line; line = next_line(summary, line)) {
		const char *const value = line + strcspn(line, "=") + 1;
		const int is_note = starts_with(line, "note=") || starts_with(line, "caveat=");
		if (starts_with(line, "trap=")) printf("trap: %s\n", words_of("%s", value));
		if (is_note && !repeats_topic(summary, line)) printf("note: %s\n", words_of("%s", value));
	}
}

/* A row that the teacher has just graded was counted twice, the first time as ??. */
static long count_undecided(const Record *summary) {
	return count_values(summary, "counted", "??") - count_values(summary, "reviewed", NULL);
}

static long count_failed(const Record *summary) {
	return count_values(summary, "counted", NULL) - count_values(summary, "counted", "AC") -
		   count_values(summary, "counted", "??");
}

/* notes: prints them. Status 1 if a verdict was not AC. */
int notes_stage(char **arguments) {
	Record summary = read_record(in_work("summary"));
	const int has_other = count_failed(&summary) + count_undecided(&summary) > 0;
	(void)arguments;
	print_notes(&summary);
	free_record(&summary);
	return has_other;
}

/* finish: the same, with the counts. With a ?? they never say "0 failed", which a script could take
 * for success. */
int finish_stage(char **arguments) {
	Record summary = read_record(in_work("summary"));
	const long passed = count_values(&summary, "counted", "AC");
	const long failed = count_failed(&summary), undecided = count_undecided(&summary);
	const char *counts = "counts";
	(void)arguments;
	if (undecided > 0) counts = failed > 0 ? "counts.all" : "counts.undecided";
	print_notes(&summary);
	if (passed > 0 && failed > 0 && *summary.offer) puts(words_of("%s", summary.offer));
	puts(words_of("%s\t%ld\t%ld\t%ld", counts, passed, failed, undecided));
	print_to("summary");
	puts("finished=yes");
	free_record(&summary);
	return failed + undecided > 0;
}
