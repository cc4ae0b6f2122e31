/* Records, which the stages hand on: files with lines key=value. keys.h lists the keys. A value may
 * be a message: a key of tools/messages.txt, and its values after tabs. */
#ifndef RECORD_H
#define RECORD_H

#include "../lib/text.h"

/* Each field has the last value of its key, or "". */
typedef struct {
	Text lines; /* each ends in a zero */
#define KEY(name) const char *name;
#include "keys.h"
#undef KEY
} Record;

/* A file that is not there is an empty record. Dies over a key that is not known. */
Record read_record(const char *path);
void free_record(Record *record);

/* Each line in turn: the first if `line` is NULL, or else the one after it. NULL at the end. */
const char *next_line(const Record *record, const char *line);

/* The same for the values of one key. Dies if that is not known. */
const char *next_value(const Record *record, const char *key, const char *value);

/* How many lines of the key have this value; or any value, for NULL. */
long count_values(const Record *record, const char *key, const char *value);

/* The number that a value starts with, or 0. */
uint64_t number_in(const char *value);

#endif
