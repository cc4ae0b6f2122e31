#define _XOPEN_SOURCE 700
#include "sheet.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

#include "../../lib/files.h"

static const char separators[] = ",;\t", formula_starts[] = "=+@ -";

SheetRow *add_row(Sheet *sheet) {
	sheet->rows = resized(sheet->rows, (sheet->count + 1) * sizeof(SheetRow));
	sheet->rows[sheet->count] = (SheetRow){NULL, 0, 0};
	return &sheet->rows[sheet->count++];
}

const char *cell_at(const SheetRow *row, size_t column) {
	return column < row->count && row->cells[column] ? row->cells[column] : "";
}

void set_cell(SheetRow *row, size_t column, const char *text) {
	if (column >= row->count) row->cells = resized(row->cells, (column + 1) * sizeof *row->cells);
	while (row->count <= column) row->cells[row->count++] = NULL;
	row->cells[column] =
		memcpy(resized(row->cells[column], strlen(text) + 1), text, strlen(text) + 1);
}

/* ---- Writing ---- */

/* A spreadsheet drops a number's first zeros, and rounds a long one; as the formula ="007" it stays
 * what it is. Any other cell that starts like a formula gets an apostrophe, and so stays text. */
void write_cell(FILE *file, const char *cell, const char *end) {
	enum { LONGEST_SHOWN = 11 };
	const size_t digits = strspn(cell, "0123456789");
	const char *const quote = strpbrk(cell, ",;\t\"\n") ? "\"" : "";
	if (cell[digits] == '\0' && (digits > LONGEST_SHOWN || (digits > 1 && *cell == '0'))) {
		fprintf(file, "\"=\"\"%s\"\"\"%s", cell, end);
		return;
	}
	fprintf(file, "%s%s", quote, *cell && strchr(formula_starts, *cell) ? "'" : "");
	for (; *cell; cell++) fprintf(file, "%s%c", *cell == '"' ? "\"" : "", *cell);
	fprintf(file, "%s%s", quote, end);
}

void write_sheet(const Sheet *sheet, const char *path) {
	const char separator[] = {sheet->separator, '\0'};
	char *const real = realpath(path, NULL), partial[PATH_ROOM + 32];
	struct stat facts;
	const int is_there = real && stat(real, &facts) == 0;
	if (is_there && access(real, W_OK) != 0) die("review.unsaved\t%s\t%s", path, strerror(errno));
	snprintf(partial, sizeof partial, "%s.%ld", real ? real : path, (long)getpid());
	FILE *const file = fopen(partial, "wb");
	if (!file) die("review.unsaved\t%s\t%s", path, strerror(errno));
	if (is_there) fchmod(fileno(file), facts.st_mode & 0777);
	fputs(BYTE_ORDER_MARK, file);
	for (const SheetRow *row = sheet->rows; row < sheet->rows + sheet->count; row++)
		for (size_t i = 0; i < row->count; i++)
			write_cell(file, cell_at(row, i), i + 1 < row->count ? separator : "\r\n");
	if (fflush(file) != 0 || ferror(file) || fsync(fileno(file)) != 0 || fclose(file) != 0 ||
		rename(partial, real ? real : path) != 0) {
		const int error = errno;
		remove(partial);
		die("review.unsaved\t%s\t%s", path, strerror(error));
	}
	free(real);
}

/* ---- Reading ---- */

/* Takes off what `write_cell` adds, and the spaces that a person types around a cell. */
static const char *plain_cell(char *cell) {
	size_t length = strlen(cell);
	while (length > 0 && cell[length - 1] == ' ') cell[--length] = '\0';
	if (starts_with(cell, "=\"") && is(cell + 2 + strspn(cell + 2, "0123456789"), "\"")) {
		cell[length - 1] = '\0';
		return cell + 2;
	}
	return cell + (cell[0] == '\'' && cell[1] && strchr(formula_starts, cell[1]));
}

/* Copies the cell at `at` to `cell`. Returns where it ends; or NULL, if its quotes are broken. */
static const char *take_cell(const char *at, char separator, char *cell) {
	const char ends[] = {separator, '\n', '\0'};
	at += strspn(at, " ");
	if (*at != '"') {
		const size_t length = strcspn(at, ends);
		memcpy(cell, at, length);
		cell[length] = '\0';
		return at + length;
	}
	for (at++; *at != '"' || at[1] == '"'; at += 1 + (*at == '"')) {
		if (!*at) return NULL;
		*cell++ = *at;
	}
	*cell = '\0';
	at += 1 + strspn(at + 1, " ");
	return strchr(ends, *at) ? at : NULL;
}

static void require_text(const Text *text, const char *path) {
	for (size_t at = 0, line = 1; at < text->length; at = line_end(text, at) + 1, line++) {
		const Text part = {text->bytes + at, line_end(text, at) - at};
		if (!is_utf8(&part) || memchr(part.bytes, '\0', part.length))
			die("review.line\t%s\t%zu\treview.encoding", path, line);
	}
}

/* The separator is the first one that the file has. */
Sheet read_sheet(const char *path) {
	Sheet sheet = {NULL, 0, ',', 0};
	if (access(path, F_OK) != 0 && errno == ENOENT) return sheet;
	Text text = without_utf16(read_bytes(path));
	sheet.was_gbk = !is_utf8(&text);
	text = as_saved_text(as_utf8(text), path);
	require_text(&text, path);
	if (strpbrk(text.bytes, separators)) sheet.separator = *strpbrk(text.bytes, separators);
	char *const cell = resized(NULL, text.length + 1);
	size_t line = 1;
	for (const char *at = text.bytes; *at; at += *at == '\n', line++) {
		SheetRow *const row = add_row(&sheet);
		row->line = line;
		do {
			at = take_cell(at + (row->count > 0), sheet.separator, cell);
			if (!at) die("review.line\t%s\t%zu\treview.quotes", path, row->line);
			for (const char *own = cell; *own; own++) line += *own == '\n';
			set_cell(row, row->count, plain_cell(cell));
		} while (*at == sheet.separator);
	}
	free(cell);
	free(text.bytes);
	return sheet;
}
