# cses2165: Print the number of moves from peg 1 to peg 3, and then the moves.
def move_tower(n, start, spare, goal):
    """Move the smaller disks away, move the largest disk, and put the smaller disks on it."""
    if n == 0:
        return
    move_tower(n - 1, start, goal, spare)
    lines.append("%d %d" % (start, goal))
    move_tower(n - 1, spare, start, goal)


lines = []
move_tower(int(input()), 1, 2, 3)
print(len(lines))
print("\n".join(lines))  # one print for each move would be slow
