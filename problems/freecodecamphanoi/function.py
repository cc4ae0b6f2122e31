# freecodecamphanoi: Return the rods at the start and after each move, one state on each line.
def hanoi_solver(n):
    rods = [list(range(n, 0, -1)), [], []]
    positions = ["{} {} {}".format(*rods)]

    # Move the smaller disks away, move the largest disk, and put the smaller disks back on it.
    def move_tower(disks, start, via, goal):
        if disks == 0:
            return
        move_tower(disks - 1, start, goal, via)
        goal.append(start.pop())
        positions.append("{} {} {}".format(*rods))
        move_tower(disks - 1, via, start, goal)

    move_tower(n, *rods)
    return "\n".join(positions)
