/* Copies one student's sources, out of their folders and archives, under the student's own names.
 */
#define _XOPEN_SOURCE 700
#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

#include "../../lib/files.h"
#include "class.h"

Opening unpack(const char *path, const char *folder, Budget *budget) {
	return (is_tar(path) ? unpack_tar : unpack_zip)(path, folder, budget);
}

enum { DEEPEST = 40, MOST_NESTED = 3, LIST_ROOM = 100 + LONGEST_NAME };

typedef struct {
	Budget budget;
	int sources, depth, nested;
	char others[LIST_ROOM]; /* the first few names of other files */
	char unopened[2 * LONGEST_NAME]; /* a message about an archive or a notebook */
	char unread[2 * LONGEST_NAME]; /* one about a file that may hold the program, and is broken */
} Collection;

static void collect_path(Collection *collection, const char *path, const char *copy, int is_top);

static const char *name_in(const char *path) {
	return strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
}

static void note_unread(Collection *collection, const char *key, const char *copy) {
	snprintf(collection->unread, sizeof collection->unread, "%s\t%s\t%s", key, name_in(copy),
			 strerror(errno));
}

static void collect_folder(Collection *collection, const char *path, const char *copy) {
	char *const marker = joined(path, "pyvenv.cfg");
	const int is_left_out = access(marker, F_OK) == 0 || collection->depth > DEEPEST;
	free(marker);
	if (is_left_out) return;
	if (access(path, R_OK | X_OK) != 0) note_unread(collection, "student.unread", path);
	char **const entries = list_entries(path);
	collection->depth++;
	for (char **entry = entries; *entry && !is_spent(&collection->budget); entry++) {
		char *const name = clean_name((Name){*entry, strlen(*entry)});
		char *const inner = joined(path, *entry), *const inner_copy = joined(copy, name);
		collect_path(collection, inner, inner_copy, 0);
		free(name);
		free(inner);
		free(inner_copy);
	}
	collection->depth--;
	free_entries(entries);
}

/* Its files go where the archive is, as when a person opens it there. */
static void collect_archive(Collection *collection, const char *path, const char *copy) {
	char name[32];
	Budget trial = collection->budget;
	snprintf(name, sizeof name, "unpacked-%d", collection->nested++);
	char *const folder = joined(in_work(name), "");
	char *const beside = copy_of((Name){copy, (size_t)(name_in(copy) - copy - 1)});
	const Opening opening = unpack(path, folder, &trial);
	collection->budget.unpacked = trial.unpacked;
	if (opening == OPENED) collect_folder(collection, folder, beside);
	if (opening == TOO_LARGE) collection->budget.files = -1;
	if (opening == DAMAGED) note_unread(collection, "student.zip", copy);
	remove_folder(folder);
	collection->nested--;
	free(folder);
	free(beside);
}

/* Of two files with one name the one that was changed later is kept, or else the first. */
static void collect_source(Collection *collection, const char *path, const char *copy,
						   const struct stat *facts, int is_top) {
	const Member member = {{"", 0}, (uint64_t)facts->st_size, facts->st_mtime};
	char *const own = copy_of((Name){copy, strlen(copy) - (has_suffix(copy, ".txt") ? 4 : 0)});
	struct stat other;
	const int is_taken = stat(own, &other) == 0;
	if (is_taken) printf("remark=class.same-name\t%s\n", name_in(own));
	if (!is_taken || (!is_top && other.st_mtime < facts->st_mtime)) {
		FILE *const content = fopen(path, "rb");
		if (!content || !write_member(&member, own, content))
			note_unread(collection, "student.unread", copy);
		if (content) fclose(content);
		collection->sources += language_of(own) != HEADER;
	}
	free(own);
}

static void note_other(Collection *collection, const char *name) {
	const size_t length = strlen(collection->others);
	if (length < LIST_ROOM - LONGEST_NAME - 3)
		snprintf(collection->others + length, LIST_ROOM - length, "%s%s", length ? ", " : "", name);
	if (has_suffix(name, ".rar") || has_suffix(name, ".7z"))
		snprintf(collection->unopened, sizeof collection->unopened, "student.archive\t%s", name);
	if (has_suffix(name, ".ipynb"))
		snprintf(collection->unopened, sizeof collection->unopened, "student.notebook\t%s", name);
}

/* A link is followed only where the teacher has put it: as an entry of the class. */
static void collect_path(Collection *collection, const char *path, const char *copy, int is_top) {
	struct stat facts;
	if ((is_top ? stat : lstat)(path, &facts) != 0) {
		if (errno != ENOENT || is_wanted(copy)) note_unread(collection, "student.unread", path);
		return;
	}
	collection->budget.files--;
	if (S_ISDIR(facts.st_mode)) collect_folder(collection, path, copy);
	if (!S_ISREG(facts.st_mode)) return;
	if (is_wanted(copy)) collection->budget.bytes -= facts.st_size;
	if (is_spent(&collection->budget)) return;
	if (is_archive(copy) && collection->nested < MOST_NESTED) {
		collect_archive(collection, path, copy);
	} else if (is_wanted(copy) && !is_archive(copy)) {
		collect_source(collection, path, copy, &facts, is_top);
	} else {
		note_other(collection, name_in(copy));
	}
}

const char *collect(const Student *student, const char *attempt, const char *folder,
					int *is_broken) {
	static char message[LIST_ROOM + 2 * LONGEST_NAME];
	Collection collection = {.budget = {MOST_FILES, (int64_t)MOST_MEGABYTES << 20,
										(int64_t)MOST_UNPACKED_MEGABYTES << 20}};
	for (const Item *item = student->items; item < student->items + student->item_count; item++) {
		if (!is(item->attempt, attempt)) continue;
		const int has_name = *item->name || is_folder(item->path);
		char *const copy = joined(folder, has_name ? item->name : name_in(item->path));
		collect_path(&collection, item->path, copy, 1);
		free(copy);
	}
	*is_broken = is_spent(&collection.budget) || *collection.unread;
	if (is_spent(&collection.budget)) {
		snprintf(message, sizeof message, "student.large\t%d\t%d\t%d", MOST_FILES, MOST_MEGABYTES,
				 MOST_UNPACKED_MEGABYTES);
	} else if (*collection.unread) {
		snprintf(message, sizeof message, "%s", collection.unread);
	} else if (collection.sources > 0) {
		return NULL;
	} else if (*collection.unopened) {
		snprintf(message, sizeof message, "%s", collection.unopened);
	} else {
		snprintf(message, sizeof message, "student.none%s\t%s", *collection.others ? ".but" : "",
				 collection.others);
	}
	return message;
}
