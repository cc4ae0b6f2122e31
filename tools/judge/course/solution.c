/* Are the moves of one run a shortest solution? If not, which is the first wrong one? */
#include <inttypes.h>

#include "../../listing/labels.h"
#include "../../listing/recursion.h"
#include "finding.h"

/* ---- Several towers in one output ---- */

static size_t lines_before(const Run *run, const Listing *listing, long index) {
	size_t lines = 0;
	for (size_t at = listing->steps[index - 1].end; at < listing->steps[index].at; at++)
		lines += run->output.bytes[at] == '\n';
	return lines;
}

/* Is it the start of a higher tower, rather than a listing of its own? One more move may be legal
 * by chance. */
static int goes_on(const Tower *tower) {
	return tower->legal_end > tower->end + 1;
}

/* The most lines between two of the first moves from `first` to just before `end`. */
static size_t widest_gap(const Run *run, const Listing *listing, long first, long end) {
	enum { LOOKED_AT = 64 };
	size_t gap = 0;
	for (long i = first + 1; i < end && i < first + LOOKED_AT; i++)
		if (lines_before(run, listing, i) > gap) gap = lines_before(run, listing, i);
	return gap;
}

/* The most lines between two moves of one tower, in the tower that has the fewest. With no tower of
 * three disks, it is the fewest between any two moves, or those inside a tower of two. */
static size_t usual_gap(const Run *run, const Reading *reading) {
	enum { LOOKED_AT = 64 };
	const Listing *const listing = &reading->listing;
	const Towers *const towers = &reading->towers;
	size_t of_large = SIZE_MAX, of_small = 0, fewest = listing->count == 2 ? 1 : SIZE_MAX;
	for (long i = 1; i < listing->count && i < LOOKED_AT; i++)
		if (lines_before(run, listing, i) < fewest) fewest = lines_before(run, listing, i);
	for (const Tower *tower = towers->all; tower < towers->all + towers->count; tower++) {
		const size_t gap = widest_gap(run, listing, tower->first, tower->end);
		if (tower->disks > 2 && gap < of_large) of_large = gap;
		if (gap > of_small) of_small = gap;
		if (goes_on(tower)) break;
	}
	if (of_large < SIZE_MAX) return of_large;
	return of_small > fewest ? of_small : fewest;
}

/* Does something stand between move `index` and the one before it, as between two listings? */
static int is_set_apart(const Run *run, const Reading *reading, size_t gap, long index) {
	const Listing *const listing = &reading->listing;
	if (listing->steps[index].stands_out || listing->steps[index - 1].stands_out) return 1;
	if (lines_before(run, listing, index) > gap) return 1;
	/* A prompt that runs into the move. */
	const Row row = row_of(&reading->words, listing, index);
	const Row other =
		row_of(&reading->words, listing, index + 1 < listing->count ? index + 1 : index - 1);
	return row.first - row.start > other.first - other.start + 1;
}

/* Towers follow each other if they are set apart, or if they grow. A single move that follows a
 * larger tower, or that one follows without a word, is a move too many. */
static int are_all_towers(const Run *run, const Reading *reading, size_t gap, int example) {
	const Towers *const towers = &reading->towers;
	const int has_example = towers->count > 0 && towers->all[0].disks == example;
	for (int i = 1 + has_example; i < towers->count; i++) {
		const int before = towers->all[i - 1].disks, disks = towers->all[i].disks;
		const int is_larger = disks > before && (before > 1 || disks == 2);
		const int starts_series = i + 1 < towers->count && towers->all[i + 1].disks == 2;
		if (disks == 1 && !starts_series && run->disks != 1) return 0;
		if (!is_larger && !is_set_apart(run, reading, gap, towers->all[i].first)) return 0;
	}
	return towers->count > 0;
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
static void find_wrong_part(const Run *run, const Reading *reading, size_t gap, long *first,
							long *end) {
	const Listing *const listing = &reading->listing;
	const Towers *const towers = &reading->towers;
	*first = towers->count > 0 ? towers->all[0].first : towers->rest;
	for (int i = 0; i < towers->count && towers->all[i].end < listing->count; i++) {
		const long next = i + 1 < towers->count ? towers->all[i + 1].first : towers->rest;
		if (next + 1 >= listing->count || goes_on(&towers->all[i]) ||
			!is_set_apart(run, reading, gap, next))
			break;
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

static void find_wrong_move(Reading *reading, const Knowledge *knowledge, size_t gap,
							Finding *finding) {
	const Run *const run = finding->run;
	Listing *const listing = &reading->listing;
	Remark *const fault = &finding->fault;
	Board *const board = &fault->position;
	Puzzle puzzle = knowledge->exercise->puzzle;
	char why[WHY_ROOM];
	long first = 0, end = 0;
	find_wrong_part(run, reading, gap, &first, &end);
	puzzle.disks = run->disks > 0 ? run->disks : guess_size(run, listing, knowledge, first, end);
	finding->disks = puzzle.disks;
	finding->moves = end - first;
	finding->names = names_in(listing, puzzle.pegs, first, end);
	finding->is_known_wrong = !puzzle.rule && puzzle.pegs == 3 && *spelt_mistake(listing);
	const int home = start_peg(knowledge);
	finding->is_whole = carries_tower(listing, puzzle, home, first, end);
	/* Numbers that may be disks only help to find the first wrong move. */
	if (knowledge->template.medium == IN_WORDS && !finding->is_whole)
		name_disks(&reading->words, listing);

	stand_tower(board, listing, &puzzle, home);
	const long wrong = play_steps(board, listing, first, end, why);
	const int goal = tower_peg(board), is_all = end == listing->count;
	finding->skips_peg =
		reading->skipped && (wrong == end || reading->skipped <= listing->steps[wrong].at);
	fault->has_position = 1;
	if (wrong < end) {
		finding->shows = WRONG_MOVE;
		fault->shown_at = 1 + listing->steps[wrong].at;
		remark(fault, "space\t%zu\tillegal\t%ld\t%s",
			   line_number(&run->output, listing->steps[wrong].at), wrong - first + 1, why);
	} else if (is_all && (goal < 0 || goal == home)) {
		finding->shows = UNFINISHED;
		remark(fault, "course.unfinished\t%ld", end - first);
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
	const size_t gap = usual_gap(run, reading);
	const int is_cut_short = was_stopped(run) && !has_tower(towers, run->disks);
	finding->disks = has_tower(towers, run->disks) ? run->disks : largest_tower(towers);
	finding->moves = listing->count;
	if (towers->rest < listing->count || is_cut_short ||
		!are_all_towers(run, reading, gap, knowledge->example)) {
		if (has_right_tower(run, reading, knowledge)) {
			find_stray(listing, towers->rest < listing->count ? towers->rest : 0, finding);
		} else {
			find_wrong_move(reading, knowledge, gap, finding);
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
