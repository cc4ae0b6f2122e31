/* Reads a listing, works out which puzzle it is for, and replays it up to its first fault. */
#include <stdlib.h>
#include <string.h>

#include "../lib/text.h"
#include "view.h"

enum { LINE_ROOM = 128 };

/* Where the disks stand at first. */
typedef enum { ON_THE_FIRST_PEG, WHERE_THE_FIRST_MOVE_IS, ANYWHERE } Start;

static const struct {
	const char *pattern;
	Start start;
} formats[] = {
	{"%f -> %t", ON_THE_FIRST_PEG},
	{"%f->%t", ON_THE_FIRST_PEG},
	{"%f %t", ON_THE_FIRST_PEG},
	{"%d %f %t", ON_THE_FIRST_PEG},
	{"第%n步:将%d号盘子%f---->%t", ON_THE_FIRST_PEG},
	{"%f->%d->%t", WHERE_THE_FIRST_MOVE_IS},
	{"%d:%f->%t", WHERE_THE_FIRST_MOVE_IS},
	{"move %d from %f to %t", ANYWHERE}, /* if the pegs are letters */
	{"move %d from %f to %t atop %a", ON_THE_FIRST_PEG},
};

typedef struct {
	Move *moves;
	long *lines;
	long count;
	long bad_line; /* the first that is not a move, or 0 */
	Start start;
} Listing;

/* Reads a line, with single spaces between its words. Returns its length, or -1 at the end. */
static int read_line(FILE *file, char line[LINE_ROOM]) {
	int length = 0;
	int byte = getc(file);
	if (byte == EOF) return -1;
	for (; byte != EOF && byte != '\n' && byte != '\r' && length < LINE_ROOM - 1;
		 byte = getc(file)) {
		const int blank = is_blank((char)byte) || byte == 0x1A;
		if (!blank || (length > 0 && line[length - 1] != ' '))
			line[length++] = (char)(blank ? ' ' : byte);
		if (length == 3 && !memcmp(line, "\xEF\xBB\xBF", 3)) length = 0;
	}
	if (byte == '\r' && (byte = getc(file)) != '\n') ungetc(byte, file);
	if (length > 0 && line[length - 1] == ' ') length--;
	line[length] = '\0';
	return length;
}

static int add_move(Listing *listing, const char *line, size_t length, long number) {
	for (size_t i = 0; i < sizeof formats / sizeof *formats; i++) {
		Move move;
		if (!parse_move(formats[i].pattern, line, length, &move)) continue;
		if (listing->count == 0) listing->start = formats[i].start;
		listing->moves[listing->count] = move;
		listing->lines[listing->count++] = number;
		return 1;
	}
	return 0;
}

static int is_total(const char *line, size_t length) {
	return strspn(line, "0123456789") == length || strstr(line, "最后总的步数为") == line;
}

/* A total may stand before the moves. One that stands after them ends the listing. */
static Listing read_listing(FILE *file) {
	Listing listing = {resized(NULL, TOO_MANY_MOVES * sizeof(Move)),
					   resized(NULL, TOO_MANY_MOVES * sizeof(long)), 0, 0, ON_THE_FIRST_PEG};
	char line[LINE_ROOM];
	for (long number = 1; !listing.bad_line && listing.count < TOO_MANY_MOVES; number++) {
		const int length = read_line(file, line);
		if (length < 0) break;
		if (length == 0 || add_move(&listing, line, (size_t)length, number)) continue;
		if (!is_total(line, (size_t)length)) {
			listing.bad_line = number;
		} else if (listing.count > 0) {
			break;
		}
	}
	if (listing.count == 0 && listing.bad_line)
		die("view: line %ld is not a move, such as \"A -> C\" or \"1 3\" in UTF-8",
			listing.bad_line);
	if (listing.count == 0) die("view: the listing has no moves");
	return listing;
}

/* ---- Which puzzle is it? ---- */

static const char *name_in(const Listing *listing, long i) {
	return i % 2 ? listing->moves[i / 2].to : listing->moves[i / 2].from;
}

/* Pegs are 1, 2, ... or A, B, ... or a, b, ... if the first move is between two such. Other names
 * stand in the order in which they first occur. */
static void find_pegs(const Listing *listing, int given, Board *board) {
	for (const char *first = "1Aa"; *first; first++) {
		name_pegs(board, *first == '1' ? MOST_PEGS : 9, *first);
		if (peg_named(board, name_in(listing, 0)) < 0 || peg_named(board, name_in(listing, 1)) < 0)
			continue;
		int pegs = 3;
		for (long i = 0; i < 2 * listing->count; i++) {
			const int peg = peg_named(board, name_in(listing, i));
			if (peg >= pegs) pegs = peg + 1;
			if (peg < 0 && listing->start == WHERE_THE_FIRST_MOVE_IS) pegs = MOST_PEGS + 1;
		}
		if (pegs > MOST_PEGS) break;
		if (given > 26 && *first != '1') die("view: there are only 26 letters for pegs");
		name_pegs(board, given ? given : pegs, *first);
		return;
	}
	board->pegs = 0;
	for (long i = 0; i < 2 * listing->count && board->pegs < (given ? given : MOST_PEGS); i++)
		if (peg_named(board, name_in(listing, i)) < 0)
			snprintf(board->names[board->pegs++], NAME_ROOM, "%s", name_in(listing, i));
	while (board->pegs < (given ? given : 3)) board->names[board->pegs++][0] = '\0';
}

