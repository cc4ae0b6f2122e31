# freecodecamphanoi: Return the rods at the start and after each move, a line for each.
def hanoi_solver(n):
    rods = [list(range(n, 0, -1)), [], []]
    positions = ["{} {} {}".format(*rods)]

    # Clear the smaller disks away, move the largest, and put the smaller ones back on it.
    def move_tower(disks, start, via, goal):
        if disks == 0:
            return
        move_tower(disks - 1, start, goal, via)
        goal.append(start.pop())
        positions.append("{} {} {}".format(*rods))
        move_tower(disks - 1, via, start, goal)

    move_tower(n, *rods)
    return "\n".join(positions)
