# four: Print the minimum number of moves for n disks on four pegs, for each n until 0.
import sys

MAX_DISKS = 1000
d = [2**k - 1 for k in range(MAX_DISKS + 1)]  # the answers for three pegs
f = [0] * (MAX_DISKS + 1)  # the answers for four pegs
for n in range(1, MAX_DISKS + 1):
    # Park n - k disks, move the k largest with three pegs, and put the parked ones on top.
    f[n] = min(2 * f[n - k] + d[k] for k in range(1, n + 1))

for n in map(int, sys.stdin.read().split()):
    if n == 0:
        break
    print(f[n])
