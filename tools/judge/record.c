#include "record.h"

#include <stdlib.h>

static const struct {
	const char *name;
	size_t offset;
} keys[] = {
#define KEY(name) {#name, offsetof(Record, name)},
#include "keys.h"
#undef KEY
};

enum { KEYS = sizeof keys / sizeof *keys };

static size_t index_of_key(const char *key, size_t length) {
	for (size_t i = 0; i < KEYS; i++)
		if (!strncmp(keys[i].name, key, length) && keys[i].name[length] == '\0') return i;
	die("record.key\t%.*s", (int)length, key);
}

static void set_field(Record *record, size_t index, const char *value) {
	memcpy((char *)record + keys[index].offset, &value, sizeof value);
}

Record read_record(const char *path) {
	Record record = {.lines = {NULL, 0}};
	FILE *const file = fopen(path, "rb");
	if (file) record.lines = read_file(file, path);
	for (size_t at = 0; at < record.lines.length; at++)
		if (record.lines.bytes[at] == '\n') record.lines.bytes[at] = '\0';
	for (size_t i = 0; i < KEYS; i++) set_field(&record, i, "");
	for (const char *line = next_line(&record, NULL); line; line = next_line(&record, line)) {
		const size_t length = strcspn(line, "=");
		if (*line)
			set_field(&record, index_of_key(line, length), line + length + (line[length] == '='));
	}
	return record;
}

void free_record(Record *record) {
	free(record->lines.bytes);
	record->lines = (Text){NULL, 0};
}

const char *next_line(const Record *record, const char *line) {
	const size_t at = line ? (size_t)(line - record->lines.bytes) + strlen(line) + 1 : 0;
	return at < record->lines.length ? record->lines.bytes + at : NULL;
}

const char *next_value(const Record *record, const char *key, const char *value) {
	const size_t length = strlen(key);
	if (!value) index_of_key(key, length);
	for (const char *line = next_line(record, value); line; line = next_line(record, line))
		if (!strncmp(line, key, length) && line[length] == '=') return line + length + 1;
	return NULL;
}

long count_values(const Record *record, const char *key, const char *value) {
	long count = 0;
	for (const char *own = next_value(record, key, NULL); own; own = next_value(record, key, own))
		count += !value || is(own, value);
	return count;
}

uint64_t number_in(const char *value) {
	return strtoull(value, NULL, 10);
}
