/* why VERDICT INPUT EXPECTED OUTPUT FIRST MODULUS NUMBERS PATTERN RULE: the causes that fit a
 * failed run, a line each and the likeliest first: a key of causes.txt, and its values after tabs.
 *
 * FIRST has the answer to the first case alone, if that is known. MODULUS and NUMBERS are from the
 * problem's `answers` file. PATTERN and RULE are those of a listing, and PATTERN is "" for others.
 */
#include <stdlib.h>
#include <string.h>

#include "../why/why.h"

int main(int argc, char **argv) {
	static Evidence evidence;
	if (argc != 10)
		die("usage: why VERDICT INPUT EXPECTED OUTPUT FIRST MODULUS NUMBERS PATTERN RULE");
	const int ended = !strcmp(argv[1], "WA");
	evidence = (Evidence){read_saved_text(argv[2]),
						  read_saved_text(argv[3]),
						  read_text(argv[4]),
						  ended ? read_text(argv[5]) : (Text){NULL, 0},
						  argv[6],
						  argv[7],
						  argv[8],
						  argv[9]};
	if (!ended) {
		blame_run(&evidence, !strcmp(argv[1], "RE"));
	} else if (!blame_cases(&evidence) && !blame_prompt(&evidence) && !blame_moves(&evidence)) {
		blame_numbers(&evidence);
	}
	return 0;
}
