/* Confinement on macOS: the command runs under sandbox-exec. Paths reach the profile as parameters,
 * so that none can change its text. */
#define _XOPEN_SOURCE 700
#include "confine.h"

#if !USE_LANDLOCK
/* What is not allowed here is refused, the network too. The loader reads the top folder itself. */
static const char base_profile[] =
	"(version 1)\n"
	"(deny default)\n"
	"(allow process-exec process-fork)\n"
	"(allow signal (target same-sandbox))\n"
	"(allow process-info* (target same-sandbox))\n"
	"(allow sysctl-read)\n"
	"(deny sysctl-read (sysctl-name-prefix \"kern.procargs\"))\n" /* others' environment */
	"(allow mach-lookup (global-name \"com.apple.system.opendirectoryd.libinfo\"))\n"
	"(allow mach-lookup (global-name \"com.apple.bsd.dirhelper\"))\n"
	"(allow file-read-metadata)\n"
	"(allow file-read* (literal \"/\"))\n"
	"(allow file-read* file-write-data (subpath \"/dev/fd\"))\n";

static char *parameter(size_t index, const char *path) {
	const size_t room = strlen(path) + 32;
	char *const text = resized(NULL, room);
	snprintf(text, room, "-DPATH%zu=%s", index, path);
	return text;
}

char **confined(const Grants *grants, char **command) {
	static char program[] = "sandbox-exec", option[] = "-p", end[] = "--";
	size_t words = 0, count = 0, length = 0;
	while (command[words]) words++;
	char **const wrapped = resized(NULL, (grants->count + words + 5) * sizeof *wrapped);
	wrapped[count++] = program;
	wrapped[count++] = option;
	FILE *const profile = open_memstream(&wrapped[count++], &length);
	if (!profile) die("machine.memory");
	fputs(base_profile, profile);
	for (size_t i = 0; i < grants->count; i++) {
		fprintf(profile, "(allow file-read* file-map-executable%s (subpath (param \"PATH%zu\")))\n",
				grants->all[i].may_write ? " file-write*" : "", i);
		wrapped[count++] = parameter(i, grants->all[i].path);
	}
	if (fclose(profile) != 0) die("machine.memory");
	wrapped[count++] = end;
	memcpy(wrapped + count, command, (words + 1) * sizeof *command);
	return wrapped;
}
#endif
