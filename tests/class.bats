#!/usr/bin/env bats
# --class: one true row and one report for each student, whatever was handed in.
# Slow: each student's program is compiled.
load class

@test "files, folders and litter: a row and a report each, and twins are pointed out" {
    right | hand_in a.c.txt
    { echo '/* mine */' && right | sed 's/; /;  \/\/ step\
/g'; } | hand_in b/src/hanoi.c
    echo 'int main(void) { return 1; }' | tee other.c | hand_in b/cmake-build-debug/CMakeFiles/CMakeCCompilerId.c
    right 2 | hand_in c/hanoi.c
    hand_in c/z-last.c <other.c
    echo text | hand_in d/report.docx
    right | sed 's/m - 1/less(m)/; 1s/^/#include "less.h"\
/' | hand_in e/src/main.c
    echo 'long long less(long long);' | hand_in e/include/less.h
    echo 'long long less(long long m) { return m - 1; }' | hand_in e/src/less.c
    hand_in f.c <other.c
    mark
    exits 1
    same "$(row a.c.txt)" 'AC a.c.txt 1/1'
    same "$(row b)" 'AC b 1/1 the same program as a.c.txt'
    same "$(row c)" 'AC c 1/1 judged hanoi.c, one of 2 programs'
    same "$(row d)" '-- d 0/1 not judged: no program found, only report.docx'
    same "$(row e)" 'AC e 1/1 main.c was built together with these files: src/less.c'
    says 'note: students: 6 (each file, folder or archive is one student)'
    ends_with '4 passed, 2 failed'
    grep -q '^RE .*hdu2064/sample' class-reports/f.c.txt
    grep -q 'no program found' class-reports/d.txt
}

@test "Canvas: a student's files get their own names back, and the CSV has the id and who was late" {
    right | sed 's/m - 1/LESS(m)/; 1s/^/#include "hanoi.h"\
/' | hand_in lee_0012345_501_main-1.c
    echo '#define LESS(m) (m - 1)' | hand_in lee_0012345_502_hanoi.h
    wrong | hand_in kim_LATE_12_503_main.c
    wrong 1 | hand_in kim_13_504_main.c
    echo text | hand_in ann_14_text.html
    mark class --csv
    exits 1
    complains 'students: 4 (the files are named as Canvas'
    same "$(sed -n 1p out)" $'\xEF\xBB\xBFfile,verdict,passed,cases,why,id,late,graded_by\r'
    says $'\nlee,AC,1,1,,"=""0012345""",,judge\r'
    grep -q $'^kim (12),WA,0,1,.*expected ""2"".*,12,yes,judge\r$' out
    grep -q '^ann,not judged,0,1,' out
    same "$(cd class-reports && echo *)" 'ann.txt kim (12).txt kim (13).txt lee.txt'
}

@test "Blackboard and Moodle: receipts and online texts are no rows, and the latest attempt counts" {
    for attempt in lee_attempt_2026-03-0{1,2}-10-00-00 kim_attempt_2026-03-01-11-00-00; do
        echo receipt | hand_in "Week_3_$attempt.txt"
    done
    right | hand_in Week_3_lee_attempt_2026-03-02-10-00-00_fixed.c
    wrong | hand_in Week_3_lee_attempt_2026-03-01-10-00-00_hanoi.c
    mark
    same "$(row lee)" 'AC lee 1/1 judged fixed.c, from the student'"'"'s latest attempt that contains a program'
    same "$(row kim)" '-- kim 0/1 not judged: no program found'
    says 'students: 2 (the files are named as Blackboard'
    rm -r class
    right | hand_in 'Ann Lee_4711_assignsubmission_file/hanoi.c'
    echo text | hand_in 'Ann Lee_4711_assignsubmission_onlinetext/onlinetext.html'
    right 1 | hand_in 'Bo_4712_assignsubmission_file_hanoi.c'
    mark
    exits 0
    says 'students: 2 (the files are named as Moodle'
}

@test "names that fit Canvas by chance stay one student each" {
    for number in 1 2 3 4 5; do right $number | hand_in hw_1_202600${number}_li.c; done
    mark
    ends_with '5 passed, 0 failed'
}

