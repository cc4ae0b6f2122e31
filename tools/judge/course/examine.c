/* Examines one run: its moves, what it says beside them, and how it ended. */
#include <inttypes.h>

#include "../../listing/labels.h"
#include "finding.h"

/* ---- What the output says beside its moves ---- */

static void check_tower_labels(const Run *run, const Reading *reading, const Knowledge *knowledge,
							   const Tower *tower, Finding *finding) {
	const Listing *const listing = &reading->listing;
	const Exercise *const exercise = knowledge->exercise;
	const Labels labels = check_labels(&reading->words, listing, &exercise->puzzle, tower);
	if (labels.worth == TRUE_LABELS) {
		if (exercise->needs_disks && !labels.names_disks) find(finding, WRONG, "require.disks");
		return;
	}
	const Step *const step = &listing->steps[labels.move];
	const size_t line = line_number(&run->output, step->at);
	const long move = labels.move - tower->first + 1;
	finding->shown_at = 1 + step->at;
	if (labels.worth == FALSE_STEP) {
		find(finding, WRONG, "space\t%zu\tcourse.step\t%ld\t%" PRIu64, line, move, labels.said);
	} else if (labels.worth == UNEXPLAINED) {
		find(finding, UNCLEAR, "space\t%zu\tcourse.number\t%" PRIu64 "\t%" PRIu64, line,
			 labels.said, labels.right);
	} else {
		char why[WHY_ROOM];
		Puzzle puzzle = exercise->puzzle;
		puzzle.disks = tower->disks;
		stand_tower(&finding->position, listing, &puzzle, tower->home);
		play_steps(&finding->position, listing, tower->first, labels.move, why);
		finding->has_position = 1;
		find(finding, WRONG, "space\t%zu\tillegal\t%ld\tmove.top\t%s\t%" PRIu64 "\t%" PRIu64, line,
			 move, shown_name(listing->names[step->from]), labels.right, labels.said);
	}
}

static void find_false_total(const Tally *tally, Worth worth, const char *key, uint64_t moves,
							 Finding *finding) {
	finding->shown_at = 1 + tally->at;
	finding->is_about_total = worth == WRONG;
	find(finding, worth, "%s\t%" PRIu64, key, moves);
}

/* A false total beside a true one is a doubt; several are a table of something else. */
static void check_totals(const Claims *claims, const Knowledge *knowledge, uint64_t moves,
						 Finding *finding) {
	const char *const wrong = knowledge->only_counts ? "course.count.wrong" : "course.total";
	const Tally *const totals = &claims->totals, *const lone = &claims->lone_numbers;
	if (totals->wrong > 0 && !claims->has_count) {
		find_false_total(totals, WRONG, wrong, moves, finding);
	} else if (totals->wrong == 1 && totals->value > 0) {
		find_false_total(totals, UNCLEAR, "course.total.doubt", moves, finding);
	} else if (lone->wrong == 1 && !claims->has_count) {
		const int is_sure = !knowledge->has_clock;
		find_false_total(lone, is_sure ? WRONG : UNCLEAR, is_sure ? wrong : "course.total.doubt",
						 moves, finding);
	} else if (knowledge->exercise->needs_total && !claims->has_count) {
		find(finding, WRONG, "require.total");
	}
}

static void check_claims(const Reading *reading, const Knowledge *knowledge, Finding *finding) {
	enum { HEADING_AND_CLOSING = 2 };
	const Claims claims = read_claims(reading, &knowledge->template, &knowledge->forms, 0);
	const Tower *const tower = &reading->towers.all[reading->towers.count - 1];
	const Tally *const goals = &claims.goals;
	if (claims.sizes.wrong > 0 && claims.sizes.right == 0) {
		finding->shown_at = 1 + claims.sizes.at;
		find(finding, WRONG, "course.size\t%" PRIu64 "\t%d", claims.sizes.value, tower->disks);
	} else if (goals->wrong == 1 && goals->right == 0 && !goals->is_doubtful) {
		finding->shown_at = 1 + goals->at;
		find(finding, WRONG, "course.goal.said\t%s\t%s",
			 shown_name(reading->listing.names[tower->goal]),
			 shown_name(reading->listing.names[goals->value]));
	} else if (goals->wrong > 0 || goals->right > HEADING_AND_CLOSING * reading->towers.count) {
		finding->shown_at = goals->wrong > 0 ? 1 + goals->at : 0;
		find(finding, UNCLEAR, "course.stray");
	} else {
		check_totals(&claims, knowledge, (uint64_t)(tower->end - tower->first), finding);
	}
}

/* Pictures beside right moves are blamed only for a disk that goes where it may not. */
static void check_pictures(const Run *run, const Knowledge *knowledge, int disks,
						   Finding *finding) {
	static Reading reading;
	static Knowledge drawn;
	static Finding own;
	Puzzle puzzle = knowledge->exercise->puzzle;
	puzzle.disks = disks;
	drawn = *knowledge;
	drawn.template = knowledge->pictures;
	own = (Finding){.worth = RIGHT};
	read_output(&run->output, &drawn.template, &puzzle, &reading);
	if (reading.listing.count > 0) check_moves(run, &reading, &drawn, disks, &own);
	if (own.worth == WRONG && own.shown_at) {
		own.moves = finding->moves;
		*finding = own;
		find(finding, WRONG, "course.pictures\t%.1000s", own.message);
	}
	free_reading(&reading);
}

