#!/usr/bin/env bats
# --class: one row and one report for each student, whatever was handed in.
load helpers

row() { grep -aF -e " $1 " out | tr -s ' '; }
hand_in() { mkdir -p "class/${1%/*}" && cat >"class/$1"; }
right() {
    printf '%s\n' '#include <stdio.h>' \
        'int main(void) { long long m; for (int n; scanf("%d", &n) == 1; printf("%lld\n", m - 1)) for (m = 1; n--;) m *= 3; }'
}

@test "files, folders and litter: a row and a report each, and twins are pointed out" {
    right | hand_in ./a.c.txt
    right | hand_in b/src/hanoi.c
    echo 'int main(void) { return 1; }' | tee other.c | hand_in b/cmake-build-debug/CMakeFiles/CMakeCCompilerId.c
    hand_in c/a-first.c <other.c
    { right && echo; } | hand_in c/hanoi.c
    echo text | hand_in d/report.docx
    right | sed 's/m - 1/less(m)/; 1s/^/#include "less.h"\
/' | hand_in e/src/main.c
    echo 'long long less(long long);' | hand_in e/include/less.h
    echo 'long long less(long long m) { return m - 1; }' | hand_in e/src/less.c
    hand_in ./f.c <other.c
    try "$JUDGE" --class class -c sample hdu2064
    exits 1
    same "$(row a.c.txt)" 'AC a.c.txt 1/1'
    same "$(row b)" 'AC b 1/1 the same bytes as a.c.txt'
    same "$(row c)" 'AC c 1/1 judged hanoi.c, one of 2 programs'
    same "$(row d)" '-- d 0/1 not judged: no program found, only report.docx'
    same "$(row e)" 'AC e 1/1'
    ends_with '4 passed, 2 failed'
    grep -q '^RE .*hdu2064/sample' class-reports/f.c.txt
    grep -q 'no program found' class-reports/d.txt
}

@test "zips: inside a folder too; a large or damaged one is a row, and none writes outside" {
    need zip
    need unzip
    mkdir -p class/moodle deep/er
    right >main.c
    (cd deep/er && zip -q ../../class/up.zip ../../main.c)
    zip -q class/moodle/work.zip main.c
    head -c 110000000 /dev/zero | zip -q -1 class/large.zip -
    echo nothing >class/broken.zip
    mkdir scratch
    TMPDIR=$PWD/scratch try "$JUDGE" --class class -c sample hdu2064
    same "$(row moodle)" 'AC moodle 1/1'
    says 'large.zip unpacks to more than 100 MB'
    says 'broken.zip cannot be opened'
    ends_with '2 passed, 2 failed'
    same "$(ls scratch)" ''
}

@test "Java and Python of several files are built whole, on the teacher's own cases" {
    need javac
    need python3
    add_case one '3\n' '7\n'
    echo 'package p; public class App { public static void main(String[] a) { System.out.println(Tower.moves(3)); } }' | hand_in j/p/App.JAVA
    echo 'package p; public class Tower { static int moves(int n) { return (1 << n) - 1; } }' | hand_in j/p/Tower.java
    printf 'from tower import moves\nprint(moves(int(input())))\n' | hand_in p/run.py
    echo 'def moves(n): return 2 ** n - 1' | hand_in p/tower.py
    echo 'print(1)' | hand_in p/venv/lib/hanoi.py
    try "$JUDGE" --class class -d cases
    same "$(row j) $(row p)" 'AC j 1/1 AC p 1/1'
    test ! -e class/p/__pycache__
}

@test "a course's program of several files gets its second try whole" {
    echo '#include <conio.h>
int moves(int); int main(void) { int n; scanf("%d", &n); printf("%d", moves(n)); system("pause"); }' | hand_in a/main.c
    echo 'int moves(int n) { return (1 << n) - 1; }' | hand_in a/moves.c
    try "$JUDGE" --class class textbook
    exits 0
}

@test "the CSV is UTF-8 whatever the names were" {
    right | hand_in ./$'\xD5\xC5\xC8\xFD'.c || skip 'this file system takes only UTF-8'
    right | hand_in ./$'\xFF'=.c
    try "$JUDGE" --class class --csv -c sample hdu2064
    says '张三.c,AC,1,1,'
    says 'the same bytes as 张三.c'
    iconv -f UTF-8 -t UTF-16 out >converted
}

@test "--export follows the umask, and takes -d alone" {
    add_case one '3\n' '7\n'
    umask 022
    try "$JUDGE" --export new -d cases
    same "$(find new -type f -perm 644 | sort | xargs)" 'new/1.in new/1.out'
}

@test "--find takes what people paste" {
    for pair in 'boj11729 백준 11729' 'hdu1207 汉诺塔2' 'hdu2511 汉诺塔10' 'hdu1207 https://vjudge.net/problem/HDU-1207#author=0' \
        'timus1054 https://vjudge.net/problem/URAL-1054' 'ybt1205 http://ybt.ssoier.cn:8088/problem_show.php?pid=1205' \
        'leetcode0806 https://leetcode.cn/problems/hanota-lcci/description/'; do
        same "$("$JUDGE" --find "${pair#* }" | cut -d ' ' -f 1)" "${pair%% *}"
    done
}
