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

/* notes: prints them. Status 1 if a verdict was not AC. */
int notes_stage(char **arguments) {
	Record summary = read_record(in_work("summary"));
	const long all = count_values(&summary, "counted", NULL);
	const long passed = count_values(&summary, "counted", "AC");
	(void)arguments;
	print_notes(&summary);
	free_record(&summary);
	return passed < all;
}

/* finish: the same, with the counts. */
int finish_stage(char **arguments) {
	Record summary = read_record(in_work("summary"));
	const long passed = count_values(&summary, "counted", "AC");
	const long failed = count_values(&summary, "counted", NULL) - passed;
	(void)arguments;
	print_notes(&summary);
	if (passed > 0 && failed > 0 && *summary.offer) puts(words_of("%s", summary.offer));
	puts(words_of("counts\t%ld\t%ld", passed, failed));
	print_to("summary");
	puts("finished=yes");
	free_record(&summary);
	return failed > 0;
}
