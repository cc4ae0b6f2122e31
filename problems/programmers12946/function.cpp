/* programmers12946: Return the moves of n disks from peg 1 to peg 3, as pairs of pegs. */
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
