#!/usr/bin/env bats
# Each `why:` line, earned by a wrong program as a student writes it; and silence where none is due.
# shellcheck disable=SC2016,SC2028,SC2154 # the quoted text is source code
load helpers

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    export LC_ALL=C
}

# Judges C whose main has the body $2, on the problem $1. Any further arguments go to the judge.
judge_c() {
    printf '%s\n' '#include <math.h>' '#include <stdio.h>' "${ABOVE:-}" 'int main(void) { int n;' "$2" 'return 0; }' >mine.c
    try "$JUDGE" -s mine.c "$1" "${@:3}"
}

# The recursion, with the line $2, called as $3.
judge_hanoi() {
    ABOVE="void h(int n, int a, int b, int c) { if (!n) return; h(n - 1, a, c, b); $2; h(n - 1, ${SECOND:-b, a, c}); }" \
        judge_c "$1" "scanf(\"%d\", &n); $3;" "${@:4}"
}

# A loop over the input of hdu2064 with the type $1, which then does $2.
row() { echo "while (scanf(\"%d\", &n) == 1) { $1 s = 0; while (n--) s = 3 * s + 2; $2; }"; }

# The report has one `why:` line, which holds $1.
because() { exits 1 && same "$(grep -c '^ *why:' out)" 1 && { grep '^ *why:' out | grep -qF -- "$1" || fail "not because of '$1'"; }; }
no_why() { exits 1 && never_says 'why:'; }

@test "why: overflow, with the width and the type that is enough" {
    judge_c hdu2064 "$(row unsigned 'printf("%d\n", s)')"
    because 'does not fit in 32 bits. Use a 64-bit type'
    judge_c hdu2064 "$(row unsigned 'printf("%u\n", s)')" -c top
    because '32 bits'
    judge_c luogu1096 'unsigned long long s = 0; scanf("%d", &n); while (n--) s = 2 * s + 2; printf("%llu\n", s);'
    because '64 bits, and this problem needs more than 64'
    try "$JUDGE" -s "$ROOT/docs/mistakes/overflow.c" hdu1207
    because 'exceeded 64 bits and became negative'
    never_says 'long long'
    judge_c boj1914 'scanf("%d", &n); printf("%d\n", (1 << n) - 1);' -c n54
    because 'does not fit in 32 bits, and this problem needs more than 64'
    add_case 1 '64\n' '7\n18446744073709551615\n'
    judge_c hdu2064 'scanf("%d", &n); printf("7\n%lld\n", -1LL);' -d cases
    because 'Use unsigned long long'
    for number in -7 -1 0 -1234567890; do
        judge_c hdu1995 "scanf(\"%d\", &n); puts(\"$number\");" -d cases
        no_why
    done
}

@test "why: floating point" {
    try "$JUDGE" -s "$ROOT/docs/mistakes/pow.c" -c n54 count
    because 'a double keeps only 53 bits'
    judge_c hdu2064 'while (scanf("%d", &n) == 1) printf("%lld\n", (long long)pow(3, n) - 1);'
    because 'probably from pow'
    judge_hanoi boj11729 'printf("%d %d\n", a, c)' 'printf("%g\n", pow(2, n) - 1); h(n, 1, 2, 3)'
    because '"1.04858e+06" is printed as a floating-point number'
}

@test "why: one too many or too few, also where a double would give the same" {
    judge_c count 'while (scanf("%d", &n) == 1 && n) printf("%.0f\n", pow(2, n));' -c n31
    because 'too large by 1'
    judge_c hdu1995 'int k; scanf("%d", &k); while (scanf("%d %d", &n, &k) == 2) printf("%lld\n", (1LL << (n - k)) - 1);'
    because 'too small by 1'
}

