#!/usr/bin/env bats
# judge.sh as a command: its calls, folders of cases, hashes, builds and manners.
load helpers

RIGHT='#include <stdio.h>
int main(void) { puts("7"); return 0; }'

@test "the solver passes every stored case" {
    try "$JUDGE"
    exits 0
    ends_with "$(($(find "$ROOT/testdata" -name '*.in' -o -name '*.gen' | wc -l))) passed, 0 failed"
    never_complains
}

@test "an edited answer or hash is WA; a problem without cases is status 2" {
    copy_project "$PWD/copy"
    echo 8 >copy/testdata/count/n1.out
    echo "$(printf '%064d' 0) 5" >copy/testdata/cses2165/top.sha256
    try copy/judge.sh count cses2165
    exits 1
    says 'WA   count/n1 '
    says 'WA   cses2165/top '
    says ' 2 failed'
    rm copy/testdata/moves/*
    try copy/judge.sh
    stops 2 'no test case found'
}

@test "a hashed answer still gives the line that differs, and forgives CRLF" {
    script mine "'$SOLVER' cses2165 | sed '1000s/.*/9 9/'"
    try "$JUDGE" -s mine -c top cses2165
    verdict_is WA
    says 'line 1000 differs'
    script mine "'$SOLVER' cses2165 | sed 's/\$/"$'\r'"/'"
    try "$JUDGE" -s mine -c top cses2165
    verdict_is AC
}

@test "names are taken as the solver takes them" {
    try "$JUDGE" POJ-1958
    verdict_is AC
    says acwing96/sample
    try "$JUDGE" cuont
    stops 2 'Similar names: count'
}

@test "a variable named problem in the environment changes nothing" {
    try env problem=acwing96 "$JUDGE" acwing96
    verdict_is AC
}

@test "wrong calls are status 2, and judge nothing" {
    script mine :
    mkdir empty
    touch notes.txt
    for call in --nope -s '-s mine' '-s absent count' '-s notes.txt count' '-d absent' '-s mine -d empty' \
        '-t 0 count' '-t x count' '-m -1 count' '--stress 5 count' '-s mine --stress 0 count' \
        '-s mine --stress 5' '-s mine --stress x count' '-c absent count' '-d empty count moves'; do
        read -ra words <<<"$call"
        try "$JUDGE" "${words[@]}"
        stops 2 'judge: '
        printed
    done
    try "$JUDGE" --help
    exits 0
    says 'runs with your own permissions'
    try "$JUDGE" mine textbook
    stops 2 "write -s before it: $JUDGE -s mine PROBLEM"
}

@test "-d takes .out and .ans in natural order, relative to where the user stands" {
    for name in 10 2 1 'b 10' 'b 9'; do add_case "$name" '3\n' '7\n'; done
    mv cases/2.out cases/2.ans
    try "$JUDGE" -d cases count
    exits 0
    same "$(sed -n 's/^AC  *count.\(.*[^ ]\)  *[0-9][0-9]* ms.*/\1/p' out | tr '\n' ,)" '1,2,10,b 9,b 10,'
}

@test "broken data is status 2: no answer, or one in UTF-16" {
    add_case 1 '3\n' '\xFF\xFE7\0\n\0'
    try "$JUDGE" -d cases count
    stops 2 UTF-16
    echo 3 >cases/2.in
    try "$JUDGE" -d cases count
    stops 2 'cases/2.in has no expected output'
    printed
}

@test "odd names work, and the repeat command repeats" {
    mkdir '我的 数据 [1]'
    echo 3 >'我的 数据 [1]/a b.in'
    echo 8 >'我的 数据 [1]/a b.out'
    echo "$RIGHT" >"Bob's 汉诺塔 [2].c"
    try "$JUDGE" -s "Bob's 汉诺塔 [2].c" -d '我的 数据 [1]' -t 2
    verdict_is WA
    try bash -c "$(sed -n 's/^ *repeat: //p' out)"
    verdict_is WA
    says 'expected "8"'
}

@test "it works from a folder with spaces and Chinese in its path" {
    is_sweep
    compile_quickly
    copy_project "$PWD/汉诺塔 judge"
    rm -r '汉诺塔 judge/build'
    try '汉诺塔 judge/judge.sh' -c top poj1920
    verdict_is AC
}

@test "it needs no time, timeout or sha256sum" {
    bare_path bash cc gcc clang as ld awk sort cut cat cksum grep mkdir mktemp mv rm
    try env PATH="$PWD/bin" "$JUDGE" count poj1920 four-moves
    exits 0
    never_complains
}

@test "it works with BusyBox for its tools" {
    is_sweep
    need busybox
    bare_path bash cc gcc clang as ld cksum
    for name in $(busybox --list); do [[ -e bin/$name ]] || ln -s "$(type -P busybox)" "bin/$name"; done
    copy_project "$PWD/copy"
    try env PATH="$PWD/bin" copy/judge.sh count poj1920 four-moves
    exits 0
    try env PATH="$PWD/bin" copy/judge.sh -s copy/docs/mistakes/pow.c --stress 20 count
    says 'expected "18014398509481983"'
    never_complains
}

@test "the program's children and files do not outlive the run" {
    add_case 1 '' '7\n'
    mkdir temporary
    script mine "sleep 60 & echo \$! >'$PWD/child'; touch litter \"\$TMPDIR/more\"; echo 7"
    TMPDIR=$PWD/temporary try "$JUDGE" -s mine -d cases
    verdict_is AC
    is_gone child
    same "$(find . -name litter -o -path './temporary/*')" ''
}

@test "on Linux, not even a child in a session of its own" {
    [[ $(uname) == Linux ]] || skip 'only Linux lets the runner adopt orphans'
    add_case 1 '' '1\n3\n'
    CHILD_ID=$PWD/child try "$JUDGE" -s "$ROOT/tests/programs/escape.c" -d cases
    verdict_is AC
    is_gone child
}

@test "nothing outlives Ctrl-C" {
    add_case 1 '' '7\n'
    mkdir temporary
    script mine "trap '' INT TERM; sleep 60 & echo \$! >'$PWD/child'; echo started >'$PWD/started'; wait"
    mkfifo started
    script session "cat started & exec '$JUDGE' -s mine -d cases -t 50"
    TMPDIR=$PWD/temporary try "$TERMINAL" 80 started $'\003' -- ./session
    exits 130
    is_gone child
    same "$(ls temporary)" ''
}

@test "colour and progress on a terminal only, and no colour with NO_COLOR" {
    try "$TERMINAL" 80 -- "$JUDGE" acwing96
    exits 0
    says $'\033[32mAC'
    says '[1/1] running'
    NO_COLOR=1 try "$TERMINAL" 80 -- "$JUDGE" acwing96
    exits 0
    says 'AC '
    never_says $'\033'
    TERM=xterm try "$JUDGE" acwing96
    verdict_is AC
    never_says $'\033'
    never_complains
}
