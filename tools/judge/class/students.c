/* A class, as a list of students with what each has handed in. */
#include "class.h"

Student *student_with(Class *class, char *key, char *label, char *id) {
	for (Student *known = class->students + class->count; known > class->students;) {
		if (!is((--known)->key, key)) continue;
		free(key);
		free(label);
		free(id);
		return known;
	}
	class->students = resized(class->students, (class->count + 1) * sizeof(Student));
	class->students[class->count] = (Student){key, label, id, 0, NULL, 0};
	return &class->students[class->count++];
}

static int is_later(const Item *item, const Item *other) {
	const int order = strcmp(item->attempt, other->attempt);
	return order != 0 ? order > 0 : item->number > other->number;
}

void add_item(Student *student, Item item) {
	student->items = resized(student->items, (student->item_count + 1) * sizeof item);
	size_t place = student->item_count++;
	for (; place > 0 && is_later(&item, &student->items[place - 1]); place--)
		student->items[place] = student->items[place - 1];
	student->items[place] = item;
}
