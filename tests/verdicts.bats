#!/usr/bin/env bats
# Each verdict of judge.sh, earned by a program that deserves it. The right output is "1\n3\n".
load helpers

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    add_case 1 '1 2\n' '1\n3\n'
}

# Judges a script, with any further options.
judge_script() {
    script mine "$1"
    try "$JUDGE" -s mine -d cases "${@:2}"
}

judge_output() { judge_script "printf '%b' '$1'" "${@:2}"; }
judge_program() { try "$JUDGE" -s "$ROOT/tests/programs/$1" -d cases "${@:2}"; }

@test "AC: the line has the time and the memory" {
    judge_output '1\n3\n'
    verdict_is AC
    grep -Eq '^AC +1 +[0-9]+ ms +[0-9]+\.[0-9] MB$' out
}

@test "AC: CRLF from the program; CRLF, a byte-order mark or no last newline in the answer" {
    judge_output '1\r\n3\r\n'
    verdict_is AC
    for answer in '1\r\n3\r\n' '\xEF\xBB\xBF1\n3\n' '1\n3'; do
        add_case 1 '' "$answer"
        judge_output '1\n3\n'
        verdict_is AC
    done
}

@test "AC: 200 KB on stderr, and 1 MB of input never read" {
    yes 123456789 | head -n 100000 >cases/1.in
    judge_script 'yes debugging | head -n 20000 >&2; echo 1; echo 3'
    verdict_is AC
    never_complains
}

@test "PE names the difference, and -w lets it pass" {
    for row in '1 \n3\n:line 1: a trailing space' '1\n3:line 2: no newline at the end' \
        '\n1\n3\n:line 1: a leading blank line' '1 3\n:line 1: a space instead of a line break' \
        '1\n3\n\n:line 3: an extra blank line at the end' '1\n\n3\n:line 2: an extra blank line' \
        '1\n 3\n:line 2: a leading space' '1\t\n3\n:line 1: an unexpected tab' '1\r3\r:line 1: a stray carriage return'; do
        judge_output "${row%%:*}"
        verdict_is PE
        says "${row#*:}"
        says --ignore-space
        judge_output "${row%%:*}" -w
        verdict_is AC
    done
}

@test "WA shows the line, what was expected and what came" {
    for row in '13\n|1|"1"|"13"' '1\n|2|"3"|the end of the output' '1\n3\n7\n|3|the end of the output|"7"' \
        '1\n3\0\n|2|"3"|"3\x00"' '|1|"1"|no output at all' '1 \n4\n|2|"3"|"4"'; do
        IFS='|' read -r output line expected got <<<"$row"
        judge_output "$output" -w
        verdict_is WA
        says "line $line differs"
        says "expected $expected"
        says "got      $got"
    done
}

@test "WA names the answer's line where that is another" {
    judge_output '\n1\n4\n'
    says 'line 3 differs from line 2 of the expected output'
}

@test "WA in a long line shows the place" {
    add_case 1 '' "$(printf '%0500d' 1)\n"
    judge_output "$(printf '%0500d' 2)\n"
    says 'line 1, byte 500 differs'
    says '"...00000000000000000000000000000000000000002"'
}

@test "no raw control byte reaches the terminal" {
    add_case 1 'in\x1B[1m\n' '1\n'
    judge_output '\x1B[2J\x07\xC2\x9B\xFF汉\n'
    says '"\x1B[2J\x07\xC2\x9B\xFF汉"'
    says 'in\x1B[1m'
    judge_script 'printf "\033]0;x\007" >&2; exit 1'
    says '\x1B]0;x\x07'
    never_says $'\033'
}

@test "RE gives the status or the signal, even after the right output" {
    for status in 3 124 137; do
        judge_script "echo 1; echo 3; exit $status"
        verdict_is RE
        says "exit status $status"
    done
    judge_program null.c
    verdict_is RE
    says SIGSEGV
    judge_program abort.c
    verdict_is RE
    says SIGABRT
    says 'giving up'
}

@test "TLE: spinning with SIGTERM ignored, spinning in a child, and sleeping" {
    is_sweep
    judge_program spin.c -t 0.1
    verdict_is TLE
    says '100 ms of processor time'
    judge_script '(while :; do :; done) & wait' -t 0.1
    verdict_is TLE
    says 'processor time'
    judge_script 'echo 1; echo 3; sleep 60' -t 0.1
    verdict_is TLE
    says 'still sleeping'
}

@test "MLE: from malloc, stopped long before 2 GB, and from a static array" {
    judge_program heap.c -t 10
    verdict_is MLE
    awk 'NR == 1 { exit $5 > 1024 }' out
    judge_program array.c -t 10
    verdict_is MLE
    judge_program array.c -t 10 -m 200
    verdict_is AC
}

@test "OLE: printing for ever, quickly or slowly, also to stderr" {
    is_sweep
    judge_program flood.c
    verdict_is OLE
    judge_script 'printf "%0100000d" 0; sleep 60' -t 0.1
    verdict_is OLE
    judge_script 'yes >&2'
    verdict_is OLE
    says stderr
    judge_script 'printf "%02000000d" 0' -o 1
    verdict_is OLE
}

@test "CE gives the compiler's message" {
    echo 'int main(void) { return undeclared_thing; }' >broken.c
    try "$JUDGE" -s broken.c -d cases
    verdict_is CE
    says undeclared_thing
}

@test "limits come from the problem's folder" {
    try "$JUDGE" -s "$ROOT/tests/programs/array.c" -c sample poj1920
    verdict_is MLE
    says '16000 KB'
}

@test "where there is no /proc, ps stops a runaway too" {
    need ps
    build_other_helper
    $CC "$ROOT/tests/programs/heap.c" -o heap
    script parent "'$PWD/heap'; sleep 60"
    printf '%s\n' time_ms=20000 memory_kb=65536 >settings
    try ./helper run . /dev/null /dev/null "$PWD/parent"
    says verdict=MLE
    echo time_ms=100 >>settings
    try ./helper run . /dev/null /dev/null sleep 60
    says say=over.sleep
}
