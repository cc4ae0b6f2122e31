/* Are the moves of one run the solution that is asked for? If not, which is the first wrong one? */
#include <inttypes.h>

#include "../../listing/labels.h"
#include "../../listing/words.h"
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
		const int grows = disks > before && (before > 1 || disks == 2);
		const int starts_series = i + 1 < towers->count && towers->all[i + 1].disks == 2;
		if (disks == 1 && !starts_series) return 0;
		if (!grows && !is_set_apart(run, reading, gap, towers->all[i].first)) return 0;
	}
	return towers->count > 0;
}

/* A program that asks again for ever repeats its solution, and is stopped in the middle of one. */
static int only_repeats(const Run *run, const Reading *reading, size_t gap, int disks) {
	const Towers *const towers = &reading->towers;
	if (!*run->record.read || !was_stopped(run) || *run->record.asleep || towers->count == 0)
		return 0;
	if (towers->count == 1 && !is(run->record.verdict, "OLE") &&
		count_lines(&run->output, 0) < 1000 + (size_t)reading->listing.count)
		return 0;
	for (const Tower *tower = towers->all; tower < towers->all + towers->count; tower++) {
		/* Towers of one disk have no gap of their own to compare with. */
		if (tower > towers->all && disks != 1 && !is_set_apart(run, reading, gap, tower->first))
			return 0;
		if (tower > towers->all && tower->legal_end >= reading->listing.count - 1) return 1;
		if (tower->disks != (disks > 0 ? disks : towers->all[0].disks)) return 0;
	}
	return towers->rest >= reading->listing.count - 1 || towers->count == MOST_TOWERS;
}

