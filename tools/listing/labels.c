#include "labels.h"

#include "words.h"

/* What a column of numbers may be. */
typedef enum {
	DISK_FROM_1,
	DISK_FROM_0,
	DISK_DOWN_TO_1,
	DISK_DOWN_TO_0,
	DISK_WIDTH,
	STEP_FROM_1,
	STEP_FROM_0,
	STEPS_LEFT,
	STEP_GOING_ON, /* from an earlier tower */
	SPARE_PEG,
	CONSTANT,
	ROLES
} Role;

typedef enum { UNMARKED, MARKED_DISK, MARKED_STEP } Mark;

enum { MOST_COLUMNS = 24 };

/* The numbers that stand at one place of their lines, after the same token. */
typedef struct {
	uint32_t key;
	Mark mark;
	int counts_disks; /* as the 1 of "move 1 disk" */
	long rows, first_move;
	uint64_t first_value, largest;
	unsigned lost_roles; /* a bit for each role that a move has shown it not to have */
	long last_fit; /* the last move that it came to with a role that its mark allows */
} Column;

typedef struct {
	Column all[MOST_COLUMNS];
	int count, most_in_row;
} Columns;

/* Is it a number that is no peg, and no part of a peg's name? */
static int is_label(const Tokens *words, Row row, long index) {
	if (words->all[index].kind != NUMBER || index == row.first || index == row.second) return 0;
	const int follows_peg = index == row.first + 1 || index == row.second + 1;
	return !(follows_peg && is_joined(words, index));
}

static Mark mark_of(const Tokens *words, Row row, long index) {
	long before = index - 1;
	if (is_sign(words, before, "#:[(<=") || ends_prompt(words, before)) before--;
	if (means(words, index + 1, NUMBERED) && any_means(words, index + 2, index + 4, DISK))
		return MARKED_DISK;
	if (means(words, index - 1, ORDINAL) && means(words, index + 1, MOVES)) return MARKED_STEP;
	if (before < row.start) return UNMARKED;
	/* In "disks: 3" the word ends a prompt. */
	if (means(words, before, DISK) && !(before + 2 == index && name_of(words, before).length > 4))
		return MARKED_DISK;
	return means(words, before, STEP) ? MARKED_STEP : UNMARKED;
}

static Column *column_for(Columns *columns, const Tokens *words, Row row, long index, int place) {
	const int has_word_before = index > row.start && is_kind(words, index - 1, WORD);
	const int side = (index > row.first) + (index > row.second);
	const uint32_t word = has_word_before && index - 1 != row.first && index - 1 != row.second
							  ? words->all[index - 1].key
							  : 0;
	const uint32_t key = 64 * word + 4 * (uint32_t)place + (uint32_t)side;
	for (int i = 0; i < columns->count; i++)
		if (columns->all[i].key == key) return &columns->all[i];
	if (columns->count == MOST_COLUMNS) return NULL;
	Column *const column = &columns->all[columns->count++];
	*column = (Column){.key = key, .mark = mark_of(words, row, index)};
	column->counts_disks = any_means(words, index + 1, index + 4, DISK) && index + 1 != row.first &&
						   !means(words, index - 1, ORDINAL);
	return column;
}

/* What is true of one move. */
typedef struct {
	long move;
	uint64_t disk, disks, step, steps, spare;
	int follows_tower;
} Truth;

static int holds(const Column *column, Role first, Role last) {
	for (Role role = first; role <= last; role++)
		if (!(column->lost_roles >> role & 1)) return 1;
	return 0;
}

/* A number that no word explains may have any role. */
static int has_role(const Column *column) {
	if (column->mark == MARKED_STEP) return holds(column, STEP_FROM_1, STEP_GOING_ON);
	return holds(column, DISK_FROM_1, column->mark == MARKED_DISK ? DISK_WIDTH : SPARE_PEG);
}