static void check_solution(const Run *run, Reading *reading, const Knowledge *knowledge, int disks,
						   Finding *finding) {
	const Towers *const towers = &reading->towers;
	check_moves(run, reading, knowledge, disks, finding);
	if (reading->is_broken && finding->worth == WRONG && !finding->shown_at) {
		finding->has_position = 0;
		find(finding, UNCLEAR, "course.pictures.broken\t%ld", reading->listing.count);
	}
	if (run->is_copy) return;
	for (int i = 0; i < towers->count && finding->worth == RIGHT; i++)
		if (knowledge->template.medium == IN_WORDS)
			check_tower_labels(run, reading, knowledge, &towers->all[i], finding);
	if (finding->worth == RIGHT) check_claims(reading, knowledge, finding);
	if (finding->worth == RIGHT && knowledge->pictures.standing == SURE)
		check_pictures(run, knowledge, disks, finding);
}

/* ---- A program that only counts ---- */

Claims claims_of_count(const Run *run, const Exercise *exercise, int disks) {
	static Reading reading;
	static const Template none;
	const Forms forms = {{0}, 0};
	read_output(&run->output, &none, &exercise->puzzle, &reading);
	reading.towers.all[0] = (Tower){.disks = disks};
	reading.towers.count = 1;
	const Claims claims = read_claims(&reading, &none, &forms, moves_for(exercise, disks));
	free_reading(&reading);
	return claims;
}

int counted_disks(const Run *run, const Exercise *exercise) {
	enum { LARGEST = 64 };
	for (int disks = LARGEST; disks > 1; disks--) {
		const Claims claims = claims_of_count(run, exercise, disks);
		const int has_lone_count = claims.lone_numbers.right > 0 && claims.lone_numbers.wrong < 2;
		if (claims.totals.right > 0 || has_lone_count) return disks;
		if (claims.has_count && claims.sizes.right > 0) return disks;
	}
	for (int disks = LARGEST; disks > 1; disks--) {
		const Claims claims = claims_of_count(run, exercise, disks);
		if (claims.sizes.right > 0 && claims.totals.wrong > 0) return disks;
	}
	return 0;
}

static void check_count(const Run *run, const Knowledge *knowledge, int disks, Finding *finding) {
	if (disks == 0) disks = counted_disks(run, knowledge->exercise);
	const Claims claims = claims_of_count(run, knowledge->exercise, disks);
	const uint64_t moves = moves_for(knowledge->exercise, disks);
	if (!run->is_copy && !claims.has_count) check_totals(&claims, knowledge, moves, finding);
	if (claims.has_count) {
		finding->disks = disks;
	} else if (finding->worth == RIGHT) {
		find(finding, WRONG, "course.count.wrong\t%" PRIu64, moves);
	}
	finding->moves = claims.has_count || finding->shown_at;
}

/* ---- One run ---- */

/* A course asks for no exit status, and a program may go on to ask for more input. Returns the note
 * for such an end; or NULL, if it is a crash. */
static const char *harmless_end(const Run *run) {
	if (*run->record.signal) return NULL;
	if (find_sign(&run->errors, "input")) return "course.asks-on";
	const int is_quiet = run->errors.length == 0 || strstr(run->errors.bytes, "not found");
	return is_quiet ? "course.status" : NULL;
}

/* With no template that may blame, the likeliest one only asks. */
static void find_unread(const Run *run, const Knowledge *knowledge, Finding *finding) {
	char asked[sizeof finding->message];
	memcpy(asked, finding->message, sizeof asked);
	const int has_question = finding->worth == WRONG && finding->moves >= 3 && finding->shown_at;
	finding->has_position = 0;
	if (!has_question) finding->shown_at = 0;
	if (skip_blanks(&run->output, 0) == run->output.length) {
		find(finding, WRONG, "output.none");
	} else if (has_question) {
		find(finding, UNCLEAR, "read.question\t%.1000s", asked);
	} else {
		find(finding, UNCLEAR, "%s", knowledge->exercise->pattern ? "read.no-fit" : "read.unclear");
	}
}

void examine(const Run *run, const Knowledge *knowledge, Finding *finding) {
	static Reading reading;
	Puzzle puzzle = knowledge->exercise->puzzle;
	const int is_sized = run->is_copy || !knowledge->is_fixed;
	puzzle.disks = is_sized ? run->disks : 0;
	*finding = (Finding){.worth = RIGHT};
	if (knowledge->only_counts) {
		check_count(run, knowledge, puzzle.disks, finding);
	} else {
		read_output(&run->output, &knowledge->template, &puzzle, &reading);
		finding->moves = reading.listing.count;
		if (finding->moves > 0) check_solution(run, &reading, knowledge, puzzle.disks, finding);
		if (finding->moves == 0 && run->disks > 0) find(finding, WRONG, "course.no-moves");
		/* Only a proven template shows that moves are missing. */
		const Standing needed = finding->moves > 0 ? SURE : PROVEN;
		if (knowledge->template.standing < needed) find_unread(run, knowledge, finding);
		free_reading(&reading);
	}
	if (is(run->record.verdict, "OK")) return;
	if (finding->disks < 2 && find_sign(&run->errors, "lacks")) {
		find(finding, UNCLEAR, "course.lacks");
		return;
	}
	if (is(run->record.verdict, "RE") && harmless_end(run)) {
		if (finding->worth == RIGHT) finding->note = harmless_end(run);
		if (finding->worth == RIGHT || (finding->moves > 0 && !finding->is_legal)) return;
		if (run->errors.length == 0 && run->output.length > 0) return;
	}
	const int only_asks_on = knowledge->only_counts && is(run->record.verdict, "OLE");
	if (only_asks_on && finding->worth == RIGHT && *run->record.read)
		finding->note = "course.endless";
	if (finding->note && was_stopped(run)) return;
	finding->worth = FAILED;
}
