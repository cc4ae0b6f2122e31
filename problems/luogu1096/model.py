# luogu1096: Print the least moves for n sizes of disk, with two alike of each size.
n = int(input())
# A pair moves as one disk does, in two moves. Python's integers have as many digits as they need.
print(2 * (2**n - 1))
