#!/usr/bin/env bats
# Usual mistakes that are made on any problem, and the cause that each is given.
# shellcheck disable=SC2016,SC2028,SC2154 # the quoted text is source code; `try` sets $out
load helpers

# The file $1, with the lines that follow $4, gets the verdict $3 on the problem $2; and the cause $4.
is_told() {
    printf '%s\n' "${@:5}" >"$1"
    try "$JUDGE" -s "$1" -c "${CASE:-sample}" ${TIME:+-t "$TIME"} "$2"
    same "${out%% *}" "$3" && says "why: $4"
}

@test "C: a missing &, a broken format, curly quotes, and no main" {
    is_sweep
    is_told mine.c luogu1096 RE 'scanf is given a value' '#include <stdio.h>' \
        'int main(void) { int n = 0; scanf("%d", n); printf("%d\n", n); }'
    is_told mine.c luogu1096 WA 'a printf or scanf format does not match' '#include <stdio.h>' \
        'int main(void) { int n; scanf("%d", &n); printf("d%\n", 3 * n); }'
    is_told mine.c luogu1096 CE 'the code has the curly' '#include <stdio.h>' 'int main(void) { puts(“6”); }'
    is_told mine.cpp textbook CE 'there is no main' 'void h(int n) { cout << n; }'
}

@test "a recursion with no table" {
    is_sweep
    CASE=n64 TIME=0.1 is_told mine.c hdu1207 TLE 'the program is too slow, and it does not store' '#include <stdio.h>' \
        'double f(int n) { double least = 1e18, d = 1; if (!n) return 0; for (int k = 1; k <= n; k++, d += d + 1) {' \
        'double m = 2 * f(n - k) + d; if (m < least) least = m; } return least; }' \
        'int main(void) { for (int n; scanf("%d", &n) == 1;) printf("%.0f\n", f(n)); }'
}

@test "Java: a Scanner for each read, += on a String, and a main that is not static" {
    is_sweep
    need javac
    start='import java.util.*; class Main {'
    is_told Main.java hdu1996 RE 'the program creates a new Scanner' "$start public static void main(String[] a) {" \
        'for (int t = new Scanner(System.in).nextInt(); t > 0; t--) System.out.println(new Scanner(System.in).nextInt()); } }'
    CASE=top TIME=0.5 is_told Main.java boj11729 TLE 'the program had printed almost nothing' "$start static String s = \"\";" \
        'static void h(int n, int a, int b) { if (n == 0) return; h(n - 1, a, 6 - a - b); s += a + " " + b + "\n"; h(n - 1, 6 - a - b, b); }' \
        'public static void main(String[] a) { int n = new Scanner(System.in).nextInt(); h(n, 1, 3); System.out.println((1 << n) - 1); System.out.print(s); } }'
    echo 'class Main { void main() { } }' >Main.java
    if java Main.java 2>/dev/null; then skip 'this Java takes such a main'; fi
    is_told Main.java luogu1096 RE 'the program needs a newer version' 'class Main { void main() { System.out.println(6); } }'
}

@test "Python from a notebook, and a module with a syntax error" {
    need python3
    is_told mine.py luogu1096 RE 'get_ipython exists only in a Jupyter notebook' "get_ipython().run_line_magic('time', '')"
    need node
    printf '%s\n' "import fs from 'fs';" 'console.log(6;' >mine.js
    try "$JUDGE" -s mine.js luogu1096
    verdict_is CE
}

@test "C++23 under an older compiler names CXX" {
    need c++
    if echo '#include <print>' | c++ -std=c++2b -x c++ -fsyntax-only - 2>/dev/null; then skip 'this compiler has it'; fi
    is_told mine.cpp luogu1096 CE 'the program needs a newer version' '#include <print>' 'int main() { std::println("6"); }'
    says CXX
}

@test "a teacher's answer that ends with an empty line is named; b.in1 pairs with b.ou1" {
    mkdir cases
    echo 1 >cases/b.in1
    printf '1\n\n' >cases/b.ou1
    script mine 'echo 1'
    try "$JUDGE" -s mine -d cases
    verdict_is PE
    says 'why: the expected output ends with an empty line'
}

@test "a loop that ends on the wrong peg is told nothing about calls" {
    printf '%s\n' '#include <stdio.h>' 'int main(void) { int n; scanf("%d", &n); printf("%d\n", (1 << n) - 1);' \
        'for (int m = 1; m < 1 << n; m++) printf("%d %d\n", (m & m - 1) % 3 + 1, ((m | m - 1) + 1) % 3 + 1); }' >mine.c
    try "$JUDGE" -s mine.c cses2165
    says 'ends on the wrong peg'
    never_says call
}

@test "--stress finds a write past an array that the stored cases let pass" {
    echo 'int main(void) { return 0; }' | $CC -fsanitize=address -x c - -o clean 2>/dev/null && ./clean || skip 'there are no sanitizers'
    "$CUT" hdu1207 | sed 's/static int f.TABLE_DISKS + 1./static int f[TABLE_DISKS]/' >mine.c
    try "$JUDGE" -s mine.c --stress 5 hdu1207
    exits 1
    says 'crashes at mine.c:'
}

@test "--find takes Chinese words for a variant, and a contest's address; a file as a name suggests -s" {
    for row in 四柱汉诺塔@hdu1207 四塔@acwing96 adjacent@hdu2064 https://codeforces.com/contest/392/problem/B@cf392b; do
        try "$JUDGE" --find "${row%@*}"
        says "${row#*@} "
    done
    touch mine.c
    try "$JUDGE" mine.c textbook
    stops 2 '-s mine.c'
}