@test "the download itself, as a zip or a tar.gz, and with folders round the class" {
    need zip
    right | hand_in 'week 3/all/ann/hanoi.c'
    wrong | hand_in 'week 3/all/bo.c'
    (cd class && zip -qr ../week3.zip . && tar -czf ../week4.tar.gz .)
    for download in class week3.zip week4.tar.gz; do
        mark $download
        same "$(row ann)" 'AC ann 1/1'
        ends_with '1 passed, 1 failed'
        test -f "${download%%.*}-reports/bo.c.txt"
    done
    echo text | tee broken.zip >week5.rar
    mark broken.zip
    stops 2 'cannot be opened'
    mark week5.rar
    stops 2 'Unpack it'
}

@test "a student's archive: its own and no other; a large or damaged one is a row; none writes outside" {
    need zip
    mkdir -p class/moodle deep/er scratch
    right >main.c
    (cd deep/er && zip -q ../../class/up.zip ../../main.c)
    zip -q class/moodle/work.zip main.c
    zip -q class/nested.zip class/moodle/work.zip
    zip -q0 class/hw1.zip main.c
    zip -q -P secret class/locked.zip main.c
    tar -czf class/tar.tar.gz main.c
    wrong >main.c
    zip -q other.zip main.c
    mv other.zip 'class/hw[1].zip'
    head -c 110000000 /dev/zero >large.c
    zip -q -1 class/large.zip large.c
    for file in broken.zip work.rar work.7z work.ipynb; do echo nothing >class/$file; done
    TMPDIR=$PWD/scratch mark
    for name in up.zip moodle nested.zip hw1.zip tar.tar.gz; do grep -q "^AC  *$name " out; done
    grep -q '^WA  *hw\[1\].zip' out
    says 'more than 100 MB'
    says 'broken.zip cannot be opened'
    says 'locked.zip cannot be opened'
    says 'such as work.rar; ask the student for a zip'
    says 'work.ipynb is a Jupyter notebook; ask'
    ends_with '5 passed, 7 failed'
    exits 1
    same "$(ls scratch)" ''
}

@test "Chinese names in a zip, in GBK or UTF-8, are as in a folder" {
    need zip
    need python3
    mkdir class
    for encoding in GBK UTF-8; do
        name=$(echo 汉诺塔 | iconv -f UTF-8 -t $encoding)
        echo 'def moves(n): return 3 ** n - 1' >"$name.py" || skip 'this file system takes only UTF-8'
        printf 'import sys\nfrom 汉诺塔 import moves\nfor n in sys.stdin: print(moves(int(n)))\n' >run.py
        LC_ALL=C zip -q class/$encoding.zip run.py "$name.py"
    done
    mark
    ends_with '2 passed, 0 failed'
    says 'run.py was built together with these files: 汉诺塔.py'
}

@test "the program is judged: not its test, and not an older file" {
    is_sweep
    need javac
    need python3
    add_case one '3\n' '7\n'
    echo 'package p; public class App { public static void main(String[] a) { System.out.println(Tower.moves(3)); } }' | hand_in j/src/p/App.JAVA
    echo 'package p; public class Tower { static int moves(int n) { return (1 << n) - 1; } }' | hand_in j/src/p/Tower.java
    echo 'package p; import org.junit.Test; public class TowerTest { @Test void works() { } }' | hand_in j/test/p/TowerTest.java
    printf 'def moves(n): return 2 ** n - 1\nif __name__ == "__main__": print(moves(int(input())))\n' | hand_in p/hanoi.Py
    printf 'from hanoi import moves\nassert moves(2) == 3\n' | hand_in p/test_hanoi.py
    echo 'print(1)' | hand_in p/venv/lib/hanoi.py
    echo 'print("moves")' | hand_in q/z-hanoi.py
    touch -t 202601010000 class/q/z-hanoi.py
    echo 'moves = 7; print(moves)' | hand_in q/fixed.pyw
    try "$JUDGE" --class class -d cases
    same "$(row j)" 'AC j 1/1 App.JAVA was built together with these files: src/p/Tower.java'
    same "$(row p)" 'AC p 1/1'
    same "$(row q)" 'AC q 1/1 judged fixed.pyw, one of 2 programs'
    test ! -e class/p/__pycache__
}

@test "a course's program of several files gets its second try whole" {
    echo '#include <conio.h>
int moves(int); int main(void) { int n; scanf("%d", &n); printf("%d", moves(n)); system("pause"); }' | hand_in a/main.c
    echo 'int moves(int n) { return (1 << n) - 1; }' | hand_in a/count.c
    try "$JUDGE" --class class textbook
    exits 0
}

