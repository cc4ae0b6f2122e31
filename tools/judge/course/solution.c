/* Are the moves of one run a shortest solution? If not, which is the first wrong one? */
#include <inttypes.h>

#include "../../listing/labels.h"
#include "../../listing/recursion.h"
#include "finding.h"

/* ---- Several towers in one output ---- */

/* Does more stand before move `index` than before its neighbour, as between two solutions? */
static int starts_anew(const Reading *reading, long index) {
	const Step *const step = &reading->listing.steps[index];
	const Step *const other = index > 1 ? step - 1 : step + (index + 1 < reading->listing.count);
	long lines = 0;
	for (size_t at = step[-1].end; at < step->at; at++) lines += reading->words.bytes[at] == '\n';
	for (size_t at = other[-1].end; at < other->at; at++) lines -= reading->words.bytes[at] == '\n';
	return lines > 0 || step->stands_out;
}

/* A tower ends where it is complete, and one of another size may follow from the same peg. But any
 * move is a tower of one disk, so that has to be asked for, or to start a series. */
static int are_all_towers(const Run *run, const Reading *reading) {
	const Tower *const first = reading->towers.all, *const end = first + reading->towers.count;
	for (const Tower *tower = first + 1; tower < end; tower++) {
		const int starts_series = tower + 1 < end && tower[1].disks == 2;
		const int follows_move = tower[-1].disks == 1 && tower->disks > 2;
		const int is_next = tower->home == tower[-1].home && tower->disks != tower[-1].disks;
		if (tower->disks == 1 && run->disks != 1 && !starts_series) return 0;
		if ((follows_move || !is_next) && !starts_anew(reading, tower->first)) return 0;
	}
	return end > first;
}

/* Is there a right tower after a few lines that only look like moves? */
static int has_late_tower(const Reading *reading, const Puzzle *puzzle, int disks) {
	enum { MOST_HEADINGS = 8 };
	static Towers towers;
	Listing rest = reading->listing;
	for (int skipped = 1; skipped <= MOST_HEADINGS && rest.count > 1; skipped++) {
		rest.steps++;
		rest.count--;
		find_towers(&rest, puzzle, &towers);
		if (towers.count > 0 && towers.all[0].disks == disks) return 1;
	}
	return 0;
}

static uint32_t words_between_pegs(const Reading *reading, long index) {
	const Row row = row_of(&reading->words, &reading->listing, index);
	uint32_t key = 0;
	for (long at = row.first + 1; at < row.second; at++)
		if (is_kind(&reading->words, at, WORD)) key = 31 * key + reading->words.all[at].key;
	return key;
}

/* A closing line may have two pegs by chance, and so stand in for a last move that is missing. */
static int ends_in_other_words(const Reading *reading) {
	const Towers *const towers = &reading->towers;
	const Tower *const tower = &towers->all[towers->count - 1];
	const long last = tower->end - 1;
	return last - 2 > tower->first && reading->listing.steps[last].stands_out &&
		   words_between_pegs(reading, last) != words_between_pegs(reading, last - 2);
}

/* ---- The first wrong move ---- */

/* The tower whose number of moves is nearest to this one. */
static int nearest_size(const Exercise *exercise, long moves) {
	int disks = 1;
	while (disks < MOST_DISKS &&
		   moves_for(exercise, disks) + moves_for(exercise, disks + 1) < 2 * (uint64_t)moves)
		disks++;
	return disks;
}

/* The moves from `first` to just before `end`, of the first listing that is not right. */
static void find_wrong_part(const Reading *reading, long *first, long *end) {
	const Listing *const listing = &reading->listing;
	const Towers *const towers = &reading->towers;
	*first = towers->count > 0 ? towers->all[0].first : towers->rest;
	for (int i = 0; i < towers->count; i++) {
		const long next = i + 1 < towers->count ? towers->all[i + 1].first : towers->rest;
		if (next + 1 >= listing->count || !starts_anew(reading, next)) break;
		*first = next;
	}
	*end = *first + 1;
	while (*end < listing->count && (*end < *first + 3 || !listing->steps[*end].stands_out)) ++*end;
}

static int start_peg(const Knowledge *knowledge) {
	const Puzzle *const puzzle = &knowledge->exercise->puzzle;
	return puzzle->rule || puzzle->goal > 0 ? 0 : knowledge->template.home;
}

/* Do the moves carry the whole tower to another peg, if no rule forbids any? */
static int carries_tower(const Listing *listing, Puzzle puzzle, int home, long first, long end) {
	static Board board;
	char why[WHY_ROOM];
	puzzle.rule = NULL;
	stand_tower(&board, listing, &puzzle, home);
	return play_steps(&board, listing, first, end, why) == end && tower_peg(&board) >= 0 &&
		   tower_peg(&board) != home;
}

/* With a fixed n: the tower that the moves carry, if they are legal; or else the one whose number
 * of moves is nearest; or a larger one, if it was stopped. */
static int guess_size(const Run *run, const Listing *listing, const Knowledge *knowledge,
					  long first, long end) {
	Puzzle puzzle = knowledge->exercise->puzzle;
	const int nearest = nearest_size(knowledge->exercise, end - first);
	if (was_stopped(run)) return nearest + 1;
	for (puzzle.disks = FEWEST_WITNESS; puzzle.disks <= nearest + 2; puzzle.disks++)
		if (carries_tower(listing, puzzle, start_peg(knowledge), first, end)) return puzzle.disks;
	return nearest;
}

static int names_in(const Listing *listing, int pegs, long first, long end) {
	int names = 0;
	for (const Step *step = listing->steps + first; step < listing->steps + end; step++) {
		if (step->from >= pegs || step->to >= pegs) return -1;
		names |= 1 << step->from | 1 << step->to;
	}
	return names;
}

