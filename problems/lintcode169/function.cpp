/* lintcode169: Return the moves of n disks from A to C, as sentences. */
#include <string>
#include <vector>
using namespace std;

#define Peg char
#define print_move(disk, from, to) moves.push_back(string("from ") + from + " to " + to)
static vector<string> moves;

/* cut: move_tower */

class Solution {
  public:
	vector<string> towerOfHanoi(int n) {
		moves.clear();
		move_tower(n, 'A', 'B', 'C');
		return moves;
	}
};
