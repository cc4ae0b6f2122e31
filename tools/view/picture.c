/* Pegs and disks as text. */
#include <stdlib.h>
#include <string.h>

#include "../lib/text.h"
#include "view.h"

/* A disk is 2 * disk + 1 columns wide, and one column is left between two pegs. */
static int peg_width(const Board *board) {
	return 2 * board->disks + 2;
}

int picture_width(const Board *board) {
	return board->pegs * peg_width(board) - 1;
}

int peg_column(const Board *board, int peg) {
	return peg * peg_width(board) + board->disks;
}

int level_of(const Board *board, int disk) {
	int level = 0;
	for (; board->below[disk]; disk = board->below[disk]) level++;
	return level;
}

/* One place in the picture. */
typedef struct {
	char letter;
	int disk;
} Cell;

static void paint_disk(Cell *centre, int disk, char fill) {
	char label[16];
	const int digits = snprintf(label, sizeof label, "%d", disk);
	for (int i = -disk; i <= disk; i++) centre[i] = (Cell){fill, disk};
	for (int i = 0; i < digits; i++) centre[i - digits / 2].letter = label[i];
}

static void print_row(const Cell *cells, int width, const Scene *scene) {
	while (width > 0 && cells[width - 1].letter == '\0') width--;
	for (int column = 0, disk = 0; column <= width; column++) {
		const int next = column < width ? cells[column].disk : 0;
		if (scene->coloured && next != disk)
			printf(next ? "\033[30;4%dm" : "\033[0m", 1 + next % 6);
		disk = next;
		if (column < width) putchar(cells[column].letter ? cells[column].letter : ' ');
	}
	fputs(scene->line_end, stdout);
}

static void print_base(const Board *board, const Scene *scene) {
	for (int peg = 0; peg < board->pegs; peg++) {
		const char *const name = board->names[peg];
		const int wide = (unsigned char)*name >= 0xE3   ? 2
						 : (unsigned char)*name >= 0x80 ? 1
														: (int)strlen(name);
		if (peg > 0) putchar(' ');
		for (int column = 0; column < board->disks; column++) putchar('-');
		fputs(name, stdout);
		for (int column = wide; column <= board->disks; column++) putchar('-');
	}
	fputs(scene->line_end, stdout);
}

void print_picture(const Board *board, const Scene *scene) {
	const int width = picture_width(board);
	Cell *const cells = resized(NULL, (size_t)width * sizeof *cells);
	int row_of[MOST_DISKS + 1];
	for (int disk = board->disks; disk > 0; disk--)
		row_of[disk] = board->below[disk] ? row_of[board->below[disk]] - 1 : board->disks;
	if (scene->flying) row_of[scene->flying] = scene->row;
	for (int row = 0; row <= board->disks; row++) {
		memset(cells, 0, (size_t)width * sizeof *cells);
		for (int peg = 0; row > 0 && peg < board->pegs; peg++)
			cells[peg_column(board, peg)].letter = '|';
		for (int disk = 1; disk <= board->disks; disk++) {
			if (row_of[disk] != row) continue;
			const int column =
				disk == scene->flying ? scene->column : peg_column(board, board->peg_of[disk]);
			paint_disk(cells + column, disk, (char)(disk == scene->blamed ? '!' : '='));
		}
		print_row(cells, width, scene);
	}
	print_base(board, scene);
	free(cells);
}

void print_frames(const Film *film) {
	Board board = film->start;
	Scene scene = {0, 0, 0, 0, 0, "\n"};
	for (long made = 0; made <= film->legal && !ferror(stdout); made++) {
		char caption[CAPTION_ROOM];
		if (made > 0) carry(&board, film->steps[made - 1].from, film->steps[made - 1].to);
		write_caption(film, made, caption);
		printf("%s%s\n", made > 0 ? "\n" : "", caption);
		print_picture(&board, &scene);
	}
	if (!*film->fault) return;
	scene.blamed = film->blamed_disk;
	printf("\n%s\n", film->fault);
	print_picture(&board, &scene);
}