@test "too many files are refused in that row, and many headers are no trouble" {
    right | hand_in a/main.c
    right 1 | hand_in b/main.c
    mkdir class/b/h{1..2000}
    touch class/a/{1..5001}.txt class/b/h{1..2000}/some.h
    mark
    same "$(row b)" 'AC b 1/1'
    says 'it has more than 5000 files'
}

@test "the CSV is UTF-8 whatever the names were" {
    right | hand_in $'\xD5\xC5\xC8\xFD'.c || skip 'this file system takes only UTF-8'
    right | hand_in $'\xFF'=.c
    mark class --csv
    says '张三.c,AC,1,1,'
    says 'the same program as 张三.c'
    iconv -f UTF-8 -t UTF-16 out >converted
}

@test "a report that a person has changed is kept; a long name gets one too; none has a path or a classmate" {
    add_case one '2\n' '8\n'
    long=$(printf '%0251d' 7).c
    wrong | hand_in ann.c
    wrong | hand_in bo.c
    echo 'int main(void) { return nothing; }' | hand_in cy.c
    wrong 1 | hand_in "$long"
    for _ in 1 2; do try "$JUDGE" --class class -d "$PWD/cases"; done
    same "$(row ann.c)" 'WA ann.c 0/1 test case one: line 1 differs, expected "8", got "3"'
    same $(($(find class-reports -name '*.txt' ! -path '*/.*' | wc -l))) 4
    same "$(cat class-reports/{bo,cy}.c.txt | grep -c -e ann -e "$PWD" -e "$ROOT" -e hanoi-judge)" 0
    echo 'Well tried.' >>class-reports/ann.c.txt
    chmod a-w class-reports/bo.c.txt
    try "$JUDGE" --class class -d cases
    ends_with '0 passed, 4 failed'
    says 'the new one is ann.c.2.txt'
    same "$(tail -n 1 class-reports/ann.c.txt)" 'Well tried.'
    grep -q '^WA' class-reports/bo.c.2.txt
}

@test "where reports or rows cannot be written, the marks stay true and the status is 2" {
    wrong | hand_in ann.c
    right | hand_in bo.c
    touch class-reports
    mark
    stops 2 'not all reports could be written'
    grep -q '^WA  *ann.c' out
    [[ -c /dev/full ]] || skip 'there is no /dev/full'
    rm class-reports
    for call in '--class class --csv hdu2064' '--class class hdu2064' --help '--find 1207' count '--export new count'; do
        try bash -c "\"\$0\" $call >/dev/full" "$JUDGE"
        stops 2 'cannot write the output'
    done
}

@test "a sleeper costs one time limit, and progress goes to a terminal beside the CSV" {
    echo 'int sleep(int); int main(void) { sleep(20); }' | hand_in a.c
    right | hand_in b.c
    script session "'$JUDGE' --class class --csv -t 0.1 hdu2064 >marks.csv"
    try "$TERMINAL" 80 -- ./session
    says '[1/2] judged; waiting for a.c'
    grep -q '^a.c,TLE,0,4,.*the others were not run' marks.csv
    same "$(grep -c '^TLE' class-reports/a.c.txt)" 1
}

@test "Canvas: no file is dropped for its name, also under anonymous grading" {
    right | hand_in lee_11_501_task-1.c
    echo 'int main(void) { return 1; }' | hand_in lee_11_502_task-2.c
    touch -t 202601010000 class/lee_11_502_task-2.c
    right 1 | sed 's/m1 - 1/LESS(m1)/; 1s/^/#include "less.h"\
#include "part-2.h"\
/' | hand_in kim_12_503_main-1.c.txt
    echo '#define LESS(m) (m - ONE)' | hand_in kim_12_504_less-0f8fad5b-d9cb-469f-a165-70867728950e.h
    echo '#define ONE 1' | hand_in kim_12_505_part-2.h
    mark
    same "$(row lee)" 'AC lee 1/1 judged task-1.c, one of 2 programs'
    same "$(row kim)" 'AC kim 1/1'
    rm -r class
    right | hand_in anon_aB3dE_501_main.c
    wrong | hand_in LATE_anon_12345_502_main.c
    echo text | hand_in LATE_anon_12345_503_report.pdf
    mark class --csv
    same "$(cut -d , -f 1,2 out | sed 1d | xargs)" 'anon_12345,WA anon_aB3dE,AC'
    says $',12345,yes,judge\r'
}

