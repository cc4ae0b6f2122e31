/* The teacher's grades, in the file DOWNLOAD-review.csv. docs/teaching.md describes its format. A
 * line holds while its two codes fit the student's sources and the assignment. No line is ever
 * removed, and the teacher's own columns are kept. */
#define _XOPEN_SOURCE 700
#include <strings.h>

#include "../../lib/files.h"
#include "../check/check.h"
#include "report.h"
#include "sheet.h"

typedef enum { STUDENT, VERDICT, COMMENT, SOURCES, ASSIGNMENT, COLUMNS } Column;

static const char *const headings[COLUMNS] = {"student", "verdict", "comment", "sources",
											  "assignment"};

/* A code is a letter and the start of a digest. The letter keeps Excel from taking it for a number.
 */
enum { CODE_DIGITS = 16, CODE_ROOM = CODE_DIGITS + 2 };

typedef struct {
	Record identity;
	char code[CODE_ROOM];
	size_t row; /* the line that holds now; or 0 */
	size_t stale_row; /* one with a verdict that holds no more; or 0 */
} Graded;

typedef struct {
	Sheet sheet;
	size_t place[COLUMNS];
	size_t first, width; /* the row after the headings, and how many of those the file had */
	Graded *students;
	size_t count;
	const char *assignment;
} Grades;

static const char *cell_of(const Grades *grades, size_t row, Column column) {
	return cell_at(&grades->sheet.rows[row], grades->place[column]);
}

static void put_cell(Grades *grades, size_t row, Column column, const char *text) {
	set_cell(&grades->sheet.rows[row], grades->place[column], text);
}

static void refuse(const Grades *grades, size_t row, const char *key, const char *value) {
	die("review.line\t%s\t%zu\t%s\t%.80s", settings.grades, grades->sheet.rows[row].line, key,
		value);
}

/* ---- The file ---- */

static int is_empty_from(const SheetRow *row, size_t column) {
	while (column < row->count && !*cell_at(row, column)) column++;
	return column >= row->count;
}

/* A file needs the first two columns, and gets the others. */
static void find_columns(Grades *grades) {
	Sheet *const sheet = &grades->sheet;
	size_t top = 0;
	while (top < sheet->count && is_empty_from(&sheet->rows[top], 0)) top++;
	const int is_new = top == sheet->count;
	SheetRow *const row = is_new ? add_row(sheet) : &sheet->rows[top];
	grades->first = top + 1;
	grades->width = row->count;
	for (Column column = STUDENT; column < COLUMNS; column++) {
		size_t place = row->count;
		for (size_t i = 0; i < row->count; i++) {
			if (strcasecmp(cell_at(row, i), headings[column]) != 0) continue;
			if (place < row->count) refuse(grades, top, "review.headings", "");
			place = i;
		}
		if (place == row->count && column <= VERDICT && !is_new)
			refuse(grades, top, "review.headings", "");
		if (place == row->count) set_cell(row, place, headings[column]);
		grades->place[column] = place;
	}
}

/* AC or WA; "" if the cell is empty, and NULL if it has anything else. */
static const char *verdict_in(const Grades *grades, size_t row) {
	const char *const cell = cell_of(grades, row, VERDICT);
	if (strcasecmp(cell, "AC") == 0) return "AC";
	if (strcasecmp(cell, "WA") == 0) return "WA";
	return *cell ? NULL : "";
}

static void check_row(const Grades *grades, size_t row) {
	if (!is_empty_from(&grades->sheet.rows[row], grades->width))
		refuse(grades, row, "review.cells", "");
	if (!verdict_in(grades, row))
		refuse(grades, row, "review.verdict", cell_of(grades, row, VERDICT));
	for (Column column = SOURCES; column <= ASSIGNMENT; column++) {
		const char *const code = cell_of(grades, row, column);
		const int is_code = *code == *headings[column] && strlen(code) == CODE_DIGITS + 1 &&
							strspn(code + 1, "0123456789abcdef") == CODE_DIGITS;
		if (*code && !is_code) refuse(grades, row, "review.code", code);
	}
}

/* ---- Whose line it is ---- */

/* Excel may have turned a name into a number or a date, so the code finds the student too. NULL if
 * the student is not in this download. */
static Graded *student_of(const Grades *grades, size_t row) {
	const char *const name = cell_of(grades, row, STUDENT), *const code =
																cell_of(grades, row, SOURCES);
	Graded *named = NULL, *coded = NULL;
	for (Graded *student = grades->students; student < grades->students + grades->count;
		 student++) {
		if (is(student->identity.label, name)) named = student;
		if (is(student->code, code)) coded = student;
	}
	if (named && coded && named != coded)
		refuse(grades, row, "review.copied", coded->identity.label);
	if (!named && !*code) refuse(grades, row, "review.nobody", name);
	return named ? named : coded;
}

/* A code that a person has left empty stands for what is there now. */
static int fits(const Grades *grades, size_t row, Column column, const char *code) {
	return !*cell_of(grades, row, column) || is(cell_of(grades, row, column), code);
}

static void match_row(Grades *grades, size_t row) {
	if (is_empty_from(&grades->sheet.rows[row], 0)) return;
	check_row(grades, row);
	if (!*verdict_in(grades, row)) return;
	Graded *const student = student_of(grades, row);
	if (!student) return;
	if (!fits(grades, row, SOURCES, student->code) ||
		!fits(grades, row, ASSIGNMENT, grades->assignment)) {
		student->stale_row = row;
		return;
	}
	if (student->row && !is(verdict_in(grades, student->row), verdict_in(grades, row)))
		refuse(grades, row, "review.twice", student->identity.label);
	student->row = row;
}

