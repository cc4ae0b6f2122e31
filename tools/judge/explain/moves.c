/* What is wrong with a listing of one tower, found by replaying it beside the answer. */

#include "explain.h"

static Text line_of(const Text *text, int number) {
	const size_t at = find_line(text, (size_t)number);
	return (Text){text->bytes + at, line_end(text, at) - at};
}

static int has_same_line(const Evidence *evidence, const Move *right, const Move *own) {
	const Text a = line_of(&evidence->expected, right->line),
			   b = line_of(&evidence->got, own->line);
	for (size_t here = 0, there = 0;;) {
		here = skip_blanks(&a, here), there = skip_blanks(&b, there);
		const Name wanted = {a.bytes + here, skip_word(&a, here) - here};
		if (!same_name(wanted, (Name){b.bytes + there, skip_word(&b, there) - there})) return 0;
		if (wanted.length == 0) return 1;
		here += wanted.length, there += wanted.length;
	}
}

static long count_other_lines(const Text *text, long moves) {
	return (long)count_lines(text, 0) - moves;
}

/* The moves are right, so the fault is in how they are written. */
static int blame_form(const Evidence *evidence, const Listing *right, const Listing *own) {
	const long wanted = count_other_lines(&evidence->expected, right->count);
	const long others = count_other_lines(&evidence->got, own->count);
	if (!has_same_line(evidence, right->moves, own->moves)) {
		const Text line = line_of(&evidence->expected, right->moves[0].line);
		blame_text("words", line.bytes, line.length);
	} else if (others != wanted) {
		blame("%s", others < wanted ? "count.missing" : "count.extra");
	} else {
		return 0; /* the count itself may be wrong */
	}
	return 1;
}

/* The answer's pegs; but with the output's own names, if it has others. */
static void take_names(const Listing *own, const Format *format, Board *board) {
	static Board guessed;
	const Hints hints = {board->disks, board->pegs, NULL, NULL, board->rule, 0};
	Name names[MOST_PEGS];
	const int count = add_names(names, 0, own);
	int known = 0;
	for (int i = 0; i < count; i++) known += peg_named(board, names[i]) >= 0;
	if (known == count || count > board->pegs) return;
	set_up(own, format, &hints, &guessed);
	*board = guessed;
}

static int replay(const Evidence *evidence, const Listing *right, const Listing *own,
				  const Format *format, const Board *start) {
	static Board end, board;
	char why[WHY_ROOM];
	end = board = *start;
	if (play_all(&end, right->moves, right->count, why) < right->count || tower_peg(start) < 0)
		return 0;
	take_names(own, format, &board);
	const int same_names = !memcmp(board.names, start->names, sizeof board.names[0]);
	const int home = tower_peg(&board);
	const long legal = play_all(&board, own->moves, own->count, why);
	if (legal < own->count) {
		/* In a few lines of other words, it is not sure what the pegs are. */
		if (format->stated || own->count >= 3) blame("illegal.move\t%ld\t%s", legal + 1, why);
		return 1;
	}
	const int peg = tower_peg(&board), goal = tower_peg(&end);
	if (own->count == right->count &&
		!memcmp(board.peg_of, end.peg_of, (size_t)(board.disks + 1) * sizeof(int)))
		return blame_form(evidence, right, own);
	if (peg >= 0 && goal >= 0 && peg != home && peg != goal && *board.names[goal] &&
		(same_names || strchr("01Aa", *board.names[0])))
		blame("peg\t%s\t%s", shown_peg(&board, peg), shown_peg(&board, goal));
	return 1;
}

int blame_moves(const Evidence *evidence) {
	static Format right_format, format;
	static Board start;
	const Hints hints = {0, 0, NULL, NULL, value_of("rule"), 1};
	if (!*value_of("line") ||
		!infer_format(&evidence->expected, value_of("line"), &hints, &right_format))
		return 0;
	const Listing right = read_listing(&evidence->expected, &right_format);
	Listing own = {NULL, 0, 0, 0, 0};
	if (infer_format(&evidence->got, value_of("line"), &hints, &format))
		own = read_listing(&evidence->got, &format);
	if ((own.count + 1 < count_other_lines(&evidence->got, own.count) || own.count == 0 ||
		 format.kind == PHRASE) &&
		infer_format(&evidence->got, NULL, &hints, &format)) {
		free(own.moves);
		own = read_listing(&evidence->got, &format);
	}
	int over = 1;
	/* Where the disks start scattered, the answer does not show those that stay put. */
	if (right.count > 0 && own.count > 0 && !own.stray_line &&
		!(right.ends_in_number && right.moves[0].disk >= 0)) {
		set_up(&right, &right_format, &hints, &start);
		over = replay(evidence, &right, &own, &format, &start);
	}
	free(right.moves);
	free(own.moves);
	return over;
}