@test "Brightspace and Gradescope: a named row for each student" {
    wrong | hand_in '11-900 - Ann Lee-Kim - Mar 9, 2026 1159 AM/hanoi.c'
    wrong | hand_in '11-900 - Ann Lee-Kim - Feb 27, 2026 905 PM/hanoi.c'
    right | hand_in '11-900 - Ann Lee-Kim - Mar 9, 2026 105 PM/hanoi.c'
    wrong 1 | hand_in '12-900 - Bo - 1 March 2026 9_05 PM - hanoi.c'
    echo text | hand_in index.html
    mark class --csv
    same "$(cut -d , -f 1,2 out | sed 1d | xargs)" 'Ann Lee-Kim,AC Bo,WA'
    rm -r class
    right | hand_in export/submission_7/hanoi.c
    wrong | hand_in export/submission_8/hanoi.c
    printf '%s\n' --- submission_7: '  :submitters:' "  - :name: 'Ann O''Lee'" "    :sid: '011'" '  - :name: Bo' \
        '    :sid: 12' '  :history:' '  - :name: Old' submission_8: '  :submitters:' '  - :name: 张三' |
        hand_in export/submission_metadata.yml
    (cd class && tar -czf ../week.tar.gz .)
    for download in class week.tar.gz; do
        mark $download --csv
        same "$(cut -d , -f 1,2 out | sed 1d | tr '\n' ' ')" "Ann O'Lee,AC 张三,WA Bo,AC "
        says $',12,,judge\r'
    done
}

# Writes the zip $1. Each further argument is the name of a member, in bytes, with main.c in it.
make_zip() {
    python3 - "$@" <<'END'
import os, sys, zipfile
names = [os.fsencode(name) for name in sys.argv[2:]]
marks = [bytes([65 + i]) * len(name) for i, name in enumerate(names)]
with zipfile.ZipFile(sys.argv[1], "w") as packed:
    for name, mark in zip(names, marks):
        packed.writestr(mark.decode(), b"" if name.endswith(b"\\") else open("main.c", "rb").read())
data = open(sys.argv[1], "rb").read()
for name, mark in zip(names, marks):
    data = data.replace(mark, name)
open(sys.argv[1], "wb").write(data)
END
}

@test "a zip from PowerShell is judged, and a name without the flag is GBK" {
    need python3
    right >main.c
    mkdir class
    make_zip class/a.zip $'hw\\src\\' $'hw\\src\\main.c'
    mark
    exits 0
    make_zip week.zip $'\xD6\xA3\xCE\xB0/main.c' José/main.c 张三/main.c
    mark week.zip --csv
    same "$(cut -d , -f 1 out | sed 1d | xargs)" 'José 张三 郑伟'
}

@test "a file that is damaged or cannot be read is not judged, and all archives share one budget" {
    is_sweep
    need python3
    right >main.c
    mkdir -p class/link class/zeros
    make_zip good.zip main.c
    LC_ALL=C sed 's/\*= 3/*= 2/' good.zip >class/stored.zip
    tar -czf class/sum.tar.gz main.c
    printf XXXX | dd of=class/sum.tar.gz bs=1 seek=$(($(wc -c <class/sum.tar.gz) - 8)) conv=notrunc 2>/dev/null
    ln -s nowhere.c class/gone.c
    dd if=/dev/null of=zeros bs=1048576 seek=120 2>/dev/null
    tar -cf - zeros main.c | gzip -1 | tee class/zeros/{1,2}.tgz >class/zeros/3.tgz
    mark
    says 'stored.zip cannot be opened'
    says 'sum.tar.gz cannot be opened'
    says 'gone.c cannot be read: No such file'
    says 'unpack to more than 300 MB'
    same "$(grep -c '^-- ' out)" 5
}

@test "what builds on Windows is built, or told why not; a quoted comment is no fault of the machine" {
    right | sed '1s/^/#include "hanoi.h"\
/' | hand_in ann/main.c
    echo 'int unused;' | hand_in ann/Hanoi.h
    { right 1 && printf 'char *word = "\xA6\xA8\xA5\x5C";\n'; } | hand_in b.c
    printf '#error out of memory\n' | hand_in c.c
    mark
    same "$(row ann)" 'AC ann 1/1 the program includes "hanoi.h", but the file is named Hanoi.h. Only Windows and macOS ignore this difference in letter case'
    grep -q '^CE  *b.c .*characters as a backslash' out
    grep -q '^CE  *c.c' out
    { "$CUT" textbook && printf 'char *word = "\xA6\xA8\xA5\x5C";\n'; } >big5.c
    try "$JUDGE" -s big5.c textbook
    exits 0
}

