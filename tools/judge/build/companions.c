/* companions PROGRAM FOLDER DEPTH: lists the files that may belong to a program, a line each.
 *   named PATH     a source that the program names, itself or through others
 *   program PATH   the same, where that can also start a program of its own
 *   other PATH     any other source in its language that starts no program
 *   include PATH   the folder of a header that is named
 *   alias NAME     a name under which the header on the next line is included, as Windows allows
 * PROGRAM is a path that starts with FOLDER. */
#define _XOPEN_SOURCE 700
#include <strings.h>

#include "sources.h"

enum { MOST_LISTED = 200 }; /* of each kind: they go on a command line */

/* The file that Windows finds for the name, if no file has just that name; or NULL. */
static const Source *other_case_of(const Sources *sources, const char *name) {
	const char *last = name + strlen(name);
	const Source *found = NULL;
	while (last > name && last[-1] != '/' && last[-1] != '\\') last--;
	for (const Source *source = sources->all; source < sources->all + sources->count; source++) {
		const char *const end = source->path + strlen(source->path);
		if (strlen(source->path) > strlen(name) && is(end - strlen(name), name)) return NULL;
		if (strcasecmp(source->stem.text, last) == 0) found = source;
	}
	return found;
}

static void print_aliases(const Sources *sources) {
	int listed = 0;
	for (const Source *source = sources->all; source < sources->all + sources->count; source++) {
		for (const char *at = strchr(source->code.bytes, '#'); at && listed < MOST_LISTED;
			 at = strchr(at + 1, '#')) {
			char line[300], name[200];
			snprintf(line, sizeof line, "%.*s", (int)strcspn(at, "\n"), at);
			if (sscanf(line, "# include \"%199[^\"]", name) != 1 || *name == '/') continue;
			const Source *const header = strstr(name, "..") ? NULL : other_case_of(sources, name);
			if (header) printf("alias %s\n%s\n", name, header->path);
			listed++;
		}
	}
}

int companions_stage(char **arguments) {
	Sources sources = find_sources(arguments[1], (int)number_argument(arguments[2]));
	const Source *const end = sources.all + sources.count, *program = sources.all;
	int named = 0, others = 0, headers = 0;
	while (program < end && !is(program->path, arguments[0])) program++;
	const int is_known = program < end && program->language >= 0;
	if (is_known) follow_names(&sources, program);
	for (const Source *source = sources.all; is_known && source < end; source++) {
		const int folder_length = (int)(source->stem.text - source->path);
		if (source->language == HEADER && source->is_named && headers++ < MOST_LISTED)
			printf("include %.*s\n", folder_length, source->path);
		if (source == program || source->language != program->language || source->is_test) continue;
		if (source->is_named && named++ < MOST_LISTED)
			printf("%s %s\n", source->is_program ? "program" : "named", source->path);
		if (!source->is_named && !source->is_program && others++ < MOST_LISTED)
			printf("other %s\n", source->path);
	}
	if (is_known) print_aliases(&sources);
	free_sources(&sources);
	return 0;
}
