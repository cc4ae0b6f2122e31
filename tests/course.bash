# Shared by the tests of `textbook`.
# shellcheck disable=SC2154 # helpers.bash sets these
load helpers

RECURSION='void h(int n, char a, char b, char c) { if (!n) return;'
RECURSION+=' h(n - 1, a, c, b); printf("%c -> %c\n", a, c); h(n - 1, b, a, c); }'

judge() { try "$JUDGE" -s "$@" textbook; }
judge_script() { script mine "$1" && judge mine "${@:2}"; }
passes_all() { exits 0 && ends_with '6 passed, 0 failed'; }

# The first verdict that is not AC.
first_verdict_is() {
    exits 1 && same "$(awk '/^(WA|PE|TLE|MLE|OLE|RE|CE|[?][?]) / { print $1; exit }' out)" "$1"
}

# Writes the file $1: the lines $2, the recursion, and the main $3.
write() { printf '%b\n%s\n%s\n' "#include <stdio.h>\n$2" "$RECURSION" "$3" >"$1"; }

# Makes `mine` a program with the wording $1, as data/wordings.txt has them. Its output goes through
# the command $2.
student() {
    printf -v ROW '%b' "$1"
    export ROW
    script mine "sed q | LC_ALL=C awk -f '$ROOT/tests/student.awk' ${2:+| LC_ALL=C $2}"
}

# With the options that follow, the program `mine` gets the verdict $1.
becomes() {
    judge mine "${@:2}"
    first_verdict_is "$1"
}
