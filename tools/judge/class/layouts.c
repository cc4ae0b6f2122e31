/* Which student each entry of a download belongs to. All that differs between course systems is in
 * the table. */
#define _XOPEN_SOURCE 700
#include <regex.h>

#include "class.h"

enum { MOST_GROUPS = 10 };

/* The numbers are those of the pattern's groups; 0 if it has no such group. */
typedef struct {
	const char *name, *pattern;
	int label, id, late, attempt, number, own_name;
	int receipt; /* an entry with this group is the system's own, and no file of the student's */
	int shares_start; /* do all labels start with the task's name? The rest is then the id. */
	int marks_repeats; /* does a name that is taken get "-1", or a UUID, before its suffixes? */
	int has_roster; /* are the names in `own_file`? */
	const char *own_file; /* one that the system adds for the whole class, or NULL */
} Layout;

static const Layout layouts[] = {
	{"layout.moodle", "^(.+)_([0-9]+)_assignsubmission_[a-z]+_?(.*)$", .label = 1, .id = 2,
	 .own_name = 3},
	{"layout.blackboard", "^(.+)_[^_]+_([0-9]{4}(-[0-9]{2}){5})(_(.+)|([.]txt))$", .label = 1,
	 .attempt = 2, .own_name = 5, .receipt = 6, .shares_start = 1},
	{"layout.canvas", "^(LATE_)?(anon_([A-Za-z0-9]+))_(([0-9]+)_(.+)|(text|link)[.]html)$",
	 .late = 1, .label = 2, .id = 3, .number = 5, .own_name = 6, .marks_repeats = 1},
	{"layout.brightspace", "^[0-9]+-[0-9]+ - ([^ ]+) - (([^ ]| [^-])+)- (([^ ]| [^-])+)( - (.+))?$",
	 .id = 1, .label = 2, .attempt = 4, .own_name = 7, .own_file = "index.html"},
	{"layout.brightspace", "^([0-9]+)-[0-9]+ - (([^ ]| [^-])+) - (([^ ]| [^-])+)( - (.+))?$",
	 .id = 1, .label = 2, .attempt = 4, .own_name = 7, .own_file = "index.html"},
	{"layout.gradescope", "^(submission_[0-9]+)$", .label = 1,
	 .own_file = "submission_metadata.yml", .has_roster = 1},
	{"layout.canvas", "^([^_]+)_(LATE_|late_)?([0-9]+)_(([0-9]+)_(.+)|(text|link)[.]html)$",
	 .label = 1, .late = 2, .id = 3, .number = 5, .own_name = 6, .marks_repeats = 1},
};

enum { LAYOUTS = sizeof layouts / sizeof *layouts };

int is_roster(const char *name) {
	for (size_t i = 0; i < LAYOUTS; i++)
		if (layouts[i].has_roster && has_suffix(name, layouts[i].own_file)) return 1;
	return 0;
}

static Name group_of(const char *entry, const regmatch_t *groups, int number) {
	if (number == 0 || groups[number].rm_so < 0) return (Name){"", 0};
	return (Name){entry + groups[number].rm_so,
				  (size_t)(groups[number].rm_eo - groups[number].rm_so)};
}

/* "main-1.c.txt" becomes "main.c.txt". Returns a new string. */
static char *without_repeat_mark(const char *name) {
	enum { UUID_LENGTH = 36 };
	const size_t stem = strcspn(name, ".");
	char *const plain = joined(name, "");
	size_t mark = stem > 2 && is_digit(name[stem - 1]) ? 1 : 0;
	if (stem > UUID_LENGTH + 1 &&
		strspn(name + stem - UUID_LENGTH, "0123456789abcdef-") == UUID_LENGTH)
		mark = UUID_LENGTH;
	if (mark > 0 && name[stem - mark - 1] == '-')
		memmove(plain + stem - mark - 1, plain + stem, strlen(plain + stem) + 1);
	return plain;
}

static int has_other_like(const Student *student, size_t count, size_t own, const char *plain) {
	int has_other = 0;
	for (size_t i = 0; i < count && !has_other; i++) {
		char *const other = without_repeat_mark(student->items[i].name);
		has_other = i != own && (is(other, plain) || is(student->items[i].name, plain));
		free(other);
	}
	return has_other;
}

/* The mark may be the student's own, as in task-1.c and task-2.c. So it stays where two files would
 * get one name; and a header is there under both. */
