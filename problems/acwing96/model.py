# acwing96: Print the minimum number of moves on four pegs, for 1 to 12 disks.
f = [0] * 13
for n in range(1, 13):
    # Park n - k disks, move the k largest with three pegs, and put the parked ones on top.
    f[n] = min(2 * f[n - k] + 2**k - 1 for k in range(1, n + 1))
    print(f[n])
