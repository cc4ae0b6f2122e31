/* The numbers outside the moves. Comparing the sizes tells what they are, in any human language. */
#include "study.h"

static int is_size(const Finding *finding, uint64_t value) {
	return value == (uint64_t)finding->disks ||
		   (value <= MOST_DISKS && has_tower(&finding->towers, (int)value));
}

/* Of several towers, each has its total; and a counter may go on from one to the next. */
static int is_total(const Study *study, const Finding *finding, uint64_t value) {
	const Towers *const towers = &finding->towers;
	uint64_t sum = 0;
	for (const Tower *tower = towers->all; tower < towers->all + towers->count; tower++) {
		sum += (uint64_t)(tower->end - tower->first);
		if (value == sum || value == (uint64_t)(tower->end - tower->first)) return 1;
	}
	return towers->count == 0 && value == moves_for(study->exercise, finding->disks);
}

static int count_of(const Claims *claims, uint64_t value) {
	int count = 0;
	for (int i = 0; i < claims->count; i++) count += claims->figures[i].value == value;
	return count;
}

/* Are all the disks named, as in a picture of the tower? They may count from 0. */
static int is_in_pile(const Finding *finding, uint64_t value) {
	for (int disk = 1; disk < finding->disks; disk++)
		if (count_of(&finding->claims, (uint64_t)disk) == 0) return 0;
	return value <= (uint64_t)finding->disks;
}

/* In a small tower a heading may be taken for a move, so two larger ones are enough. */
static int is_constant(const Study *study, uint64_t value) {
	int larger = 0;
	for (int i = study->count - 1; i >= 0; i--) {
		const Finding *const own = &study->findings[i];
		if (own->shows != SOLVED || (own->disks < FEWEST_WITNESS && larger > 1)) continue;
		if (count_of(&own->claims, value) == 0) return 0;
		larger++;
	}
	return 1;
}

static int differs_at(const Claims *first, const Claims *second, uint32_t place) {
	for (int i = 0; i < first->count && i < second->count; i++)
		if (first->figures[i].place == place && second->figures[i].place == place &&
			first->figures[i].value != second->figures[i].value)
			return 1;
	return 0;
}

/* Has it differed between two runs of one size? */
static int is_clock(const Study *study, const Figure *figure) {
	for (int i = study->count; i < study->with_repeats; i++) {
		const Finding *const again = &study->findings[i];
		const Finding *const first = finding_at(study, again->run->disks);
		if (first && differs_at(&first->claims, &again->claims, figure->place)) return 1;
	}
	return 0;
}

/* Words can only raise a question, but for a time: a coarse clock differs only by chance. A size
 * that is always the same is a stale heading only where n is fixed; elsewhere it is a bound. */
static int is_odd(const Study *study, const Finding *finding, const Figure *figure) {
	const uint64_t value = figure->value;
	if (figure->calling == OF_A_MOVE || figure->calling == CALLED_TIME) return 0;
	if (figure->calling == CALLED_TOTAL) return !is_total(study, finding, value);
	if (figure->calling == CALLED_SIZE && study->is_fixed && value > 1)
		return !is_size(finding, value);
	if (is_size(finding, value) || is_total(study, finding, value)) return 0;
	return !is_in_pile(finding, value) && !is_constant(study, value) && !is_clock(study, figure);
}

const Figure *find_odd_figure(const Study *study, const Finding *finding) {
	const Claims *const claims = &finding->claims;
	for (const Figure *figure = claims->figures; figure < claims->figures + claims->count; figure++)
		if (is_odd(study, finding, figure)) return figure;
	return NULL;
}

int has_total(const Study *study, const Finding *finding) {
	const Claims *const claims = &finding->claims;
	for (const Figure *figure = claims->figures; figure < claims->figures + claims->count; figure++)
		if (figure->calling != OF_A_MOVE && is_total(study, finding, figure->value)) return 1;
	return 0;
}