static void drop_repeat_marks(Student *student) {
	const size_t count = student->item_count;
	student->items = resized(student->items, (2 * count + 1) * sizeof(Item));
	for (size_t i = 0; i < count; i++) {
		Item *item = &student->items[i];
		char *const plain = without_repeat_mark(item->name);
		if (is(plain, item->name) || has_other_like(student, count, i, plain)) {
			free(plain);
			continue;
		}
		if (language_of(plain) == HEADER) {
			student->items[student->item_count] = *item;
			item = &student->items[student->item_count++];
		} else {
			free(item->name);
		}
		item->name = plain;
	}
}

static void add_match(Class *class, const Layout *layout, const char *folder, const char *entry,
					  const regmatch_t *groups) {
	char *const label = clean_name(group_of(entry, groups, layout->label));
	char *const id = clean_name(group_of(entry, groups, layout->id));
	Student *const student = student_with(class, joined(label, id), label, id);
	student->is_late |= group_of(entry, groups, layout->late).length > 0;
	if (group_of(entry, groups, layout->receipt).length > 0) return;
	const Item item = {joined(folder, entry), clean_name(group_of(entry, groups, layout->own_name)),
					   sortable_date(group_of(entry, groups, layout->attempt)),
					   number_in(group_of(entry, groups, layout->number).text)};
	add_item(student, item);
}

/* The first run of five digits or more is taken for a student's number. */
static void add_plain(Class *class, const char *folder, const char *entry) {
	enum { SHORTEST_ID = 5 };
	const Name whole = {entry, strlen(entry)};
	char *const path = joined(folder, entry);
	Name id = {entry, 0};
	while (*id.text && (id.length = strspn(id.text, "0123456789")) < SHORTEST_ID)
		id = (Name){id.text + (id.length > 0 ? id.length : 1), 0};
	Student *const student = student_with(class, copy_of(whole), clean_name(whole), copy_of(id));
	add_item(student,
			 (Item){path, clean_name(is_folder(path) ? (Name){"", 0} : whole), joined("", ""), 0});
}

/* Takes off the start, up to an underscore, that all the labels have. */
static void drop_shared_start(Class *class) {
	const char *const first = class->students[0].label;
	size_t shared = strlen(first);
	for (size_t i = 0; i < class->count; i++)
		while (shared > 0 &&
			   (first[shared - 1] != '_' || strncmp(first, class->students[i].label, shared) != 0))
			shared--;
	for (Student *student = class->students; student < class->students + class->count; student++) {
		memmove(student->label, student->label + shared, strlen(student->label + shared) + 1);
		free(student->id);
		student->id = joined(student->label, "");
	}
}

/* Most entries have to fit. Many files of a single student are rather a class whose names fit by
 * chance, as hw_1_2026001_li.c does. */
static int try_layout(const Layout *layout, const char *folder, char **entries, Class *class) {
	enum { MOST_OF_A_LONE_STUDENT = 4 };
	regex_t pattern;
	regmatch_t groups[MOST_GROUPS];
	size_t all = 0, fitting = 0;
	const char *own_file = NULL;
	if (regcomp(&pattern, layout->pattern, REG_EXTENDED) != 0) die("machine.memory");
	for (; entries[all]; all++) {
		fitting += regexec(&pattern, entries[all], 0, NULL, 0) == 0;
		if (layout->own_file && is(entries[all], layout->own_file)) own_file = entries[all];
	}
	for (size_t i = 0; i < all && 2 * fitting + (own_file != NULL) > all; i++)
		if (regexec(&pattern, entries[i], MOST_GROUPS, groups, 0) == 0)
			add_match(class, layout, folder, entries[i], groups);
	const int is_by_chance =
		layout->number && class->count == 1 && fitting > MOST_OF_A_LONE_STUDENT;
	if (is_by_chance) class->count = 0;
	const int fits = class->count > 0;
	if (fits && layout->shares_start) drop_shared_start(class);
	for (size_t i = 0; i < class->count && layout->marks_repeats; i++)
		drop_repeat_marks(&class->students[i]);
	if (fits && own_file && layout->has_roster) {
		char *const path = joined(folder, own_file);
		read_roster(path, class);
		free(path);
	}
	for (size_t i = 0; i < all && fits; i++)
		if (entries[i] != own_file && regexec(&pattern, entries[i], 0, NULL, 0) != 0)
			add_plain(class, folder, entries[i]);
	regfree(&pattern);
	return fits;
}

Class read_class(const char *folder) {
	char **const entries = list_entries(folder);
	Class class = {NULL, 0, NULL};
	for (size_t i = 0; i < LAYOUTS && !class.layout; i++)
		if (try_layout(&layouts[i], folder, entries, &class)) class.layout = layouts[i].name;
	for (char **entry = entries; !class.layout && *entry; entry++)
		add_plain(&class, folder, *entry);
	free_entries(entries);
	return class;
}
