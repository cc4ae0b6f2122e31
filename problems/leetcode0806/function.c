/* leetcode0806: Move the tower from the list A to the list C. The pegs are 0, 1 and 2,
 * and each list starts with the bottom disk. */
#include <stdlib.h>

#define print_move(disk, from, to) pile[to][height[to]++] = pile[from][--height[from]]
static int *pile[3], height[3];

/* cut: move_tower */

void hanota(int *A, int ASize, int *B, int BSize, int **C, int *CSize) {
	pile[0] = A;
	pile[1] = (int *)malloc(ASize * sizeof(int)); /* the list B has no memory yet */
	pile[2] = *C = (int *)malloc(ASize * sizeof(int));
	height[0] = *CSize = ASize;
	height[1] = height[2] = 0;
	move_tower(ASize, 0, 1, 2);
	free(pile[1]);
}
