#!/usr/bin/env bats
# Marking a class, exporting cases, and finding a problem.
load helpers

make_class() {
    mkdir -p class/late
    "$CUT" hdu2064 >class/张三.c
    sed 's/static uint64_t/static unsigned/; s/" PRIu64 "/u/' class/张三.c >'class/=1+1.c'
    echo 'int main(void) { for (;;); }' >'class/late/a, "b".c'
    echo 'int main(' >class/broken.c
    touch class/report.docx class/other.pas
    bare_path bash cc gcc clang as ld awk sort cat cksum grep mkdir mktemp mv rm cp getconf mkfifo readlink
}

@test "a class gets a line a student, and no student stops the others" {
    is_sweep
    make_class
    try env PATH="$PWD/bin" "$JUDGE" -s class -t 0.1 hdu2064
    exits 2
    grep -Eq '^AC +张三.c +4/4$' out
    grep -Eq '^WA +=1\+1.c +1/4  why: overflow' out
    grep -Eq '^TLE +late/a, "b".c +0/4  test case hdu2064/all: the program used more than 100 ms' out
    grep -Eq '^CE +broken.c +0/4' out
    grep -Eq '^-- +other.pas.*Pascal is not installed' out
    says 'supported language: report.docx'
    ends_with '1 passed, 4 failed'
    mkdir empty
    try "$JUDGE" -s empty hdu2064
    stops 2 'has no source'
}

@test "--csv is just the table, for a spreadsheet" {
    is_sweep
    make_class
    rm class/other.pas
    add_case 1 '1\n' '2\n'
    LC_ALL=C try "$JUDGE" -s class -t 0.1 -d cases --csv
    exits 1
    complains report.docx
    printf '%s\r\n' $'\xEF\xBB\xBFfile,verdict,passed,cases,why,id,late,graded_by' "'=1+1.c,AC,1,1,,,,judge" \
        '"late/a, ""b"".c",TLE,0,1,test case 1: the program used more than 100 ms of processor time,,,judge' '张三.c,AC,1,1,,,,judge' |
        equals <(grep -v '^broken.c,CE,0,1,"*compile error: broken.c:1:' out)
}

@test "--export writes every case in full, and overwrites nothing" {
    try "$JUDGE" --export 'my cases' hdu2511
    exits 0
    never_says checker
    count=$(($(find "$ROOT/testdata/hdu2511" -type f | wc -l) / 2))
    same $(($(find 'my cases' -name '*.in' | wc -l))) $((2 * count))
    cmp 'my cases/1.out' 'my cases/data/secret/1.ans'
    same "$(xargs <'my cases/problem.yaml')" 'name: hdu2511 limits: memory: 512 output: 8'
    same "$(cat 'my cases/domjudge-problem.ini')" timelimit=1.000
    "$ROOT/build/tests/brute" recurrence hdu2511 <"my cases/$count.in" | cmp - "my cases/$count.out"
    same $(($(wc -l <"my cases/$count.out"))) 10000
    mkdir taken
    echo mine >taken/2.out
    try "$JUDGE" --export taken hdu2511
    stops 2 'taken/2.out already exists'
    same "$(cat taken/*)" mine
    try "$JUDGE" --export large pta717
    holds "$(sed -n 's/.*output: //p' large/problem.yaml) * 1048576 > $(cat large/*.out | wc -c)"
    try "$JUDGE" --export other sgu202
    says 'needs a special judge'
    try "$JUDGE" --export functions gfghanoi
    says 'you must write a main program'
}

@test "--export holds the answers to their hashes" {
    mkdir cases
    echo 3 >cases/1.in
    echo "$(printf '%064d' 0) 2" >cases/1.sha256
    try "$JUDGE" --export new -d cases count
    stops 2 'does not match the hash'
    test ! -e new
}

@test "--find takes a title in any language, a number or an address" {
    for row in 奇怪的汉诺塔@acwing96 'HDU 1207@hdu1207' 'BOJ 11729@boj11729' P1096@luogu1096 'strange towers@acwing96' \
        https://www.acwing.com/problem/content/98/@acwing96 'poj.org/problem?id=1958@acwing96' 'Baekjoon 1155@luogu4285' \
        'https://www.luogu.com.cn/problem/P1096?contestId=7@luogu1096' '원숭이 타워@boj1607' '洛谷 P1242@luogu1242' 'BOJ 15075@thathanoi'; do
        try "$JUDGE" --find "${row%@*}"
        exits 0
        same "$(cut -d ' ' -f 1 out)" "${row#*@}"
    done
    try "$JUDGE" --find 'no such [thing'
    stops 2 "no problem has 'no such [thing'"
}

@test "an unknown name is echoed as text, and points to --find" {
    for program in "$JUDGE" "$SOLVER"; do
        try "$program" '하노이 탑'
        stops 2 '"하노이 탑"'
        complains --find
    done
}

@test "--export follows the umask, and takes -d alone" {
    add_case one '3\n' '7\n'
    umask 022
    try "$JUDGE" --export new -d cases
    same "$(find new/1.* -perm 644 | sort | xargs)" 'new/1.in new/1.out'
}

@test "--find takes what people paste" {
    for pair in 'boj11729 백준 11729' 'hdu1207 汉诺塔2' 'hdu2511 汉诺塔10' 'hdu1207 https://vjudge.net/problem/HDU-1207#author=0' \
        'timus1054 https://vjudge.net/problem/URAL-1054' 'ybt1205 http://ybt.ssoier.cn:8088/problem_show.php?pid=1205' \
        'leetcode0806 https://leetcode.cn/problems/hanota-lcci/description/'; do
        same "$("$JUDGE" --find "${pair#* }" | cut -d ' ' -f 1)" "${pair%% *}"
    done
}
