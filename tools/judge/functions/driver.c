/* The driver for C; function.sh lists its arguments. It calls CALLEE. The solution takes the place
 * of the line that says so. */
#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <float.h>
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define main solutions_main
/* THE SOLUTION */
#undef main

const char *__asan_default_options(void);
const char *__asan_default_options(void) {
	return "detect_leaks=0:abort_on_error=1";
}

int main(int argc, char **argv) {
	const int prints = argc < 4 || strstr(argv[3], "prints");
	FILE *const result = prints ? stdout : fopen("/dev/stdout", "a");
	if (!result || (!prints && !freopen("/dev/null", "w", stdout))) return 2;
	for (int n = 0; scanf("%d", &n) == 1; fflush(result)) {
#if defined TOWER
		int *const tower = malloc((size_t)n * sizeof *tower), *items = NULL, size = 0;
		for (int i = 0; i < n; i++) tower[i] = n - 1 - i;
		CALLEE(tower, n, malloc(0), 0, &items, &size);
		fputc('[', result);
		for (int i = 0; i < size; i++) fprintf(result, "%s%d", i ? "," : "", items[i]);
		fputs("]\n", result);
#elif defined SIZED
		int size = 0;
		char **const items = CALLEE(ARGUMENTS, &size);
		fputc('[', result);
		for (int i = 0; i < size; i++) fprintf(result, "%s\"%s\"", i ? "," : "", items[i]);
		fputs("]\n", result);
#else
		fprintf(result, "%lld\n", (long long)CALLEE(ARGUMENTS));
#endif
	}
	return 0;
}
