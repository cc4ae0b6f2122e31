# count: Print the minimum number of moves for n disks on three pegs, for each n until 0.
import sys

for n in map(int, sys.stdin.read().split()):
    if n == 0:
        break
    print(2**n - 1)
