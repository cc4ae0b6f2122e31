#!/usr/bin/env bats
# --review, and the teacher's grades in DOWNLOAD-review.csv.
# shellcheck disable=SC2154 # `try` sets $out
load class

RECURSION='void h(int n, int a, int b, int c) { if (!n) return;
    h(n - 1, a, c, b); printf("%c -> %c\n", a, c); h(n - 1, b, a, c); }'

# Hands in a program for `textbook` as $1, with the body $2 in its main.
student() { printf '#include <stdio.h>\n%s\nint main(void) { int n; %s }\n' "$RECURSION" "$2" | hand_in "$1"; }

# ann.c is AC. The two others are ??: bo.c is correct for the input "n=3", and cy.c has a false total.
make_class() {
    student ann.c 'scanf("%d", &n); h(n, 65, 66, 67);'
    student bo.c 'if (scanf("n=%d", &n) == 1) h(n, 65, 66, 67); else puts("Type n=3");'
    student cy.c 'scanf("%d", &n); h(n, 65, 66, 67); printf("Total: %d\n", 1 << n);'
}

grade() { try "$JUDGE" --class class "$@" textbook; }

# Reviews the class with the commands $1, in which printf's escapes are understood.
review() {
    printf '%b' "$1" >commands
    grade --review "${@:2}" <commands
}

verdicts() { sed 1d out | tr -d '\r' | awk -F , '{ printf "%s%s %s %s", (NR > 1 ? "; " : ""), $1, $2, $NF }'; }

@test "each ?? gets a screen; the grades show in the table, the CSV and the report, and are kept" {
    make_class
    grade
    ends_with '1 passed, 2 undecided'
    says 'run this command again with --review'
    review 'a reads n=, as asked\nw\n'
    exits 1
    says $'==== 1 of 2: bo.c (bo.c) ====\n     '
    says $'       Type n=3\n     question: '
    says '==== 2 of 2: cy.c'
    never_says 'again with --review'
    ends_with '2 passed, 1 failed'
    same "$(sed q class-reports/bo.c.txt)" 'AC   graded by the teacher: reads n=, as asked'
    same "$(tail -n 1 class-reports/bo.c.txt)" 'The final grade, given by the teacher, is AC.'
    grade
    same "$(row bo.c)" 'AC bo.c 6/6 graded by the teacher: reads n=, as asked'
    same "$(row cy.c)" 'WA cy.c 0/6 graded by the teacher'
    grade --csv
    same "$(verdicts)" 'ann.c AC judge; bo.c AC teacher; cy.c WA teacher'
    review ''
    says 'there is nothing to review'
    same "$(cd class-reports && echo *)" 'ann.c.txt bo.c.txt cy.c.txt'
}

@test "n skips, q and the end of the input quit, and anything else decides nothing" {
    make_class
    review 'accept\n\naw\nn\nq\na\n'
    says 'Type one of these commands'
    ends_with '1 passed, 2 undecided'
    test ! -e class-review.csv
    review 'n\r\nA fine\r\n'
    ends_with '2 passed, 1 undecided'
    same "$(row cy.c | tail -n 1)" 'AC cy.c 6/6 graded by the teacher: fine'
    review 'a'
    exits 0
    ends_with '3 passed, 0 failed'
    grade --review --csv
    stops 2 'cannot be used with --csv'
}

@test "s and o show the source and the whole output, as text" {
    student bo.c $'/* \033[2J \xE2\x80\xAE */ for (n = 1; n <= 50; n++) printf("\\033]0;x\\a line %d\\n", n);'
    review 's\no\n'
    says '   4  int main(void) { int n; /* \x1B[2J \xE2\x80\xAE */'
    says '  25  \x1B]0;x\x07 line 25'
    never_says $'\033'
}

@test "r runs the program again in the sandbox, and records nothing" {
    student bo.c "if (scanf(\"n=%d\", &n) != 1) return 0; fopen(\"$PWD/written\", \"w\"); h(n, 65, 66, 67);"
    review "r --input 'n=%n' --sizes 2-4\\nr --trust\\nr -s class/bo.c\\nr --input 'x\\nr --sizes\\nr --goal B --input n=%n\\n" --goal C
    says $'3 passed, 0 failed\n'
    says 'the tower ends on C, but it must end on B'
    says 'quotation mark is not closed'
    complains 'r does not take "--trust"'
    complains 'r does not take "-s"'
    never_says judge.sh
    ends_with '0 passed, 1 undecided'
    exits 1
    test ! -e written
    test ! -e class-review.csv
}

@test "a grade belongs to the sources and the assignment as they were; the old line stays" {
    make_class
    review 'a\na\n' --goal C
    cp class-review.csv before.csv
    mkdir week
    printf '# week 3\r\nGoal = c\r\n' >week/checker
    try "$JUDGE" --class class -d week
    exits 0
    grade --goal C --require moves
    says 'note: bo.c was judged again, because the assignment or the options have changed'
    ends_with '1 passed, 2 undecided'
    echo >>class/cy.c
    review 'w\n' --goal C
    says 'note: cy.c was judged again, because the source files have changed'
    ends_with '2 passed, 1 failed'
    equals before.csv < <(sed '$d' class-review.csv)
    rm class/bo.c
    grade --goal C
    says 'line 2 of class-review.csv was not used'
}