/* What follows the line of that tower's last move is then not read. */
static void keep_first_tower(Reading *reading) {
	const Step *const last = &reading->listing.steps[reading->towers.all[0].end - 1];
	if (reading->towers.count > 1)
		reading->words.count =
			break_after(&reading->words, token_at(&reading->words, last->end - 1)) + 1;
	reading->towers.count = 1;
	reading->stray = 0;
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

static int largest_named(const Listing *listing, long first, long end) {
	int largest = 0;
	for (long i = first; i < end; i++)
		if (listing->steps[i].disk > largest) largest = listing->steps[i].disk;
	return largest;
}

static int start_peg(const Knowledge *knowledge) {
	const Puzzle *const puzzle = &knowledge->exercise->puzzle;
	return puzzle->rule || puzzle->goal > 0 ? 0 : knowledge->template.home;
}

static void find_wrong_move(const Run *run, Reading *reading, const Knowledge *knowledge,
							size_t gap, int disks, Finding *finding) {
	Listing *const listing = &reading->listing;
	Board *const board = &finding->position;
	Puzzle puzzle = knowledge->exercise->puzzle;
	char why[WHY_ROOM];
	long first = 0, end = 0;
	find_wrong_part(run, reading, gap, &first, &end);
	if (knowledge->template.medium == IN_WORDS) name_disks(&reading->words, listing);
	puzzle.disks = disks > 0 && first <= 1 ? disks : nearest_size(knowledge->exercise, end - first);
	const int named = largest_named(listing, first, end);
	if (disks == 0 && named > 1 && named <= MOST_DRAWN) puzzle.disks = named;
	const int home = start_peg(knowledge);
	stand_tower(board, listing, &puzzle, home);
	const long fault = play_steps(board, listing, first, end, why);
	const int goal = tower_peg(board);
	finding->has_position = 1;
	if (fault < end) {
		const size_t at = listing->steps[fault].at;
		finding->shown_at = 1 + at;
		find(finding, WRONG, "space\t%zu\tillegal\t%ld\t%s", line_number(&run->output, at),
			 fault - first + 1, why);
	} else if (goal < 0 || goal == home) {
		find(finding, WRONG, "course.unfinished\t%ld", end - first);
	} else if ((uint64_t)(end - first) > least_moves(board, puzzle.disks, home, goal)) {
		finding->has_position = 0;
		find(finding, WRONG, "%s\t%ld\t%" PRIu64, puzzle.pegs > 4 ? "longer.presumed" : "longer",
			 end - first, least_moves(board, puzzle.disks, home, goal));
	} else {
		finding->has_position = 0;
		finding->shown_at = end < listing->count ? 1 + listing->steps[end].at : 0;
		find(finding, UNCLEAR, "course.stray");
	}
	finding->is_legal = fault >= end - 1 && goal < 0 &&
						(uint64_t)(end - first) < moves_for(knowledge->exercise, puzzle.disks);
}

/* ---- Where the tower stands ---- */

static int peg_meaning(const Listing *listing, int pegs, Meaning meaning) {
	for (int peg = 0; peg < pegs; peg++)
		if (name_means(listing->names[peg], meaning)) return peg;
	return -1;
}

static int peg_lettered(const Listing *listing, int pegs, char capital) {
	for (int peg = 0; peg < pegs; peg++)
		if (listing->names[peg].length == 1 && (*listing->names[peg].text & ~0x20) == capital)
			return peg;
	return -1;
}

/* The exercise may name the goal, and so may the pegs' own names. */
static void check_goal(const Listing *listing, const Knowledge *knowledge, const Tower *tower,
					   Finding *finding) {
	const Puzzle *const puzzle = &knowledge->exercise->puzzle;
	const char *const end = shown_name(listing->names[tower->goal]);
	int named = peg_meaning(listing, puzzle->pegs, TARGET);
	if (named < 0) named = peg_meaning(listing, puzzle->pegs, LAST);
	/* The pictures of a single disk may not show which of the other pegs it reaches. */
	if (knowledge->template.medium == IN_PICTURES && tower->disks == 1) return;
	if ((puzzle->rule || puzzle->goal > 0) && tower->home != 0) {
		find(finding, WRONG, "course.start\t%s\t%s", shown_name(listing->names[tower->home]),
			 shown_name(listing->names[0]));
	} else if (puzzle->goal > 0 && tower->goal != puzzle->goal) {
		find(finding, WRONG, "course.goal\t%s\t%s", end, shown_name(listing->names[puzzle->goal]));
	} else if (named >= 0 && named != tower->goal) {
		find(finding, WRONG, "course.goal.named\t%s\t%s", end, shown_name(listing->names[named]));
	} else if (name_means(listing->names[tower->goal], SPARE)) {
		find(finding, WRONG, "course.goal.spare\t%s", end);
	} else if (peg_lettered(listing, puzzle->pegs, 'S') == tower->home &&
			   peg_lettered(listing, puzzle->pegs, 'D') >= 0 &&
			   peg_lettered(listing, puzzle->pegs, 'D') != tower->goal) {
		find(finding, UNCLEAR, "course.goal.initial\t%s", end);
	}
}

void check_moves(const Run *run, Reading *reading, const Knowledge *knowledge, int disks,
				 Finding *finding) {
	const Listing *const listing = &reading->listing;
	Towers *const towers = &reading->towers;
	const size_t gap = usual_gap(run, reading);
	if (only_repeats(run, reading, gap, disks)) {
		finding->note = "course.endless";
		keep_first_tower(reading);
	} else if (towers->rest < listing->count ||
			   !are_all_towers(run, reading, gap, knowledge->example) ||
			   (was_stopped(run) && !has_tower(towers, disks))) {
		find_wrong_move(run, reading, knowledge, gap, disks, finding);
		return;
	}
	finding->disks = largest_tower(towers);
	if (disks > 0 && !has_tower(towers, disks)) {
		find(finding, WRONG, "course.other\t%d\t%d", finding->disks, disks);
	} else if (listing->disordered) {
		const size_t at = listing->steps[listing->disordered - 1].at;
		finding->shown_at = 1 + at;
		find(finding, WRONG, "space\t%zu\tcourse.disorder\t%ld", line_number(&run->output, at),
			 listing->disordered);
	} else if (reading->stray) {
		finding->shown_at = reading->stray;
		find(finding, UNCLEAR, "course.stray");
	}
	for (int i = 0; i < towers->count && finding->worth == RIGHT; i++)
		check_goal(listing, knowledge, &towers->all[i], finding);
}
