#include "generator.h"

static void write_case(void) {
	int disk_at[123];
	const int disks = size(1, 123);
	emit("%d\n", disks);
	for (int i = 0; i < disks; i++) disk_at[i] = i + 1;
	for (int i = 0; i < disks; i++) {
		const int chosen = pick(i, disks - 1);
		emit("%d%c", disk_at[chosen], i + 1 < disks ? ' ' : '\n');
		disk_at[chosen] = disk_at[i];
	}
}

const Generator generator = {ONE_CASE, 1, write_case};
