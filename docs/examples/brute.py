def disks_moved(n):
    return disks_moved(n - 1) + [n] + disks_moved(n - 1) if n else []

n, k = map(int, input().split())
print(disks_moved(n).count(k))
