#!/usr/bin/env bash
# tools/pages/write.sh FOLDER: all that `make docs` writes, below that folder. Run from the top
# folder.
set -eu -o pipefail
export LC_ALL=C
to=$1

./solver moves 4 | build/view --svg >"$to/docs/three-pegs.svg"
./solver moves 3 | build/view --svg --calls >"$to/docs/recursion.svg"
./solver four-moves 6 | build/view --svg --calls >"$to/docs/four-pegs.svg"
awk 'BEGIN { for (p = 3; p <= 5; p++) for (n = 1; n <= 64; n++) print n, p }' | ./solver pegs |
    awk -v disks=64 -f tools/pages/plot.awk >"$to/docs/growth.svg"
for figure in calls positions; do
    ./solver --line '%d %f %t' --names 0,1,2 moves 3 |
        awk -v figure=$figure -f tools/pages/figures.awk >"$to/docs/$figure.svg"
done
./solver --describe | awk -f tools/pages/index.awk >"$to/problems/README.md"
./solver --describe | awk -v language=zh -f tools/pages/index.awk >"$to/problems/README.zh-CN.md"

grep -l '^<!-- cut ' README.md docs/*.md problems/*/README.md | while IFS= read -r page; do
    text=$(awk -f tools/pages/code.awk "$page")
    mkdir -p "$(dirname "$to/$page")"
    printf '%s\n' "$text" >"$to/$page"
done
