import sys

test_input, output, expected = (open(name).read().split() for name in sys.argv[1:])
if sorted(output) != sorted(expected):
    print("these are not the right disks", file=sys.stderr)
    sys.exit(1)
