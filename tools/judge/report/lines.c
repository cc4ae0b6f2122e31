/* Single lines: a message, the progress, and a fault. Colour goes to a terminal only. */
#define _XOPEN_SOURCE 700
#include <errno.h>
#include <unistd.h>

#include "report.h"

enum { LINE_ROOM = 1 << 14 };

static int is_terminal(int file) {
	const char *const terminal = getenv("TERM");
	return isatty(file) && terminal && *terminal && !is(terminal, "dumb");
}

void erase_progress(void) {
	if (is_terminal(STDERR_FILENO)) fprintf(stderr, "\r%78s\r", "");
}

void print_verdict(const char *verdict) {
	const char *const no_colour = getenv("NO_COLOR");
	if (is_terminal(STDOUT_FILENO) && !(no_colour && *no_colour)) {
		printf("\033[%sm%-3s\033[0m", is(verdict, "AC") ? "32" : "1;31", verdict);
	} else {
		printf("%-3s", verdict);
	}
}

const char *words_of_cause(const char *cause, const char *language) {
	static char words[LINE_ROOM];
	char advice[200];
	snprintf(advice, sizeof advice, "%.*s@%s", (int)strcspn(cause, "\t"), cause, language);
	snprintf(words, sizeof words, "%s", words_of("%s", cause));
	if (has_message(advice)) strncat(words, words_of("%s", advice), LINE_ROOM - 1 - strlen(words));
	return words;
}

const char *report_fault(const char *message) {
	static char line[LINE_ROOM];
	const int is_in_work = strstr(message, in_work("")) != NULL;
	if (is_in_work && strstr(message, strerror(ENOSPC))) message = "machine.full";
	FILE *const summary = fopen(in_work("summary"), "r+");
	if (summary) {
		fseek(summary, 0, SEEK_END);
		fprintf(summary, "fault=%.*s\n", (int)strcspn(message, "\n"), message);
		fclose(summary);
	}
	erase_progress();
	snprintf(line, sizeof line, "judge: %s", words_of("%s", message));
	return line;
}

/* tell MESSAGE: prints it. */
int tell_stage(char **arguments) {
	erase_progress();
	puts(words_of("%s", arguments[0]));
	return 0;
}

/* progress MESSAGE: shows it on stderr, until the next line is printed over it. */
int progress_stage(char **arguments) {
	erase_progress();
	fputs(words_of("%s", arguments[0]), stderr);
	return 0;
}

/* fault MESSAGE: ends the run over it. */
int fault_stage(char **arguments) {
	die("%s", arguments[0]);
}
