# textbook: Print the moves that take n disks from peg A to peg C.
def move_tower(n, start, spare, goal):
    """Move the smaller disks away, move the largest disk, and put the smaller disks on it."""
    if n == 0:
        return
    move_tower(n - 1, start, goal, spare)
    print("Move disk", n, "from", start, "to", goal)
    move_tower(n - 1, spare, start, goal)


move_tower(int(input()), "A", "B", "C")
