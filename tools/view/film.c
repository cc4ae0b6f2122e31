/* Reads a listing, and replays it up to its first fault. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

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
	const uint64_t least = home < 0 ? 0 : least_moves(end, home, goal);
	film->shortest = (uint64_t)film->legal == least;
	snprintf(film->ending, CAPTION_ROOM, "end.%s\t%s\t%" PRIu64,
			 least == 0                      ? "unknown"
			 : (uint64_t)film->legal > least ? (end->rule ? "longer" : "longer-unruled")
			 : end->pegs > 4                 ? "least-known"
											 : "least",
			 shown_peg(end, goal), least);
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

void read_film(FILE *file, const Hints *hints, Film *film) {
	int cut_short = 0;
	const Text text = as_plain_text(read_start(file, &cut_short));
	if (skip_blanks(&text, 0) == text.length) die("view.no-moves");
	const Listing listing = read_listing(&text, NULL, hints);
	if (listing.count == 0) die("%s", hints->stated ? "read.no-fit" : "read.unclear");
	set_up(&listing, &text, hints, &film->start);
	if (hints->rule && !is_rule(hints->rule, film->start.pegs)) die("view.no-peg\t--rule");
	film->listed = cut_short ? TOO_MANY_MOVES : listing.count;
	replay(&listing, &text, film);
	/* A move is called illegal only if the reading is sure, or is the only one. */
	if (film->faulty && !listing.sure && listing.count > 1) die("read.unclear");
	free(listing.steps);
	free(text.bytes);
}

const char *caption_of(const Film *film, long made) {
	if (made == 0) return words_of("caption.start\t%ld", film->listed);
	const Hop *const step = &film->steps[made - 1];
	return words_of("caption.move\t%ld\t%ld\t%d\t%s\t%s", made, film->listed, step->disk,
					shown_peg(&film->start, step->from), shown_peg(&film->start, step->to));
}
