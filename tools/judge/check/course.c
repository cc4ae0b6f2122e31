/* Judges the program of a course: one tower, however it is shown. WORK/example is what the same
 * program printed for three disks. With the setting `fixed`, any number of disks will do. Adds the
 * `disks` of a tower that it does solve, and whether its output is the `same` as the example. */
#include <inttypes.h>

#include "../../listing/rules.h"
#include "check.h"

static void say_position(const Board *board) {
	puts("say=course.position");
	for (int peg = 0; peg < board->pegs; peg++) {
		if (!*board->names[peg]) continue;
		printf("say=course.peg\t%s\t", shown_peg(board, peg));
		for (int disk = board->disks; disk > 0; disk--)
			if (board->peg_of[disk] == peg) printf(" %d", disk);
		putchar('\n');
	}
}

/* Judges the moves from `first` to just before `end` as one tower's. */
static int is_shortest(const Text *output, const Listing *listing, long first, long end,
					   Board *board, int knows_size) {
	char why[WHY_ROOM];
	const int home = tower_peg(board);
	const long fault = play_all(board, listing, first, end, why), legal = fault - first;
	const int goal = tower_peg(board);
	if (fault < end) {
		const size_t at = listing->steps[fault].at;
		printf("say=space\t%zu\tillegal\t%ld\t%s\n", line_number(output, at), legal + 1, why);
		say_line("got.alone", output, at, NULL);
		if (knows_size) say_position(board);
	} else if (goal < 0 || goal == home) {
		printf("say=course.unfinished\t%ld\n", legal);
		if (knows_size) say_position(board);
	} else if ((uint64_t)legal > least_moves(board, home, goal)) {
		printf("say=longer\t%ld\t%" PRIu64 "\n", legal, least_moves(board, home, goal));
	} else {
		return 1;
	}
	return 0;
}

/* Every listing has to be right, and one has to be for the tower that is asked for. */
static const char *check_listings(const Text *output, const Listing *listing, Hints hints) {
	static Board board;
	static Listing part;
	const int wanted = hints.disks;
	int found = !wanted, shown = 0;
	char start[NAME_ROOM];
	snprintf(start, sizeof start, "%.*s", (int)listing->names[0].length, listing->names[0].text);
	hints.start = start;
	for (long first = 0, end = 1; first < listing->count; first = end++) {
		while (end < listing->count && !(end <= listing->legal && listing->steps[end].restarts))
			end++;
		part = *listing;
		part.steps += first, part.count = end - first;
		follow(&part, NULL, 0);
		/* A whole tower of another size is judged as that. */
		const int is_other = part.solved && (uint64_t)part.count == least_for(part.solved);
		hints.disks = listing->disks                ? listing->disks
					  : is_other                    ? part.solved
					  : part.count < listing->count ? 0
													: wanted;
		set_up(&part, output, &hints, &board);
		const int knows_size = hints.disks || part.count == listing->count;
		if (!is_shortest(output, listing, first, end, &board, knows_size)) return "WA";
		found |= board.disks == wanted;
		shown = board.disks > shown ? board.disks : shown;
	}
	printf("disks=%d\n", shown);
	if (!found) printf("say=course.other\t%d\t%d\n", shown, wanted);
	return found ? "AC" : "WA";
}

static const char *cannot_tell(const Text *output, const Listing *listing, const Hints *hints) {
	puts(hints->stated ? "say=read.no-fit" : "say=read.unclear");
	if (listing->unread)
		say_line("read.unread", output, (size_t)(listing->unread - output->bytes), NULL);
	say_excerpt("excerpt.output", output, 6, 0);
	return "??";
}

/* A program that draws or sleeps may meet a limit with nothing wrong so far. It may show as many
 * solutions as it does for three disks. */
static int is_unfinished(const Listing *listing, const Listing *example, int disks) {
	const uint64_t times = example->solved ? (uint64_t)(example->count + 6) / 7 : 1;
	if (!listing->sure && *value_of("asleep")) return 1;
	return listing->count > 0 && listing->legal >= listing->count - 1 &&
		   (uint64_t)listing->count / times < least_for(disks);
}

/* How many moves stand for an output that does not end; or 0. A program that asks again and again
 * may repeat its solution. A fixed tower may be too large to finish, or to read. */
static long enough_moves(const Listing *listing, int disks) {
	long enough = disks > 0 && disks <= 20 ? (long)least_for(disks) : 1023;
	while (disks == 0 && 2 * enough < listing->count) enough = 2 * enough + 1;
	if (!listing->sure || listing->count < enough) return 0;
	if (disks == 0) return listing->legal >= listing->count - 1 ? enough : 0;
	for (const Step *step = listing->steps + enough; step < listing->steps + listing->count - 1;
		 step++)
		if (step->from != step[-enough].from || step->to != step[-enough].to) return 0;
	return *value_of("endless") ? enough : 0;
}

