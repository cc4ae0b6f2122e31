/* survey SIZES PROGRAM...: finds how a course's program gets n, and runs it on each of the sizes.
 * Adds its `way`, and each run that is `kept`. If its n is fixed, it adds in their place the
 * `literal` to change in a scratch copy, and the `copy_sizes` to change it to.
 *
 * copy SIZE PROGRAM...: runs such a copy, and keeps the run if it is right; otherwise status 1. */
#include "knowledge.h"

/* Two runs in one way: the larger first, since it shows more. */
typedef struct {
	Run runs[2];
	int count, way, rank;
} Probe;

/* How well a way has worked. */
enum {
	SHOWS_NOTHING,
	SHOWS_LINES,
	SHOWS_COUNT,
	SHOWS_MOVES,
	SHOWS_TOWER,
	FOLLOWS_WRONGLY, /* only a way that types other things after n may give it a second chance */
	HAS_N, /* but it only counts, or does not end */
	FOLLOWS_N
};

static Run run_size(char **command, const Exercise *exercise, int way, int disks) {
	char name[24];
	snprintf(name, sizeof name, "%d-%d", way, disks);
	return make_run(name, command, &ways[way], disks, exercise->puzzle.pegs);
}

/* Did it use up its time with little to show? One that prints and prints may only be asking again.
 */
static int is_slow(const Run *run) {
	enum { LITTLE = 1 << 16 };
	return is(run->record.verdict, "TLE") && run->output.length < LITTLE;
}

/* A way may type the number of pegs first, or a menu's choice. Is that the tower's size? */
static int has_taken_other_number(const Way *way, const Exercise *exercise, int disks) {
	if (*way->text == 'P') return disks == 0 || disks == exercise->puzzle.pegs;
	return is_digit(*way->text) && disks == *way->text - '0';
}

static int rank_of(const Probe *probe, const Exercise *exercise) {
	static Knowledge knowledge;
	static Finding finding;
	learn(exercise, probe->runs, probe->count, &knowledge);
	const Run *const run = &probe->runs[was_stopped(&probe->runs[0]) ? probe->count - 1 : 0];
	examine(run, &knowledge, &finding);
	const int is_solved = finding.worth != FAILED && finding.disks > 0;
	if (is_solved && !knowledge.is_fixed && finding.disks >= run->disks) {
		const int has_ended = !finding.note || !is(finding.note, "course.endless");
		if (!has_ended || knowledge.only_counts) return HAS_N;
		/* Names that it has failed to read may be different in each run, and right in one. */
		examine(&probe->runs[probe->count - 1], &knowledge, &finding);
		return finding.worth == WRONG ? FOLLOWS_WRONGLY : FOLLOWS_N;
	}
	if (knowledge.is_fixed && has_taken_other_number(&ways[probe->way], exercise, finding.disks))
		return SHOWS_NOTHING;
	if (knowledge.only_counts) return SHOWS_COUNT;
	if (is_solved && knowledge.is_fixed && finding.disks > 1) return SHOWS_TOWER;
	if (knowledge.template.standing < SURE) return SHOWS_NOTHING;
	/* Under a way that is not the program's own, pegs that it has not got may all be alike. */
	if (knowledge.template.used_pegs < 3 || finding.worth == FAILED) return SHOWS_LINES;
	const size_t larger = probe->runs[0].output.length, smaller = probe->runs[1].output.length;
	if (knowledge.is_fixed || was_stopped(run)) return SHOWS_MOVES;
	if (2 * larger <= 3 * smaller) return probe->way == 0 ? SHOWS_MOVES : SHOWS_LINES;
	return knowledge.template.used_pegs == exercise->puzzle.pegs ? FOLLOWS_WRONGLY : SHOWS_MOVES;
}

static void free_probe(Probe *probe) {
	for (int i = 0; i < probe->count; i++) free_run(&probe->runs[i]);
}

/* The smaller size goes first: a program that sleeps for each move may finish no other. */
static Probe probe_plain(char **command, const Exercise *exercise) {
	Probe probe = {.count = 1};
	probe.runs[0] = run_size(command, exercise, 0, small_size(exercise));
	if (!is_slow(&probe.runs[0])) {
		probe.runs[probe.count++] = probe.runs[0];
		probe.runs[0] = run_size(command, exercise, 0, large_size(exercise));
	}
	probe.rank = rank_of(&probe, exercise);
	return probe;
}

