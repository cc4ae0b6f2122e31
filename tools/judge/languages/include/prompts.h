/* Included before a course's program. Its prompts then show before it reads, as at a keyboard. */
#include <stdio.h>

__attribute__((constructor)) static void course_show_prompts(void) {
	setvbuf(stdin, NULL, _IOLBF, BUFSIZ);
}
