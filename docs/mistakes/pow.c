/* A wrong solution to `count`: a double has only 53 bits. */
#include <math.h>
#include <stdio.h>

int main(void) {
	int disks = 0;
	while (scanf("%d", &disks) == 1 && disks > 0) printf("%.0f\n", pow(2, disks) - 1);
	return 0;
}