@test "any problem can be reviewed, and its test cases are part of the assignment" {
    add_case one '3\n' '26\n'
    right | hand_in ann/part-1.c
    touch -t 202601010000 class/ann/part-1.c
    wrong | hand_in ann/part-2.c
    right 1 | hand_in bo.c
    try "$JUDGE" --class class -d cases --review <<<$'s\no\nr -t 2\na part-1'
    says '---- part-1.c ----'
    says $'---- output ----\n   1  7\n'
    says 'WA   one '
    exits 0
    add_case one '3\r\n' '26'
    try "$JUDGE" --class class -d cases
    exits 0
    add_case two '2\n' '8\n'
    try "$JUDGE" --class class -d cases
    ends_with '1 passed, 1 undecided'
}

@test "a line that a person adds overrules any row, and gets its codes" {
    right | hand_in ann.c
    echo text | hand_in 007/report.docx
    printf '%s\n' 'Student,Verdict,Comment,Points' 'ann.c, wa ,"copied, see ""bo""",0' '007,AC,"on' 'paper"' >class-review.csv
    mark
    same "$(row ann.c)" 'WA ann.c 0/1 graded by the teacher: copied, see "bo"'
    same "$(row 007)" 'AC 007 1/1 graded by the teacher: on paper'
    says 'the judge has filled in'
    grep -Eq '^ann.c,wa,"copied, see ""bo""",0,s[0-9a-f]{16},a[0-9a-f]{16}' class-review.csv
    right 1 | hand_in ann.c
    mark
    exits 0
}

@test "the file opens as Excel saves it" {
    student 张三.c 'puts("?");'
    student 0012/main.c 'puts("!");'
    review 'w =1+1\na 很好\n'
    grep -q "^\"=\"\"0012\"\"\",WA,'=1+1,s" class-review.csv
    tail -c +4 class-review.csv >saved.csv
    for edit in cat 'iconv -f UTF-8 -t GBK' "tr , ';'" "tr , '\t' | iconv -f UTF-8 -t UTF-16" "tr -d '\n'" \
        "sed 's/^\"=\"\"0012\"\"\"/12/; s/张三/??/'" "awk '{ print; print \",,,,\" }'"; do
        bash -c "$edit" <saved.csv >class-review.csv
        grade --csv
        same "$(verdicts)" '"=""0012""" WA teacher; 张三.c AC teacher'
        says 'teacher: 很好'
        says 'teacher: =1+1'
    done
}

@test "a line that cannot be understood stops the run and is named, and the file is not touched" {
    right | hand_in ann.c
    for row in 'ann.c,AC@1: the first line' 'student,verdict\n\nann.c,yes@3: the verdict must be' \
        'student,verdict\nanne,AC@2: this class has no student named "anne"' \
        'student,verdict,comment\nann.c,AC,good, really@2: this line has more cells' \
        'student,verdict,comment\nann.c,AC,"good@2: a quotation mark' 'student,verdict,sources\nann.c,AC,1.2E+5@2: "1.2E+5" is not a checksum' \
        'student,verdict\nann.c,AC\nann.c,WA@3: an earlier line' 'student,verdict,comment\nann.c,AC,\xFF\xFF@2: this is not UTF-8'; do
        printf '%b\n' "${row%@*}" | tee before.csv >class-review.csv
        mark class --review
        stops 2 "class-review.csv, line ${row#*@}"
        cmp before.csv class-review.csv
    done
}

@test "a grade is saved at once: a judge that is killed has lost nothing" {
    make_class
    mkfifo keys
    "$JUDGE" --class class --review textbook <keys >screen &
    exec 8>keys
    echo a >&8
    for ((i = 0; i < 600; i++)); do grep -q '2 of 2' screen || sleep 0.1; done
    kill $!
    wait $! || :
    exec 8>&-
    grade
    ends_with '2 passed, 1 undecided'
}

@test "on a terminal, in English and in Chinese; Ctrl-C keeps the grades" {
    make_class
    script session "exec '$JUDGE' --class class --review textbook"
    try "$TERMINAL" 80 '1 of 2' $'s\n' 'Type n=3");' $'a good\n' '2 of 2' $'\003' -- ./session
    exits 130
    LC_MESSAGES=zh_CN.UTF-8 LC_ALL='' try "$TERMINAL" 80 '第 1 个，共 1 个：cy.c' $'w 总数不对\n' -- ./session
    exits 1
    says '由教师评定：good'
    says '由教师评定：总数不对'
    says '2 个通过，1 个未通过'
}

@test "the file that version 1.4.0 wrote still opens" {
    cp -R "$ROOT"/tests/data/formats/6/* .
    try "$JUDGE" --class class -d week3 --csv
    same "$(verdicts)" 'ann.c AC teacher'
    try "$JUDGE" --class exact -d cases --csv hdu2064
    same "$(verdicts)" 'ann.c AC teacher'
}