static int has_word_of(const Text *text, Token word) {
	for (const char *at = text->bytes, *const end = at + text->length; at < end;) {
		const Token token = token_at(at, end, ONE_WORD);
		if (token.key == word.key) return 1;
		at = token.name.text + token.name.length;
	}
	return 0;
}

/* Many programs take only some sizes, such as 3 to 10. For another one they show no move, and ask
 * again, or answer briefly in words that they do not use for three disks. */
static int is_refusal(const Text *output, const Text *example, int disks) {
	const Text errors = read_text(has_value("verdict", "RE") ? in_work("errors") : "/dev/null");
	if (disks == 0 || disks == 3 || disks == 4) return 0;
	if (has_value("verdict", "OLE") || find_sign(&errors, "input")) return 1;
	for (const char *at = output->bytes, *const end = at + output->length;
		 at < end && output->length < example->length + 200 && example->length < 20000;) {
		const Token token = token_at(at, end, ONE_WORD);
		if (token.kind == WORD && !has_word_of(example, token)) return 1;
		at = token.name.text + token.name.length;
	}
	return 0;
}

/* A few moves can be found in a long text by chance, and one move in any, but between letters. */
static int shows_moves(const Listing *listing, const Text *text) {
	if (!listing->sure || listing->count >= 7) return listing->sure;
	const int kind = kind_of(listing->names[0]);
	return text->length < 1000 && (listing->count > 1 || (kind > 1 && listing->name_count > 1 &&
														  kind == kind_of(listing->names[1])));
}

/* Only a whole solution of some size speaks for itself. All else needs the example to be clear. */
static int is_read(const Listing *listing, const Text *output, const Text *example,
				   const Listing *of_three, const Hints *hints) {
	if (!listing->sure || hints->stated || listing->solved > 2) return listing->sure;
	return shows_moves(of_three, example) && (hints->disks <= 2 || shows_moves(listing, output));
}

const char *check_course(const char *path, Text output) {
	static Case task;
	const char *const stated = next_value("stated_line", NULL);
	if (stated && pattern_fault(stated)) die("call.line\t%s", pattern_fault(stated));
	const Rules rules = read_rules(value_of("checker"));
	Reader input = {path, read_saved_text(path), 0};
	read_case(&rules, &input, &task);
	const int disks = *value_of("fixed") ? 0 : task.board.disks;
	const Hints hints = {
		disks, task.board.pegs, NULL, NULL, is(task.board.rule, "any") ? NULL : task.board.rule,
		stated};
	output = as_plain_text(output);
	const Text kept = as_plain_text(read_text(in_work("example")));
	const Text example = kept.length > 0 ? kept : output;
	if (kept.length == output.length && !memcmp(kept.bytes, output.bytes, kept.length))
		puts("same=yes");
	Listing listing = read_listing(&output, disks ? &example : NULL, &hints);
	if ((!listing.sure || (disks > 4 && listing.count < 3)) && is_refusal(&output, &example, disks))
		printf("refused=%d\n", disks);
	const int is_stopped = has_value("verdict", "TLE") || has_value("verdict", "OLE");
	const int is_cut =
		disks ? has_value("verdict", "OLE") : is_stopped || listing.count == MOST_MOVES;
	const long enough = is_cut ? enough_moves(&listing, disks) : 0;
	if (enough) {
		listing.count = enough;
		follow(&listing, NULL, 0);
	}
	if (enough && listing.solved && (uint64_t)enough == least_for(listing.solved)) {
		printf(disks ? "note=course.endless\n" : "caveat=course.start\t%ld\n", enough);
		return check_listings(&output, &listing, hints);
	}
	const Listing of_three = read_listing(&example, NULL, &hints);
	if (is_stopped) {
		if (is_unfinished(&listing, &of_three, disks)) printf("unfinished=%d\n", disks);
		return value_of("verdict");
	}
	if (task.board.disks == 0 && !listing.sure) return "AC";
	if (skip_blanks(&output, 0) == output.length) return puts("say=output.none") ? "WA" : NULL;

	if (!is_read(&listing, &output, &example, &of_three, &hints)) {
		const char *const verdict =
			of_three.solved > 2 ? NULL : check_count(&output, &example, disks, &hints);
		return verdict ? verdict : cannot_tell(&output, &listing, &hints);
	}
	puts("listed=yes");
	if (disks == 0 && listing.count == 1) {
		if (has_value("verdict", "RE")) return "RE";
		puts("say=course.one-move");
		return "??";
	}
	const char *const verdict = check_listings(&output, &listing, hints);
	const int size = disks ? disks : listing.solved;
	const uint64_t total = strcmp(verdict, "AC") != 0 || listing.disks
							   ? 0
							   : wrong_total(&output, &listing, size, &example, &of_three);
	if (total) printf("say=course.total\t%" PRIu64 "\t%ld\ntotal=wrong\n", total, listing.count);
	return total ? "WA" : verdict;
}
