#!/usr/bin/env bats
# The judge's parts fit together: settings, languages, records and messages.
# shellcheck disable=SC2016 # the quoted text is for other programs
load helpers

@test "a folder in the old form still opens: limits, site, answers and fast" {
    is_sweep
    compile_quickly
    copy_project "$PWD/copy"
    folder=copy/problems/luogu4285
    rm $folder/settings
    printf '\xEF\xBB\xBFtime_ms = 150\r\nmemory_kb=9000\r\n' >$folder/limits
    printf 'site=luogu\n\n[boj1155]\nsite=hdu\ntime_ms=120' >$folder/site
    echo modulus=5 >$folder/answers
    for row in luogu4285:150 BOJ-1155:120; do
        try copy/judge.sh -s "$ROOT/tests/programs/spin.c" -c sample "${row%:*}"
        says "more than ${row#*:} ms"
    done
    try copy/judge.sh -s "$ROOT/tests/programs/array.c" -c sample luogu4285
    says 'more than 9000 KB'
    script mine 'echo 12'
    add_case 1 '' '2\n'
    try copy/judge.sh -s mine -d cases luogu4285
    says 'modulo 5'
    grep -v '^fast=' "$ROOT/problems/pegs/settings" >copy/problems/pegs/settings
    echo 'Seam: big numbers' >copy/problems/pegs/fast
    copy/tools/cut/cut.sh pegs | equals <("$CUT" pegs)
}

@test "wrong or missing settings stop the judge and the cutter" {
    copy_project "$PWD/copy"
    for line in time_ms=0 time_ms=1s speed=3 site; do
        echo $line >copy/problems/count/settings
        try copy/judge.sh count
        stops 2 "count/settings: expected time_ms=N, memory_kb=N or another known setting, not '$line'"
    done
    try copy/tools/cut/cut.sh count
    stops 2 'settings of count'
    printed
    rm copy/problems/count/settings
    try copy/judge.sh count
    stops 2 "there is no file"
}

@test "a new language is a row and a file" {
    copy_project "$PWD/copy"
    echo 'Toy | toy | sh | ms * 4 | kb | TOY_* | - | # | toy.sh' >>copy/tools/judge/languages/table.txt
    printf '%s\n' "signs=('memory|no more toys')" 'build() { in_box sh -n main.toy; }' \
        'set_command() { program=(sh "$source_copy"); }' >copy/tools/judge/languages/toy.sh
    echo 'read -r n; echo $((TOY_EXTRA + (1 << n) - 1))' >mine.toy
    TOY_EXTRA=1 try copy/judge.sh -s mine.toy -c n1 count
    verdict_is AC
    printf '%s\n' time_ms=20 >copy/problems/count/settings
    echo 'while :; do :; done' >mine.toy
    try copy/judge.sh -s mine.toy -c n1 count
    says 'for Toy is 80 ms instead of 20'
    echo 'if' >mine.toy
    try copy/judge.sh -s mine.toy count
    verdict_is CE
    says mine.toy:
    echo 'echo no more toys >&2; exit 1' >mine.toy
    try copy/judge.sh -s mine.toy -c n1 count
    verdict_is MLE
    try copy/judge.sh --help
    says 'Pascal, Toy'
}

@test "a row's verdict, case and cause are those of one case" {
    add_case 1 '1\n' '5\n'
    add_case 2 '2\n' '100\n'
    add_case 3 '3\n' '7\n'
    script mine 'read -r n; case $n in 1) exit 3 ;; 2) echo 101 ;; 3) echo 7 ;; esac'
    try "$JUDGE" -s mine -d cases --csv
    same "$(tail -n 1 out)" $'mine,RE,1,3,test case 1: the program ended with exit status 3 instead of 0,,,judge\r'
}

@test "every message has both languages, with the same fields, and is used" {
    awk -F '|' '/^[A-Za-z]/ {
        for (i = 1; i <= 6; i++) if (NF != 3 || (index($2, "{" i) > 0) != (index($3, "{" i) > 0) && $1 != "trap ") { print; exit 1 }
    }' "$ROOT/tools/messages.txt"
    find "$JUDGE" "$ROOT/tools" -type f ! -name messages.txt -exec cat {} + >code
    echo 'nothing.uses.this | a | b' | cat "$ROOT/tools/messages.txt" - >messages
    same "$(LC_ALL=C awk -f "$ROOT/tests/unused.awk" code messages)" nothing.uses.this
    sed -n 's/^\([A-Za-z][^ ]*\) |.*/\1/p' messages | sort -u >keys
    grep -oE '(die|note|tell|progress|stop)[ (]"?[a-z]+\.[a-z.-]+[a-z]([" \\]|$)|say=[a-z.-]+[\\]' code |
        sed -E 's/^[a-z]+[ (=]"?//; s/[" \\]$//' | sort -u | comm -23 - keys | diff /dev/null -
}

