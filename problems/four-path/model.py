# four-path: Print the minimum number of moves on four pegs, and how the tower is split.
import sys

sys.stdout.reconfigure(encoding="utf-8")  # the default encoding differs between computers

MAX_DISKS = 1000
f = [0] * (MAX_DISKS + 1)  # the minimum number of moves
block = [0] * (MAX_DISKS + 1)  # the smallest k that gives f[n]
for n in range(1, MAX_DISKS + 1):
    # Park n - k disks, move the k largest with three pegs, and put the parked ones on top.
    f[n], block[n] = 2 * f[n - 1] + 1, 1
    for k in range(2, n + 1):
        if 2**k - 1 >= f[n]:
            break  # these k disks alone need too many moves, so no larger k can be better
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
