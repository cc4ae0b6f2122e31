/* The source files in a folder: which of them start a program, and which belong to one. The
 * settings' `suffixes` describe the languages. */
#ifndef SOURCES_H
#define SOURCES_H

#include <time.h>

#include "../helper.h"

/* Of one student; or of the folder beside one's own program. */
enum { MOST_FILES = 5000 };

/* Languages count from 0. */
enum { NO_SOURCE = -1, HEADER = -2 };

typedef struct {
	char *path;
	Name stem; /* its name, without folder and suffix */
	int language;
	time_t changed;
	Text code; /* its text, without comments */
	int is_test, is_program;
	int is_named; /* by the program that `follow_names` was given, or by a file that that names */
} Source;

typedef struct {
	Source *all; /* by their stems */
	size_t count;
} Sources;

/* ---- names.c: what a file's name says ---- */

/* Letter case does not count, unless it tells two languages apart. */
int language_of(const char *name);

/* The function with which its programs start; empty if they start at a file's top. */
Name start_of(int language);
const char *comment_sign_of(int language);

int has_suffix(const char *name, const char *suffix);

/* Is it hidden, or what a tool has made? */
int is_litter(const char *name);

/* Does the text hold one of the words, which have "|" between them? Letter case does not count. */
int holds_any(const char *text, const char *words);

/* ---- sources.c ---- */

/* The text of a source in that language, without its comments. */
Text read_code(const char *path, int language);

/* Looks so many folders deep; 0 is the folder alone. */
Sources find_sources(const char *folder, int depth);
void free_sources(Sources *sources);

/* Sets `is_named`. */
void follow_names(Sources *sources, const Source *program);

#endif
