#include "generator.h"

static void write_case(void) {
	int peg_of[64];
	const int disks = size(1, 63);
	lay_after_moves(disks, 2, pick_wide(0, (UINT64_C(1) << disks) - 1), peg_of);
	emit_peg_letters(disks, peg_of);
}

const Generator generator = {UNTIL_X, 10, write_case};
