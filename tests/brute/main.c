/* brute search|recurrence NAME [LISTING] < input: the expected output of a problem.
 *
 * Where a problem has many right answers, LISTING is replayed and, if it is a shortest solution,
 * printed back. So the solver is right exactly when the output here equals its own.
 * Exit status: 0 answered; 1 something is wrong; 3 too large to search; 4 no such problem here. */
#include <stdlib.h>
#include <string.h>

#include "brute.h"

int searching;
FILE *listing;

void require(int holds, const char *otherwise) {
	if (holds) return;
	fprintf(stderr, "brute: %s\n", otherwise);
	exit(1);
}

void require_small(int small) {
	if (small) return;
	fputs("brute: too large to search\n", stderr);
	exit(3);
}

void *allocate(size_t count, size_t size) {
	void *const memory = calloc(count + 1, size);
	if (!memory) abort();
	return memory;
}

const char *next_word(void) {
	static char word[400];
	return scanf("%399s", word) == 1 ? word : "";
}

int try_int(int *value) {
	const char *const word = next_word();
	*value = (int)strtol(word, NULL, 10);
	return *word != '\0';
}

int next_int(void) {
	int value = 0;
	require(try_int(&value), "the input ends early");
	return value;
}

int main(int argc, char **argv) {
	const Adapter *const lists[] = {counts,    functions, listings, replays,
									positions, variants,  games};
	require(argc == 3 || argc == 4, "usage: brute search|recurrence NAME [LISTING]");
	searching = !strcmp(argv[1], "search");
	require(searching || !strcmp(argv[1], "recurrence"), "the method is search or recurrence");
	if (argc == 4) listing = fopen(argv[3], "rb");
	for (size_t i = 0; i < sizeof lists / sizeof lists[0]; i++) {
		for (const Adapter *adapter = lists[i]; adapter->name; adapter++) {
			if (strcmp(adapter->name, argv[2]) != 0) continue;
			adapter->answer();
			return 0;
		}
	}
	return answer_wording(argv[2]) ? 0 : 4;
}
