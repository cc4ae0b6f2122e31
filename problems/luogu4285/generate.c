#include "generator.h"

static void write_case(void) {
	const char *moves[] = {"AB", "AC", "BA", "BC", "CA", "CB"};
	emit("%d\n", size(1, 30));
	for (int rank = 0; rank < 6; rank++) {
		const int chosen = pick(rank, 5);
		emit("%s%c", moves[chosen], rank < 5 ? ' ' : '\n');
		moves[chosen] = moves[rank];
	}
}

const Generator generator = {ONE_CASE, 1, write_case};
