/* gather class PATH: finds the students in a download, which is a folder or an archive.
 * gather files LABEL PATH ...: takes each of these sources as one student's.
 * Student number I gets the folder WORK/I, with the sources in box/files, and a record `summary`
 * that has the `label` and the `program` to judge, or a `fault`. Adds the number of `students`. */
#define _XOPEN_SOURCE 700
#include "../../lib/files.h"
#include "class.h"

/* ---- The class ---- */

/* Does a folder hold the work of several people, rather than the parts of one program? */
static int holds_several(const char *folder) {
	static const char parts[] = "src|test|include|lib|doc|bin|out|build";
	char **const entries = list_entries(folder);
	Sources sources = find_sources(folder, 0);
	size_t count = 0;
	for (char **entry = entries; *entry; entry++) {
		char *const path = joined(folder, *entry);
		const int is_part = strlen(*entry) < 8 && holds_any(*entry, parts);
		count += is_archive(*entry) || (is_folder(path) && !is_part);
		free(path);
	}
	for (size_t i = 0; i < sources.count; i++) count += (size_t)sources.all[i].is_program;
	free_sources(&sources);
	free_entries(entries);
	return count > 1;
}

/* Goes through any folders, or an archive, that only stand round the class. Returns no students if
 * `path` is rather one student's. */
static Class open_class(const char *path, int depth) {
	enum { DEEPEST = 4, MOST_GIGABYTES = 4, MOST_MEMBERS = 500000 };
	Class class = {NULL, 0, NULL};
	char folder[PATH_ROOM];
	snprintf(folder, sizeof folder, "%s", path);
	if (!is_folder(path)) {
		Budget budget = {MOST_MEMBERS, (int64_t)MOST_GIGABYTES << 30,
						 (int64_t)MOST_GIGABYTES << 33};
		if (!is_archive(path) && depth == 0) die("class.kind\t%s", path);
		if (!is_archive(path)) return class;
		snprintf(folder, sizeof folder, "%s-%d", in_work("download"), depth);
		const Opening opening = unpack(path, folder, &budget);
		if (opening == DAMAGED && depth == 0) die("student.zip\t%s", path);
		if (opening == TOO_LARGE && depth == 0)
			die("class.large\t%s\t%d\t%d", path, MOST_MEMBERS, MOST_GIGABYTES);
		if (opening != OPENED) return class;
	}
	const Class own = read_class(folder);
	if (own.count == 1 && !own.layout && depth < DEEPEST)
		class = open_class(own.students[0].items[0].path, depth + 1);
	if (class.count == 0 && (depth == 0 || own.layout || holds_several(folder))) class = own;
	return class;
}

/* A source gets the headers that stand beside it. */
static Class class_of_files(char **arguments) {
	Class class = {NULL, 0, NULL};
	for (; arguments[0] && arguments[1]; arguments += 2) {
		const char *const path = arguments[1], *const name = strrchr(path, '/') + 1;
		char *const folder = copy_of((Name){path, (size_t)(name - path)});
		char **const entries = list_entries(folder);
		Student *const student =
			student_with(&class, joined(path, ""),
						 clean_name((Name){arguments[0], strlen(arguments[0])}), joined("", ""));
		for (char **entry = entries; *entry; entry++)
			if (is(*entry, name) || language_of(*entry) == HEADER)
				add_item(student,
						 (Item){joined(folder, *entry), clean_name((Name){*entry, strlen(*entry)}),
								joined("", ""), 0});
		free_entries(entries);
		free(folder);
	}
	return class;
}

/* ---- One student ---- */

/* Two students may have one name, and each needs a report. */
static void print_label(const Class *class, size_t index) {
	const Student *const student = &class->students[index];
	int is_shared = 0;
	for (size_t i = 0; i < class->count; i++)
		is_shared |= i != index && is(class->students[i].label, student->label);
	printf("label=%s", student->label);
	if (is_shared && class->layout && *student->id) printf(" (%.20s)", student->id);
	if (is_shared && !(class->layout && *student->id)) printf(" (%zu)", index + 1);
	printf("\nid=%s\nlate=%s\n", student->id, student->is_late ? "yes" : "");
}

/* The teacher's grades need every student's name, also after the student's folder has gone. */
static void keep_identity(const char *summary_name, size_t index) {
	char name[48];
	Record summary = read_record(in_work(summary_name));
	snprintf(name, sizeof name, "identity-%zu", index);
	print_to(name);
	printf("label=%s\nfingerprint=%s\n", summary.label, summary.fingerprint);
	free_record(&summary);
}

static void gather_student(const Class *class, size_t index, char (*digests)[DIGEST_ROOM]) {
	char name[64], folder[PATH_ROOM];
	snprintf(name, sizeof name, "%zu/box/main/framed/", index); /* it spares the shell a mkdir */
	make_parents(in_work(name));
	snprintf(folder, sizeof folder, "%s/%zu", work_folder(), index);
	snprintf(name, sizeof name, "%zu/summary", index);
	print_to(name);
	print_label(class, index);
	*digests[index] = '\0';
	choose_program(&class->students[index], folder, digests[index]);
	size_t twin = 0;
	while (!is(digests[twin], digests[index])) twin++;
	if (twin < index && *digests[index])
		printf("remark=class.twin\t%s\n", class->students[twin].label);
	print_to(NULL);
	if (*settings.grades) keep_identity(name, index);
}

int gather_stage(char **arguments) {
	static Class class;
	const int is_download = is(arguments[0], "class");
	class = is_download ? open_class(arguments[1], 0) : class_of_files(arguments + 1);
	if (class.count == 0) die("class.empty\t%s", arguments[1]);
	char(*const digests)[DIGEST_ROOM] = resized(NULL, class.count * DIGEST_ROOM);
	for (size_t i = 0; i < class.count; i++) gather_student(&class, i, digests);
	free(digests);
	print_to("summary");
	printf("students=%zu\n", class.count);
	if (is_download)
		printf("note=class.layout\t%zu\t%s\n", class.count,
			   class.layout ? class.layout : "layout.plain");
	return 0;
}
