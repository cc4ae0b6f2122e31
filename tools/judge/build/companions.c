/* companions PROGRAM FOLDER DEPTH: lists the files that may belong to a program, a line each.
 *   named PATH     a source that the program names, itself or through others
 *   program PATH   the same, where that can also start a program of its own
 *   other PATH     any other source in its language that starts no program
 *   include PATH   the folder of a header that is named
 * PROGRAM is a path that starts with FOLDER. */
#include "sources.h"

int companions_stage(char **arguments) {
	enum { MOST_LISTED = 200 }; /* of each kind: they go on a command line */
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
	free_sources(&sources);
	return 0;
}
