# moves: Print the moves that take n disks from A to C, for each n until 0.
import sys


def move_tower(n, start, spare, goal):
    """Move the smaller disks away, move the largest disk, and put the smaller disks on it."""
    if n == 0:
        return
    move_tower(n - 1, start, goal, spare)
    sys.stdout.write(start + " -> " + goal + "\n")  # faster than print
    move_tower(n - 1, spare, start, goal)


for n in map(int, sys.stdin.read().split()):
    if n == 0:
        break
    move_tower(n, "A", "B", "C")
