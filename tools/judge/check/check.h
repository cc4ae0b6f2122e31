/* The ways to judge an output. Each adds its evidence to the result, and returns the verdict. */
#ifndef CHECK_H
#define CHECK_H

#include "../helper.h"

/* compare.c: word by word, and then the white space, as far as the site looks at it. */
const char *compare(Text *expected, const Text *got);

/* replay.c: by the problem's `checker` file. Where it is AC, `answer` becomes the output's own
 * moves in the right form, so that `compare` can tell AC from PE. */
const char *check_by_replay(const char *input, const char *answer_path, Text *answer,
							const Text *output);

/* anywords.c: one tower, in any wording. */
const char *check_any_wording(const char *input, Text output);

/* digest.c */
int is_hashed(const char *answer);
int has_digest(const Text *text, const char *answer);

#endif
