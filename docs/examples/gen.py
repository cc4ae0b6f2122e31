import random, sys

random.seed(int(sys.argv[1]))
n = random.randint(1, 9)
print(n, random.randint(1, n))