@test "the exercise stands above the marks, and the languages' limits only in the reports" {
    need python3
    mkdir week
    printf 'goal=C\nrequire=total\n' >week/checker
    echo 'print(2 ** int(input()) - 1); large = b"x" * 200000000' | hand_in a.py
    try "$JUDGE" --class class -d week --input %n
    same "$(sed q out)" 'assignment: an optimal solution with 3 pegs; the tower ends on C; the program prints the total number of moves; input: "%n"'
    never_says 'limits for Python'
    grep -q 'limits for Python' class-reports/a.py.txt
}

@test "no report of a class has a command, which would run the program outside the sandbox" {
    "$CUT" textbook | sed 's/disks - 1, via, from, to/disks - 1, from, via, to/' | hand_in wrong.c
    echo 'int main(void) { puts("usage"); }' | hand_in unclear.c
    right | sed 's/long long/int/; s/lld/d/' | hand_in overflows.c
    for problem in textbook hdu2064; do
        try "$JUDGE" --class class $problem
        grep -q '^WA' class-reports/*.txt
        try grep -e judge.sh -e ' -s ' class-reports/*.txt
        exits 1
    done
}

@test "a program that fails after a denial is ??, for any problem" {
    opens="int main(void) { if (!fopen(\"$PWD/log\", \"w\")) return perror(\"log\"), STATUS; }"
    for status in 0 1; do
        printf '#include <stdio.h>\n%s\n' "${opens/STATUS/$status}" | hand_in $status.c
    done
    for problem in hdu2064 textbook; do
        try "$JUDGE" --class class --csv $problem
        same "$(grep -c '^[01].c,??,.*something was denied' out)" 2
    done
    try "$JUDGE" -s class/1.c -c sample hdu2064
    verdict_is WA
}

@test "no control or direction character reaches the CSV or the name of a report" {
    right | hand_in $'a\xC2\x9Bb\xE2\x80\xA8c\xE2\x80\xAEd_11_501_main.c'
    echo text | hand_in $'e_12_502_\xE2\x80\xAEfdp.exe'
    mark class --csv
    says $'\na_b_c_d,AC,'
    says 'only _fdp.exe'
    same "$(cd class-reports && echo *)" 'a_b_c_d.txt e.txt'
}

@test "where the chosen program fails and another one passes, a person chooses" {
    right | hand_in ann/part-1.c
    touch -t 202601010000 class/ann/part-1.c
    wrong | hand_in ann/part-2.c
    wrong 1 | hand_in bo/part-1.c
    wrong 2 | hand_in bo/part-2.c
    mark
    grep -q '^??  *ann .*chose part-2.c, .* also submitted part-1.c' out
    grep -q '^WA  *bo ' out
    grep -q 'also submitted part-1.c' class-reports/ann.txt
    rm -r class
    right | hand_in '11-900 - Ann - Mar 1, 2026 905 PM/hanoi.c'
    wrong | hand_in '11-900 - Ann - Mar 2, 2026 905 PM/hanoi.c'
    mark
    grep -q '^??  *Ann .*another attempt by this student has hanoi.c' out
}

@test "Brightspace: only a certain date orders the attempts, and a student's number may come first" {
    wrong | hand_in '11-900 - Ann - 31 mars 2026 905 PM/hanoi.c'
    touch -t 202603310000 class/*mars*/hanoi.c
    right | hand_in '11-900 - Ann - 2 avril 2026 905 PM/hanoi.c'
    mark
    same "$(row Ann)" 'AC Ann 1/1 judged hanoi.c, one of 2 programs'
    rm -r class
    right | hand_in '1-5 - N0123456 - Mary Lee- 1 April 2026 1205 AM - hanoi.c'
    touch -t 202601010000 class/*
    wrong | hand_in '1-5 - N0123456 - Mary Lee- 31 March 2026 905 PM - hanoi.c'
    mark class --csv
    exits 0
    grep -q '^Mary Lee,AC,.*latest attempt.*,N0123456,' out
}
