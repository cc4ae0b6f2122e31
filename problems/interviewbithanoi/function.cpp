/* The Tower of Hanoi. Disk 1 is the smallest. */
#include <vector>
using namespace std;

#define print_move(disk, from, to) moves.push_back({disk, from, to})
static vector<vector<int>> moves;

/* cut: move_tower */

vector<vector<int>> Solution::towerOfHanoi(int A) {
	moves.clear();
	move_tower(A, 1, 2, 3);
	return moves;
}
