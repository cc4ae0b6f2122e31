/* The judge's one compiled program. `helper STAGE WORK ARGUMENT...` works on the folder WORK: it
 * reads the records `settings` and `result` there, and prints the lines that it adds to `result`.
 * A fault that is not the program's is a message on stderr, and exit status 2. */
#ifndef HELPER_H
#define HELPER_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../lib/text.h"

/* The last value of a key in the records, or "". */
const char *value_of(const char *key);
uint64_t number_of(const char *key);
int has_value(const char *key, const char *value);

/* Each value of a key in turn: the first if `value` is NULL, or else the one after it. */
const char *next_value(const char *key, const char *value);

/* The path of a file in WORK. It lasts for a few calls. */
const char *in_work(const char *name);

/* The cause of the first of the language's signs that stands in a text, or NULL. A sign is
 * "CAUSE|TEXT", and only causes that start with `kind` count. */
const char *find_sign(const Text *text, const char *kind);

/* Adds the message `key`, whose value is the part of a line around `at`, in quotes; or the
 * message `past_end`, if that is given and the text ends before `at`. */
void say_line(const char *key, const Text *text, size_t at, const char *past_end);

/* Adds so many of the first and the last lines of a text, under a heading. */
void say_excerpt(const char *heading, const Text *text, size_t first, size_t last);

/* The stages. Each gets the arguments after WORK. */
int resave_stage(char **arguments);
int run_stage(char **arguments);
int check_stage(char **arguments);
int digest_stage(char **arguments);
int explain_stage(char **arguments);

/* The length of the answer in the file at `path`, which may hold only its hash. */
uint64_t answer_length(const char *path);

#endif
