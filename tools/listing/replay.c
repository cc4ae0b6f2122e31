#include "replay.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../lib/text.h"

int is_rule(const char *rule, int pegs) {
	if (!strcmp(rule, "any") || !strcmp(rule, "row") || !strcmp(rule, "cycle") ||
		!strcmp(rule, "star"))
		return 1;
	for (;; rule += 3) {
		for (int i = 0; i < 2; i++)
			if (rule[i] < 'A' || rule[i] > 'Z' || rule[i] >= 'A' + pegs) return 0;
		if (rule[0] == rule[1] || rule[2] != ',') return rule[0] != rule[1] && rule[2] == '\0';
	}
}

static int rule_allows(const Board *board, int from, int to) {
	const char move[] = {(char)('A' + from), (char)('A' + to), '\0'};
	if (!board->rule || !strcmp(board->rule, "any")) return 1;
	if (!strcmp(board->rule, "row")) return abs(from - to) == 1;
	if (!strcmp(board->rule, "cycle")) return to == (from + 1) % board->pegs;
	if (!strcmp(board->rule, "star")) return from == 1 || to == 1;
	return strstr(board->rule, move) != NULL;
}

void name_pegs(Board *board, int pegs, char first) {
	board->pegs = pegs;
	for (int peg = 0; peg < pegs && peg < MOST_PEGS; peg++)
		snprintf(board->names[peg], NAME_ROOM, is_digit(first) ? "%d" : "%c",
				 first + peg - (is_digit(first) ? '0' : 0));
}

int name_pegs_by_list(Board *board, const char *list) {
	for (board->pegs = 0; board->pegs < MOST_PEGS;) {
		const Name name = {list, strcspn(list, ",")};
		if (name.length == 0 || name.length >= NAME_ROOM || peg_named(board, name) >= 0) return 0;
		snprintf(board->names[board->pegs++], NAME_ROOM, "%.*s", (int)name.length, list);
		if (list[name.length] == '\0') return board->pegs >= 3;
		list += name.length + 1;
	}
	return 0;
}

int peg_named(const Board *board, Name name) {
	for (int peg = 0; peg < board->pegs; peg++)
		if (*board->names[peg] == *name.text &&
			same_name((Name){board->names[peg], strlen(board->names[peg])}, name))
			return peg;
	return -1;
}

const char *shown_name(Name name) {
	static char shown[4][SHOWN_ROOM];
	static int turn = 0;
	turn = (turn + 1) % 4;
	escape_bytes(name.text, name.length, 40, shown[turn]);
	return shown[turn];
}

const char *shown_peg(const Board *board, int peg) {
	return shown_name((Name){board->names[peg], strlen(board->names[peg])});
}

void put_on(Board *board, int disk, int peg) {
	board->below[disk] = board->top[peg];
	board->top[peg] = disk;
	board->peg_of[disk] = peg;
}

void stack_disks(Board *board) {
	memset(board->top, 0, sizeof board->top);
	for (int disk = board->disks; disk > 0; disk--) put_on(board, disk, board->peg_of[disk]);
}

void carry(Board *board, int from, int to) {
	const int disk = board->top[from];
	board->top[from] = board->below[disk];
	put_on(board, disk, to);
}

int play(Board *board, const Move *move, char why[WHY_ROOM]) {
	return play_between(board, peg_named(board, move->from), peg_named(board, move->to), move, why);
}

int play_between(Board *board, int from, int to, const Move *move, char why[WHY_ROOM]) {
	const int has_from = from >= 0 && from < board->pegs;
	if (!has_from || to < 0 || to >= board->pegs) {
		snprintf(why, WHY_ROOM, "move.no-peg\t%s", shown_name(has_from ? move->to : move->from));
		return 0;
	}
	const int disk = board->top[from];
	const int under = board->top[to];
	if (from == to) {
		snprintf(why, WHY_ROOM, "move.same\t%s", shown_name(move->from));
	} else if (disk == 0) {
		snprintf(why, WHY_ROOM, "move.empty\t%s", shown_name(move->from));
	} else if (move->disk >= 0 && move->disk != disk) {
		snprintf(why, WHY_ROOM, "move.top\t%s\t%d\t%d", shown_name(move->from), disk, move->disk);
	} else if (!rule_allows(board, from, to)) {
		snprintf(why, WHY_ROOM, "move.rule\t%s\t%s", shown_name(move->from), shown_name(move->to));
	} else if (disk == 1 && to + 1 == board->smallest_avoids) {
		snprintf(why, WHY_ROOM, "move.avoids\t%s", shown_name(move->to));
	} else if (under != 0 && under < disk && !board->any_order) {
		snprintf(why, WHY_ROOM, "move.larger\t%d\t%d", disk, under);
	} else if (move->atop > 0 && under == 0) {
		snprintf(why, WHY_ROOM, "move.atop-nothing\t%s\t%d", shown_name(move->to), disk);
	} else if (move->atop >= 0 && move->atop != under) {
		snprintf(why, WHY_ROOM, "move.atop\t%d\t%d", disk, under);
	} else {
		carry(board, from, to);
		return disk;
	}
	return 0;
}

int tower_peg(const Board *board) {
	for (int disk = 1; disk < board->disks; disk++)
		if (board->peg_of[disk] != board->peg_of[board->disks]) return -1;
	return board->peg_of[board->disks];
}

static uint64_t capped(uint64_t moves) {
	return moves < UINT64_C(1) << 60 ? moves : UINT64_C(1) << 60;
}

/* The largest disk goes directly if it may, and otherwise stops on the third peg. */
static uint64_t least_on_three(const Board *board, int height, int from, int to) {
	uint64_t moves[2][3][3] = {{{0}}};
	for (int disks = 1; disks <= height; disks++) {
		uint64_t(*const less)[3] = moves[(disks - 1) % 2];
		for (int pair = 0; pair < 6; pair++) {
			const int a = pair / 2, c = (a + 1 + pair % 2) % 3, b = 3 - a - c;
			if (!rule_allows(board, a, c) &&
				!(rule_allows(board, a, b) && rule_allows(board, b, c)))
				return 0;
			moves[disks % 2][a][c] =
				capped(rule_allows(board, a, c) ? less[a][b] + 1 + less[b][c]
												: 2 * less[a][c] + less[c][a] + 2);
		}
	}
	return moves[height % 2][from][to];
}

uint64_t least_moves(const Board *board, int disks, int from, int to) {
	if (board->pegs == 3) return least_on_three(board, disks, from, to);
	if (board->rule && strcmp(board->rule, "any") != 0) return 0;
	/* Level t has C(t + pegs - 3, t) disks, at 2^t moves each. */
	uint64_t moves = 0;
	for (uint64_t left = (uint64_t)disks, width = 1, level = 0; left > 0; level++) {
		const uint64_t here = left < width ? left : width;
		moves = capped(moves + (level < 50 ? here << level : UINT64_C(1) << 60));
		left -= here;
		width = here * (level + (uint64_t)board->pegs - 2) / (level + 1);
	}
	return moves;
}
