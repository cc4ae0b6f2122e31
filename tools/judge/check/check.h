/* The ways to judge an output. Each adds its evidence to the result, and returns the verdict. */
#ifndef CHECK_H
#define CHECK_H

#include "../../listing/listing.h"
#include "../helper.h"

/* compare.c: word by word, and then the white space, as far as the site looks at it. */
const char *compare(Text *expected, const Text *got);

/* replay.c: by the problem's `checker` file. Where it is AC, `answer` becomes the output's own
 * moves in the right form, so that `compare` can tell AC from PE. */
const char *check_by_replay(const char *input, const char *answer_path, Text *answer,
							const Text *output);

/* course.c: one tower, however it is shown. */
const char *check_course(const char *input, Text output);

/* totals.c */
uint64_t least_for(int disks);
uint64_t wrong_total(const Text *output, const Listing *listing, int disks, const Text *example,
					 const Listing *of_example);
const char *check_count(const Text *output, const Text *example, int disks, const Hints *hints);

/* digest.c */
int is_hashed(const char *answer);
int has_digest(const Text *text, const char *answer);

#endif
