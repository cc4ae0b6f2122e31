/* Parts of inputs that several problems have in common. */
#include "generator.h"

void emit_tower_and_move(int least_disks, int most_disks, uint64_t first_move) {
	const int disks = size(least_disks, most_disks);
	emit("%d %" PRIu64 "\n", disks, pick_wide(first_move, (UINT64_C(1) << disks) - 1));
}

int is_aimed(void) {
	return !is_stored() && pick(0, 2) == 2;
}

void emit_four_peg_tower(int least, int most, int modulus) {
	int disks = size(least, most);
	if (disks <= 3000000 && is_aimed()) {
		const int wanted = (modulus + pick(0, 2) - 1) % modulus;
		/* One disk more costs 1, 2, 2, 4, 4, 4, ... moves more. */
		int tower = 0, moves = 0;
		for (int cost = 1, level = 1, left = 1;
			 tower < most && tower < 9000000 && (tower < disks || moves != wanted); tower++) {
			moves = (moves + cost) % modulus;
			if (--left == 0) left = ++level, cost = 2 * cost % modulus;
		}
		disks = tower;
	}
	emit("%d\n", disks);
}

uint64_t pick_moves_near(int modulus, int disks) {
	const uint64_t most = (UINT64_C(1) << (disks < 60 ? disks : 60)) - 1;
	if (most <= (uint64_t)modulus) return pick_wide(0, most);
	const uint64_t multiple = pick_wide(1, (most - 1) / (uint64_t)modulus) * (uint64_t)modulus;
	return multiple + pick_wide(0, 2) - 1;
}

void lay_after_moves(int disks, int goal, uint64_t moves, int *peg_of) {
	for (int disk = disks, from = 1, to = goal; disk > 0; disk--) {
		const int via = 6 - from - to;
		peg_of[disk] = disk <= 64 && moves >> (disk - 1) & 1 ? to : from;
		*(peg_of[disk] == from ? &to : &from) = via;
	}
}

void emit_tower_and_names(int most_disks) {
	char letters[] = "abcdefghijklmnopqrstuvwxyz";
	emit("%d", size(1, most_disks));
	for (int peg = 0; peg < 3; peg++) {
		const int chosen = pick(peg, 25);
		emit(" %c", letters[chosen]);
		letters[chosen] = letters[peg];
	}
	emit("\n");
}

void pick_position(int disks, int goal, int *peg_of) {
	const int astray = pick(0, 1);
	const int from_disk = astray ? pick(1, disks) : 0; /* it and the smaller ones lie anywhere */
	const int alone = astray && !is_stored() && pick(0, 1); /* or only that one is off the way */
	int from = 1;
	int to = goal;
	for (int disk = disks; disk > 0; disk--) {
		const int via = 6 - from - to;
		const int pegs[] = {from, to, via};
		peg_of[disk] = pegs[pick(0, disk <= from_disk && !alone ? 2 : 1)];
		*(peg_of[disk] == from ? &to : &from) = via;
		if (alone && disk == from_disk) peg_of[disk] = via;
	}
}

void pick_two_positions(int disks, int *start, int *goal) {
	for (int disk = 1; disk <= disks; disk++) {
		start[disk] = pick(1, 3);
		goal[disk] = pick(1, 3);
	}
}

void emit_pegs(int disks, const int *peg_of) {
	for (int disk = 1; disk <= disks; disk++) emit("%d%c", peg_of[disk], disk < disks ? ' ' : '\n');
}

void emit_peg_letters(int disks, const int *peg_of) {
	for (int disk = 1; disk <= disks; disk++) emit("%c", 'A' + peg_of[disk] - 1);
	emit("\n");
}

static int height(int disks, const int *peg_of, int peg) {
	int count = 0;
	for (int disk = 1; disk <= disks; disk++) count += peg_of[disk] == peg;
	return count;
}

/* `gap` goes before the first disk. */
static void emit_pile(int disks, const int *peg_of, int peg, const char *gap) {
	for (int disk = disks; disk > 0; disk--) {
		if (peg_of[disk] != peg) continue;
		emit("%s%d", gap, disk);
		gap = " ";
	}
	emit("\n");
}

void emit_piles(int disks, const int *peg_of) {
	for (int peg = 1; peg <= 3; peg++) {
		emit("%d", height(disks, peg_of, peg));
		emit_pile(disks, peg_of, peg, " ");
	}
}

/* The state is chosen by its distance from one end of the row, so the limit can be next to that. */
void emit_cups(void) {
	int tray_of[16];
	int states = 1;
	const int cups = size(1, 15);
	for (int cup = 1; cup <= cups; cup++) states *= 3;
	const int moves = pick(0, states / 2);
	const int limit = is_aimed() ? moves + pick(0, 2) - 1 : pick(1, 15000000);
	for (int cup = 1, unit = states / 3, end = 1 + 2 * pick(0, 1); cup <= cups; cup++, unit /= 3) {
		const int trays[] = {end, 2, 4 - end};
		tray_of[cup] = trays[moves / unit % 3];
		if (tray_of[cup] == 2) end = 4 - end;
	}
	emit("%d %d\n", cups, limit > 1 ? limit : 1);
	for (int tray = 1; tray <= 3; tray++) {
		emit("%d", height(cups, tray_of, tray));
		for (int cup = 1; cup <= cups; cup++)
			if (tray_of[cup] == tray) emit(" %d", cup);
		emit("\n");
	}
}

void emit_scattered_disks(void) {
	enum { MOST = 100000 };
	static int peg_of[MOST + 1];
	const int disks = size(1, MOST);
	if (is_aimed()) { /* the moves made from peg 1 are those that gather the disks there again */
		lay_after_moves(disks, 3, pick_moves_near(1000000, disks - 1), peg_of);
	} else {
		for (int disk = 1; disk <= disks; disk++) peg_of[disk] = pick(1, 3);
	}
	emit("%d\n%d %d %d\n", disks, height(disks, peg_of, 1), height(disks, peg_of, 2),
		 height(disks, peg_of, 3));
	for (int peg = 1; peg <= 3; peg++) emit_pile(disks, peg_of, peg, "");
}

/* One letter for the whole tower, or one for each disk. */
static void emit_letters(int disks, int pegs) {
	emit(" ");
	for (int left = pick(0, 1) ? disks : 1; left > 0; left--) emit("%c", 'A' + pick(0, pegs - 1));
}

static int count_positions(int disks, int pegs, int most) {
	int positions = 1;
	for (; disks > 0 && positions <= most; disks--) positions *= pegs;
	return positions;
}

void emit_search(int most_positions) {
	static const char *const rules[] = {"any", "row", "cycle", "star"};
	int most_disks = 1;
	int most_pegs = 3;
	while (count_positions(most_disks + 1, 3, most_positions) <= most_positions) most_disks++;
	const int disks = size(1, most_disks);
	while (most_pegs < 10 &&
		   count_positions(disks, most_pegs + 1, most_positions) <= most_positions)
		most_pegs++;
	const int pegs = pick(3, most_pegs);
	const int rule = pick(0, 5);
	emit("%d %d %s", disks, pegs, rule < 4 ? rules[rule] : "");
	for (int left = rule < 4 ? 0 : pick(1, 3 * pegs); left > 0; left--) {
		const int from = pick(0, pegs - 1);
		emit("%c%c%s", 'A' + from, 'A' + (from + pick(1, pegs - 1)) % pegs, left > 1 ? "," : "");
	}
	emit_letters(disks, pegs);
	emit_letters(disks, pegs);
	emit("\n");
}