@test "why: the modulus itself, no remainder, or leading zeros" {
    "$CUT" boj1607 | sed 's/ + 1) % modulus;/) % modulus + 1;/' >mine.c
    try "$JUDGE" -s mine.c boj1607
    because 'the modulus 9901 itself'
    script mine "'$SOLVER' four"
    try "$JUDGE" -s mine luogu1573 -c past-the-modulus
    because 'not reduced modulo 1000007'
    "$CUT" poj3601 | sed 's/twice) % modulus/twice)/' >mine.c
    try "$JUDGE" -s mine.c -c reduce-one-size poj3601
    because 'not reduced modulo 7'
    script mine "'$SOLVER' nyoj88 | awk '{ printf \"%06d\\n\", \$1 }'"
    try "$JUDGE" -s mine nyoj88
    because 'leading zeros'
}

@test "why: the loop over the cases" {
    is_sweep
    judge_c hdu2064 "$(row 'long long' 'printf("%lld\n", s); break')"
    because 'only the first test case'
    judge_c beecrowd2251 'scanf("%d", &n); printf("Teste 1\n%d\n\n", (1 << n) - 1);'
    because 'only the first test case'
    judge_c beecrowd2251 'for (int k = 1; scanf("%d", &n) == 1; k++) printf("Teste %d\n%d\n\n", k, (1 << n) - 1);'
    because 'also prints an answer for the final 0'
    judge_c hdu2064 'while (!feof(stdin)) { scanf("%d", &n); printf("%.0f\n", pow(3, n) - 1); }' -c sample
    because 'printed twice'
    try "$JUDGE" -s "$ROOT/docs/mistakes/endless.c" -c sample hdu2064
    because 'does not stop at the end of the input'
}

@test "why: a prompt, once or before every case" {
    judge_hanoi cses2165 'printf("%d %d\n", a, c)' 'printf("请输入 n: %d\n", (1 << n) - 1); h(n, 1, 2, 3)'
    because 'follows a prompt or other text, "请输入 n:"'
    judge_c hdu2064 "printf(\"n? \"); $(row 'long long' 'printf("%lld\nn? ", s)')"
    because '"n?"'
}

@test "why: a file in place of stdout, or another exit status" {
    judge_c hdu2064 "freopen(\"hanoi.out\", \"w\", stdout); $(row 'long long' 'printf("%lld\n", s)')"
    because 'it wrote the file "hanoi.out"'
    judge_c hdu2064 "$(row 'long long' 'printf("%lld\n", s)') return 1;"
    because 'End main with return 0'
}

@test "why: a listing that replays" {
    judge_hanoi cses2165 'printf("%d %d\n", a, c)' 'h(n, 1, 2, 3)'
    because 'the line with their count is missing'
    says $'expected "1"\n       got      "1 3"'
    judge_hanoi ytu2021 'printf("Move disk %d from %c to %c\n", n, a, c)' "h(n, 'A', 'B', 'C'); puts(\"Done\")"
    because 'extra lines too'
    judge_hanoi ytu2021 'printf("move %d: %d --> %d\n", n, a, c)' 'h(n, 1, 2, 3)'
    because 'their format is wrong. The first one should be "Move disk 1 from A to '
    judge_hanoi cses2165 'printf("%d %d\n", a, c)' 'printf("%d\n", (1 << n) - 1); h(n, 1, 3, 2)'
    because 'wrong peg: on 2, not on 3'
    judge_hanoi ybt1205 'printf("%c->%d->%c\n", a, n, c)' 'char a, b, c; scanf(" %c %c %c", &a, &b, &c); h(n, a, b, c)' -c other-names
    because 'wrong peg: on t, not on n'
    SECOND='a, b, c' judge_hanoi cses2165 'printf("%d %d\n", a, c)' 'printf("%d\n", (1 << n) - 1); h(n, 1, 2, 3)' -c n3
    because 'the second recursive call has its pegs in the wrong order'
    judge_hanoi eolymp2170 'printf("%d %d %d\n", n, a, c)' 'h(n, 1, 2, 3)'
    no_why
    says 'move 1 is illegal: the rules allow no move from peg 1 to peg 3'
    SECOND='a, b, c' judge_hanoi textbook 'printf("%d to %d\n", a, c)' 'h(n, 1, 2, 3)'
    because 'the second recursive call'
}

