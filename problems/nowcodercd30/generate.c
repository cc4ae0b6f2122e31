#include "generator.h"

static void write_case(void) {
	static int peg_of[2000001];
	const int disks = size(1, 2000000);
	if (is_aimed()) {
		lay_after_moves(disks, 3, pick_moves_near(1000000007, disks), peg_of);
	} else {
		pick_position(disks, 3, peg_of);
	}
	emit("%d\n", disks);
	emit_pegs(disks, peg_of);
}

const Generator generator = {ONE_CASE, 1, write_case};