/* Lines that may be moves are no reason to leave a way, unless the program fails under that. */
static int is_better(const Probe *probe, const Probe *best) {
	if (probe->rank > SHOWS_LINES || best->rank > SHOWS_LINES) return probe->rank > best->rank;
	return probe->count == 2 && is(best->runs[0].record.verdict, "RE") &&
		   is(probe->runs[0].record.verdict, "OK") &&
		   !is_same_output(&probe->runs[0], &probe->runs[1]);
}

static int starts_with_n(const Way *way) {
	return !way->is_argument && *way->text == 'N';
}

/* More input that only adds to a wrong output was not needed for it. */
static int keeps_wrong_moves(const Probe *probe, const Probe *best) {
	return best->rank == FOLLOWS_WRONGLY &&
		   starts_with(probe->runs[0].output.bytes, best->runs[0].output.bytes);
}

static Probe find_way(char **command, const Exercise *exercise) {
	enum { MOST_SLOW_WAYS = 3 }; /* each takes a whole time limit */
	Probe best = probe_plain(command, exercise);
	const Probe plain = best;
	const int reads = *plain.runs[0].record.read || plain.rank == SHOWS_NOTHING;
	int slow_ways = is_slow(&plain.runs[0]);
	if (sleeps(&plain.runs[0]) && (slow_ways > 0 || plain.rank > SHOWS_NOTHING)) return best;
	if (slow_ways > 0 && !*plain.runs[0].record.read) return best;
	for (int way = 1; way < way_count && best.rank < FOLLOWS_N && slow_ways < MOST_SLOW_WAYS;
		 way++) {
		const int is_of_use = ways[way].is_argument ? !*plain.runs[0].record.read : reads;
		if (best.rank == FOLLOWS_WRONGLY && !starts_with_n(&ways[way])) continue;
		if (!is_of_use || (best.rank == HAS_N && !ways[way].goes_on)) continue;
		Probe probe = {.count = 1, .way = way};
		probe.runs[0] = run_size(command, exercise, way, large_size(exercise));
		slow_ways += is(probe.runs[0].record.verdict, "TLE");
		if (!is_slow(&probe.runs[0]) && !is_same_output(&probe.runs[0], &plain.runs[0]) &&
			!keeps_wrong_moves(&probe, &best)) {
			probe.runs[probe.count++] = run_size(command, exercise, way, small_size(exercise));
			probe.rank = rank_of(&probe, exercise);
		}
		if (!is_better(&probe, &best)) {
			free_probe(&probe);
			continue;
		}
		if (best.way > 0) free_probe(&best);
		best = probe;
	}
	return best;
}

/* A copy's tower has the other parity, and is large enough to prove something. It is larger than
 * the program's own, so that a pile that is typed out can grow. */
static void print_copy_sizes(const Exercise *exercise, int disks, int is_slow) {
	const int pegs = exercise->puzzle.pegs, proving = proving_size(exercise);
	if (is_slow) {
		printf("copy_sizes=%s%s\n", disks == 3 ? "" : "3 ", disks == 3 || disks < 2 ? "2" : "");
	} else if (pegs > 3) {
		printf("copy_sizes=%d %d\n", 2 * pegs + 1 + (disks == 2 * pegs + 1),
			   3 * pegs + 1 + (disks == 3 * pegs + 1));
	} else if (disks < 2) {
		printf("copy_sizes=%d %d\n", proving, proving + 1);
	} else {
		const int is_growing = disks >= proving && disks < 8;
		printf("copy_sizes=%d\n", is_growing ? disks + 1 : proving + disks % 2);
	}
}

/* A right tower shows its literal. One that the program cannot finish is some large literal. */
static void plan_copies(const Probe *probe, const Knowledge *knowledge) {
	static Finding finding;
	const Run *const run = &probe->runs[0];
	examine(run, knowledge, &finding);
	if (finding.worth == RIGHT) {
		printf("literal=%d\n", finding.disks);
	} else if (was_stopped(run) && (finding.is_legal || finding.moves == 0)) {
		printf("literal=%d+\n", sleeps(run) ? 4 : 10);
	} else if (knowledge->template.standing < SURE && finding.moves == 1) {
		puts("literal=1");
	} else {
		return;
	}
	print_copy_sizes(knowledge->exercise, finding.worth == RIGHT ? finding.disks : 0, sleeps(run));
}

