/* A film as one SVG file. It moves by CSS alone, which also plays inside an <img>. Where nothing
 * moves, it shows the start, and the calls that are open for the first move. */
#include <string.h>

#include "../lib/text.h"
#include "view.h"

enum { SVG_MOVES = 2047, ROW = 20, HALF_STEP = 9, MARGIN = 20, LIFT_Y = 46, MOVE_MS = 800 };

/* The loop rests on the start for one move's time, and on the end for three. */
enum { REST_BEFORE = 1, REST_AFTER = 3 };

static int half_width(int disk) {
	return 8 + disk * HALF_STEP;
}

static int width_of(const Board *board) {
	const int width = board->pegs * (2 * half_width(board->disks) + MARGIN) + MARGIN;
	return width < 560 ? 560 : width;
}

static int peg_x(const Board *board, int peg) {
	return MARGIN / 2 + (width_of(board) - MARGIN) * (2 * peg + 1) / (2 * board->pegs);
}

static int floor_y(const Board *board) {
	return LIFT_Y + (board->disks + 2) * ROW;
}

static int disk_y(const Board *board, int disk) {
	return floor_y(board) - (level_of(board, disk) + 1) * ROW;
}

static long slots(const Film *film) {
	return REST_BEFORE + film->legal + REST_AFTER;
}

/* A time, counted in moves, as a percentage of the loop. */
static double percent(const Film *film, double time) {
	return 100 * time / (double)slots(film);
}

static void print_escaped(const char *text) {
	for (; *text; text++) {
		if (*text == '<' || *text == '>' || *text == '&') {
			printf("&#%d;", *text);
		} else {
			putchar(*text);
		}
	}
}

static void print_keyframe(const Film *film, double time, int x, int y) {
	printf("%.4f%%{transform:translate(%dpx,%dpx)}", percent(film, time), x, y);
}

static void print_disk_motion(const Film *film, int disk) {
	Board board = film->start;
	printf("@keyframes d%d{", disk);
	for (long made = 0; made < film->legal; made++) {
		const Hop *const step = &film->steps[made];
		const double time = (double)(REST_BEFORE + made);
		const int y = disk_y(&board, disk);
		carry(&board, step->from, step->to);
		if (step->disk != disk) continue;
		print_keyframe(film, time, peg_x(&board, step->from), y);
		print_keyframe(film, time + 0.25, peg_x(&board, step->from), LIFT_Y);
		print_keyframe(film, time + 0.625, peg_x(&board, step->to), LIFT_Y);
		print_keyframe(film, time + 0.875, peg_x(&board, step->to), disk_y(&board, disk));
	}
	print_keyframe(film, (double)slots(film), peg_x(&board, board.peg_of[disk]),
				   disk_y(&board, disk));
	puts("}");
}

static void print_style(const Film *film) {
	puts("<style>\ntext{font:15px sans-serif;text-anchor:middle;fill:#1f2328}\n"
		 ".paper{fill:#f6f8fa}.wood{fill:#8c959f}.disk text{font-size:12px;fill:#111}\n"
		 "@media (prefers-color-scheme:dark){.paper{fill:#161b22}text{fill:#e6edf3}}");
	printf(".disk,.say{animation:%ldms linear infinite}\n", slots(film) * MOVE_MS);
	puts(".say{visibility:hidden;animation-name:say;animation-timing-function:step-end}");
	printf("@keyframes say{0%%{visibility:visible}%.4f%%,100%%{visibility:hidden}}\n",
		   percent(film, 1));
	printf("@keyframes last{0%%{visibility:visible}%.4f%%,100%%{visibility:hidden}}\n",
		   percent(film, REST_AFTER));
	for (int disk = 1; disk <= film->start.disks; disk++) print_disk_motion(film, disk);
	puts("</style>");
}

static void print_stand(const Board *board) {
	const int floor = floor_y(board);
	printf("<rect class=\"wood\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"6\" rx=\"3\"/>\n",
		   MARGIN / 2, floor, width_of(board) - MARGIN);
	for (int peg = 0; peg < board->pegs; peg++) {
		const int top = LIFT_Y + 3 * ROW / 2;
		printf("<rect class=\"wood\" x=\"%d\" y=\"%d\" width=\"6\" height=\"%d\" rx=\"3\"/>",
			   peg_x(board, peg) - 3, top, floor + 3 - top);
		printf("<text x=\"%d\" y=\"%d\">", peg_x(board, peg), floor + 26);
		print_escaped(shown_peg(board, peg));
		puts("</text>");
	}
}

static void print_disks(const Board *board) {
	for (int disk = 1; disk <= board->disks; disk++) {
		printf("<g class=\"disk\" style=\"animation-name:d%d\" transform=\"translate(%d,%d)\">",
			   disk, peg_x(board, board->peg_of[disk]), disk_y(board, disk));
		printf(
			"<rect x=\"%d\" y=\"1\" width=\"%d\" height=\"%d\" rx=\"9\" fill=\"hsl(%d,75%%,66%%)\"/>",
			-half_width(disk), 2 * half_width(disk), ROW - 1, 8 + 270 * (disk - 1) / board->disks);
		printf("<text y=\"15\">%d</text></g>\n", disk);
	}
}

/* Every caption is there all the time, and each is visible in its own slot. */
static void print_captions(const Film *film) {
	for (long slot = 0; slot <= film->legal + 1; slot++) {
		const int last = slot > film->legal;
		const char *const caption = last ? words_of("%s", film->ending) : caption_of(film, slot);
		printf("<text class=\"say\" x=\"%d\" y=\"28\" style=\"animation-delay:%ldms%s\">",
			   width_of(&film->start) / 2, slot * MOVE_MS,
			   !last                      ? slot > 0 ? "" : ";visibility:visible"
			   : columns_of(caption) > 70 ? ";animation-name:last;font-size:12px"
										  : ";animation-name:last");
		print_escaped(caption);
		puts("</text>");
	}
}

/* The calls stand in a panel to the right of the pegs. */
static void print_calls(const Film *film) {
	static Calls calls;
	for (long move = 1; move <= film->legal; move++) {
		write_calls(film, move, &calls);
		for (int i = 0; i < calls.count; i++) {
			const int now = film->start.pegs == 4 ? *calls.lines[i] == '>' : i + 1 == calls.count;
			printf(
				"<text class=\"say\" xml:space=\"preserve\" x=\"%d\" y=\"%d\" style=\"animation-delay:%ldms;"
				"text-anchor:start;white-space:pre;font:%s14px monospace%s\">",
				width_of(&film->start), LIFT_Y + (i + 1) * ROW, move * MOVE_MS, now ? "bold " : "",
				move == 1 ? ";visibility:visible" : "");
			print_escaped(calls.lines[i]);
			puts("</text>");
		}
	}
}

void print_svg(const Film *film) {
	const Board *const board = &film->start;
	const int width = width_of(board) + (film->has_calls ? 9 * calls_width(film) + MARGIN : 0);
	const int height = floor_y(board) + 38;
	if (film->legal > SVG_MOVES) die("view.svg\t%d", SVG_MOVES);
	printf(
		"<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %d %d\" width=\"%d\" role=\"img\">\n",
		width, height, width);
	printf("<title>%s</title>\n",
		   words_of("view.title\t%d\t%d\t%ld", board->disks, board->pegs, film->legal));
	print_style(film);
	printf("<rect class=\"paper\" width=\"%d\" height=\"%d\" rx=\"8\"/>\n", width, height);
	print_stand(board);
	print_disks(board);
	print_captions(film);
	print_calls(film);
	puts("</svg>");
}
