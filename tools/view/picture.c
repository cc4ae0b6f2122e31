/* Pegs and disks as text. */
#include <stdlib.h>
#include <string.h>

#include "../lib/text.h"
#include "view.h"

/* The columns on each side of a peg. A disk is 2 * disk + 1 wide, and the peg's name must fit. */
static int reach(const Board *board) {
	int most = board->disks;
	for (int peg = 0; peg < board->pegs; peg++) {
		const int half = columns_of(shown_peg(board, peg)) / 2;
		if (half > most) most = half;
	}
	return most;
}

/* One column is left between two pegs. */
int picture_width(const Board *board) {
	return board->pegs * (2 * reach(board) + 2) - 1;
}

int peg_column(const Board *board, int peg) {
	const int side = reach(board);
	return peg * (2 * side + 2) + side;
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

/* `beside` may be NULL. */
static void print_row(const Cell *cells, int width, const Scene *scene, const char *beside) {
	while (!beside && width > 0 && cells[width - 1].letter == '\0') width--;
	for (int column = 0, disk = 0; column <= width; column++) {
		const int next = column < width ? cells[column].disk : 0;
		if (scene->coloured && next != disk)
			printf(next ? "\033[30;4%dm" : "\033[0m", 1 + next % 6);
		disk = next;
		if (column < width) putchar(cells[column].letter ? cells[column].letter : ' ');
	}
	if (beside) printf("   %s", beside);
	fputs(scene->line_end, stdout);
}

static void print_base(const Board *board, const Scene *scene) {
	const int side = reach(board);
	for (int peg = 0; peg < board->pegs; peg++) {
		const char *const name = shown_peg(board, peg);
		const int dashes = 2 * side + 1 - columns_of(name);
		if (peg > 0) putchar(' ');
		for (int column = 0; column < (dashes + 1) / 2; column++) putchar('-');
		fputs(name, stdout);
		for (int column = 0; column < dashes / 2; column++) putchar('-');
	}
	fputs(scene->line_end, stdout);
}

void print_picture(const Board *board, const Scene *scene) {
	const int width = picture_width(board);
	Cell *const cells = resized(NULL, (size_t)width * sizeof *cells);
	int row_of[MOST_DISKS + 1];
	int column_of[MOST_PEGS] = {0};
	for (int peg = 0; peg < board->pegs; peg++) column_of[peg] = peg_column(board, peg);
	for (int disk = board->disks; disk > 0; disk--)
		row_of[disk] = board->below[disk] ? row_of[board->below[disk]] - 1 : board->disks;
	if (scene->flying) row_of[scene->flying] = scene->row;
	for (int row = 0; row <= board->disks; row++) {
		memset(cells, 0, (size_t)width * sizeof *cells);
		for (int peg = 0; row > 0 && peg < board->pegs; peg++) cells[column_of[peg]].letter = '|';
		for (int disk = 1; disk <= board->disks; disk++) {
			if (row_of[disk] != row) continue;
			const int column =
				disk == scene->flying ? scene->column : column_of[board->peg_of[disk]];
			paint_disk(cells + column, disk, (char)(disk == scene->blamed ? '!' : '='));
		}
		/* The row above the pegs is used only by the three phases of two disks. */
		const int line = scene->beside ? row - (scene->beside->count <= board->disks) : -1;
		print_row(cells, width, scene,
				  line >= 0 && line < scene->beside->count ? scene->beside->lines[line] : NULL);
	}
	print_base(board, scene);
	free(cells);
}

void print_frames(const Film *film) {
	Board board = film->start;
	static Calls calls;
	Scene scene = {0, 0, 0, 0, 0, "\n", &calls};
	for (long made = 0; made <= film->legal && !ferror(stdout); made++) {
		if (made > 0) carry(&board, film->steps[made - 1].from, film->steps[made - 1].to);
		write_calls(film, made, &calls);
		printf("%s%s\n", made > 0 ? "\n" : "", caption_of(film, made));
		print_picture(&board, &scene);
	}
	scene.blamed = film->blamed_disk;
	printf("%s%s\n", film->faulty ? "\n" : "", words_of("%s", film->ending));
	if (film->faulty) print_picture(&board, &scene);
}
