# boj11729: Print the number of moves from peg 1 to peg 3, and then the moves.
from functools import lru_cache


@lru_cache(maxsize=None)
def tower_text(n, start, goal):
    """Return the moves as one string. The same small towers repeat, so the results are cached."""
    if n == 0:
        return ""
    spare = 6 - start - goal
    largest = "%d %d\n" % (start, goal)
    return tower_text(n - 1, start, spare) + largest + tower_text(n - 1, spare, goal)


n = int(input())
print(2**n - 1)
print(tower_text(n, 1, 3), end="")