/* The largest disk that is named; or n, if there are 2^n - 1 moves on three pegs; or else as many
 * as the moves ever take off the tower's peg. */
static int guess_disks(const Listing *listing, const Board *board, int home) {
	int named = 0;
	int away = 0;
	int most_away = 1;
	for (long i = 0; i < listing->count; i++) {
		const Move *const move = &listing->moves[i];
		if (move->disk > named && move->disk <= MOST_DISKS) named = move->disk;
		away += !strcmp(move->from, board->names[home]) - !strcmp(move->to, board->names[home]);
		if (away > most_away && away <= MOST_DISKS) most_away = away;
	}
	if (named > 0) return named;
	for (int disks = 1; disks <= 20 && board->pegs == 3; disks++)
		if (listing->count == (1L << disks) - 1 && disks >= most_away) return disks;
	return most_away;
}

/* A disk starts where it first moves from. One that never moves is out of the larger ones' way. */
static void scatter_disks(const Listing *listing, Board *board) {
	char used[MOST_PEGS] = {0};
	for (int disk = board->disks; disk > 0; disk--) {
		int start = 0;
		while (start < board->pegs - 1 && used[start]) start++;
		for (long i = listing->count - 1; i >= 0; i--) {
			if (listing->moves[i].disk != disk) continue;
			const int from = peg_named(board, listing->moves[i].from);
			const int to = peg_named(board, listing->moves[i].to);
			if (from < 0 || to < 0) continue;
			used[from] = used[to] = 1;
			start = from;
		}
		board->peg_of[disk] = start;
	}
}

/* Fills peg_of from --start, a character for each disk. Returns how many there are. */
static int read_start(const char *start, Board *board) {
	int disks = 0;
	for (const char *at = start; *at && disks < MOST_DISKS;) {
		char name[NAME_ROOM] = {*at, '\0'};
		at = *at >= '0' && *at <= '9' ? at + 1 : parse_peg_name(at, name);
		if (!at || peg_named(board, name) < 0) die("view: --start names a peg that is not there");
		board->peg_of[++disks] = peg_named(board, name);
	}
	return disks;
}

static void set_up(const Listing *listing, const Puzzle *puzzle, Board *board) {
	find_pegs(listing, puzzle->pegs, board);
	const int placed = puzzle->start ? read_start(puzzle->start, board) : 0;
	int home = placed ? board->peg_of[1] : 0;
	if (!placed && listing->start == WHERE_THE_FIRST_MOVE_IS)
		home = peg_named(board, listing->moves[0].from);
	if (home < 0) home = 0;
	board->rule = puzzle->rule;
	board->disks = placed > 1      ? placed
				   : puzzle->disks ? puzzle->disks
								   : guess_disks(listing, board, home);
	for (int disk = 1; placed <= 1 && disk <= board->disks; disk++) board->peg_of[disk] = home;
	if (!placed && listing->start == ANYWHERE && board->names[0][0] != '1')
		scatter_disks(listing, board);
	stack_disks(board);
}

/* ---- The film ---- */

void read_film(FILE *file, const Puzzle *puzzle, Film *film) {
	const Listing listing = read_listing(file);
	set_up(&listing, puzzle, &film->start);
	Board board = film->start;
	film->listed = listing.count;
	film->steps = resized(NULL, (size_t)listing.count * sizeof *film->steps);
	if (listing.bad_line)
		snprintf(film->fault, CAPTION_ROOM, "line %ld is not a move", listing.bad_line);
	for (film->legal = 0; film->legal < listing.count; film->legal++) {
		const Move *const move = &listing.moves[film->legal];
		char why[WHY_ROOM];
		const Step step = {play(&board, move, why), peg_named(&board, move->from),
						   peg_named(&board, move->to)};
		film->steps[film->legal] = step;
		if (step.disk) continue;
		film->blamed_disk = step.from >= 0 ? board.top[step.from] : 0;
		snprintf(film->fault, CAPTION_ROOM, "move %ld (line %ld), %s -> %s, is illegal: %s",
				 film->legal + 1, listing.lines[film->legal], move->from, move->to, why);
		break;
	}
	free(listing.moves);
	free(listing.lines);
}

void write_caption(const Film *film, long made, char caption[CAPTION_ROOM]) {
	if (made == 0) {
		snprintf(caption, CAPTION_ROOM, "move 0 of %ld: the start", film->listed);
		return;
	}
	const Step *const step = &film->steps[made - 1];
	snprintf(caption, CAPTION_ROOM, "move %ld of %ld: disk %d, %s -> %s", made, film->listed,
			 step->disk, film->start.names[step->from], film->start.names[step->to]);
}
