/* A student's report, as it is handed back. */
#define _XOPEN_SOURCE 700
#include <sys/stat.h>
#include <unistd.h>

#include "../check/check.h"
#include "report.h"

static void drop_folder(Text *text, const char *folder, const char *inner) {
	char path[PATH_ROOM];
	const size_t length = (size_t)snprintf(path, sizeof path, "%s%s/", folder, inner);
	size_t kept = 0;
	if (length < 3 || length >= sizeof path) return;
	for (size_t at = 0; at < text->length;) {
		if (!strncmp(text->bytes + at, path, length)) {
			at += length;
		} else {
			text->bytes[kept++] = text->bytes[at++];
		}
	}
	text->length = kept;
	text->bytes[kept] = '\0';
}

/* The settings list a folder before any that holds it. */
Text without_paths(Text text, const char *student_work) {
	drop_folder(&text, student_work, "/box/files");
	drop_folder(&text, student_work, "/box/main");
	drop_folder(&text, student_work, "");
	for (const char *path = next_value(&settings, "hidden", NULL); path;
		 path = next_value(&settings, "hidden", path))
		drop_folder(&text, path, "");
	return text;
}

/* The file is whole, or as it was before. */
static int write_whole(const char *path, const char *bytes, size_t length) {
	char partial[PATH_ROOM];
	snprintf(partial, sizeof partial, "%s/.partial-%ld", settings.reports, (long)getpid());
	FILE *const file = fopen(partial, "wb");
	if (!file) return 0;
	const int is_written = fwrite(bytes, 1, length, file) == length;
	if (fclose(file) == 0 && is_written && rename(partial, path) == 0) return 1;
	remove(partial);
	return 0;
}

/* Is there no such report, or only the one that we wrote? */
static int may_write(const char *path, const char *digest_path) {
	struct stat facts;
	char found[DIGEST_ROOM];
	if (lstat(path, &facts) != 0) return 1;
	if (!S_ISREG(facts.st_mode) || !(facts.st_mode & S_IWUSR) || access(path, R_OK) != 0 ||
		access(digest_path, R_OK) != 0)
		return 0;
	const Text report = read_bytes(path), written = read_bytes(digest_path);
	write_digest(report, found);
	const int is_ours = is(found, written.bytes);
	free(report.bytes);
	free(written.bytes);
	return is_ours;
}

const char *keep_report(const char *label, const Text *report) {
	enum { MOST_VERSIONS = 1000 };
	static char name[PATH_ROOM / 4];
	char path[PATH_ROOM], digest_path[PATH_ROOM], digest[DIGEST_ROOM];
	mkdir(settings.reports, 0777);
	snprintf(path, sizeof path, "%s/.written", settings.reports);
	mkdir(path, 0777);
	write_digest(*report, digest);
	for (int version = 1; version < MOST_VERSIONS; version++) {
		if (version == 1) snprintf(name, sizeof name, "%s.txt", label);
		if (version > 1) snprintf(name, sizeof name, "%s.%d.txt", label, version);
		snprintf(path, sizeof path, "%s/%s", settings.reports, name);
		snprintf(digest_path, sizeof digest_path, "%s/.written/%s", settings.reports, name);
		if (!may_write(path, digest_path)) continue;
		if (!write_whole(path, report->bytes, report->length)) return NULL;
		return write_whole(digest_path, digest, strlen(digest)) ? name : NULL;
	}
	return NULL;
}
