#include "knowledge.h"

static Template template_of(const Exercise *exercise, const Run *run, Forms *forms) {
	enum { FEWEST_MOVES = 3 }; /* fewer may be a heading */
	static Reading reading;
	Puzzle puzzle = exercise->puzzle;
	puzzle.disks = run->disks;
	Template template = recognise(&run->output, &puzzle, exercise->pattern);
	read_output(&run->output, &template, &exercise->puzzle, &reading);
	const int has_too_few = reading.listing.count < FEWEST_MOVES && !exercise->pattern;
	if (has_too_few && template.standing > LIKELY) template.standing = LIKELY;
	*forms = forms_between_moves(&reading, &template);
	free_reading(&reading);
	return template;
}

int grows(const Exercise *exercise, const Run *small, const Run *large) {
	const uint64_t more = moves_for(exercise, large->disks) - moves_for(exercise, small->disks);
	return more > 0 && large->output.length >= small->output.length + more;
}

int counted_disks(const Exercise *exercise, const Run *run) {
	enum { MOST_TOKENS_READ = 1000, LARGEST = 64 };
	Tokens words = tokens_of(&run->output, WORDS, MOST_TOKENS_READ);
	int counted = 0;
	for (int disks = 1; disks <= LARGEST_SIZE; disks++) {
		if (run->disks > 0 ? disks != run->disks : disks < 2 || disks > LARGEST) continue;
		const uint64_t moves = moves_for(exercise, disks);
		for (long index = 0; index < words.count; index++)
			if (is_kind(&words, index, NUMBER) && value_at(&words, index) == moves) counted = disks;
	}
	free(words.all);
	return counted;
}

void learn(const Exercise *exercise, const Run *small, const Run *large, Knowledge *knowledge) {
	*knowledge = (Knowledge){.exercise = exercise};
	knowledge->template = template_of(exercise, large, &knowledge->forms);
	if (knowledge->template.standing < PROVEN && small != large) {
		Forms forms;
		const Template other = template_of(exercise, small, &forms);
		if (other.standing > knowledge->template.standing) {
			knowledge->template = other;
			knowledge->forms = forms;
		}
	}
	if (knowledge->template.standing >= SURE || exercise->pattern) return;
	knowledge->only_counts = counted_disks(exercise, small) || counted_disks(exercise, large);
}

/* With a fixed n, the program's own run comes first, and stands in until a copy has run. */
void learn_from(const Exercise *exercise, const Runs *runs, Knowledge *knowledge) {
	const Sizes sizes = learning_sizes(exercise);
	const Run *small = &runs->all[0], *large = small;
	for (const Run *run = runs->all; run < runs->all + runs->count; run++) {
		if (run->kind == REPEAT || !has_size(&sizes, run->disks)) continue;
		if (run->disks == sizes.all[0]) small = run;
		large = run;
	}
	learn(exercise, small, large, knowledge);
	/* The program's own pictures have another number of disks than a copy's. */
	if (runs->all[0].disks > 0 || knowledge->template.medium != IN_PICTURES) return;
	const Template own = recognise(&runs->all[0].output, &exercise->puzzle, NULL);
	if (own.medium == IN_PICTURES) knowledge->template.layout.disks = own.layout.disks;
}
