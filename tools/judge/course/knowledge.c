#include "knowledge.h"

static Puzzle puzzle_for(const Exercise *exercise, const Run *run) {
	Puzzle puzzle = exercise->puzzle;
	puzzle.disks = run->disks;
	return puzzle;
}

/* The runs of the two learning sizes come first. A later one counts if those show nothing. */
static void find_template(const Run *runs, int count, Knowledge *knowledge) {
	enum { FEWEST_MOVES = 3 }; /* fewer may be a heading */
	static Reading reading;
	const Exercise *const exercise = knowledge->exercise;
	const Run *sample = NULL;
	for (const Run *run = runs; run < runs + count; run++) {
		if (run->disks < 2 || (sample && knowledge->template.standing >= SURE)) continue;
		if (sample && is_same_output(run, sample)) continue;
		const Puzzle puzzle = puzzle_for(exercise, run);
		Template template = recognise(&run->output, &puzzle, exercise->pattern);
		read_output(&run->output, &template, &exercise->puzzle, &reading);
		const int has_too_few = reading.listing.count < FEWEST_MOVES && !exercise->pattern;
		if (has_too_few && template.standing > LIKELY) template.standing = LIKELY;
		if (!sample || template.standing > knowledge->template.standing) {
			sample = run;
			knowledge->template = template;
			knowledge->forms = forms_between_moves(&reading);
			if (template.standing == PROVEN && template.medium == IN_WORDS)
				knowledge->pictures = recognise_pictures(&reading.words, &puzzle);
		}
		free_reading(&reading);
	}
}

/* Is it too short to hide a listing? There a peg or an arrow would come seven times. */
static int is_brief(const Run *run, const Knowledge *knowledge) {
	enum { MOST = 300, AS_IN_A_LISTING = 7 };
	Tokens words = tokens_of(&run->output, WORDS, MOST);
	int is_short = !words.is_cut || is(run->record.verdict, "OLE");
	long numbers = 0, lines = 0;
	if (words.is_cut) words.count = break_after(&words, MOST / 10) + 1;
	for (long index = 0; index < words.count; index++) {
		const Token *const token = &words.all[index];
		int times = 0;
		for (long other = 0; other < index && token->kind == WORD; other++)
			times += words.all[other].kind == WORD && words.all[other].key == token->key;
		is_short &= times + 1 < AS_IN_A_LISTING && token->length < 30;
		numbers += token->kind == NUMBER;
		lines += token->kind == BREAK && knowledge->template.standing == LIKELY;
	}
	free(words.all);
	return is_short && numbers < 2 * AS_IN_A_LISTING && lines < 2 * AS_IN_A_LISTING;
}

static uint64_t false_count(const Claims *claims) {
	return claims->totals.wrong ? claims->totals.value : claims->lone_numbers.value;
}

/* It counts if it is brief, and has the right count in one run, or a wrong one that follows n. */
static int only_counts(const Run *runs, int count, const Knowledge *knowledge) {
	const Exercise *const exercise = knowledge->exercise;
	if (knowledge->template.standing >= SURE || exercise->pattern || count < 2) return 0;
	const Run *const last = &runs[count - 1];
	if (last->is_copy && claims_of_count(last, exercise, last->disks).has_count)
		return is_brief(last, knowledge);
	if (!is_brief(&runs[0], knowledge) || !is_brief(&runs[1], knowledge)) return 0;
	const Claims first = claims_of_count(&runs[0], exercise, runs[0].disks);
	const Claims second = claims_of_count(&runs[1], exercise, runs[1].disks);
	const int has_count = first.has_count || second.has_count;
	if (!is_same_output(&runs[0], &runs[1]) &&
		(has_count || false_count(&first) != false_count(&second)))
		return 1;
	return counted_disks(&runs[0], exercise) > 0;
}

static int has_same_moves(const Run *first, const Run *second, const Knowledge *knowledge) {
	static Reading readings[2];
	const Puzzle *const puzzle = &knowledge->exercise->puzzle;
	if (knowledge->only_counts)
		return counted_disks(first, knowledge->exercise) ==
				   counted_disks(second, knowledge->exercise) &&
			   counted_disks(first, knowledge->exercise) > 0;
	if (knowledge->template.standing < SURE || was_stopped(first) || was_stopped(second))
		return !*first->record.read && is(first->record.verdict, second->record.verdict) &&
			   (was_stopped(first) || first->output.length == second->output.length);
	read_output(&first->output, &knowledge->template, puzzle, &readings[0]);
	read_output(&second->output, &knowledge->template, puzzle, &readings[1]);
	const int is_same = readings[0].listing.count == readings[1].listing.count &&
						largest_tower(&readings[0].towers) == largest_tower(&readings[1].towers);
	free_reading(&readings[0]);
	free_reading(&readings[1]);
	return is_same;
}

/* The size of the tower that stands before the one that is asked for; or 0. */
static int opening_tower(const Run *run, const Knowledge *knowledge) {
	static Reading reading;
	const Towers *const towers = &reading.towers;
	read_output(&run->output, &knowledge->template, &knowledge->exercise->puzzle, &reading);
	const int has_two = towers->count == 2 && towers->rest == reading.listing.count;
	free_reading(&reading);
	return has_two && towers->all[1].disks == run->disks ? towers->all[0].disks : 0;
}

/* A program may show a tower of its own as an example, whatever n is. One disk is only a move. */
static int example_size(const Run *runs, const Knowledge *knowledge) {
	const int disks = opening_tower(&runs[0], knowledge);
	return disks > 1 && disks == opening_tower(&runs[1], knowledge) ? disks : 0;
}

/* Does the source read a number, and then go on to call something? A program whose n is fixed may
 * read too, but only to wait for a key. */
static int reads_number(const Text *source) {
	const char *const read = place_of_sign(source, "source.number");
	if (!read) return 0;
	const char *const next_statement = read + strcspn(read, ";\n");
	return strchr(next_statement, '(') != NULL;
}

void learn(const Exercise *exercise, const Run *runs, int count, Knowledge *knowledge) {
	Text source = read_bytes(*settings.source ? settings.source : "/dev/null");
	*knowledge = (Knowledge){.exercise = exercise};
	knowledge->has_clock = find_sign(&source, "source.clock") != NULL;
	find_template(runs, count, knowledge);
	knowledge->only_counts = only_counts(runs, count, knowledge);
	const int reads = *runs[0].record.read && reads_number(&source);
	const int has_two_sizes = count > 1 && !runs[1].is_copy;
	if (has_two_sizes) {
		knowledge->is_fixed = !reads && has_same_moves(&runs[0], &runs[1], knowledge);
		knowledge->example = example_size(runs, knowledge);
	} else {
		knowledge->is_fixed = !*runs[0].record.read;
	}
	free(source.bytes);
}
