/* A CSV file, as a spreadsheet reads and saves it. */
#ifndef SHEET_H
#define SHEET_H

#include "../helper.h"

typedef struct {
	char **cells;
	size_t count;
	size_t line; /* of the file, from 1 */
} SheetRow;

typedef struct {
	SheetRow *rows;
	size_t count;
	char separator;
	int was_gbk;
} Sheet;

/* A file that is not there has no rows. Dies over a line that is not CSV, and names it. */
Sheet read_sheet(const char *path);

/* The file is then whole, or as it was before. */
void write_sheet(const Sheet *sheet, const char *path);

SheetRow *add_row(Sheet *sheet);

/* A cell that the row lacks is empty. */
const char *cell_at(const SheetRow *row, size_t column);
void set_cell(SheetRow *row, size_t column, const char *text);

/* Writes a cell so that a spreadsheet shows it as that text, and then `end`. */
void write_cell(FILE *file, const char *cell, const char *end);

#endif
