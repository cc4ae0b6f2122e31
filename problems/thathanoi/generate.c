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
	if (!is_aimed()) {
		emit_piles(disks, peg_of);
		return;
	}
	/* One disk changes places with the one above it, if there is one. */
	const int swapped = pick(1, disks);
	for (int peg = 1; peg <= 3; peg++) {
		int pile[51];
		int height = 0;
		for (int disk = disks; disk > 0; disk--)
			if (peg_of[disk] == peg) pile[height++] = disk;
		emit("%d", height);
		for (int i = 0; i < height; i++)
			emit(" %d", pile[i] == swapped && i + 1 < height ? pile[i + 1]
						: i > 0 && pile[i - 1] == swapped    ? swapped
															 : pile[i]);
		emit("\n");
	}
}

const Generator generator = {ONE_CASE, 1, write_case};
