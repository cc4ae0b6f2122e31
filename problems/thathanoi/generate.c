#include "generator.h"

static void write_case(void) {
	int peg_of[51];
	const int disks = size(1, 50);
	if (disks > 1 && pick(0, 7) == 7) { /* the whole tower at the goal, but upside down */
		emit("0\n0\n%d", disks);
		for (int disk = 1; disk <= disks; disk++) emit(" %d", disk);
		emit("\n");
		return;
	}
	pick_position(disks, 3, peg_of);
	emit_piles(disks, peg_of);
}

const Generator generator = {ONE_CASE, 1, write_case};
