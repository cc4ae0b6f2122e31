#include "replay.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "text.h"

static size_t count_digits(const char *text) {
	size_t digits = 0;
	while (text[digits] >= '0' && text[digits] <= '9') digits++;
	return digits;
}

/* A number from 1 on, as a program prints it. */
static const char *parse_number(const char *text, int *value) {
	const size_t digits = count_digits(text);
	if (digits == 0 || digits > 9 || *text == '0') return NULL;
	*value = (int)strtol(text, NULL, 10);
	return text + digits;
}

const char *parse_peg_name(const char *text, char name[NAME_ROOM]) {
	const unsigned char first = (unsigned char)*text;
	size_t length = count_digits(text);
	if (length == 0 && first > ' ' && first <= '~') length = 1;
	if (first >= 0xC3) { /* a UTF-8 character; those below are controls and symbols */
		length = 1;
		while (((unsigned char)text[length] & 0xC0) == 0x80) length++;
		if (length != (first < 0xE0 ? 2U : first < 0xF0 ? 3U : 4U)) return NULL;
	}
	if (length == 0 || length >= NAME_ROOM) return NULL;
	memcpy(name, text, length);
	name[length] = '\0';
	return text + length;
}

int parse_move(const char *pattern, const char *line, size_t length, Move *move) {
	const char *at = line;
	int ignored = 0;
	move->disk = move->atop = -1;
	for (; at && *pattern; pattern++) {
		if (*pattern != '%') {
			at = *at == *pattern ? at + 1 : NULL;
			continue;
		}
		switch (*++pattern) {
		case 'f': at = parse_peg_name(at, move->from); break;
		case 't': at = parse_peg_name(at, move->to); break;
		case 'd': at = parse_number(at, &move->disk); break;
		case 'a': at = parse_number(at, &move->atop); break;
		case 'n': at = parse_number(at, &ignored); break;
		default: die("a move pattern takes %%f, %%t, %%d, %%a and %%n");
		}
	}
	return at == line + length;
}

Rule rule_named(const char *name) {
	if (!strcmp(name, "row")) return IN_A_ROW;
	if (!strcmp(name, "cycle")) return IN_A_CYCLE;
	if (strcmp(name, "any") != 0) die("the rule is any, row or cycle, not \"%.40s\"", name);
	return ANY_PEGS;
}

void name_pegs(Board *board, int pegs, char first) {
	board->pegs = pegs;
	for (int peg = 0; peg < pegs && peg < MOST_PEGS; peg++) {
		if (first == '1') {
			snprintf(board->names[peg], NAME_ROOM, "%d", peg + 1);
		} else {
			snprintf(board->names[peg], NAME_ROOM, "%c", first + peg);
		}
	}
}

int peg_named(const Board *board, const char *name) {
	for (int peg = 0; peg < board->pegs; peg++)
		if (!strcmp(board->names[peg], name)) return peg;
	return -1;
}

static void put_on(Board *board, int disk, int peg) {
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

static int rule_allows(const Board *board, int from, int to) {
	if (board->rule == IN_A_ROW) return abs(from - to) == 1;
	return board->rule != IN_A_CYCLE || to == (from + 1) % board->pegs;
}

int play(Board *board, const Move *move, char why[WHY_ROOM]) {
	const int from = peg_named(board, move->from);
	const int to = peg_named(board, move->to);
	if (from < 0 || to < 0) {
		snprintf(why, WHY_ROOM, "there is no peg %s", from < 0 ? move->from : move->to);
		return 0;
	}
	const int disk = board->top[from];
	const int under = board->top[to];
	if (from == to) {
		snprintf(why, WHY_ROOM, "it goes from peg %s to the same peg", move->from);
	} else if (disk == 0) {
		snprintf(why, WHY_ROOM, "peg %s is empty", move->from);
	} else if (move->disk >= 0 && move->disk != disk) {
		snprintf(why, WHY_ROOM, "the top of peg %s is disk %d, not disk %d", move->from, disk,
				 move->disk);
	} else if (!rule_allows(board, from, to)) {
		snprintf(why, WHY_ROOM, "the rules allow no move from peg %s to peg %s", move->from,
				 move->to);
	} else if (under != 0 && under < disk) {
		snprintf(why, WHY_ROOM, "disk %d would lie on the smaller disk %d", disk, under);
	} else if (move->atop > 0 && under == 0) {
		snprintf(why, WHY_ROOM, "peg %s is empty, so disk %d lands atop nothing", move->to, disk);
	} else if (move->atop >= 0 && move->atop != under) {
		snprintf(why, WHY_ROOM, "disk %d lands atop %d, and the line must say so", disk, under);
	} else {
		carry(board, from, to);
		return disk;
	}
	return 0;
}
