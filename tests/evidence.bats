#!/usr/bin/env bats
# The one case that fails; and evidence that several mistakes show, each tried on two of them.
# shellcheck disable=SC2016,SC2028,SC2154 # the quoted text is source code; `try` sets $out
load helpers

# Judges the cut of the problem $1 after the sed edit $2. Further arguments go to the judge.
judge_edit() {
    "$CUT" "$1" >right.c
    sed "$2" right.c >mine.c
    if cmp -s right.c mine.c; then fail 'the edit changes nothing'; fi
    try "$JUDGE" -s mine.c "$1" "${@:3}"
    exits 1
}

# Judges the file $1, of the lines that follow $2, on the sample of the problem $2.
judge_lines() {
    printf '%s\n' "${@:3}" >"$1"
    try "$JUDGE" -s "$1" -c sample "$2"
    exits 1
}

# Judges the solver's output for the problem $1, passed through the command $2.
judge_filter() {
    script mine "'$SOLVER' $1 | $2"
    try "$JUDGE" -s mine "$1" "${@:3}"
    exits 1
}

@test "of many cases, the one with the wrong answer is shown, however the cases are framed" {
    for row in 'uva10254@@@21' 'four@@0@21' 'hdu1996@30@@22'; do
        IFS=@ read -r name before after line <<<"$row"
        add_case 1 "${before:+$before\n}$(printf '%s\\n' {1..30})${after:+$after\n}" ''
        "$SOLVER" "$name" <cases/1.in >cases/1.out
        judge_filter "$name" "sed 's/^$(sed -n 21p cases/1.out)\$/7/'" -d cases
        says "at line $line of the input:"$'\n       21\n'
        never_says 'earlier test case'
    done
}

@test "a case that passes alone shows that something is kept" {
    judge_lines mine.c hdu2064 '#include <stdio.h>' \
        'int main(void) { long long s = 0; for (int n; scanf("%d", &n) == 1; printf("%lld\n", s)) while (n--) s = 3 * s + 2; }'
    says 'why: this test case passes when it is run alone'
    judge_edit steps 's/moves_made = 0;//' -c numbering-restarts
    says 'why: this test case passes when it is run alone'
    judge_edit boj9942 's/++test/test + 1/' -c sample
    never_says 'earlier test case'
    judge_filter hdu2064 'sed 2d' -c sample
    never_says 'earlier test case'
}

@test "acwing96: the line's n is named, and so is reading an input that is not there" {
    judge_filter acwing96 'sed 7s/.*/27/'
    says 'that line is the answer for n = 7'
    judge_lines mine.c acwing96 '#include <stdio.h>' 'int main(void) { int n = 0; scanf("%d", &n); printf("%d\n", n); }'
    says 'why: this problem has no input'
    need python3
    judge_lines mine.py acwing96 'print(int(input()))'
    says 'why: this problem has no input'
}

@test "a table that still has its filling gets no order, since two mistakes show it" {
    for edit in 'f[0] = f[n] = 0x3f3f3f3f;/; s/k < n/k <= n' 'f[n] = 0x3f3f3f3f;'; do
        judge_edit acwing96 "s/f.n. = d.n.;/$edit/"
        says 'trap: '
        says 0x3f3f3f3f
        never_says 'Set f[0]'
    done
}

@test "other lines round the right answers are named, and not a loop or a warning" {
    is_sweep
    judge_edit boj1914 's/disks <= 20/disks <= 100/' -c n21
    says 'why: all the expected lines are there, in order'
    never_says loop
    need c++
    judge_lines mine.cpp hdu2064 '#include <cstdio>' \
        'main() { for (int n; scanf("%d", &n) == 1;) { long long s = 0; printf("n=%d\n", n); while (n--) s = 3 * s + 2; printf("%lld\n", s); } }'
    says 'extra lines too. The first is "n=1"'
    never_says warns
}

@test "big numbers: zeros that are missing inside, and a carry that is lost" {
    add_case 1 '100\n' '1267650600228229401496703205375\n'
    for filter in 'sed s/600/6/' 'sed s/0//'; do
        judge_filter luogu1760 "$filter" -d cases
        says 'zeros are missing inside'
    done
    judge_filter luogu1760 'cut -c 4-' -d cases
    says 'the last 28 digits are right'
    judge_filter luogu1760 'sed s/703/702/' -d cases
    says 'the last 6 digits are right'
}

@test "an overflow among words, a negative answer, and a number in the input that is too large" {
    is_sweep
    judge_filter four-path 'sed "s/18433/-9223372036854775807/; s/^10 .*/64 /"' -c n64
    says 'why: overflow'
    add_case 1 '5\n' 'moves=12345\n'
    script mine 'echo moves=-77777'
    try "$JUDGE" -s mine -d cases
    says 'why: the program prints the negative number -77777'
    judge_edit uva254 's/if (scanf("%49s", digits) != 1) return;/unsigned long long m; scanf("%llu", \&m); sprintf(digits, "%llu", m);/'
    says 'which does not fit in 64 bits'
}

@test "the compiler's message with the site's row: pow, a private header, and C90's main" {
    is_sweep
    judge_lines mine.c uva10254 '#include <stdio.h>' "int main(void) { printf(\"$(awk '{ printf "%s\\n", $0 }' "$ROOT/testdata/uva10254/sample.out")\"); }"
    says 'UVa compiles C as C90'
    need c++
    judge_lines mine.cpp hdu2064 '#include <cstdio>' 'int main() { printf("%f", pow(3, 2)); }'
    says 'why: pow is used without its header'
    judge_lines mine.cpp cses2165 '#ifndef ONLINE_JUDGE' '#include "debug.h"' '#endif' 'int main() { }'
    says 'CSES does not define ONLINE_JUDGE'
}

@test "the answer to a neighbouring problem is named as that" {
    script mine "exec '$SOLVER' four-path-compat"
    try "$JUDGE" -s mine -c sample four-path
    says 'problems/four-path-compat/README.md'
}

@test "past-a-double fails pow, also where the 1 is taken from the double" {
    for value in '(long long)pow(3, n) - 1' '(long long)(pow(3, n) - 1)'; do
        printf '%s\n' '#include <math.h>' '#include <stdio.h>' \
            "int main(void) { for (int n; scanf(\"%d\", &n) == 1;) printf(\"%lld\\n\", $value); }" >mine.c
        try "$JUDGE" -s mine.c -c past-a-double hdu2064
        verdict_is WA
    done
}