static void add_value(Column *column, uint64_t value, const Truth *truth) {
	if (column->rows++ == 0) {
		column->first_value = value;
		column->first_move = truth->move;
	}
	if (value > column->largest) column->largest = value;
	const uint64_t going_on = column->first_value + (uint64_t)(truth->move - column->first_move);
	const uint64_t right[ROLES] = {
		[DISK_FROM_1] = truth->disk,
		[DISK_FROM_0] = truth->disk - 1,
		[DISK_DOWN_TO_1] = truth->disks + 1 - truth->disk,
		[DISK_DOWN_TO_0] = truth->disks - truth->disk,
		[DISK_WIDTH] = 2 * truth->disk - 1,
		[STEP_FROM_1] = truth->step,
		[STEP_FROM_0] = truth->step - 1,
		[STEPS_LEFT] = truth->steps - truth->step,
		[STEP_GOING_ON] = truth->follows_tower ? going_on : truth->step,
		[SPARE_PEG] = truth->spare,
		[CONSTANT] = column->first_value,
	};
	if (has_role(column)) column->last_fit = truth->move;
	for (Role role = 0; role < ROLES; role++)
		if (value != right[role]) column->lost_roles |= 1U << role;
}

/* A number that never changes claims nothing, unless it may be a disk or a step that is stuck. Many
 * small ones in a line are a picture. */
static int is_explained(const Column *column, const Columns *columns, const Tower *tower) {
	const uint64_t disks = (uint64_t)tower->disks;
	/* One number alone may belong to a heading that runs into the first move. */
	if (has_role(column) || (column->rows == 1 && tower->disks > 1)) return 1;
	if (column->mark != UNMARKED) return 0;
	if (columns->most_in_row > 2 && column->largest <= (disks > 3 ? disks : 3)) return 1;
	const int may_be_stuck = column->first_value <= 1 || column->first_value == disks;
	return holds(column, CONSTANT, CONSTANT) && (column->counts_disks || !may_be_stuck);
}

static void add_row(Columns *columns, const Tokens *words, Row row, const Truth *truth) {
	int before = 0, place = 0, has_disk = 0;
	for (long index = row.start; index < row.first; index++) before += is_label(words, row, index);
	for (long index = row.start; index < row.end; index++) {
		if (!is_label(words, row, index)) continue;
		/* Places count from the first peg, so that a prompt does not shift them. */
		const int distance = place < before ? before - place : place - before;
		Column *const column = column_for(columns, words, row, index, distance % 16);
		place++;
		if (!column) continue;
		/* In "disk 1 onto disk 2" only the first is the one that moves. */
		if (column->mark == MARKED_DISK && has_disk++) continue;
		add_value(column, value_at(words, index), truth);
	}
	if (truth->step > 1 && place > columns->most_in_row) columns->most_in_row = place;
}

/* The spare peg's number, where three pegs are numbers. */
static uint64_t spare_number(const Listing *listing, const Step *step) {
	const int spare = 3 - step->from - step->to;
	if (spare < 0 || spare > 2 || listing->names[spare].length != 1) return UINT64_MAX;
	return (uint64_t)(*listing->names[spare].text - '0');
}

Labels check_labels(const Tokens *words, const Listing *listing, int pegs, const Tower *tower) {
	static Board board;
	static Columns columns;
	const long steps = tower->end - tower->first;
	stand_tower(&board, listing, &(Puzzle){tower->disks, pegs, NULL, 0}, tower->home);
	columns.count = columns.most_in_row = 0;
	Row row = row_of(words, listing, tower->first);
	for (long i = tower->first; i < tower->end; i++) {
		const Step *const step = &listing->steps[i];
		const Truth truth = {.move = i,
							 .disk = (uint64_t)board.top[step->from],
							 .disks = (uint64_t)tower->disks,
							 .step = (uint64_t)(i - tower->first + 1),
							 .steps = (uint64_t)steps,
							 .spare = spare_number(listing, step),
							 .follows_tower = tower->first > 1};
		if (i > tower->first) row = next_row(words, listing, i, row);
		add_row(&columns, words, row, &truth);
		carry(&board, step->from, step->to);
	}
	Labels labels = {0};
	long named = 0;
	for (const Column *column = columns.all; column < columns.all + columns.count; column++) {
		if (!is_explained(column, &columns, tower)) labels.odd_move = 1 + column->last_fit;
		if (column->mark != MARKED_STEP && holds(column, DISK_FROM_1, DISK_WIDTH))
			named += column->rows;
	}
	/* The line for disk 1 may call it the top disk. */
	labels.names_disks = listing->steps[tower->first].disk >= 0 || 2 * named + 1 >= steps;
	return labels;
}

