/* The Tower of Hanoi. Disk 1 is the smallest. */
#include <vector>
using namespace std;

#define print_move(disk, from, to) moves.push_back({from, to})
static vector<vector<int>> moves;

/* cut: move_tower */

vector<vector<int>> solution(int n) {
	moves.clear();
	move_tower(n, 1, 2, 3);
	return moves;
}
