#include "generator.h"

static void write_case(void) {
	int start[46];
	int goal[46];
	const int disks = size(1, 45);
	pick_two_positions(disks, start, goal);
	/* Larger disks stay put, so that there are at most 32767 moves. */
	for (int disk = 16; disk <= disks; disk++) goal[disk] = start[disk];
	if (is_aimed()) { /* most smaller disks start on the largest one's goal, and end on its start */
		const int largest = disks < 14 ? disks : 14;
		goal[15] = start[15] = 1;
		for (int disk = largest - 1, kept = pick(0, largest - 1); disk > kept; disk--) {
			start[disk] = goal[largest];
			goal[disk] = start[largest];
		}
	}
	emit("%d\n", disks);
	emit_piles(disks, start);
	emit_piles(disks, goal);
}

const Generator generator = {ONE_CASE, 1, write_case};
