/* The time of an attempt, as a text that sorts. */
#define _XOPEN_SOURCE 700
#include "class.h"

/* From 1; or 0, unless the word is an English month or its first three letters. */
static int month_named(const char *word) {
	static const char *const months[] = {"January",   "February", "March",    "April",
										 "May",       "June",     "July",     "August",
										 "September", "October",  "November", "December"};
	for (int month = 0; month < 12; month++)
		if (is(word, months[month]) || (strlen(word) == 3 && starts_with(months[month], word)))
			return month + 1;
	return 0;
}

/* The forms that are certain are 2026-03-01-10-00-00, "Mar 1, 2026 905 PM" and
 * "1 March 2026 9_05 PM". */
char *sortable_date(Name text) {
	enum { ROOM = 100 };
	char *const date = copy_of(text), month[10] = "", day[3], year[5], clock[6], half[2];
	int end = 0;
	if (date[strspn(date, "0123456789-")] == '\0') return date;
	if (sscanf(date, "%9[A-Za-z] %2[0-9], %4[0-9] %5[0-9_:] %1[AP]M%n", month, day, year, clock,
			   half, &end) < 5)
		sscanf(date, "%2[0-9] %9[A-Za-z]%*[, ]%4[0-9] %5[0-9_:] %1[AP]M%n", day, month, year, clock,
			   half, &end);
	char *const sortable = resized(NULL, ROOM + text.length);
	if (end > 0 && date[end] == '\0' && month_named(month) > 0) {
		const char *const minutes = strpbrk(clock, "_:");
		const int time =
			(int)(minutes ? 100 * number_in(clock) + number_in(minutes + 1) : number_in(clock));
		snprintf(sortable, ROOM, "%s-%02d-%02d-%04d", year, month_named(month), (int)number_in(day),
				 time % 1200 + (*half == 'P' ? 1200 : 0));
	} else {
		snprintf(sortable, ROOM + text.length, "%c%s", UNKNOWN_DATE, date);
	}
	free(date);
	return sortable;
}
