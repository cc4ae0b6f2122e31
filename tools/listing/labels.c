/* A number beside a move may be its disk, its place in the list, or anything else. It is taken for
 * the disk, and so has to be right, only if it behaves as that does. */
#include "listing.h"

enum { LOOKED_AT = 255, COLUMNS = 256, SIZES = 9 };

typedef struct {
	int count, steady, last, rise; /* steady: does it always rise by the same? */
	int ones; /* how often it is 1 */
	int legal, agree; /* among the legal moves: how many there are, and how many name their disk */
	int by_disk[SIZES + 1], varies; /* 1 + the value for each disk; does one disk have two? */
} Column;

static void count_label(Column *column, int value, int disk) {
	if (column->count == 0) column->steady = 1;
	if (column->count == 1) column->rise = value - column->last;
	if (column->count > 0 && value - column->last != column->rise) column->steady = 0;
	column->last = value;
	column->count++;
	column->ones += value == 1;
	if (disk == 0 || disk > SIZES) return;
	column->legal++;
	column->agree += value == disk;
	column->varies |= column->by_disk[disk] && column->by_disk[disk] != value + 1;
	column->by_disk[disk] = value + 1;
}

/* Disks may count from 0, from the largest, or by their width; from 2, they are one too large. */
static int is_other_numbering(const Column *column) {
	int disk = 1;
	while (disk < SIZES - 1 && !column->by_disk[disk]) disk++;
	const int *const values = column->by_disk, rise = values[disk + 1] - values[disk];
	if (rise == 1 && (values[disk] == disk + 1 || values[disk] == disk + 2)) return 0;
	for (; disk < SIZES && values[disk + 1]; disk++)
		if (values[disk + 1] - values[disk] != rise) return 0;
	return 1;
}

static int is_disk(const Column *column, const Listing *listing) {
	if (listing->count == 1) return column->agree == 1;
	if (column->steady) return 0;
	if (3 * column->ones > column->count &&
		(3 * column->agree >= 2 * column->legal || listing->legal < listing->count))
		return 1;
	return column->legal >= 3 && !column->varies && !is_other_numbering(column);
}

/* Sets each column's rank: 0 if it is not the disk; 2 if it is right all along, so that no other
 * is. */
static void rank_columns(Listing *listing, int ranks[COLUMNS]) {
	static Column columns[COLUMNS];
	int carried[LOOKED_AT] = {0};
	follow(listing, carried, LOOKED_AT);
	for (int i = 0; i < COLUMNS; i++) columns[i] = (Column){0};
	for (long i = 0; i < listing->count && i < LOOKED_AT; i++)
		for (int k = 0; k < listing->steps[i].label_count; k++)
			count_label(&columns[listing->steps[i].columns[k]], listing->steps[i].labels[k],
						i < listing->legal ? carried[i] : 0);
	for (int i = 0; i < COLUMNS; i++)
		ranks[i] = columns[i].count > 0 && is_disk(&columns[i], listing)
					   ? 1 + (columns[i].agree == columns[i].legal)
					   : 0;
}

void name_disks(Listing *listing, Listing *example) {
	int ranks[COLUMNS], known[COLUMNS];
	rank_columns(listing, ranks);
	if (example->count > 0) rank_columns(example, known);
	const int *const allowed = example->count > 0 ? known : ranks;
	for (Step *step = listing->steps; step < listing->steps + listing->count; step++) {
		for (int k = 0, best = 0; k < step->label_count; k++) {
			if (!allowed[step->columns[k]] || ranks[step->columns[k]] <= best) continue;
			best = ranks[step->columns[k]];
			step->disk = step->labels[k];
		}
	}
}
