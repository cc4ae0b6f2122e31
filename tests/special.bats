#!/usr/bin/env bats
# --special-judge: the user's own program decides. In the problem here, any two numbers that add up
# to the input are correct.
# shellcheck disable=SC2016,SC2028,SC2154 # the quoted text is for other programs; `try` sets $out
load class

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    add_case 1 '10\r\n' '5 5\r\n'
    script mine 'read -r n; echo 1 $((n - 1))'
    script brute 'read -r n; echo 0 $n'
    script gen 'echo $1'
    script check 'read -r n <"$1"; read -r a b <"$2"; read -r c d <"$3"
        ((c + d == n)) || exit 3
        [[ -n $b ]] || { echo "two numbers are needed" >&2; exit 2; }
        printf "the sum is %d\nsecond line\n" $((a + b)) >&2
        ((a + b == n))'
}

special() { try "$JUDGE" -s mine --special-judge "${CHECK:-check}" "$@"; }

@test "its exit status is AC, WA or PE, and its first line is in the report" {
    special -d cases
    verdict_is AC
    says 'MB  the sum is 10'
    script mine 'read -r n; echo 6 6'
    special -d cases
    verdict_is WA
    says 'the special judge says: the sum is 12'
    never_says 'second line'
    never_says 'why:'
    try bash -c "$(sed -n 's/^ *repeat: //p' out)"
    says 'the sum is 12'
    script mine 'echo 10'
    special -d cases
    verdict_is PE
    says 'two numbers are needed'
}

@test "it decides even if the output is the expected one, but not after a crash" {
    script check 'exit 1'
    script mine 'echo 5 5'
    special -d cases
    verdict_is WA
    says 'wrote no reason'
    script check 'exit 0'
    script mine 'echo 5 5; exit 1'
    special -d cases
    verdict_is RE
}

@test "what it says reaches the terminal as text" {
    for status in 0 1; do
        script check "printf 'a\\033[2Jb\\tc\\n' >&2; exit $status"
        special -d cases
        exits $status
        says '[2Jb'
        never_says $'\033'
    done
}

@test "any other ending is status 2 and no verdict, with what it wrote to stderr" {
    for row in 'exit 3@exit status 3' 'kill -SEGV $$@SIGSEGV'; do
        script check "echo 'FAIL bad answer' >&2; ${row%@*}"
        special -d cases
        exits 2
        printed
        complains 'the special judge check failed on 1'
        complains "${row#*@}"
        complains 'FAIL bad answer'
    done
    echo 'int main(void) { return x; }' >broken.c
    CHECK=broken.c special -d cases
    stops 2 'the special judge broken.c does not compile'
}

@test "an error that it does not catch is no WA, though Python ends with status 1" {
    need python3
    echo 'import sums, sys; sys.exit(sums.differ(*sys.argv[1:3]))' >check.py
    echo 'def differ(given, got): return int(open(given).read()) != sum(map(int, open(got).read().split()))' >sums.py
    CHECK=check.py special -d cases
    verdict_is AC
    script mine 'echo one nine'
    CHECK=check.py special -d cases
    exits 2
    printed
    complains ValueError
}

@test "it is built once for a whole class, and can read what the sandbox hides from students" {
    is_sweep
    add_case 2 '4\n' '2 2\n'
    for row in ann:1 bo:2; do
        echo "#include <stdio.h>
            int main(void) { int n; scanf(\"%d\", &n); printf(\"${row#*:} %d\\n\", n - 1); }" | hand_in "${row%:*}.c"
    done
    echo '#include <stdio.h>
        int main(int count, char **words) { int n, a, b;
            fscanf(fopen(words[1], "r"), "%d", &n); fscanf(fopen(words[2], "r"), "%d %d", &a, &b);
            return fprintf(stderr, "%d in all\n", a + b), a + b != n; }' >check.cpp
    script my-c++ "echo built >>'$PWD/builds'; exec c++ \"\$@\""
    CXX=$PWD/my-c++ try "$JUDGE" --class class -d cases --special-judge check.cpp
    skip_without_sandbox
    exits 1
    same "$(row ann.c)" 'AC ann.c 2/2'
    same "$(row bo.c)" 'WA bo.c 0/2 test case 1: the special judge says: 11 in all'
    same "$(cat builds)" built
    script check 'exit 3'
    try "$JUDGE" --class class -d cases --special-judge check
    exits 2
    same "$(grep -c '^-- .*the special judge' out)" 2
}

@test "--stress asks it in every round, and saves an input on which it fails" {
    copy_project "$PWD/copy"
    JUDGE=copy/judge.sh special --against brute --generator gen --stress 12
    exits 0
    ends_with '12 passed, 0 failed'
    script mine 'read -r n; echo 1 $((n == 7 ? n : n - 1))'
    JUDGE=copy/judge.sh special --against brute --generator gen --stress 12
    ends_with '6 passed, 1 failed'
    says 'the sum is 8'
    try bash -c "$(sed -n 's/^ *repeat: //p' out)"
    verdict_is WA
    script brute 'read -r n; echo 0 $((n == 3 ? 0 : n))'
    JUDGE=copy/judge.sh special --against brute --generator gen --stress 12
    exits 2
    same "$(grep -c ^AC out)" 2
    complains 'failed on copy/build/stress/own-mine.txt'
    same "$(cat copy/build/stress/own-mine.txt)" 3
}

@test "with a problem's name it gets the solver's answer, also in place of a hash" {
    script mine 'echo other'
    script check "'$SOLVER' cses2165 <\"\$1\" | cmp -s - \"\$3\""
    special --stress 3 cses2165
    ends_with '3 passed, 0 failed'
    special -d "$ROOT/testdata/cses2165" -c top cses2165
    verdict_is AC
    rm cases/1.out
    echo "$(printf '%064d' 0) 2" >cases/1.sha256
    special -d cases
    stops 2 'holds only its hash'
}

@test "a command in which it would decide nothing is rejected" {
    for row in 'hdu2064@needs -d FOLDER or --stress N' '-d cases -w@white space' '--stress 3 textbook@assignment' \
        '-d cases --special-judge check@only once'; do
        read -ra words <<<"${row%@*}"
        special "${words[@]}"
        stops 2 "${row#*@}"
    done
    CHECK=absent special -d cases
    stops 2 "no file 'absent'"
}