@test "why: a flush on every line, but not a slow loop" {
    is_sweep
    judge_hanoi boj11729 'printf("%d %d\n", a, c); fflush(stdout)' 'printf("%d\n", (1 << n) - 1); h(n, 1, 2, 3)' -c top -t 0.2
    because 'flushed after every line'
    try "$JUDGE" -s "$ROOT/tests/programs/spin.c" -t 0.1 -c top boj11729
    no_why
}

@test "why: a crash, with its file and line" {
    echo 'int main(void) { return 0; }' | $CC -fsanitize=address,undefined -x c - -o clean 2>/dev/null || skip 'there are no sanitizers'
    judge_c hdu2064 'int a[10]; scanf("%d", &n); a[n * 100000000] = 1; printf("%d", a[n]);'
    because 'mine.c:5: an array index is out of bounds'
    judge_c boj1607 'scanf("%d", &n); int *volatile p = 0;
        printf("%d", *p);' -c sample
    because 'mine.c:6: '
}

@test "why: silence for what is merely wrong" {
    for row in hdu2064:42 boj1607:0 boj1607:2 timus1054:-1 'boj23250:1 2' 'cses2165:no idea' count:; do
        script mine "printf '%b\\n' '${row#*:}'"
        try "$JUDGE" -s mine "${row%%:*}"
        no_why
    done
    judge_c hdu2064 "$(row 'long long' 'printf("%lld\n", s + 7)')"
    no_why
}

@test "why: in Chinese under a Chinese locale, from the same table" {
    LC_ALL='' LC_MESSAGES='' LANG=zh_CN.UTF-8 judge_c hdu2064 "$(row unsigned 'printf("%d\n", s)')"
    because '溢出：数值超出了 32 位整数的范围'
}

@test "the report offers --stress if some pass" {
    "$CUT" boj23250 | sed 's/step = read_number()/step = (double)read_number()/' >mine.c
    try "$JUDGE" -s mine.c boj23250
    same "$(tail -n 2 out | head -n 1)" "to find the smallest input that fails, run: $JUDGE -s mine.c --stress 200 boj23250"
    try "$JUDGE" -s mine.c -c past-a-double boj23250
    verdict_is WA
    never_says --stress
}

@test "why: what beginners meet first, in C" {
    is_sweep
    judge_c hdu2064 "freopen(\"input.txt\", \"r\", stdin); $(row 'long long' 'printf("%lld\n", s)')"
    because 'names the file "input.txt"'
    judge_c hdu2064 'puts("2");'
    because 'never reads its input'
    judge_hanoi ybt1205 'printf("%c->%d->%c\n", a, n, c)' "h(n, 'A', 'C', 'B')" -c other-names
    because 'do not have the names that the input gives'
    ABOVE='void h(int n, int a, int b, int c) { if (n) h(n - 1, a, c, b), printf("%c->%d->%c\n", a, n, c), h(n - 1, b, a, c); }' \
        judge_c ybt1205 'char a, b, c; scanf("%d%c%c%c", &n, &a, &b, &c); h(n, a, c, b);' -c other-names
    because '%c reads a space'
    for row in 'n = 1；@character ； instead of the ASCII character ;' 'puts（"x");@character （ instead of the ASCII character (' 'scanf_s("%d", &n);@exist only on Windows' \
        $'\n#include <conio.h>\n@exist only on Windows'; do
        judge_c boj1607 "${row%@*}"
        because "${row#*@}"
    done
    judge_c boj1607 'puts("好；") // 对，（是）'
    no_why
    echo 'int puts(const char *), getchar(void); void main() { getchar(); puts("1"); }' >mine.c
    try "$JUDGE" -s mine.c -c n1 count
    exits 0 || because 'main is declared void'
    "$CUT" steps | iconv -f UTF-8 -t GBK >mine.c
    try "$JUDGE" -s mine.c steps
    because 'it is encoded in GBK'
}

