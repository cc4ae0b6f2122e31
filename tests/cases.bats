#!/usr/bin/env bats
# A folder of cases, as people and other tools name and save them.
load helpers

# Makes files in `cases`. In INPUT:ANSWER the input holds 3 and the answer 7.
add_files() {
    local pair
    for pair in "$@"; do
        mkdir -p "$(dirname "cases/${pair%:*}")" "$(dirname "cases/${pair#*:}")"
        echo 7 >"cases/${pair#*:}"
        echo 3 >"cases/${pair%:*}"
    done
}

@test "one rule pairs the names" {
    for pair in in1.txt:ans1.txt input1.txt:output1.txt input/1.txt:output/1.txt 01:01.a x.i10:x.o10 \
        data/secret/a.in:data/secret/a.ans t/input/input00.txt:t/output/output00.txt in/1.in:out/1.out \
        input.txt:output.txt a.in:a.out out-of-order.in:out-of-order.out in1.in:in1.out \
        sampleInput_2.txt:sampleOutput_2.txt input_1.txt:expected_output_1.txt 输入1.txt:输出1.txt \
        1.stdin:1.stdout in/1.in:out/1.in; do
        rm -rf cases
        add_files "$pair"
        try "$JUDGE" -d cases count
        verdict_is AC
        never_says note
    done
}

@test "mixed names are all judged, and what looks like a case but is not is named" {
    add_files 1.in:1.out 2.IN:2.OUT 4.in.txt:4.out.txt secret/3.in:secret/3.ans A.in:A.out
    touch cases/{5.out,06,7.in.bak,README.md,main.c} cases/secret/8.in
    try "$JUDGE" -d cases count
    ends_with '5 passed, 0 failed'
    says 'and an expected output: 5.out, 06, 7.in.bak, secret/8.in'
    try "$JUDGE" -d cases -c secret/3 count
    verdict_is AC
}

@test "a Polygon package's own tests are no cases, and an unknown suffix is named" {
    add_files tests/01:tests/01.a files/tests/checker-tests/01:files/tests/checker-tests/01.a 2.dat:2.res
    try "$JUDGE" -d cases count
    verdict_is AC
    says 'files/tests/checker-tests was skipped, because it contains tests for a checker'
    says 'and an expected output: 2.dat, 2.res'
}

@test ".ans is the answer where there is an .out too" {
    add_files 1.in:1.ans
    echo 8 >cases/1.out
    try "$JUDGE" -d cases count
    verdict_is AC
    says 'note: 1.ans is used as the expected output, and 1.out is ignored'
}

@test "two inputs or two answers for one case are status 2" {
    add_files 1.in:1.out in1.txt:1.out
    try "$JUDGE" -d cases count
    stops 2 'could both be the input'
    rm cases/*
    add_files 1.in:1.ans 1.in:1.a
    try "$JUDGE" -d cases count
    stops 2 'could both be the expected output'
}

@test "the program gets a clean input; UTF-16 is named" {
    script mine 'od -An -tx1 | tr -d " "'
    for input in '\xEF\xBB\xBF3\n' '3\r\n' '3\r' '3' '3\r\n\x1A'; do
        add_case 1 "$input" '330a\n'
        try "$JUDGE" -s mine -d cases
        verdict_is AC
    done
    for input in '\xFF\xFE3\0\n\0' '3\0\n\0' '\0\x33\0\n'; do
        add_case 1 "$input" '330a\n'
        try "$JUDGE" -s mine -d cases
        stops 2 'cases/1.in is UTF-16'
    done
}
