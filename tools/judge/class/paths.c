#define _XOPEN_SOURCE 700
#include <dirent.h>
#include <errno.h>
#include <sys/stat.h>

#include "../../lib/files.h"
#include "class.h"

char *copy_of(Name name) {
	char *const copy = resized(NULL, name.length + 1);
	memcpy(copy, name.text, name.length);
	copy[name.length] = '\0';
	return copy;
}

char *joined(const char *folder, const char *name) {
	const size_t room = strlen(folder) + strlen(name) + 2;
	char *const path = resized(NULL, room);
	snprintf(path, room, "%s%s%s", folder, *folder && *name ? "/" : "", name);
	return path;
}

/* It is cut in the middle, so that it keeps its suffix. */
static void shorten(char *name) {
	enum { END = 20 };
	size_t cut = LONGEST_NAME - END, rest = strlen(name) - END;
	while ((name[cut] & 0xC0) == 0x80) cut--;
	while ((name[rest] & 0xC0) == 0x80) rest++;
	memmove(name + cut, name + rest, strlen(name + rest) + 1);
}

char *clean_name(Name name) {
	const Text text = as_utf8((Text){copy_of(name), name.length});
	size_t kept = 0;
	for (size_t at = 0, length = 0; at < text.length; at += length) {
		length = character_length(text.bytes + at, text.length - at);
		const int is_broken = length == 1 && (text.bytes[at] & 0x80);
		if (is_broken || is_steering(text.bytes + at, length)) {
			text.bytes[kept++] = '_';
		} else {
			memmove(text.bytes + kept, text.bytes + at, length);
			kept += length;
		}
	}
	text.bytes[kept] = '\0';
	if (kept > LONGEST_NAME && !strchr(text.bytes, '/')) shorten(text.bytes);
	return text.bytes;
}

static int by_text(const void *a, const void *b) {
	return strcmp(*(char *const *)a, *(char *const *)b);
}

char **list_entries(const char *folder) {
	DIR *const listing = opendir(folder);
	char **entries = resized(NULL, sizeof *entries);
	size_t count = 0;
	for (const struct dirent *entry = listing ? readdir(listing) : NULL; entry;
		 entry = readdir(listing)) {
		if (is_litter(entry->d_name)) continue;
		entries = resized(entries, (count + 2) * sizeof *entries);
		entries[count++] = copy_of((Name){entry->d_name, strlen(entry->d_name)});
	}
	if (listing) closedir(listing);
	qsort(entries, count, sizeof *entries, by_text);
	entries[count] = NULL;
	return entries;
}

void free_entries(char **entries) {
	for (char **entry = entries; *entry; entry++) free(*entry);
	free(entries);
}

int is_folder(const char *path) {
	struct stat facts;
	return stat(path, &facts) == 0 && S_ISDIR(facts.st_mode);
}

void make_parents(const char *path) {
	const char *const slash = strrchr(path, '/');
	if (!slash || slash == path) return;
	char *const parent = copy_of((Name){path, (size_t)(slash - path)});
	if (mkdir(parent, 0700) != 0 && errno == ENOENT) {
		make_parents(parent);
		mkdir(parent, 0700);
	}
	free(parent);
}
