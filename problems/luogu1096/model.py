# luogu1096: Print the minimum number of moves for a tower with two equal disks of each size.
n = int(input())
# Every move is made twice. Python's integers can have any number of digits.
print(2 * (2**n - 1))
