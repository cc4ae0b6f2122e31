/* The time of an attempt, as a text that sorts. */
#define _XOPEN_SOURCE 700
#include "class.h"

static int month_in(const char *date) {
	static const char *const months[] = {"jan", "feb", "mar", "apr", "may", "jun",
										 "jul", "aug", "sep", "oct", "nov", "dec"};
	for (int month = 0; month < 12; month++)
		if (holds_any(date, months[month])) return month + 1;
	return 0;
}

/* A date starts with its year, as 2026-03-01-10-00-00 does; or has its month in English, as
 * "Mar 1, 2026 905 PM" and "1 March 2026 9_05 PM" have. Any other sorts as no date. */
char *sortable_date(Name text) {
	enum { MOST_NUMBERS = 4, ROOM = 100 };
	char *const date = copy_of(text);
	unsigned long numbers[MOST_NUMBERS] = {0};
	int count = 0;
	const int month = month_in(date);
	if (month == 0) {
		if (strspn(date, "0123456789") != 4) *date = '\0';
		return date;
	}
	for (char *at = date; count < MOST_NUMBERS && *(at += strcspn(at, "0123456789"));)
		numbers[count++] = strtoul(at, &at, 10);
	unsigned long clock = count == MOST_NUMBERS ? 100 * numbers[2] + numbers[3] : numbers[2];
	if (holds_any(date, "am|pm")) clock = clock % 1200 + (holds_any(date, "pm") ? 1200 : 0);
	char *const sortable = resized(date, ROOM + text.length);
	snprintf(sortable, ROOM, "%04lu-%02d-%02lu-%04lu", numbers[1], month, numbers[0], clock);
	return sortable;
}
