/* The names of a download that has them in a list of its own. The list is YAML, in the one form
 * that Gradescope writes: under each folder's name, its submitters at a fixed indentation. */
#include "class.h"

/* The rest of the line, without the quotation marks round it. */
static char *value_after(const char *line, const char *key) {
	Name value = {line + strlen(key), strlen(line + strlen(key))};
	const char quote = *value.text;
	const int is_quoted = value.length > 1 && (quote == '\'' || quote == '"');
	if (is_quoted) value = (Name){value.text + 1, value.length - 2};
	char *const text = clean_name(value);
	for (char *at = text; *at; at++) {
		if (is_quoted && at[0] == '\'' && at[1] == '\'') memmove(at, at + 1, strlen(at));
		if (*at == '/') *at = '_';
	}
	return text;
}

static const Student *student_in(const Class *class, size_t count, const char *line) {
	for (size_t i = 0; i < count; i++) {
		const char *const folder = strrchr(class->students[i].items[0].path, '/') + 1;
		if (starts_with(line, folder) && is(line + strlen(folder), ":")) return &class->students[i];
	}
	return NULL;
}

/* The first submitter takes the folder's row, and each other one of a group gets a row more. */
static size_t name_submitter(Class *class, size_t owner, int is_first, char *name) {
	if (is_first) {
		free(class->students[owner].label);
		class->students[owner].label = name;
		return owner;
	}
	const Item item = class->students[owner].items[0];
	Student *const student =
		student_with(class, joined(class->students[owner].key, name), name, joined("", ""));
	add_item(student, item);
	return (size_t)(student - class->students);
}

void read_roster(const char *path, Class *class) {
	const Text list = read_text(path);
	const size_t folders = class->count;
	size_t owner = SIZE_MAX, named = SIZE_MAX;
	int is_in_list = 0;
	for (const char *line = strtok(list.bytes, "\n"); line; line = strtok(NULL, "\n")) {
		if (*line != ' ') {
			const Student *const student = student_in(class, folders, line);
			owner = student ? (size_t)(student - class->students) : SIZE_MAX;
			named = SIZE_MAX;
		}
		if (starts_with(line, "  :")) is_in_list = is(line, "  :submitters:");
		if (owner == SIZE_MAX || !is_in_list) continue;
		if (starts_with(line, "  - :name: "))
			named =
				name_submitter(class, owner, named == SIZE_MAX, value_after(line, "  - :name: "));
		if (starts_with(line, "    :sid: ") && named != SIZE_MAX) {
			free(class->students[named].id);
			class->students[named].id = value_after(line, "    :sid: ");
		}
	}
	free(list.bytes);
}
