/* The records of a whole run, as one row: for people, or for a spreadsheet. */
#define _XOPEN_SOURCE 700
#include "../../lib/files.h"
#include "report.h"
#include "sheet.h"

enum { CELL_ROOM = 20000 }; /* more than the longest message */

/* ---- The words of a row ---- */

static void add_words(char cell[CELL_ROOM], const char *separator, const char *words) {
	const size_t length = strlen(cell);
	if (length + strlen(separator) + strlen(words) >= CELL_ROOM) return;
	snprintf(cell + length, CELL_ROOM - length, "%s%s", length > 0 ? separator : "", words);
}

/* Evidence is lined up with spaces, which a row does not need. */
static const char *squeezed(const char *words) {
	static char line[CELL_ROOM];
	size_t length = 0;
	for (int is_quoted = 0; *words && length + 1 < CELL_ROOM; words++) {
		is_quoted |= *words == '"';
		if (is_quoted || *words != ' ' || (length > 0 && line[length - 1] != ' '))
			line[length++] = *words;
	}
	line[length] = '\0';
	return line;
}

/* The first line of a compiler or a runtime that names an error. */
static void add_error_line(char cell[CELL_ROOM], const Record *failure) {
	for (const char *say = next_value(failure, "say", NULL); say;
		 say = next_value(failure, "say", say)) {
		const int names_error = strstr(say, "rror:") || strstr(say, "error[") ||
								strstr(say, "Exception in") || strstr(say, "undefined");
		if (!starts_with(say, "excerpt.line") || !names_error) continue;
		add_words(cell, ": ", squeezed(words_of("%s", say)));
		return;
	}
}

/* The first failing case, with the lines that say what is wrong in it. */
static void add_evidence(char cell[CELL_ROOM], const Record *failure) {
	const char *const first = next_value(failure, "say", NULL);
	add_words(cell, "; ", words_of("row.first\t%s", failure->label));
	for (const char *say = first; say; say = next_value(failure, "say", say))
		if (say == first || starts_with(say, "expected\t") || starts_with(say, "got\t"))
			add_words(cell, say == first ? ": " : ", ", squeezed(words_of("%s", say)));
	if (is(failure->verdict, "RE")) add_error_line(cell, failure);
}

/* What was seen, and the question about it. */
static void add_question(char cell[CELL_ROOM], const Record *failure) {
	for (const char *say = next_value(failure, "say", NULL); say && !starts_with(say, "excerpt.");
		 say = next_value(failure, "say", say))
		if (!starts_with(say, "position") && !is(say, "course.if-read"))
			add_words(cell, "; ", squeezed(words_of("%s", say)));
	add_error_line(cell, failure);
	if (*failure->why) add_words(cell, "; ", words_of_cause(failure->why, failure->language));
	add_words(cell, "; ", words_of("%s", failure->question));
}

/* These are about the problem or this machine. */
static int is_for_all(const char *note) {
	static const char *const starts[] = {"machine.", "ulimit.", "exercise.", "c.long\t", "case."};
	for (size_t i = 0; i < sizeof starts / sizeof *starts; i++)
		if (starts_with(note, starts[i])) return 1;
	return 0;
}

/* A language's limits are only in the student's report. */
static int is_for_row(const char *note) {
	return !is_for_all(note) && !starts_with(note, "extra.time") &&
		   !starts_with(note, "extra.memory");
}

static void add_remarks(char cell[CELL_ROOM], const Record *summary) {
	for (const char *line = next_line(summary, NULL); line; line = next_line(summary, line)) {
		const char *const value = line + strcspn(line, "=") + 1;
		const int is_own_note = starts_with(line, "note=") && is_for_row(value);
		const int is_told = is_own_note || starts_with(line, "caveat=") ||
							starts_with(line, "remark=") || starts_with(line, "trap=");
		if (is_told && !repeats_topic(summary, line)) add_words(cell, "; ", words_of("%s", value));
	}
}

static const char *words_of_grade(const Record *summary) {
	return words_of("row.teacher%s\t%s", *summary->grade_comment ? ".comment" : "",
					summary->grade_comment);
}

static void write_reason(char cell[CELL_ROOM], const Record *summary, const Record *failure) {
	if (*summary->grade) {
		add_words(cell, "", words_of_grade(summary));
	} else if (!*summary->finished) {
		add_words(
			cell, "",
			words_of("row.unjudged\t%s", *summary->fault ? summary->fault : "row.interrupted"));
	} else if (*failure->question) {
		add_question(cell, failure);
	} else if (*failure->why) {
		if (!*settings.csv) add_words(cell, "", "why:");
		add_words(cell, " ", words_of_cause(failure->why, failure->language));
	} else if (is(failure->verdict, "CE")) {
		add_words(cell, "", words_of("row.compile"));
		add_error_line(cell, failure);
	} else if (*failure->verdict) {
		add_evidence(cell, failure);
	}
	add_remarks(cell, summary);
}

Text for_people(const char *words) {
	Text text = {resized(NULL, strlen(words) + 1), strlen(words)};
	memcpy(text.bytes, words, text.length + 1);
	text = as_utf8(text);
	return is_utf8(&text) ? text : recoded(text, "UTF-8");
}

/* heading: starts the CSV. */
int heading_stage(char **arguments) {
	(void)arguments;
	fputs(BYTE_ORDER_MARK "file,verdict,passed,cases,why,id,late,graded_by\r\n", stdout);
	return 0;
}

