/* Breadth-first search over real positions. With costs, a position is queued again whenever a
 * cheaper way to it turns up. A position is a number with one digit a disk, in base `pegs`. */
#include <stdlib.h>

#include "brute.h"

enum { MOST_POSITIONS = 1 << 24 };

typedef struct {
	uint64_t cost;
	uint32_t before;
	uint8_t disk, from, to, queued;
} Arrival;

int (*is_allowed)(int from, int to);

static Puzzle searched;
static uint32_t place_value[32];
static uint32_t position_count;
static Arrival *arrivals;

static uint32_t encode(const int *peg_of) {
	uint32_t position = 0;
	for (int disk = 1; disk <= searched.disks; disk++)
		position += (uint32_t)(peg_of[disk] - 1) * place_value[disk];
	return position;
}

static void find_tops(uint32_t position, int *top) {
	for (int disk = searched.disks; disk >= 1; disk--)
		top[position / place_value[disk] % (uint32_t)searched.pegs + 1] = disk;
}

/* What the move costs, or 0 if it is not allowed. */
static uint64_t price(const int *top, int from, int to) {
	if (from == to || top[from] == 0 || (top[to] != 0 && top[to] < top[from])) return 0;
	if (is_allowed && !is_allowed(from, to)) return 0;
	if (top[from] == searched.pinned &&
		(searched.pinned_to < 0 ? to == -searched.pinned_to : to != searched.pinned_to))
		return 0;
	return searched.cost ? searched.cost[from][to] : 1;
}

static void prepare(const Puzzle *puzzle) {
	searched = *puzzle;
	position_count = 1;
	require_small(puzzle->pegs <= MAX_PEGS);
	for (int disk = 1; disk <= puzzle->disks; disk++) {
		place_value[disk] = position_count;
		position_count *= (uint32_t)puzzle->pegs;
		require_small(position_count <= MOST_POSITIONS);
	}
	free(arrivals);
	arrivals = allocate(position_count, sizeof *arrivals);
	for (uint32_t i = 0; i < position_count; i++) arrivals[i].cost = UNREACHED;
}

void search_from(const Puzzle *puzzle, const int *start) {
	prepare(puzzle);
	uint32_t *const ring = allocate(position_count, sizeof *ring);
	uint64_t queued = 1;
	ring[0] = encode(start);
	arrivals[ring[0]].cost = 0;
	for (uint64_t done = 0; done < queued; done++) {
		const uint32_t here = ring[done % position_count];
		int top[MAX_PEGS + 1] = {0};
		arrivals[here].queued = 0;
		find_tops(here, top);
		for (int from = 1; from <= puzzle->pegs; from++) {
			for (int to = 1; top[from] && to <= puzzle->pegs; to++) {
				const uint64_t cost = price(top, from, to);
				const uint32_t next = here + (uint32_t)(to - from) * place_value[top[from]];
				if (cost == 0 || arrivals[here].cost + cost >= arrivals[next].cost) continue;
				if (!arrivals[next].queued) ring[queued++ % position_count] = next;
				arrivals[next] = (Arrival){arrivals[here].cost + cost,
										   here,
										   (uint8_t)top[from],
										   (uint8_t)from,
										   (uint8_t)to,
										   1};
			}
		}
	}
	free(ring);
}

uint64_t cost_to(const int *goal) {
	return arrivals[encode(goal)].cost;
}

uint64_t positions_reached(void) {
	uint64_t reached = 0;
	for (uint32_t i = 0; i < position_count; i++) reached += arrivals[i].cost != UNREACHED;
	return reached;
}

void visit_way_to(const int *goal, Visit visit) {
	uint32_t *const way = allocate(position_count, sizeof *way);
	size_t moves = 0;
	for (uint32_t at = encode(goal); arrivals[at].cost > 0; at = arrivals[at].before)
		way[moves++] = at;
	while (moves-- > 0) {
		const Arrival *const arrival = &arrivals[way[moves]];
		visit(arrival->disk, arrival->from, arrival->to);
	}
	free(way);
}
