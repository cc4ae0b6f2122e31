/* Fills a static array of 100 MB, and then prints the right answer. */
#include <stdio.h>

static volatile char array[100 << 20];

int main(void) {
	for (size_t at = 0; at < sizeof array; at += 1024) array[at] = 1;
	puts("1\n3");
	return 0;
}