@test "where no cause fits, the compiler's first serious warning is shown, once" {
    judge_c hdu2064 'while (scanf("%d", &n) == 1) printf("%d\n", n++ * n++ + 50);'
    no_why
    same "$(grep -c 'the compiler warns: mine.c:5:' out)" 1
    judge_c hdu2064 'int unused; while (scanf("%d", &n) == 1) printf("%d\n", n + 50);'
    no_why
    never_says warns
}

@test "why: advice is for the program's own language" {
    is_sweep
    need python3
    for row in 'while True: print(3**int(input())-1)@reads past the end of the input. Loop with: for line' 'print 3@written for Python 2' \
        'print(raw_input())@written for Python 2' 'f = lambda n: f(n - 1); f(int(input()))@needs a base case' 'print（1)@full-width character' \
        $'print(1,\xC2\xA02)@no-break space' \
        'print(open("input.txt").read())@names the file' $'import sys, math\nfor n in sys.stdin: print(int(math.pow(3, int(n))) - 1)@instead of math.pow' \
        $'import sys\nfor n in sys.stdin: print(3**int(n)-1)\nwhile True: print(0)@does not stop at the end'; do
        echo "${row%@*}" >mine.py
        try "$JUDGE" -s mine.py hdu2064
        because "${row#*@}"
        never_says scanf
        never_says 'return 0'
    done
    printf 'import sys\nfor n in sys.stdin: print(-(2**63) + 1)\n' >mine.py
    try "$JUDGE" -s mine.py hdu1207
    no_why
    need node
    echo 'for (const n of require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n")) console.log(3n ** BigInt(n) - 1n)' >mine.js
    try "$JUDGE" -s mine.js hdu2064
    because 'adds the letter n after a BigInt'
}

@test "no trap is told without its own wrong answers" {
    script mine 'echo "answer: 64"'
    for name in hdu1207 timus1054; do
        try "$JUDGE" -s mine $name
        no_why
        never_says trap:
    done
    "$CUT" luogu1573 | sed s/1000007/1000000007/ >mine.c
    LC_ALL='' LC_MESSAGES=zh_CN try "$JUDGE" -s mine.c luogu1573
    says 'trap: 模数是 1000007'
}

@test "over the mutants of cuts, whose edits are known, no why: or trap: is false" {
    is_sweep
    try "$ROOT/tests/causes.sh" hdu2064 beecrowd2251
    exits 0
    says ' causes, 0 false'
}

@test "why: half the answer is no overflow, though it is the largest int" {
    "$CUT" luogu1096 | sed 's/big_scale(&moves, 2, 0)//' >half.c
    try "$JUDGE" -s half.c luogu1096
    says 'got      "2147483647"'
    never_says overflow
}

@test "why: %I64d on a site that runs Linux, but not where it is only in the source" {
    judge_c luogu1096 'scanf("%d", &n); printf("%I64d\n", (2LL << n) - 2);' -c sample
    because 'Use %lld'
    judge_c luogu1096 'scanf("%d", &n); printf(" %lld\n", (2LL << n) - 2); /* not %I64d */' -c sample
    no_why
    judge_c hdu2064 "$(row 'long long' 'printf("%I64d\n", s)')"
    exits 0
}

