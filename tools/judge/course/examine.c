/* Examines one run: its moves, and what it says beside them. */
#include <inttypes.h>

#include "../../listing/labels.h"
#include "../../listing/words.h"
#include "finding.h"

static void check_tower_labels(const Reading *reading, const Knowledge *knowledge,
							   const Tower *tower, Finding *finding) {
	const Listing *const listing = &reading->listing;
	const Labels labels =
		check_labels(&reading->words, listing, knowledge->exercise->puzzle.pegs, tower);
	finding->names_disks &= labels.names_disks;
	if (!labels.odd_move || *finding->label.message) return;
	finding->label.shown_at = 1 + listing->steps[labels.odd_move - 1].at;
	remark(&finding->label, "course.disk\t%ld", labels.odd_move - tower->first);
}

/* The peg whose name says that it is the goal; or -1. S stands for the source beside a D. */
static int goal_by_name(const Listing *listing, int pegs, const Tower *tower) {
	const Name home = listing->names[tower->home];
	const int is_from_s = home.length == 1 && (*home.text == 'S' || *home.text == 's');
	for (int peg = 0; peg < pegs; peg++) {
		const Name name = listing->names[peg];
		const int is_d = name.length == 1 && (*name.text == 'D' || *name.text == 'd');
		if (name_means(name, TARGET) || (is_from_s && is_d)) return peg;
	}
	return -1;
}

static void check_goal(const Listing *listing, const Knowledge *knowledge, const Tower *tower,
					   Finding *finding) {
	const Puzzle *const puzzle = &knowledge->exercise->puzzle;
	const int named = goal_by_name(listing, puzzle->pegs, tower);
	/* The pictures of a single disk may not show which of the other pegs it reaches; and "left"
	 * does not say which way round the pegs stand. */
	if (knowledge->template.medium == IN_PICTURES && tower->disks == 1) return;
	if (knowledge->template.wording.cells_mean == DISK_AND_WAY && puzzle->goal == 0) return;
	const char *const end = shown_name(listing->names[tower->goal]);
	if (tower->disks == finding->disks) finding->goal = listing->names[tower->goal];
	if ((puzzle->rule || puzzle->goal > 0) && tower->home != 0) {
		remark(&finding->other_goal, "course.start\t%s\t%s",
			   shown_name(listing->names[tower->home]), shown_name(listing->names[0]));
	} else if (puzzle->goal > 0 && tower->goal != puzzle->goal) {
		remark(&finding->other_goal, "course.goal\t%s\t%s", end,
			   shown_name(listing->names[puzzle->goal]));
	} else if (named >= 0 && named != tower->goal) {
		remark(&finding->doubted_goal, "course.goal.named\t%s\t%s", end,
			   shown_name(listing->names[named]));
	} else if (name_means(listing->names[tower->goal], SPARE)) {
		remark(&finding->doubted_goal, "course.goal.spare\t%s", end);
	}
}

/* Adds the tokens from `first` to just before `end` to a key. The number n counts as nothing. */
static uint32_t add_to_key(uint32_t key, const Tokens *words, long first, long end, int disks) {
	for (long index = first; index < end; index++) {
		const Name name = name_of(words, index);
		if (is_kind(words, index, BREAK)) continue;
		if (is_kind(words, index, NUMBER) && value_at(words, index) == (uint64_t)disks) continue;
		for (size_t i = 0; i < name.length; i++) key = 131 * key + (unsigned char)name.text[i];
	}
	return key;
}

/* All that stands before the first move's pegs, after the last move's, and on stderr. */
static uint32_t surroundings_of(const Reading *reading, const Finding *finding) {
	const Tokens *const words = &reading->words;
	const Tower *const tower = reading->towers.all;
	if (reading->towers.count != 1) return 0;
	const long first = token_at(words, reading->listing.steps[tower->first].at);
	const long end = token_at(words, reading->listing.steps[tower->end - 1].end - 1) + 1;
	const Tokens errors = tokens_of(&finding->run->errors, WORDS, MOST_TOKENS);
	uint32_t key = add_to_key(1, words, 0, first, finding->disks);
	key = add_to_key(key, words, end, words->count, finding->disks);
	key = add_to_key(key, &errors, 0, errors.count, finding->disks);
	free(errors.all);
	return key;
}

static void check_solution(const Reading *reading, const Knowledge *knowledge, Finding *finding) {
	const Towers *const towers = &reading->towers;
	const Claims *const claims = &finding->claims;
	const Exercise *const exercise = knowledge->exercise;
	finding->towers = *towers;
	finding->names_disks = 1;
	if (exercise->needs_total) finding->surroundings = surroundings_of(reading, finding);
	for (const Tower *tower = towers->all; tower < towers->all + towers->count; tower++) {
		if (tower->disks == finding->disks) finding->moves = tower->end - tower->first;
		check_goal(&reading->listing, knowledge, tower, finding);
		if (exercise->needs_disks)
			finding->disks_look_alike |= do_disks_look_alike(&reading->words, &reading->listing,
															 exercise->puzzle.pegs, tower);
		if (knowledge->template.medium == IN_WORDS) {
			check_tower_labels(reading, knowledge, tower, finding);
		} else {
			finding->names_disks &= reading->listing.steps[tower->first].disk >= 0;
		}
	}
	read_claims(reading, &knowledge->template, &knowledge->forms, &finding->claims);
	if (!claims->other_goal_at) return;
	finding->doubted_goal.shown_at = claims->other_goal_at;
	remark(&finding->doubted_goal, "course.goal.said\t%s\t%s", shown_name(finding->goal),
		   shown_name(claims->other_goal));
}

/* The count stands for a tower of so many moves. */
static void check_count(Reading *reading, const Knowledge *knowledge, Finding *finding) {
	static const Template none;
	const Exercise *const exercise = knowledge->exercise;
	const Run *const run = finding->run;
	finding->disks = counted_disks(exercise, run);
	if (finding->disks == 0) {
		remark(&finding->fault, "course.count.wrong\t%" PRIu64, moves_for(exercise, run->disks));
		return;
	}
	finding->shows = SOLVED;
	finding->moves = (long)moves_for(exercise, finding->disks);
	read_output(&run->output, &none, &exercise->puzzle, reading);
	finding->possible_move_at =
		find_possible_move(&reading->words, moves_for(exercise, finding->disks));
	read_claims(reading, &none, &knowledge->forms, &finding->claims);
}

void examine(const Run *run, const Knowledge *knowledge, Finding *finding) {
	static Reading reading;
	Puzzle puzzle = knowledge->exercise->puzzle;
	puzzle.disks = run->disks;
	memset(finding, 0, sizeof *finding);
	finding->run = run;
	if (knowledge->only_counts) {
		check_count(&reading, knowledge, finding);
	} else {
		read_output(&run->output, &knowledge->template, &puzzle, &reading);
		if (reading.listing.count == 0) remark(&finding->fault, "course.no-moves\t%d", run->disks);
		if (reading.listing.count > 0) check_moves(&reading, knowledge, finding);
		if (finding->shows == SOLVED) check_solution(&reading, knowledge, finding);
	}
	free_reading(&reading);
}
