/* The program that each problem's generate.c becomes. It prints one input.
 *
 *   generate input SEED INDEX            input number INDEX of a stress run
 *   generate sized SEED SIZE CASES       CASES cases of that size; CASE.gen holds these three
 *   generate smaller SEED INDEX HISTORY  the next step in shrinking that input; status 3 if none */
#include <stdio.h>
#include <string.h>

#include "../lib/text.h"
#include "recipe.h"

int main(int argc, char **argv) {
	const char *const mode = argc >= 4 ? argv[1] : "";
	const int sized = argc == 5 && !strcmp(mode, "sized");
	const int smaller = argc == 5 && !strcmp(mode, "smaller");
	if (!sized && !smaller && (argc != 4 || strcmp(mode, "input") != 0))
		die("usage: generate input SEED INDEX | sized SEED SIZE CASES | smaller SEED INDEX HISTORY");
	const uint64_t seed = number_argument(argv[2]);
	const uint64_t value = number_argument(argv[3]);
	Recipe recipe = sized ? sized_recipe(seed, value, (size_t)number_argument(argv[4]))
						  : stress_recipe(seed, value);
	if (smaller) {
		if (!print_next_smaller(recipe, argv[4])) return 3;
	} else {
		print_recipe(&recipe);
		free_recipe(&recipe);
	}
	if (fflush(stdout) != 0 || ferror(stdout)) die("cannot write the input");
	return 0;
}
