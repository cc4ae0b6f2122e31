#include "towers.h"

/* Plays from move `first` on, from a tower that is high enough for all of them. Returns the longest
 * start of them that carries its top disks in the least moves; that may have no moves. */
static Tower longest_tower(const Listing *listing, const Puzzle *puzzle, long first,
						   long *legal_end) {
	static Board board;
	char why[WHY_ROOM];
	int heights[MOST_PEGS] = {0}, moved = 0;
	Tower tower = {first, first, 0, listing->steps[first].from, 0, 0};
	Puzzle high = *puzzle;
	high.disks = listing->count < MOST_DISKS ? (int)listing->count : MOST_DISKS;
	*legal_end = first;
	if (tower.home >= puzzle->pegs) return tower;
	stand_tower(&board, listing, &high, tower.home);
	for (long i = first; i < listing->count; i++) {
		const Step *const step = &listing->steps[i];
		if (play_steps(&board, listing, i, i + 1, why) == i) break;
		*legal_end = i + 1;
		heights[step->from]--;
		heights[step->to]++;
		if (board.top[step->to] > moved) moved = board.top[step->to];
		if (step->to == tower.home || heights[step->to] < moved) continue;
		if ((uint64_t)(i + 1 - first) == least_moves(&board, moved, tower.home, step->to))
			tower = (Tower){first, i + 1, moved, tower.home, step->to, 0};
	}
	return tower;
}

/* A line that stands out is a heading if the moves go at least as far without it, and a closing
 * line if it only follows a tower. */
static int is_no_move(const Listing *listing, const Puzzle *puzzle, const Towers *towers,
					  const Tower *with, long legal_with) {
	const long index = with->first;
	long legal_without = 0;
	if (!listing->steps[index].stands_out) return 0;
	if (index + 1 == listing->count) return towers->count > 0;
	if (with->disks == 0) return 1;
	longest_tower(listing, puzzle, index + 1, &legal_without);
	if (listing->steps[index + 1].stands_out && towers->count == 0 && legal_without == index + 2)
		return listing->count > 2 && legal_with < index + 3;
	return legal_without - 1 >= legal_with;
}

void find_towers(const Listing *listing, const Puzzle *puzzle, Towers *towers) {
	enum { MOST_HEADINGS = 2 * MOST_TOWERS };
	towers->count = 0;
	towers->rest = towers->legal_end = 0;
	for (int headings = 0; towers->rest < listing->count && towers->count < MOST_TOWERS;) {
		long legal_end = 0;
		const Tower tower = longest_tower(listing, puzzle, towers->rest, &legal_end);
		if (headings < MOST_HEADINGS && is_no_move(listing, puzzle, towers, &tower, legal_end)) {
			headings++;
			towers->rest++;
			continue;
		}
		if (legal_end > towers->legal_end) towers->legal_end = legal_end;
		if (tower.disks == 0) return;
		towers->all[towers->count] = tower;
		towers->all[towers->count++].legal_end = legal_end;
		towers->rest = tower.end;
	}
}

int largest_tower(const Towers *towers) {
	int largest = 0;
	for (int i = 0; i < towers->count; i++)
		if (towers->all[i].disks > largest) largest = towers->all[i].disks;
	return largest;
}

int has_tower(const Towers *towers, int disks) {
	for (int i = 0; i < towers->count; i++)
		if (towers->all[i].disks == disks) return 1;
	return 0;
}