/* The students are numbered from 0, and so are their folders in WORK. */
static void open_grades(Grades *grades, const char *assignment) {
	Record class = read_record(in_work("summary"));
	grades->assignment = assignment;
	grades->count = (size_t)number_in(class.students);
	grades->students = resized(NULL, grades->count * sizeof(Graded));
	free_record(&class);
	for (size_t i = 0; i < grades->count; i++) {
		char name[48];
		Graded *const student = &grades->students[i];
		snprintf(name, sizeof name, "identity-%zu", i);
		*student = (Graded){.identity = read_record(in_work(name))};
		snprintf(student->code, CODE_ROOM, "s%.*s", CODE_DIGITS, student->identity.fingerprint);
	}
	grades->sheet = read_sheet(settings.grades);
	find_columns(grades);
	for (size_t row = grades->first; row < grades->sheet.count; row++) match_row(grades, row);
}

/* Adds the grade to the student's summary. A comment may have several lines. */
static void apply_grade(const Grades *grades, const Graded *student) {
	char name[48];
	snprintf(name, sizeof name, "%zu/summary", (size_t)(student - grades->students));
	print_to(name);
	printf("grade=%s\ngrade_comment=", verdict_in(grades, student->row));
	for (const char *at = cell_of(grades, student->row, COMMENT); *at; at++)
		putchar(is_blank(*at) ? ' ' : *at);
	putchar('\n');
	print_to("summary");
}

/* ---- The stages ---- */

/* The user's cases count as they are read, so it does not matter how they were saved. */
static void identify_assignment(char **arguments, char code[CODE_ROOM]) {
	char digest[DIGEST_ROOM] = "";
	extend_digest(digest, arguments[0], strlen(arguments[0]));
	for (char **path = arguments + 1; *path; path++) {
		Text text = as_saved_text(without_utf16(read_bytes(*path)), *path);
		while (text.length > 0 && text.bytes[text.length - 1] == '\n') text.length--;
		extend_digest(digest, text.bytes, text.length);
		free(text.bytes);
	}
	snprintf(code, CODE_ROOM, "a%.*s", CODE_DIGITS, digest);
}

/* Fills in the codes of a line that a person has added. Returns 0 if it had them. */
static int add_codes(Grades *grades, size_t row, const Graded *student) {
	if (*cell_of(grades, row, SOURCES) && *cell_of(grades, row, ASSIGNMENT)) return 0;
	if (!*cell_of(grades, row, SOURCES)) put_cell(grades, row, SOURCES, student->code);
	if (!*cell_of(grades, row, ASSIGNMENT)) put_cell(grades, row, ASSIGNMENT, grades->assignment);
	return 1;
}

/* grades TEXT FILE...: the text and the files describe the assignment, whose code is added to the
 * settings. Gives each student the grade that holds, and adds a note for each that does not. */
int grades_stage(char **arguments) {
	static Grades grades;
	static char assignment[CODE_ROOM];
	int added = 0;
	identify_assignment(arguments, assignment);
	open_grades(&grades, assignment);
	for (size_t row = grades.first; row < grades.sheet.count; row++) {
		if (!*verdict_in(&grades, row)) continue;
		const Graded *const student = student_of(&grades, row);
		if (student) added += add_codes(&grades, row, student);
		if (!student)
			printf("note=review.absent\t%zu\t%s\n", grades.sheet.rows[row].line, settings.grades);
	}
	if (added > 0) write_sheet(&grades.sheet, settings.grades);
	if (added > 0) printf("note=review.coded\t%s\n", settings.grades);
	if (grades.sheet.was_gbk) printf("note=review.gbk\t%s\n", settings.grades);
	for (const Graded *student = grades.students; student < grades.students + grades.count;
		 student++) {
		if (student->row) apply_grade(&grades, student);
		if (student->row || !student->stale_row) continue;
		printf("note=review.stale.%s\t%s\t%zu\t%s\n",
			   fits(&grades, student->stale_row, SOURCES, student->code) ? "assignment" : "sources",
			   student->identity.label, grades.sheet.rows[student->stale_row].line,
			   settings.grades);
	}
	print_to("settings");
	printf("assignment=%s\n", assignment);
	return 0;
}

/* grade INDEX VERDICT COMMENT: saves a grade. The file is read again first, since a person may have
 * changed it meanwhile. */
int grade_stage(char **arguments) {
	static Grades grades;
	static Text comment;
	open_grades(&grades, settings.assignment);
	Graded *const student = &grades.students[number_argument(arguments[0])];
	if (student->row) refuse(&grades, student->row, "review.meanwhile", student->identity.label);
	comment = for_people(words_of("plain\t%s", arguments[2]));
	student->row = grades.sheet.count;
	add_row(&grades.sheet);
	put_cell(&grades, student->row, STUDENT, student->identity.label);
	put_cell(&grades, student->row, VERDICT, arguments[1]);
	put_cell(&grades, student->row, COMMENT, comment.bytes);
	add_codes(&grades, student->row, student);
	write_sheet(&grades.sheet, settings.grades);
	apply_grade(&grades, student);
	puts("reviewed=yes");
	return 0;
}