static void find_stray(const Listing *listing, long index, Finding *finding) {
	finding->shows = STRAY_MOVES;
	finding->fault.has_position = 0;
	finding->fault.shown_at = index < listing->count ? 1 + listing->steps[index].at : 0;
	remark(&finding->fault, "course.stray");
}

static void find_wrong_move(Reading *reading, const Knowledge *knowledge, Finding *finding) {
	const Run *const run = finding->run;
	Listing *const listing = &reading->listing;
	Remark *const fault = &finding->fault;
	Board *const board = &fault->position;
	Puzzle puzzle = knowledge->exercise->puzzle;
	char why[WHY_ROOM];
	long first = 0, end = 0;
	find_wrong_part(reading, &first, &end);
	puzzle.disks = run->disks > 0 ? run->disks : guess_size(run, listing, knowledge, first, end);
	finding->disks = puzzle.disks;
	finding->moves = end - first;
	finding->names = names_in(listing, puzzle.pegs, first, end);
	const char *const mistake = !puzzle.rule && puzzle.pegs == 3 ? spelt_mistake(listing) : "";
	finding->known_mistake = *mistake ? mistake : NULL;
	const int home = start_peg(knowledge);
	finding->is_whole = carries_tower(listing, puzzle, home, first, end);
	/* Numbers that are plainly disks help to find the first wrong move. */
	if (knowledge->template.medium == IN_WORDS && !finding->is_whole)
		name_disks(&reading->words, listing);

	/* A hard-coded n is only guessed. What is illegal on a high tower is so on any tower. */
	const int is_size_known = run->disks > 0 || finding->is_whole || finding->known_mistake;
	if (!is_size_known)
		puzzle.disks = end - first < MOST_DISKS ? (int)(end - first) + 1 : MOST_DISKS;
	stand_tower(board, listing, &puzzle, home);
	const long wrong = play_steps(board, listing, first, end, why);
	const int goal = tower_peg(board), is_all = end == listing->count;
	finding->skips_peg =
		reading->skipped && (wrong == end || reading->skipped <= listing->steps[wrong].at);
	fault->has_position = is_size_known;
	if (!is_size_known && wrong < end && listing->steps[wrong].from == home)
		snprintf(why, sizeof why, "move.any-size");
	if (wrong < end) {
		finding->shows = WRONG_MOVE;
		fault->shown_at = 1 + listing->steps[wrong].at;
		remark(fault, "space\t%zu\tillegal\t%ld\t%s",
			   line_number(&run->output, listing->steps[wrong].at), wrong - first + 1, why);
	} else if (is_all && (goal < 0 || goal == home)) {
		finding->shows = UNFINISHED;
		remark(fault, "course.unfinished%s\t%ld", is_size_known ? "" : ".any-size", end - first);
	} else if (is_all && (uint64_t)(end - first) > least_moves(board, puzzle.disks, home, goal)) {
		finding->shows = TOO_LONG;
		fault->has_position = 0;
		remark(fault, "%s\t%ld\t%" PRIu64, puzzle.pegs > 4 ? "longer.presumed" : "longer",
			   end - first, least_moves(board, puzzle.disks, home, goal));
	} else {
		find_stray(listing, end, finding);
	}
}

/* Beside a right tower, other lines may be anything; unless the user has stated a move's form. */
static int has_right_tower(const Run *run, const Reading *reading, const Knowledge *knowledge) {
	const Exercise *const exercise = knowledge->exercise;
	if (run->disks == 0 || exercise->pattern) return 0;
	if ((uint64_t)reading->listing.count <= moves_for(exercise, run->disks)) return 0;
	return has_tower(&reading->towers, run->disks) ||
		   has_late_tower(reading, &exercise->puzzle, run->disks);
}

void check_moves(Reading *reading, const Knowledge *knowledge, Finding *finding) {
	const Run *const run = finding->run;
	const Listing *const listing = &reading->listing;
	const Towers *const towers = &reading->towers;
	const int is_cut_short = was_stopped(run) && !has_tower(towers, run->disks);
	finding->disks = has_tower(towers, run->disks) ? run->disks : largest_tower(towers);
	finding->moves = listing->count;
	if (towers->rest < listing->count || is_cut_short || !are_all_towers(run, reading)) {
		if (has_right_tower(run, reading, knowledge)) {
			find_stray(listing, towers->rest < listing->count ? towers->rest : 0, finding);
		} else {
			find_wrong_move(reading, knowledge, finding);
		}
	} else if (run->disks > 0 && finding->disks != run->disks) {
		finding->shows = OTHER_TOWER;
		remark(&finding->fault, "course.other\t%d\t%d", finding->disks, run->disks);
	} else if (listing->disordered) {
		const size_t at = listing->steps[listing->disordered - 1].at;
		finding->shows = STRAY_MOVES;
		finding->fault.shown_at = 1 + at;
		remark(&finding->fault, "space\t%zu\tcourse.disorder\t%ld", line_number(&run->output, at),
			   listing->disordered);
	} else if (reading->stray) {
		find_stray(listing, 0, finding);
		finding->fault.shown_at = reading->stray;
	} else if (ends_in_other_words(reading)) {
		find_stray(listing, listing->count - 1, finding);
	} else {
		finding->shows = SOLVED;
	}
	finding->is_whole |= finding->shows == SOLVED || finding->shows == OTHER_TOWER;
	/* The pictures after one that could not be read may be right. */
	if (reading->is_broken && (finding->shows == UNFINISHED || finding->shows == OTHER_TOWER)) {
		find_stray(listing, listing->count - 1, finding);
		remark(&finding->fault, "course.pictures.broken\t%ld", listing->count);
	}
}
