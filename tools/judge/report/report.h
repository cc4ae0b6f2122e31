/* The last stage: records become lines in the user's language. */
#ifndef REPORT_H
#define REPORT_H

#include "../helper.h"

/* lines.c: keeps the fault in the summary, and returns the line for stderr. */
const char *report_fault(const char *message);

/* Takes the line of progress off the terminal. */
void erase_progress(void);

/* Prints a verdict in three columns, in colour on a terminal. */
void print_verdict(const char *verdict);

/* The words of a cause, with its advice for that language. They last until the next call. */
const char *words_of_cause(const char *cause, const char *language);

/* result.c: prints the lines under the result's verdict. */
void print_evidence(void);

/* row.c: a new text in UTF-8. Words that are not that may come from a Chinese Windows. */
Text for_people(const char *words);

/* summary.c: has an earlier line of the summary the same kind, key and first value? */
int repeats_topic(const Record *summary, const char *line);

/* keep.c: the text without the paths of this machine. It takes the text over. */
Text without_paths(Text text, const char *student_work);

/* Writes a student's report in the settings' folder, and returns its name there. A report that a
 * person has changed is kept, and the new one gets a number. NULL if it cannot be written. */
const char *keep_report(const char *label, const Text *report);

#endif
