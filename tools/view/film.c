/* Reads a listing, and replays it up to its first fault. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "../listing/labels.h"
#include "view.h"

/* A listing may be endless, so reading stops somewhat after the most moves that can be shown. */
static Text read_start(FILE *file, int *cut_short) {
	Text text = {NULL, 0};
	size_t lines = 0;
	for (size_t room = 4096; !*cut_short; room *= 2) {
		text.bytes = resized(text.bytes, room + 1);
		const size_t start = text.length;
		text.length += fread(text.bytes + start, 1, room - start, file);
		if (text.length < room) break;
		for (size_t at = start; at < room; at++) lines += text.bytes[at] == '\n';
		*cut_short = lines > 3 * (size_t)TOO_MANY_MOVES || room >= 1 << 26;
	}
	if (ferror(file)) die("view.unreadable\t-");
	text.bytes[text.length] = '\0';
	return as_saved_text(text, "-");
}

/* Does the tower now stand whole on another peg, and did that take the least moves? */
static void write_ending(Film *film, const Board *end) {
	const int home = tower_peg(&film->start), goal = tower_peg(end);
	if (goal < 0 || goal == home) {
		snprintf(film->ending, CAPTION_ROOM, "%s", home < 0 ? "end.no-tower" : "end.not-moved");
		return;
	}
	const uint64_t least = home < 0 ? 0 : least_moves(end, end->disks, home, goal);
	film->shortest = (uint64_t)film->legal == least;
	const char *key = end->pegs > 4 ? "end.least-known" : "end.least";
	if ((uint64_t)film->legal > least) key = end->rule ? "end.longer" : "end.longer-unruled";
	if (least == 0) key = "end.unknown";
	snprintf(film->ending, CAPTION_ROOM, "%s\t%s\t%" PRIu64, key, shown_peg(end, goal), least);
}

static void replay(const Listing *listing, const Text *text, Film *film) {
	Board board = film->start;
	film->steps = resized(NULL, (size_t)listing->count * sizeof *film->steps);
	for (film->legal = 0; film->legal < listing->count; film->legal++) {
		const Move move = move_of(listing, film->legal);
		char why[WHY_ROOM];
		const Hop hop = {play(&board, &move, why), peg_named(&board, move.from),
						 peg_named(&board, move.to)};
		film->steps[film->legal] = hop;
		if (hop.disk) continue;
		film->faulty = 1;
		film->blamed_disk = hop.from >= 0 ? board.top[hop.from] : 0;
		snprintf(film->ending, CAPTION_ROOM, "end.illegal\t%ld\t%zu\t%s\t%s\t%s", film->legal + 1,
				 line_number(text, listing->steps[film->legal].at), shown_name(move.from),
				 shown_name(move.to), why);
		return;
	}
	write_ending(film, &board);
}

/* The moves to show: those of the largest tower, if the listing is right towers that follow each
 * other; or else all, but for a heading. Returns that tower's size, or 0. */
static int choose_moves(const Reading *reading, const Template *template, Listing *shown) {
	const Towers *const towers = &reading->towers;
	const Tower *largest = towers->all;
	int is_series =
		template->standing == PROVEN && towers->count > 0 && towers->rest == shown->count;
	for (const Tower *tower = towers->all + 1; tower < towers->all + towers->count; tower++) {
		is_series &=
			tower->disks > 1 && (tower->disks > tower[-1].disks || tower->home != tower[-1].goal);
		is_series &= tower[-1].disks > 1 || tower->home == tower[-1].home;
		if (tower->disks > largest->disks) largest = tower;
	}
	if (is_series) {
		shown->steps += largest->first;
		shown->count = largest->end - largest->first;
		return largest->disks;
	}
	const long first = towers->count > 0 ? towers->all[0].first : towers->rest;
	if (first < shown->count) {
		shown->steps += first;
		shown->count -= first;
	}
	return 0;
}

void read_film(FILE *file, const Hints *hints, Film *film) {
	static Reading reading;
	int cut_short = 0;
	const Text text = as_plain_text(read_start(file, &cut_short));
	if (skip_blanks(&text, 0) == text.length) die("view.no-moves");
	const Template template = recognise(&text, &hints->puzzle, hints->pattern);
	read_output(&text, &template, &hints->puzzle, &reading);
	if (reading.listing.count == 0) die("%s", hints->pattern ? "read.no-fit" : "read.unclear");
	if (template.medium == IN_WORDS) name_disks(&reading.words, &reading.listing);
	if (template.medium == IN_WORDS && template.standing < PROVEN &&
		may_be_scattered(&reading.listing, &text))
		take_numbers_as_disks(&reading.words, &reading.listing, 0);
	Listing shown = reading.listing;
	const int disks = hints->start ? 0 : choose_moves(&reading, &template, &shown);
	set_up(&shown, &template, &text, hints, disks, &film->start);
	if (film->start.rule && !is_rule(film->start.rule, film->start.pegs))
		die("view.no-peg\t--rule");
	const int is_too_long =
		cut_short || reading.words.is_cut || reading.listing.count == MOST_MOVES;
	film->listed = is_too_long ? TOO_MANY_MOVES : shown.count;
	replay(&shown, &text, film);
	/* A move is called illegal only if the reading is sure, or is the only one. */
	if (film->faulty && template.standing < SURE && shown.count > 1) die("read.unclear");
	free_reading(&reading);
	free(text.bytes);
}

const char *caption_of(const Film *film, long made) {
	if (made == 0) return words_of("caption.start\t%ld", film->listed);
	const Hop *const step = &film->steps[made - 1];
	return words_of("caption.move\t%ld\t%ld\t%d\t%s\t%s", made, film->listed, step->disk,
					shown_peg(&film->start, step->from), shown_peg(&film->start, step->to));
}

/* Chinese, Japanese and Korean characters take two columns. */
int columns_of(const char *text) {
	int columns = 0;
	for (; *text; text += character_length(text, strlen(text)))
		columns += (unsigned char)*text >= 0xE3 ? 2 : 1;
	return columns;
}

int level_of(const Board *board, int disk) {
	int level = 0;
	for (; board->below[disk]; disk = board->below[disk]) level++;
	return level;
}