/* ---- The row ---- */

/* demands: prints the exercise in force, which the survey has. */
int demands_stage(char **arguments) {
	char words[CELL_ROOM] = "";
	Record survey = read_record(in_work("survey"));
	(void)arguments;
	for (const char *say = next_value(&survey, "say", NULL); say;
		 say = next_value(&survey, "say", say))
		add_words(words, "; ", words_of("%s", say));
	puts(words_of("demands\t%s", words));
	free_record(&survey);
	return 0;
}

static void print_row(const Record *summary, const char *verdict, const char *label,
					  const char *reason) {
	const char *const cases = *summary->cases ? summary->cases : settings.cases;
	long passed = count_values(summary, "counted", "AC");
	char score[64];
	if (*summary->grade) passed = is(verdict, "AC") ? (long)number_in(cases) : 0;
	erase_progress();
	if (*settings.csv) {
		write_cell(stdout, label, ",");
		printf("%s,%ld,%s,", is(verdict, "--") ? "not judged" : verdict, passed, cases);
		write_cell(stdout, reason, ",");
		write_cell(stdout, summary->id, ",");
		write_cell(stdout, summary->late, ",");
		write_cell(stdout, *summary->grade ? "teacher" : "judge", "\r\n");
		return;
	}
	snprintf(score, sizeof score, "%ld/%s", passed, cases);
	print_verdict(verdict);
	printf("  %-28s %7s", label, score);
	if (*summary->late) printf("  %s", words_of("row.late"));
	printf("%s%s\n", *reason ? "  " : "", reason);
}

/* The teacher's grade stands above and below what the judge said. It takes the report over. */
static Text with_grade(Text report, const Record *summary) {
	Text whole = {NULL, 0};
	FILE *const file = open_memstream(&whole.bytes, &whole.length);
	if (!file) die("machine.memory");
	fprintf(file, "%s   %s\n\n", summary->grade, words_of_grade(summary));
	fprintf(file, "%s\n", words_of("report.before-grade"));
	fwrite(report.bytes, 1, report.length, file);
	fprintf(file, "\n%s\n", words_of("report.final-grade\t%s", summary->grade));
	if (fclose(file) != 0) die("machine.memory");
	free(report.bytes);
	return whole;
}

/* Returns 0 if the report cannot be written. */
static int hand_back(const Record *summary, const char *student_work, char reason[CELL_ROOM]) {
	char path[PATH_ROOM + 16];
	snprintf(path, sizeof path, "%s/report", student_work);
	Text report = without_paths(read_bytes(path), student_work);
	if (*summary->grade) report = with_grade(report, summary);
	const char *const name = keep_report(summary->label, &report);
	free(report.bytes);
	if (name && !is(name + strlen(summary->label), ".txt"))
		add_words(reason, "; ", words_of("class.kept\t%s", name));
	return name != NULL;
}

static Record read_own(const char *student_work, const char *name) {
	char path[PATH_ROOM + 16];
	snprintf(path, sizeof path, "%s/%s", student_work, name);
	return read_record(path);
}

/* waiting INDEX JUDGED ALL: shows the progress, with the student whose row is the next. */
int waiting_stage(char **arguments) {
	enum { LONGEST = 30 };
	char student_work[PATH_ROOM], label[4 * LONGEST + 16];
	snprintf(student_work, sizeof student_work, "%s", in_work(arguments[0]));
	Record summary = read_own(student_work, "summary");
	escape_bytes(summary.label, strlen(summary.label), LONGEST, label);
	erase_progress();
	fputs(words_of("progress.judged\t%s\t%s\t%s", arguments[1], arguments[2], label), stderr);
	free_record(&summary);
	return 0;
}

/* row INDEX: prints the row of the run in WORK/INDEX, and keeps its report. Adds to the summary its
 * verdict, the notes that are for all, and any `fault` that is not the student's. Status 1: the
 * verdict is ??. */
int row_stage(char **arguments) {
	char student_work[PATH_ROOM], reason[CELL_ROOM] = "";
	snprintf(student_work, sizeof student_work, "%s", in_work(arguments[0]));
	Record summary = read_own(student_work, "summary"), failure = read_own(student_work, "failure");
	const char *verdict = *failure.verdict ? failure.verdict : "AC";
	if (!*summary.finished) verdict = "--";
	if (*summary.grade) verdict = summary.grade;
	const int is_undecided = is(verdict, "??");
	write_reason(reason, &summary, &failure);
	const int is_kept = !*settings.reports || hand_back(&summary, student_work, reason);
	const Text label = for_people(words_of("plain\t%s", summary.label));
	const Text words =
		for_people(without_paths((Text){reason, strlen(reason)}, student_work).bytes);
	print_row(&summary, verdict, label.bytes, words.bytes);

	print_to("summary");
	printf("counted=%s\n", verdict);
	for (const char *line = next_line(&summary, NULL); line; line = next_line(&summary, line))
		if (starts_with(line, "note=") && is_for_all(line + strlen("note=")) &&
			!repeats_topic(&summary, line))
			puts(line);
	if (is(verdict, "--") && !starts_with(summary.fault, "student."))
		puts("fault=several.unjudged");
	if (!is_kept) printf("fault=class.unwritten\t%s\n", settings.reports);
	free(label.bytes);
	free(words.bytes);
	free_record(&summary);
	free_record(&failure);
	return is_undecided;
}