@test "a user's text stays text in a message" {
    try "$JUDGE" -s $'{1} %s \\n \033[1m\t{2*}\xC2\x9B' count
    stops 2 "there is no file '{1} %s \\n ?[1m?{2*}?'"
}

@test "after make, or make install, the first verdict compiles only the user's file" {
    is_sweep
    copy_project "$PWD/copy"
    script logging-cc "echo \"\$*\" >>'$PWD/calls'; exec $CC \"\$@\""
    export CC=$PWD/logging-cc XDG_CACHE_HOME=$PWD/cache
    make -s -C copy install PREFIX="$PWD/prefix"
    for command in copy/judge.sh prefix/bin/hanoi-judge; do
        : >calls
        try $command -s "$ROOT/docs/mistakes/pow.c" -c n54 count
        says why:
        same $(($(wc -l <calls))) 1
    done
}

@test "--describe has each problem's title, group, aliases and wording" {
    "$SOLVER" --describe | grep -A 8 -x name=ybt1205 | grep -v _zh= >out
    printed name=ybt1205 'title=Print the moves to the second named peg' 'group=Three pegs: printing the moves' 'line=%f->%d->%t' names= rule=any alias=noi6261
}

@test "the repeat command keeps every option that changes a verdict" {
    script mine 'echo 0'
    try "$JUDGE" -s mine -w -t 2 -m 50 -o 1 -c n1 count
    says "repeat: $JUDGE -s mine -w -t 2 -m 50 -o 1 -c n1 count"
    try "$JUDGE" -s mine -w --strict count
    stops 2 'cannot be used together'
}

@test "with no problem named, a program gets 1 s, its stack, 8 MB of output, and UTF-8" {
    is_sweep
    add_case 1 '' 'C.UTF-8 65536\n'
    script mine 'echo "$LC_ALL $(ulimit -s | sed s/65532/65536/)"; printf "%7000000s" ""'
    try "$JUDGE" -s mine -w -d cases
    verdict_is AC
    never_says note
    try "$JUDGE" -s "$ROOT/tests/programs/spin.c" -d cases
    says 'more than 1000 ms'
}

@test "a source is built again for another site, and a script runs by its own first line" {
    printf '%s\n' '#include <stdio.h>' 'int main(void) {' '#ifndef ONLINE_JUDGE' '#error not there' '#endif' '}' >mine.c
    try "$JUDGE" -s mine.c -c sample boj11729 cses2165
    says 'WA   boj11729'
    says 'CE   mine.c'
    need python3
    printf '#!/bin/sh\n"echo" "1"\n' >mine.py
    chmod +x mine.py
    try "$JUDGE" -s mine.py -c n1 boj11729
    says 'got      the end of the output'
    echo 'large = b"x" * 300000000' >mine.py
    try "$JUDGE" -s mine.py -c n1 boj11729
    says "(the rule of Baekjoon Online Judge)"
}

@test "a file in build/submit is judged byte for byte" {
    copy_project "$PWD/copy"
    mkdir copy/build/submit
    script copy/build/submit/mine 'printf "2 3"'
    try copy/judge.sh -s copy/build/submit/mine -c sample boj23250
    verdict_is PE
}

@test "a .gen file may have a byte-order mark; a hash is never replaced by another answer" {
    mkdir cases
    printf '\xEF\xBB\xBF1 3 1\r\n' >cases/1.gen
    echo "$(printf '%064d' 0) 2" >cases/1.sha256
    script mine "'$SOLVER' count"
    try "$JUDGE" -s mine -d cases count
    verdict_is WA
    says 'only the hash is stored'
    says $'input:\n       3\n       0\n'
}

@test "a row's notes are told, a cell with a semicolon is quoted, and exports are clean" {
    mkdir class
    "$CUT" boj23250 | sed 's/%d %d/& /' >'class/-a;b.c'
    try "$JUDGE" -s class --csv boj23250
    says "\"'-a;b.c\",AC,"
    says 'Baekjoon ignores this'
    add_case 1 '\xEF\xBB\xBF3\r\n' '7\r\n'
    try "$JUDGE" --export new -d cases count
    same "$(cat new/1.in new/1.out)" $'3\n7'
}