@test "why: the count after the moves, also from two buffers" {
    judge_hanoi cses2165 'printf("%d %d\n", a, c)' 'h(n, 1, 2, 3); printf("%d\n", (1 << n) - 1)'
    because 'The count must come first'
    judge_hanoi cses2165 'printf("%d %d\n", c, a)' 'puts("1"); h(n, 1, 2, 3)' -c n1
    exits 1
    never_says 'come first'
    is_sweep
    need c++
    for row in 'printf("%d\n", (1 << n) - 1)@std::cout << a << " " << c << "\n"' \
        'std::cout << (1 << n) - 1 << "\n"@printf("%d %d\n", a, c)'; do
        printf '%s\n' '#include <cstdio>' '#include <iostream>' \
            "void h(int n, int a, int b, int c) { if (n) h(n - 1, a, c, b), ${row#*@}, h(n - 1, b, a, c); }" \
            "int main() { int n; std::ios::sync_with_stdio(false); std::cin >> n; ${row%@*}; h(n, 1, 2, 3); }" >mine.cpp
        try "$JUDGE" -s mine.cpp -c top boj11729
        # Only some libraries give cout a buffer of its own.
        [[ $code == 0 && $(uname) != Linux ]] || because 'mixes printf and cout'
    done
}

@test "why: ^ for a power, but not where it is only in a comment" {
    for power in '2^n - 1' '(2 ^ n) - 1'; do
        judge_c count "while (scanf(\"%d\", &n) == 1 && n) printf(\"%d\\n\", $power);" -c sample
        because '^ is bitwise XOR'
    done
    judge_c hdu2064 'while (scanf("%d", &n) == 1) printf("%d\n", 3^n - 1);'
    because 'the source has 3^'
    judge_hanoi cses2165 'printf("%d %d\n", a, c)' 'printf("%d\n", 2^n - 1); h(n, 1, 2, 3)'
    because XOR
    judge_c count 'while (scanf("%d", &n) == 1 && n) printf("%d\n", 1 << n); /* 2^n - 1 */' -c n1
    exits 1
    never_says XOR
}

@test "why: the answer for three pegs, where the problem has four" {
    judge_c hdu1207 'while (scanf("%d", &n) == 1) printf("%llu\n", ~0ULL >> (64 - n));'
    because 'for three pegs'
    judge_c acwing96 'for (n = 1; n <= 12; n++) printf("%d\n", (1 << n) - 1);'
    because 'for n = 3 the program prints 2^n - 1'
    judge_c boj1607 'int s = 0; scanf("%d", &n); while (n--) s = (2 * s + 1) % 9901; printf("%d\n", s);' -c top
    because 'for three pegs'
    judge_hanoi four-moves 'printf("%c -> %c\n", a, c)' "h(n, 'A', 'B', 'D')" -c sample
    because 'moves on three pegs'
    judge_c hdu1207 'while (scanf("%d", &n) == 1) printf("%d\n", n < 4 ? 2 * n - 1 : 7);'
    no_why
}

@test "why: no base case, where the memory limit comes before the runtime's report; but not a large array" {
    is_sweep
    need javac
    for row in 'f(n)@needs a base case' 'new int[n * 18000000].length@'; do
        echo "class Main { static long f(int n) { return 3 * f(n - 1) + 2; }
            public static void main(String[] words) {
                int n = new java.util.Scanner(System.in).nextInt();
                System.out.println(${row%@*}); } }" >Main.java
        try "$JUDGE" -s Main.java -c sample hdu2064
        verdict_is MLE
        if [[ -n ${row#*@} ]]; then because "${row#*@}"; else no_why; fi
    done
    need node
    echo 'const f = n => 3 * f(n - 1) + 2; console.log(f(+require("fs").readFileSync(0, "utf8")[0]))' >mine.js
    try "$JUDGE" -s mine.js -c sample hdu2064
    because 'needs a base case'
}

@test "an input of up to 20 lines is shown whole, and of a longer one the start" {
    script mine 'read -r n; echo 0'
    add_case 1 "$(printf '%s\\n' {101..120})" '1\n'
    try "$JUDGE" -s mine -d cases
    same "$(grep -c '^ *1[012][0-9]$' out)" 20
    echo 121 >>cases/1.in
    try "$JUDGE" -s mine -d cases
    same "$(grep -c '^ *1[012][0-9]$' out)" 8
    says '21 lines in all'
}
