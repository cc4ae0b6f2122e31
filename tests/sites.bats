#!/usr/bin/env bats
# Each problem is judged as its site does it.
# shellcheck disable=SC2016,SC2028 # the quoted text is source code
load helpers

# The output $2, on the sample of the problem $1, gets the verdict $3.
gets() {
    script mine "printf '%b' '$2'"
    try "$JUDGE" -s mine -c sample "$1" "${@:4}"
    verdict_is "$3"
}

# A solution to hdu2064 with the type $1 and the format $2.
row_solution() {
    echo "#include <stdio.h>
        int main() { int n; while (scanf(\"%d\", &n) != EOF) { /* a long way */
            $1 s = 0; while (n--) s = 3 * s + 2; printf(\"$2\\n\", s); } return 0; }" >mine.c
}

@test "each site forgives its own white space, and no other" {
    is_sweep
    for output in '2 3' '2 3 \n' '2 3\n\n' '2 3 \r\n \n'; do gets boj23250 "$output" AC; done
    for output in '2  3\n' ' 2 3\n' '\n2 3\n' '2\n3\n' '2 3\t\n'; do gets boj23250 "$output" PE; done
    gets boj23250 '23\n' WA
    gets luogu1096 '6 ' AC
    gets luogu1096 '6\n\n' PE
    gets timus1054 3 AC
    gets timus1054 '3 \n' PE
    gets thathanoi '\n\t4' AC
    gets hdu2064 '2 \n26\n531440\n' PE
    gets hdu2064 '2\n26\n531440' PE
    gets cf392b 19 AC
    gets poj3572 '7 \n\n' AC
    gets poj3572 '7\t\n' PE
    add_case sample '' '1\n2\n'
    for row in 'tioj:1\t \n2:AC' 'hydro:1\t\n2\n\n:AC' 'hydro:1\n\n2\n:PE' 'hustoj:1 \n2\t\n\n:AC' 'hustoj:1\t\n2\n:PE' \
        'zerojudge:1\n2:AC' 'hdu:1\n2:PE'; do
        IFS=: read -r site output verdict <<<"$row"
        gets count "$output" "$verdict" -d cases --site "$site"
        never_says unconfirmed
    done
    says '--site hdu'
    try "$JUDGE" -s mine -d cases --site nowhere
    stops 2 ' hustoj hydro '
}

@test "what is not forgiven is what PE names" {
    gets boj11729 '7 \n1 3\n1  2\n3 2\n1 3\n2 1\n2 3\n1 3\n' PE
    says 'line 3: an extra space'
}

@test "one note a run, also for hashed answers; --strict is byte for byte" {
    script mine "'$SOLVER' boj11729 | sed 's/\$/ /'"
    try "$JUDGE" -s mine boj11729
    exits 0
    same "$(grep '^note' out)" 'note: Baekjoon ignores this difference from the expected output, but a stricter site would not: line 1: a trailing space'
    gets boj23250 '2 3' PE --strict
    gets boj23250 '2 3\r\n' PE --strict
    gets boj23250 '2 3\n' AC --strict
    script mine "'$SOLVER' cses2165 | sed 's/\$/"$'\r'"/'"
    try "$JUDGE" -s mine --strict -c top cses2165
    verdict_is PE
}

@test "solver.c is judged byte for byte" {
    add_case 1 '3 6\n' '2 3 \n'
    try "$JUDGE" -d cases boj23250
    verdict_is PE
}

@test "an alias has its own site, and keeps it in the repeat command" {
    script mine 'echo NO'
    try "$JUDGE" -s mine -c sample2 thathanoi
    verdict_is AC
    try "$JUDGE" -s mine -c sample2 BOJ-15075
    verdict_is WA
    says '-c sample2 BOJ-15075'
    gets boj1155 '7\n\n' AC
    gets luogu4285 '7 \n' AC
    gets poj3572 '7' PE
}

@test "every problem and alias names a site, and a folder that names none is strict" {
    for name in $(problem_names); do grep -q '^site=' "$ROOT/problems/$name/settings"; done
    same "$("$SOLVER" --list | sed -n 's/.*; also //p' | tr -d , | xargs -n 1 | sort)" \
        "$(cat "$ROOT"/problems/*/settings | sed -n 's/^\[\(.*\)\]/\1/p' | sort)"
    copy_project "$PWD/copy"
    echo time_ms=1000 >copy/problems/boj23250/settings
    JUDGE=copy/judge.sh gets boj23250 '2 3' PE
    echo site=nowhere >copy/problems/boj23250/settings
    try copy/judge.sh boj23250
    stops 2 "no site 'nowhere'"
}

@test "on HDU, __int64 and %I64d work, and a plain long has 32 bits" {
    is_sweep
    for row in '__int64:%I64d' 'unsigned __int64:%I64u' 'long long int:%lld' 'long double:%.0Lf'; do
        row_solution "${row%:*}" "${row#*:}"
        try "$JUDGE" -s mine.c -c sample hdu2064
        verdict_is AC
        never_says note
    done
    row_solution __int64 %I64d
    try "$JUDGE" -s mine.c -c top hdu2064
    verdict_is AC
    try "$JUDGE" -s mine.c boj1607
    verdict_is CE
    for row in long:%ld 'unsigned long int:%lu' 'long long:%ld'; do
        row_solution "${row%:*}" "${row#*:}"
        try "$JUDGE" -s mine.c -c sample hdu2064
        verdict_is AC
        try "$JUDGE" -s mine.c -c top hdu2064
        verdict_is WA
    done
    says 'on HDU the type long has only 32 bits'
    row_solution '_Static_assert(sizeof(long) == __SIZEOF_LONG__, ""); long' %ld
    try "$JUDGE" -s mine.c -c sample hdu2064
    says 'compiled here only with a 64-bit long'
}

@test "ONLINE_JUDGE is defined unless the site is known not to" {
    printf '%s\n' '#ifndef ONLINE_JUDGE' '#error not there' '#endif' 'int main(void) { return 0; }' >mine.c
    for row in boj11729:WA acwing96:WA cses2165:CE thathanoi:CE boj15075:WA; do
        try "$JUDGE" -s mine.c -c sample "${row%:*}"
        verdict_is "${row#*:}"
    done
}

@test "C99 on UVa passes, with a note that its C is older" {
    add_case 1 '' '7\n'
    echo '#include <stdio.h>
        int main(void) { for (int i = 7; i < 8; i++) printf("%d\n", i); }' >mine.c
    try "$JUDGE" -s mine.c -d cases uva254
    verdict_is AC
    says "but not with -std=c90, which UVa uses"
}

@test "a rule that is not confirmed is told as that" {
    script mine "'$SOLVER' zerojudgea227 | grep ."
    try "$JUDGE" -s mine -c sample zerojudgea227
    verdict_is AC
    says 'ZeroJudge probably ignores this difference from the expected output (unconfirmed)'
}

@test "on HDU, _WIN32 is defined, and LONG_MAX and 0x1L have 32 bits" {
    add_case 1 '' '1 2147483647 4\n'
    printf '%s\n' '#include <limits.h>' '#include <stdio.h>' '#if defined(_WIN32) && !defined(__linux__)' '#include <windows.h>' \
        'int main(void) { printf("1 %ld %d\n", LONG_MAX, (int)sizeof 0x1L); }' '#endif' >mine.c
    try "$JUDGE" -s mine.c -d cases --site hdu
    verdict_is AC
}

@test "Luogu's compiler refuses an undeclared function, and it gives no extra time" {
    is_sweep
    add_case 1 '' '8\n'
    printf '#include <stdio.h>\nint main(void) { printf("%%.0f\\n", pow(2, 3)); }\n' >mine.c
    try "$JUDGE" -s mine.c -d cases --site luogu
    verdict_is CE
    try "$JUDGE" -s mine.c -d cases --site cses
    verdict_is AC
    need python3
    printf 'import time\nwhile time.process_time() < 1.15: pass\nprint(8)\n' >mine.py
    try "$JUDGE" -s mine.py -d cases --site luogu
    verdict_is TLE
    try "$JUDGE" -s mine.py -d cases --site cses
    verdict_is AC
    says 'passes only because this judge gives its language extra time'
}

@test "a closed site is told as that, by make submit and on its pages" {
    copy_project "$PWD/copy"
    try make -s -C copy submit P=boj1155
    says 'Baekjoon has not judged submissions since 2026'
    keys=$(awk -F ' [|] ' '$9 ~ /^20/ { printf "%s|", $1 }' "$ROOT/tools/judge/settings/sites.txt")
    same "$(grep -lE "^site=(${keys%|})$" "$ROOT"/problems/*/settings | sed 's/settings$//')" \
        "$(grep -l '^- Closed: ' "$ROOT"/problems/*/README.md | sed 's/README.md$//')"
}

@test "Codeforces compiles on Windows, and it and CSES forgive a missing newline" {
    gets cses2165 '3\n1 2\n1 3\n2 3' AC
    "$CUT" cf392b | sed 's/uint64_t/TYPE/g; s/"%" PRIu64 "/"FORMAT/; /inttypes/d' >frame
    sed 's/TYPE/__int64/g; s/FORMAT/%I64d/' frame >mine.c
    try "$JUDGE" -s mine.c cf392b
    exits 0
    sed 's/TYPE/long/g; s/FORMAT/%ld/' frame >mine.c
    try "$JUDGE" -s mine.c cf392b
    says 'WA   cf392b/'
}

@test "a time that is only our guess fails nobody who comes near it" {
    is_sweep
    copy_project "$PWD/copy"
    for name in bailian4147 ybt1205; do
        sed 's/^time_ms=.*/time_ms=100/' "$ROOT/problems/$name/settings" >copy/problems/$name/settings
        printf '#include <time.h>\n' | cat - <("$CUT" $name) |
            sed 's/^int main(void) {/& while (clock() < CLOCKS_PER_SEC \/ 6) {}/' >$name.c
    done
    try copy/judge.sh -s bailian4147.c -c sample bailian4147
    verdict_is AC
    says 'That is not TLE here'
    try copy/judge.sh -s ybt1205.c -c sample ybt1205
    verdict_is TLE
}

@test "HUSTOJ gives Java two seconds more" {
    is_sweep
    need javac
    echo 'class Main { public static void main(String[] a) { for (;;); } }' >Main.java
    try "$JUDGE" -s Main.java --site hustoj -c sample luogu1096
    says "the limits for Java are 3000 ms"
    says "the site's rule"
}

@test "a program may read ./dev/stdin on Baekjoon, also in the sandbox; elsewhere it is told why not" {
    need node
    mkdir class
    add_case 1 '3\n' '7\n'
    for path in ./dev/stdin dev/stdin; do
        echo "console.log(2 ** Number(require('fs').readFileSync('$path')) - 1)" >class/mine.js
        try "$JUDGE" -s class/mine.js -d cases --site baekjoon
        verdict_is AC
        try "$JUDGE" -s class -d cases --site baekjoon
        exits 0
        try "$JUDGE" -s class/mine.js -d cases --site luogu
        verdict_is RE
        says 'why: the program opens dev/stdin with no'
    done
}