static int have_same_text(const Tokens *words, const Listing *listing, long one, long other) {
	const long shift = token_at(words, listing->steps[other - 1].end - 1) -
					   token_at(words, listing->steps[one - 1].end - 1);
	const long end = token_at(words, listing->steps[one + 1].at);
	if (token_at(words, listing->steps[other + 1].at) != end + shift) return 0;
	for (long index = token_at(words, listing->steps[one - 1].end - 1) + 1; index < end; index++) {
		const Token *const a = &words->all[index], *const b = a + shift;
		const int is_step = a->kind == NUMBER && b->key - a->key == (uint32_t)(other - one) &&
							a->key + 2 > (uint32_t)one;
		const int is_same =
			a->kind == BREAK || same_name(name_of(words, index), name_of(words, index + shift));
		if (a->kind != b->kind || !(is_same || is_step)) return 0;
	}
	return 1;
}

int do_disks_look_alike(const Tokens *words, const Listing *listing, int pegs, const Tower *tower) {
	enum { LOOKED_AT = 64 };
	static Board board;
	int disk_of[LOOKED_AT];
	const Step *const steps = listing->steps + tower->first;
	stand_tower(&board, listing, &(Puzzle){tower->disks, pegs, NULL, 0}, tower->home);
	for (int i = 0; i < LOOKED_AT && tower->first + i + 1 < tower->end; i++) {
		disk_of[i] = board.top[steps[i].from];
		carry(&board, steps[i].from, steps[i].to);
		for (int k = 1; k < i; k++)
			if (steps[k].from == steps[i].from && steps[k].to == steps[i].to &&
				disk_of[k] != disk_of[i] &&
				have_same_text(words, listing, tower->first + k, tower->first + i))
				return 1;
	}
	return 0;
}

/* The number of a row that is marked as its disk; or else the one next to its first peg. -1 if
 * there is none. */
static int likeliest_disk(const Tokens *words, Row row, int *is_marked) {
	long chosen = -1;
	*is_marked = 0;
	for (long index = row.start; index < row.end && !*is_marked; index++) {
		if (!is_label(words, row, index)) continue;
		*is_marked = mark_of(words, row, index) == MARKED_DISK;
		if (*is_marked || index < row.first || chosen < 0) chosen = index;
	}
	return chosen >= 0 && words->all[chosen].key <= MOST_DISKS ? (int)words->all[chosen].key : -1;
}

/* Do three rows from this one on have the numbers 1, 2, 1? */
static int starts_ruler(const Tokens *words, const Listing *listing, long first) {
	static const int ruler[] = {1, 2, 1};
	int is_marked = 0;
	for (long i = 0; i < 3; i++)
		if (first + i >= listing->count ||
			likeliest_disk(words, row_of(words, listing, first + i), &is_marked) != ruler[i])
			return 0;
	return 1;
}

void take_numbers_as_disks(const Tokens *words, Listing *listing, int only_marked) {
	Row row = {0, 0, 0, 0};
	for (long i = 0; i < listing->count; i++) {
		int is_marked = 0;
		row = next_row(words, listing, i, row);
		const int disk = likeliest_disk(words, row, &is_marked);
		if (is_marked || !only_marked) listing->steps[i].disk = disk;
	}
}

void name_disks(const Tokens *words, Listing *listing) {
	if (listing->count == 0 || listing->steps[0].disk >= 0) return;
	const long first = listing->count > 1 && listing->steps[0].stands_out;
	int is_marked = 0;
	const int starts_at_1 = likeliest_disk(words, row_of(words, listing, first), &is_marked) == 1;
	const int is_ruler =
		starts_ruler(words, listing, first) || starts_ruler(words, listing, first + 1);
	if (is_ruler || (is_marked && starts_at_1)) take_numbers_as_disks(words, listing, !is_ruler);
}
