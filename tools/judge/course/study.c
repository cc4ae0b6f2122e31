#include "study.h"

static int by_size(const void *a, const void *b) {
	const Run *const first = ((const Finding *)a)->run, *const second = ((const Finding *)b)->run;
	const int order = (first->kind == REPEAT) - (second->kind == REPEAT);
	return order != 0 ? order : first->disks - second->disks;
}

void study_runs(const Runs *runs, Study *study) {
	learn_from(study->exercise, runs, &study->knowledge);
	study->findings = resized(study->findings, (size_t)runs->count * sizeof(Finding));
	study->with_repeats = runs->count;
	study->count = 0;
	for (int i = 0; i < runs->count; i++) {
		examine(&runs->all[i], &study->knowledge, &study->findings[i]);
		study->count += runs->all[i].kind != REPEAT;
	}
	qsort(study->findings, (size_t)runs->count, sizeof(Finding), by_size);
}

const Finding *finding_at(const Study *study, int disks) {
	for (const Finding *own = study->findings; own < study->findings + study->count; own++)
		if (own->run->disks == disks) return own;
	/* A program's own tower needs no copy. */
	const Finding *const first = study->findings;
	return study->is_fixed && first->shows == SOLVED && first->disks == disks ? first : NULL;
}

int is_right(const Finding *finding) {
	return finding->shows == SOLVED && (!has_failed(finding->run) || has_asked(finding->run));
}

int is_right_somewhere(const Study *study) {
	for (const Finding *own = study->findings; own < study->findings + study->count; own++)
		if (is_right(own) && own->disks >= FEWEST_WITNESS) return 1;
	return 0;
}

/* It has then a token or two for each move more. */
int hides_listing(const Study *study) {
	const Finding *const first = study->findings + (study->is_fixed && study->count > 1);
	const Finding *const last = &study->findings[study->count - 1];
	const uint64_t more =
		moves_for(study->exercise, last->disks) - moves_for(study->exercise, first->disks);
	if (first->disks >= last->disks) return 0;
	return last->claims.tokens >= first->claims.tokens + 2 * (long)more ||
		   last->claims.tokens >= MOST_TOKENS_OUTSIDE;
}
