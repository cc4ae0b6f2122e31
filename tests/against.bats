#!/usr/bin/env bats
# --stress with the user's own brute force and generator.
# shellcheck disable=SC2016,SC2154 # the quoted text is for other programs; `try` sets $out
load helpers

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    script gen 'echo $(($1 * 7919 % 1000))'
    script brute 'read -r n; echo $((2 * n))'
    cp brute mine
}

own() { try "$JUDGE" -s "${MINE:-mine}" --against "${BRUTE:-brute}" --generator "${GEN:-gen}" "$@"; }

@test "a right program passes, and the generator gets each seed once" {
    script gen "echo \$1 | tee -a '$PWD/seeds'"
    own --stress 3 --seed 40
    ends_with '3 passed, 0 failed'
    never_says hardly
    same "$(sort -n seeds | xargs)" '40 41 42'
}

@test "the shortest failing input is kept, with its cause, and -d repeats it" {
    copy_project "$PWD/copy"
    script mine 'read -r n; echo $((2 * n + 1))'
    JUDGE=copy/judge.sh own --stress 5
    exits 1
    says 'why: the number is too large by 1'
    holds "$(cat copy/build/stress/own-mine/*.in) < 100"
    try copy/judge.sh -s mine -d copy/build/stress/own-mine
    verdict_is WA
}

@test "three sources in C are built, and the solution runs under the sanitizers" {
    is_sweep
    echo 'int main(void) { return 0; }' | $CC -fsanitize=address -x c - -o clean 2>/dev/null && ./clean || skip 'there are no sanitizers'
    copy_project "$PWD/copy"
    printf '%s\n' '#include <stdio.h>' 'int main(int c, char **v) { puts(v[c - 1]); }' >gen.c
    printf '%s\n' '#include <stdio.h>' 'int main(void) { int n; scanf("%d", &n); printf("%d\n", n); }' >brute.c
    printf '%s\n' '#include <stdio.h>' 'int a[3];' 'int main(void) { int n; scanf("%d", &n); a[n % 4] = n; printf("%d\n", n); }' >mine.c
    JUDGE=copy/judge.sh MINE=mine.c BRUTE=brute.c GEN=gen.c own --stress 5
    ends_with '2 passed, 1 failed'
    says 'crashes at mine.c:3'
    says '--against brute.c --generator gen.c'
}

@test "a brute force or a generator that fails is named, and is no verdict" {
    is_sweep
    copy_project "$PWD/copy"
    script crash 'kill -SEGV $$'
    script slow 'while :; do :; done'
    echo 'int main(void) { return x; }' >broken.c
    JUDGE=copy/judge.sh BRUTE=crash own --stress 2
    stops 2 'the brute force crash fails on the input saved as'
    printed
    same "$(cat copy/build/stress/own-mine.txt)" 919
    JUDGE=copy/judge.sh GEN=crash own --stress 2
    stops 2 'the generator crash fails with the seed 1'
    JUDGE=copy/judge.sh BRUTE=slow own --stress 2 -t 0.1
    stops 2 'the brute force slow is too slow'
    JUDGE=copy/judge.sh GEN=broken.c own --stress 2
    stops 2 'the generator broken.c does not compile'
}

@test "a generator or a brute force that crashes has its stderr shown" {
    copy_project "$PWD/copy"
    script crash 'echo "line 3: no such peg" >&2; exit 1'
    JUDGE=copy/judge.sh GEN=crash own --stress 2 --seed 5
    exits 2
    same "$(xargs <err)" 'judge: the generator crash fails with the seed 5: it ended with exit status 1 stderr: line 3: no such peg'
    JUDGE=copy/judge.sh BRUTE=crash own --stress 2
    exits 2
    printed
    complains 'the brute force crash fails'
    complains 'line 3: no such peg'
}

@test "rounds run side by side, but the first one that fails is reported, and nothing after it" {
    copy_project "$PWD/copy"
    script mine 'read -r n; ((n != 3)) || sleep 0.3; echo $((n == 3 || n == 4 ? 0 : 2 * n))'
    script brute 'read -r n; ((n < 5)) || exit 1; echo $((2 * n))'
    script gen 'echo $(($1 > 5 ? 1 : $1))'
    JUDGE=copy/judge.sh own --stress 9
    exits 1
    never_complains
    same "$(grep -E '^(AC|WA)' out | awk '{ print $1, $2 }' | xargs)" 'AC stress-1 AC stress-2 WA stress-3'
}

@test "nothing outlives a stress test that is interrupted" {
    mkdir temporary
    mkfifo started
    script mine "echo \$\$ >'$PWD/child-'\$\$; echo started >'$PWD/started'; sleep 60"
    script session "cat started & exec '$JUDGE' -s mine --against brute --generator gen --stress 9 -t 50"
    TMPDIR=$PWD/temporary try "$TERMINAL" 80 started $'\003' -- ./session
    exits 130
    for file in child-*; do is_gone "$file"; done
    same "$(ls temporary)" ''
}

@test "with no HOME and a copy that cannot be written, the failing input is still kept" {
    copy_project "$PWD/copy"
    mv copy/build/cache copy/cache
    rm copy/Makefile
    script mine 'echo 0'
    script gen 'echo $(($1 > 1 ? 0 : 5))'
    mkdir temporary
    for expected in stress-own-mine/ "$PWD/temporary/"; do
        TMPDIR=$PWD/temporary try env -u HOME -u XDG_CACHE_HOME copy/judge.sh -s mine --against brute --generator gen --stress 1
        exits 1
        says "saved:  $expected"
        same "$(cat "$(sed -n 's/^ *saved: *//p' out)")" 5
        rm -r stress-own-mine
        touch stress-own-mine # a file is in the way, as in a folder that cannot be written
    done
}

@test "a generator that ignores its seed gets a note" {
    script gen 'echo 5'
    own --stress 4
    exits 0
    says 'the same inputs (1 different in 4 rounds)'
}

@test "with a problem's name, either source may be left out" {
    is_sweep
    copy_project "$PWD/copy"
    script brute "exec '$SOLVER' luogu1096"
    script mine "read -r n; '$SOLVER' luogu1096 \$((n > 6 ? n + 1 : n))"
    try copy/judge.sh -s mine --against brute --stress 50 luogu1096
    says 'smallest failing input'
    same "$(cat copy/build/stress/luogu1096/*.in)" 7
    script gen 'echo $1'
    try copy/judge.sh -s brute --generator gen --stress 3 luogu1096
    ends_with '3 passed, 0 failed'
    script gen 'echo many'
    try copy/judge.sh -s brute --generator gen --stress 3 luogu1096
    stops 2 'the generator gen made an input that is not valid'
}

@test "a call that lacks a part is refused" {
    try "$JUDGE" -s mine --against brute --stress 3
    stops 2 '--generator'
    own
    stops 2 '--stress'
    BRUTE=nothing own --stress 3
    stops 2 nothing
    own --stress 3 textbook
    stops 2 'cannot be used with an assignment'
}
