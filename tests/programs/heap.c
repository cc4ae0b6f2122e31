/* Fills memory from malloc, up to 2 GB, unless it is stopped. */
#include <stdlib.h>

static volatile char *volatile pieces[2048];

int main(void) {
	for (int piece = 0; piece < 2048; piece++) {
		pieces[piece] = malloc(1 << 20);
		for (int at = 0; pieces[piece] && at < 1 << 20; at += 1024) pieces[piece][at] = (char)at;
	}
	return 0;
}
