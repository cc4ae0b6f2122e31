/* The viewer's command line. It solves nothing: it shows the moves that it is given. */
#define _XOPEN_SOURCE 700
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "../lib/text.h"
#include "view.h"

static const char *as_complaint(const char *message) {
	return words_of("view.says\t%s", message);
}

static int count_argument(const char *option, const char *value, int least, int most) {
	const uint64_t count = number_argument(value);
	if (count < (uint64_t)least || count > (uint64_t)most)
		die("view.range\t%s\t%d\t%d", option, least, most);
	return (int)count;
}

static void set_option(Hints *hints, const char *option, const char *value) {
	if (value && !strcmp(option, "-n")) {
		hints->puzzle.disks = count_argument(option, value, 1, MOST_DISKS);
	} else if (value && !strcmp(option, "-p")) {
		hints->puzzle.pegs = count_argument(option, value, 3, MOST_PEGS);
	} else if (value && !strcmp(option, "--start")) {
		hints->start = value;
	} else if (value && !strcmp(option, "--rule")) {
		if (!is_rule(value, MOST_PEGS)) die("view.rule");
		hints->puzzle.rule = value;
	} else if (value && !strcmp(option, "--names")) {
		static Board board;
		if (!name_pegs_by_list(&board, value)) die("view.names");
		hints->names = value;
	} else if (value && !strcmp(option, "--line")) {
		if (pattern_fault(value)) die("call.line\t%s", pattern_fault(value));
		hints->pattern = value;
	} else {
		die("view.option\t%.40s", option);
	}
}

static int can_animate(void) {
	const char *const terminal = getenv("TERM");
	return isatty(STDOUT_FILENO) && !(terminal && !strcmp(terminal, "dumb"));
}

int main(int argc, char **argv) {
	static Film film;
	Hints hints = {0};
	const char *path = NULL;
	int svg = 0, calls = 0;
	spell_fault = as_complaint;
	for (int i = 1; i < argc; i++) {
		if (!strcmp(argv[i], "--help") || !strcmp(argv[i], "-h")) {
			if (puts(words_of("view.help\t|")) == EOF || fflush(stdout) != 0)
				die("view.unwritable");
			return 0;
		}
		if (!strcmp(argv[i], "--svg")) {
			svg = 1;
		} else if (!strcmp(argv[i], "--calls")) {
			calls = 1;
		} else if (argv[i][0] != '-' && !path) {
			path = argv[i];
		} else {
			set_option(&hints, argv[i], argv[i + 1]);
			i++;
		}
	}
	if (!path && isatty(STDIN_FILENO)) die("view.no-listing\t|");
	FILE *const listing = path ? fopen(path, "rb") : stdin;
	if (!listing) die("view.unreadable\t%s", path);
	read_film(listing, &hints, &film);
	fclose(listing);
	if (!svg && can_animate()) require_room(&film.start);
	if (film.listed == TOO_MANY_MOVES) die("view.too-many\t%d", TOO_MANY_MOVES);

	film.has_calls = (calls || (!svg && can_animate())) && find_calls(&film);
	if (calls && !film.has_calls && !film.faulty)
		fprintf(stderr, "%s\n", as_complaint("view.no-calls"));
	if (svg) {
		print_svg(&film);
	} else if (!can_animate() || !play_in_terminal(&film)) {
		print_frames(&film);
	}
	if (fflush(stdout) != 0 || ferror(stdout)) die("view.unwritable");
	if (film.faulty) fprintf(stderr, "%s\n", as_complaint(film.ending));
	return film.faulty;
}
