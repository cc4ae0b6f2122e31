/* The screens of --review. WORK is one student's folder. All that a student wrote stays text. */
#define _XOPEN_SOURCE 700
#include <unistd.h>

#include "../../lib/files.h"
#include "../../lib/quotes.h"
#include "../../listing/tokens.h"
#include "../build/sources.h"
#include "report.h"

/* question NUMBER ALL: prints the student's name, the evidence and the question. */
int question_stage(char **arguments) {
	Record summary = read_record(in_work("summary"));
	free_record(&result);
	result = read_record(in_work("failure"));
	erase_progress();
	printf("\n%s\n", words_of("review.student\t%s\t%s\t%s\t%s", arguments[0], arguments[1],
							  summary.label, summary.program));
	print_evidence();
	free_record(&summary);
	return 0;
}

static void show_text(const char *heading, const char *name, const Text *text) {
	enum { TAB = 4 };
	printf("\n%s\n", words_of("%s\t%s", heading, name));
	if (text->length == 0) puts(words_of("excerpt.empty"));
	for (size_t at = 0, line = 1; at < text->length; at++, line++) {
		printf("%4zu  ", line);
		for (const size_t end = line_end(text, at); at < end;) {
			const char *const tab = memchr(text->bytes + at, '\t', end - at);
			const size_t length = tab ? (size_t)(tab - text->bytes) - at : end - at;
			show_bytes(text->bytes + at, length, length);
			printf("%*s", tab ? TAB : 0, "");
			at += length + (tab != NULL);
		}
		putchar('\n');
	}
}

static void show_source(const Source *source, size_t folder_length) {
	Text text = as_utf8(without_utf16(read_bytes(source->path)));
	if (strlen(text.bytes) == text.length) text = as_saved_text(text, source->path);
	show_text("review.source", source->path + folder_length + 1, &text);
	free(text.bytes);
}

/* The program comes last, so that it is still on the screen. Before it are the files that it may be
 * built with. */
static void show_program(const char *folder_name, size_t name_length, const char *name) {
	char folder[PATH_ROOM];
	snprintf(folder, sizeof folder, "%s/%.*s", work_folder(), (int)name_length, folder_name);
	Sources sources = find_sources(folder, PATH_ROOM);
	const Source *const end = sources.all + sources.count;
	for (const Source *program = sources.all; program < end; program++) {
		if (!is(program->path + strlen(folder) + 1, name)) continue;
		follow_names(&sources, program);
		for (const Source *other = sources.all; other < end; other++) {
			const int is_part =
				other->language == program->language && !other->is_program && !other->is_test;
			if (other != program && (other->is_named || is_part))
				show_source(other, strlen(folder));
		}
		show_source(program, strlen(folder));
	}
	free_sources(&sources);
}

/* source: prints the program that was judged, and any other that the question is about. */
int source_stage(char **arguments) {
	Record summary = read_record(in_work("summary")), failure = read_record(in_work("failure"));
	const char *const other = failure.candidate;
	(void)arguments;
	show_program("box/files", strlen("box/files"), summary.program);
	if (*other) show_program(other, strcspn(other, "\t"), field_of(other, 1));
	free_record(&summary);
	free_record(&failure);
	return 0;
}

static void show_stream(const Record *failure, const char *stream, const char *heading) {
	char name[64];
	snprintf(name, sizeof name, "failure.%s", stream);
	if (*failure->run) snprintf(name, sizeof name, "runs/%s.%s", failure->run, stream);
	if (access(in_work(name), R_OK) != 0) return;
	const Text text = as_plain_text(read_text(in_work(name)));
	if (text.length > 0 || is(stream, "output")) show_text(heading, "", &text);
	free(text.bytes);
}

/* output: prints all that the program printed in the run that the question is about. */
int output_stage(char **arguments) {
	Record failure = read_record(in_work("failure"));
	(void)arguments;
	show_stream(&failure, "output", "review.output");
	show_stream(&failure, "errors", "review.errors");
	free_record(&failure);
	return 0;
}

/* words TEXT: prints the words of a command, a line each. Status 1: a quotation is not closed. */
int words_stage(char **arguments) {
	char **const words = resized(NULL, (strlen(arguments[0]) + 2) * sizeof *words);
	const int count = split_words(arguments[0], words);
	for (int i = 0; i < count; i++) puts(words[i]);
	free(words);
	return count < 0;
}
