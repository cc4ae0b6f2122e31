# Shared by the tests of --class. The problem is hdu2064, whose sample has one case.
load helpers

mark() { try "$JUDGE" --class "${1:-class}" -c sample "${@:2}" hdu2064; }

# The row of the student $1, with single spaces.
row() { grep -aF -e " $1 " out | grep -av '^note' | grep -av "as $1" | tr -s ' '; }

hand_in() { mkdir -p "$(dirname "class/$1")" && cat >"class/$1"; }

# A right program. Each number $1 gives another one.
right() {
    echo "#include <stdio.h>
        int main(void) { long long m${1:-}; for (int n; scanf(\"%d\", &n) == 1;"
    printf '%s\n' "printf(\"%lld\\n\", m${1:-} - 1)) for (m${1:-} = 1; n--;) m${1:-} *= 3; }"
}

wrong() { right "$@" | sed 's/\*= 3/*= 2/'; }
