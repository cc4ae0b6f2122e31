#include "generator.h"

static void write_case(void) {
	int start[46];
	int goal[46];
	const int disks = size(1, 45);
	pick_two_positions(disks, start, goal);
	/* Larger disks stay put, so that there are at most 32767 moves. */
	for (int disk = 16; disk <= disks; disk++) goal[disk] = start[disk];
	emit("%d\n", disks);
	emit_piles(disks, start);
	emit_piles(disks, goal);
}

const Generator generator = {ONE_CASE, 1, write_case};
