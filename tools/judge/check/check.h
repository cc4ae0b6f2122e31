/* The ways to judge an output. Each adds its evidence to the result, and returns the verdict. */
#ifndef CHECK_H
#define CHECK_H

#include "../../listing/rules.h"
#include "../helper.h"

/* compare.c: word by word, and then the white space, as far as the site looks at it. */
const char *compare(Text *expected, const Text *got);

/* replay.c: by the problem's `checker` file. Where it is AC, `answer` becomes the output's own
 * moves in the right form, so that `compare` can tell AC from PE. */
const char *check_by_replay(const char *input, const char *answer_path, Text *answer,
							const Text *output);

/* special.c: by the user's own program. Adds the verdict too, and returns as `check` does. */
int check_by_special_judge(const char *input, const char *answer);

/* checkers.c: the rules of the settings' `checker` files, and then of the call's options. */
Rules rules_of_settings(void);

/* digest.c: a text's SHA-256, a space, and its length. */
enum { DIGEST_ROOM = 64 + 22 };
void write_digest(Text text, char digest[DIGEST_ROOM]);

/* Makes a digest stand for all that it stood for, and then these bytes. It starts as "". */
void extend_digest(char digest[DIGEST_ROOM], const char *bytes, size_t length);

/* The length of the answer in a file, which may hold only its hash. */
uint64_t answer_length(const char *path);
int is_hashed(const char *answer);
int has_digest(const Text *text, const char *answer);

#endif
