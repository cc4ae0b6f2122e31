# hdu1207: Print the minimum number of moves for n disks on four pegs, for each n.
import sys

f = [0] * 65
for n in range(1, 65):
    # Park n - k disks, move the k largest with three pegs, and put the parked ones on top.
    f[n] = min(2 * f[n - k] + 2**k - 1 for k in range(1, n + 1))

for word in sys.stdin.read().split():
    print(f[int(word)])
