/* The viewer's command line. It solves nothing: it shows the moves that it is given. */
#define _XOPEN_SOURCE 700
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "../lib/text.h"
#include "view.h"

static const char usage[] =
	"usage: hanoi-view [OPTION...] [FILE]    plays one listing of moves, from FILE or stdin\n"
	"\n"
	"  -n DISKS       how many disks (default: guessed from the listing)\n"
	"  -p PEGS        how many pegs (default: guessed)\n"
	"  --start PEGS   the peg of the tower, or of each disk from the smallest up: B, CCA\n"
	"  --rule RULE    which moves are allowed: any, row, cycle, star, or a list as in AB,BC,CA\n"
	"  --names A,B,C  the pegs from left to right (default: guessed)\n"
	"  --line PATTERN the line of a move, as in 'Move %d from %f to %t' (default: worked out)\n"
	"  --calls        show the recursion in a pipe or an SVG too, as a terminal does\n"
	"  --svg          write an animated SVG instead\n"
	"\n"
	"Keys: space pauses; right or n, left or b step; + and - change the speed; r restarts; q quits.\n"
	"Into a pipe it prints plain frames.\n"
	"Exit status: 0 every move is legal; 1 one is not; 2 wrong call, or nothing to show.\n"
	"Example: hanoi-solver moves 4 | hanoi-view\n";

static int count_argument(const char *option, const char *value, int least, int most) {
	const uint64_t count = number_argument(value);
	if (count < (uint64_t)least || count > (uint64_t)most)
		die("view: %s takes a number from %d to %d", option, least, most);
	return (int)count;
}

static const char *pattern;

static void set_option(Hints *puzzle, const char *option, const char *value) {
	if (value && !strcmp(option, "-n")) {
		puzzle->disks = count_argument(option, value, 1, MOST_DISKS);
	} else if (value && !strcmp(option, "-p")) {
		puzzle->pegs = count_argument(option, value, 3, MOST_PEGS);
	} else if (value && !strcmp(option, "--start")) {
		puzzle->start = value;
	} else if (value && !strcmp(option, "--rule")) {
		if (!is_rule(value, MOST_PEGS))
			die("view: the rule is any, row, cycle, star, or moves such as AB,BC");
		puzzle->rule = value;
	} else if (value && !strcmp(option, "--names")) {
		static Board board;
		if (!name_pegs_by_list(&board, value))
			die("view: --names takes three or more different names, with commas");
		puzzle->names = value;
	} else if (value && !strcmp(option, "--line")) {
		if (pattern_fault(value)) die("view: --line: %s", pattern_fault(value));
		pattern = value;
	} else {
		die("view: wrong use of %.40s; --help shows the options", option);
	}
}

static int can_animate(void) {
	const char *const terminal = getenv("TERM");
	return isatty(STDOUT_FILENO) && !(terminal && !strcmp(terminal, "dumb"));
}

int main(int argc, char **argv) {
	static Film film;
	Hints puzzle = {0, 0, NULL, NULL, NULL, 1};
	const char *path = NULL;
	int svg = 0, calls = 0;
	for (int i = 1; i < argc; i++) {
		if (!strcmp(argv[i], "--help") || !strcmp(argv[i], "-h"))
			return fputs(usage, stdout) == EOF;
		if (!strcmp(argv[i], "--svg")) {
			svg = 1;
		} else if (!strcmp(argv[i], "--calls")) {
			calls = 1;
		} else if (argv[i][0] != '-' && !path) {
			path = argv[i];
		} else {
			set_option(&puzzle, argv[i], argv[i + 1]);
			i++;
		}
	}
	if (!path && isatty(STDIN_FILENO))
		die("view: give it a listing, as in: hanoi-solver moves 4 | hanoi-view");
	FILE *const listing = path ? fopen(path, "rb") : stdin;
	if (!listing) die("view: cannot read %s", path);
	read_film(listing, pattern, &puzzle, &film);
	fclose(listing);
	if (!svg && can_animate()) require_room(&film.start);
	if (film.listed == TOO_MANY_MOVES) die("view: %d moves or more are too many", TOO_MANY_MOVES);

	film.has_calls = (calls || (!svg && can_animate())) && find_calls(&film);
	if (calls && !film.has_calls && !film.faulty)
		fputs(
			"view: there are no calls to show: it is not the shortest recursion on three or four pegs\n",
			stderr);
	if (svg) {
		print_svg(&film);
	} else if (!can_animate() || !play_in_terminal(&film)) {
		print_frames(&film);
	}
	if (fflush(stdout) != 0 || ferror(stdout)) die("view: cannot write the output");
	if (film.faulty) fprintf(stderr, "view: %s\n", film.ending);
	return film.faulty;
}
