# steps: Print the numbered moves and their total, for each n until 0.
import sys

sys.stdout.reconfigure(encoding="utf-8")  # the default encoding differs between computers


def move_tower(n, start, spare, goal):
    """Move the smaller disks away, move the largest disk, and put the smaller disks on it."""
    global step
    if n == 0:
        return
    move_tower(n - 1, start, goal, spare)
    step += 1
    sys.stdout.write("第%d步:将%d号盘子%d---->%d\n" % (step, n, start, goal))
    move_tower(n - 1, spare, start, goal)


for n in map(int, sys.stdin.read().split()):
    if n == 0:
        break
    step = 0
    move_tower(n, 1, 2, 3)
    print("最后总的步数为%d" % step)
