# four-path: Print the least moves on four pegs, and the blocks that the tower is split into.
import sys

MOST_DISKS = 1000
f = [0] * (MOST_DISKS + 1)  # the least moves
block = [0] * (MOST_DISKS + 1)  # the best k; the smallest, if several are as good
for n in range(1, MOST_DISKS + 1):
    # Park n - k disks, move the k largest with three pegs, and bring the parked ones back.
    f[n], block[n] = 2 * f[n - 1] + 1, 1
    for k in range(2, n + 1):
        if 2**k - 1 >= f[n]:
            break  # this block alone costs too much, and so does any larger one
        moves = 2 * f[n - k] + 2**k - 1
        if moves < f[n]:
            f[n], block[n] = moves, k

for n in map(int, sys.stdin.read().split()):
    if n == 0:
        break
    print("最优移动次数为:", f[n])
    print("optimal path:")
    while n > 0:
        print(block[n], end=" ")
        n -= block[n]
    print()
