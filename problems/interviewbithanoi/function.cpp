/* interviewbithanoi: Return the moves of A disks from peg 1 to peg 3, each with its disk. */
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
