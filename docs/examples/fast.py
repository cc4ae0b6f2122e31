n, k = map(int, input().split())
print(max(1, 2 * (n - k)))