/* Sizes are run once each. One that is larger than a size that met a limit would meet it too. */
static void run_sizes(char **command, const Probe *probe, const Knowledge *knowledge,
					  const char *sizes) {
	const Exercise *const exercise = knowledge->exercise;
	static Finding finding;
	char is_wanted[MOST_DISKS + 1] = {0};
	int too_large = MOST_DISKS + 1, is_proven = 0;
	for (char *end = NULL; *sizes; sizes = end + strspn(end, " "))
		is_wanted[strtoul(sizes, &end, 10) % (MOST_DISKS + 1)] = 1;
	for (int i = 0; i < probe->count; i++) {
		const Run *const run = &probe->runs[i];
		is_wanted[run->disks] = 0;
		examine(run, knowledge, &finding);
		if (was_stopped(run) && finding.worth == FAILED) too_large = run->disks;
		if (*run->record.asleep && run->output.length == 0 && probe->count == 1) return;
	}
	for (int disks = 0; disks < too_large; disks++) {
		if (!is_wanted[disks]) continue;
		Run run = run_size(command, exercise, probe->way, disks);
		keep_run(&run);
		if (!is_proven || was_stopped(&run)) examine(&run, knowledge, &finding);
		if (was_stopped(&run) && finding.worth == FAILED && finding.moves > 0) too_large = disks;
		is_proven |= disks >= proving_size(exercise) && finding.worth == RIGHT;
		free_run(&run);
	}
	const int proving = proving_size(exercise);
	if (is_proven || is_wanted[proving] || proving >= too_large || proving == probe->runs[0].disks)
		return;
	Run run = run_size(command, exercise, probe->way, proving);
	keep_run(&run);
	free_run(&run);
}

static uint64_t most_moves(const Exercise *exercise, const char *sizes) {
	uint64_t most = 0;
	for (char *end = NULL; *sizes; sizes = end + strspn(end, " ")) {
		const unsigned long disks = strtoul(sizes, &end, 10);
		if (disks > MOST_DISKS || moves_for(exercise, (int)disks) >= MOST_MOVES)
			die("course.too-large\t%lu\t%d", disks, MOST_MOVES);
		if (moves_for(exercise, (int)disks) > most) most = moves_for(exercise, (int)disks);
	}
	return most;
}

int survey_stage(char **arguments) {
	static Knowledge knowledge;
	const Exercise exercise = read_exercise();
	open_runs(most_moves(&exercise, arguments[0]));
	const Probe probe = find_way(arguments + 1, &exercise);
	printf("way=%d\npegs=%d\n", probe.way, exercise.puzzle.pegs);
	if (exercise.puzzle.rule) printf("rule=%s\n", exercise.puzzle.rule);
	for (int i = 0; i < probe.count; i++) keep_run(&probe.runs[i]);
	learn(&exercise, probe.runs, probe.count, &knowledge);
	if (knowledge.is_fixed) {
		plan_copies(&probe, &knowledge);
	} else {
		run_sizes(arguments + 1, &probe, &knowledge, arguments[0]);
	}
	return 0;
}

int copy_stage(char **arguments) {
	static Knowledge knowledge;
	static Finding finding;
	static Run *runs;
	const Exercise exercise = read_exercise();
	Record survey = read_record(in_work("survey"));
	const int disks = (int)number_argument(arguments[0]), count = load_runs(&runs);
	char name[24];
	snprintf(name, sizeof name, "copy-%d", disks);
	runs = resized(runs, (size_t)(count + 1) * sizeof *runs);
	runs[count] =
		make_run(name, arguments + 1, &ways[number_in(survey.way)], disks, exercise.puzzle.pegs);
	runs[count].is_copy = 1;
	free_record(&survey);
	learn(&exercise, runs, count + 1, &knowledge);
	examine(&runs[count], &knowledge, &finding);
	if (finding.worth != RIGHT) return 1;
	keep_run(&runs[count]);
	return 0;
}
