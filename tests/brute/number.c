/* Schoolbook arithmetic. A run is short, so numbers are not freed. */
#include <stdlib.h>

#include "brute.h"

enum { GROUP = 1000000000 };

static void append(Number *x, uint64_t group) {
	uint32_t *const groups = realloc(x->groups, (x->size + 1) * sizeof *groups);
	if (!groups) abort();
	groups[x->size++] = (uint32_t)group;
	x->groups = groups;
}

Number number(uint64_t value) {
	Number x = {0, NULL};
	for (; value > 0; value /= GROUP) append(&x, value % GROUP);
	return x;
}

Number parse_number(const char *digits) {
	Number x = number(0);
	for (; *digits; digits++) scale(&x, 10, (uint32_t)(*digits - '0'));
	return x;
}

void scale(Number *x, uint32_t factor, uint32_t addend) {
	uint64_t carry = addend;
	for (size_t i = 0; i < x->size; i++, carry /= GROUP) {
		carry += (uint64_t)x->groups[i] * factor;
		x->groups[i] = (uint32_t)(carry % GROUP);
	}
	for (; carry > 0; carry /= GROUP) append(x, carry % GROUP);
}

void add_multiple(Number *x, const Number *y, uint32_t factor) {
	uint64_t carry = 0;
	for (size_t i = 0; factor > 0 && (i < y->size || carry > 0); i++, carry /= GROUP) {
		if (i == x->size) append(x, 0);
		carry += x->groups[i] + (i < y->size ? (uint64_t)y->groups[i] * factor : 0);
		x->groups[i] = (uint32_t)(carry % GROUP);
	}
}

uint32_t divide(Number *x, uint32_t divisor) {
	uint64_t rest = 0;
	for (size_t i = x->size; i-- > 0; rest %= divisor) {
		rest = rest * GROUP + x->groups[i];
		x->groups[i] = (uint32_t)(rest / divisor);
	}
	while (x->size > 0 && x->groups[x->size - 1] == 0) x->size--;
	return (uint32_t)rest;
}

uint32_t remainder_of(Number x, uint32_t divisor) {
	uint64_t rest = 0;
	for (size_t i = x.size; i-- > 0;) rest = (rest * GROUP + x.groups[i]) % divisor;
	return (uint32_t)rest;
}

int compare(const Number *x, const Number *y) {
	if (x->size != y->size) return x->size < y->size ? -1 : 1;
	for (size_t i = x->size; i-- > 0;)
		if (x->groups[i] != y->groups[i]) return x->groups[i] < y->groups[i] ? -1 : 1;
	return 0;
}

uint64_t as_64_bits(Number x) {
	uint64_t value = 0;
	for (size_t i = x.size; i-- > 0;) {
		require(value <= (UINT64_MAX - x.groups[i]) / GROUP, "more than 64 bits");
		value = value * GROUP + x.groups[i];
	}
	return value;
}

void print_line(Number x) {
	if (x.size == 0) putchar('0');
	for (size_t i = x.size; i-- > 0;) printf("%0*" PRIu32, i + 1 < x.size ? 9 : 1, x.groups[i]);
	putchar('\n');
}
