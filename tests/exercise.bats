#!/usr/bin/env bats
# A teacher's own exercise: --rule, --pegs, --goal and --require, and the checker file.
# shellcheck disable=SC2016 # the quoted text is for the student's script
load course

# Makes `mine` the solver with these options, in a student's words.
solution() {
    script mine "printf 'How many disks? '; read -r n; '$SOLVER' --line 'disk %d: %f to %t' $* \$n"
}

@test "a rule: the forbidden move is named, and a right program passes" {
    is_sweep
    for rule in row cycle AB,BC,CA,AC; do
        solution --rule $rule moves
        judge mine --rule $rule
        passes_all
        solution moves
        judge mine --rule $rule
        first_verdict_is WA
        says 'the rules allow no move from peg'
    done
}

@test "four pegs: a wrong split is legal but too long" {
    solution four-moves
    judge mine --pegs 4
    passes_all
    printf '%s\n' '#include <stdio.h>' 'void h(int n, int a, int b, int c, int d) { if (n < 1) return;' \
        'if (n == 1) { printf("%c -> %c\n", a, d); return; } h(n - 2, a, c, d, b);' \
        'printf("%c -> %c\n%c -> %c\n%c -> %c\n", a, c, a, d, c, d); h(n - 2, b, a, c, d); }' \
        'int main(void) { int n; scanf("%d", &n); h(n, 65, 66, 67, 68); }' >mine.c
    judge mine.c --pegs 4
    first_verdict_is WA
    says 'it has 21 moves, and the minimum is 17'
}

@test "five pegs: a pass says what shortest rests on" {
    script mine "read -r n; '$SOLVER' sgu202 \$n 5 | sed '1d; s/ atop.*//'"
    judge mine --pegs 5
    passes_all
    says 'Frame-Stewart'
}

@test "the goal, and each requirement" {
    is_sweep
    solution --after "'%n moves in all'" moves
    judge mine --goal C --require input,moves,disks,total
    passes_all
    judge mine --goal B
    first_verdict_is WA
    solution moves
    judge mine --require total
    first_verdict_is WA
    says 'requires the total'
    write mine.c '' 'int main(void) { h(3, 65, 66, 67); }'
    for requirement in input disks; do
        judge mine.c --require $requirement
        first_verdict_is WA
    done
    judge mine.c --strict
    first_verdict_is WA
    judge_script 'read -r n; echo $(((1 << n) - 1))' --require moves
    first_verdict_is WA
}

@test "pegs with other names are matched by their order, or by what they mean" {
    for names in 1,2,3 x,y,z left,middle,right; do
        solution --names $names --rule row moves
        judge mine --rule row --goal C
        passes_all
    done
}

@test "under plain textbook, a program for another exercise is told the option" {
    for row in '--rule row moves@--rule row' '--rule cycle moves@--rule cycle' 'four-moves@--pegs 4'; do
        solution "${row%@*}"
        judge mine
        exits 1
        says "add ${row#*@}"
    done
}

@test "a checker file in a -d folder says the same as the options" {
    mkdir week
    printf '\xEF\xBB\xBFrule=row\r\nrequire=disks\r\n' >week/checker
    solution --rule row moves
    try "$JUDGE" -s mine -d week
    passes_all
    solution moves
    try "$JUDGE" -s mine -d week textbook
    first_verdict_is WA
}

@test "the exercise holds for --class, --stress and --view" {
    mkdir class
    "$CUT" eolymp2170 >class/row.c
    "$CUT" textbook >class/free.c
    try "$JUDGE" --class class --rule row --csv textbook
    same "$(cut -d , -f 1,2 out | tr -d '\r' | sed 1d | xargs)" 'free.c,WA row.c,AC'
    judge class/row.c --rule row --stress 5
    ends_with '5 passed, 0 failed'
    judge class/free.c --rule row --view
    exits 1
    complains 'the rules allow no move from peg A to peg C'
}

@test "an exercise that makes no sense is one line, and status 2" {
    solution moves
    for row in '--rule AB,BA@does not let a disk reach' '--require recursion@recursion' '--pegs 9@8' '--pegs 4 --rule row@three pegs' \
        '--goal Z@goal' '--rule sideways@sideways'; do
        read -ra options <<<"${row%@*}"
        judge mine "${options[@]}"
        stops 2 "${row#*@}"
    done
    try "$JUDGE" -s mine --rule row hdu2064
    stops 2 --rule
}

@test "a checker file is read as people type and save it" {
    solution moves
    for row in 'checker@require=total\nrequire=moves' 'Checker.TXT@require=total' 'checker@goal=C\rrequire=total\r' \
        'checker@Goal=c\nREQUIRE = Total' 'checker@require: total' 'checker@ｒｅｑｕｉｒｅ＝moves，total　＃ 注释' \
        'checker.txt@# week 3\n--require="total" # and no more' 'checker@move=Any # any words\nrequire=total'; do
        rm -rf week
        mkdir week
        printf '%b' "${row#*@}" >"week/${row%%@*}"
        try "$JUDGE" -s mine -d week
        first_verdict_is WA
        says 'requires the total'
    done
    rm week/*
    echo require=total | iconv -t UTF-16 >week/checker
    judge mine -d week --require moves
    says 'requires the total'
}

@test "a checker file that is not plain stops the run, and names the line" {
    solution moves
    mkdir week
    for row in 'goal=C\ngoal=B@checker:2: an earlier line gives goal a different value' 'Week 3\nrequire=total@checker:1: expected key=value' \
        '\nrequires=total@checker:2: unknown key' 'require=totals@checker:1: "totals" is not valid' \
        'total=after@require=total' '@is empty' 'r\0e\0q\0@UTF-16'; do
        printf '%b' "${row%@*}" >week/checker
        judge mine -d week
        stops 2 "${row#*@}"
    done
    touch week/checker.txt
    judge mine -d week
    stops 2 'there are two checker files'
}

@test "quotes in a checker file are read as the shell reads them" {
    mkdir week
    script mine "read -r name; read -r n; [[ \$name == \"\$NAME\" ]] && '$SOLVER' moves \$n"
    for row in "Ann@input='Ann\\n%n'" 'Ann@input = "Ann\n%n" # a name' 'Ann@input=“Ann\n%n”' \
        "O'Neil@input=O'Neil\\n%n" "a # b goal=C@input='a # b goal=C\\n%n'"; do
        printf '%s\n' "${row#*@}" >week/checker
        NAME=${row%%@*} judge mine -d week
        passes_all
    done
    script mine "[[ \$# == 2 && \$1 == \"\$NAME\" ]] && '$SOLVER' moves \$2"
    for row in "-n@arguments='-n %n'" "Ann Lee@arguments='Ann Lee' %n" "--pegs=3@arguments=--pegs=3 %n" \
        "Ann Lee@arguments=\"'Ann Lee' %n\""; do
        printf '%s\n' "${row#*@}" >week/checker
        NAME=${row%%@*} judge mine -d week
        passes_all
    done
    NAME='Ann Lee' judge mine --arguments '"Ann Lee" %n'
    passes_all
    judge mine --arguments '"Ann Lee %n'
    stops 2 'quotation mark is not closed'
}

@test "no requirement is dropped: two keys on a line stop the run, and a comment is no program" {
    solution moves
    mkdir week
    for line in 'input=%n require=total' 'input=%n, Require = total' 'arguments=%n require:total' \
        'input=%n --require total' 'input=%n，require＝total' 'goal=C require=total' "input='%n"; do
        printf '%s\n' "$line" >week/checker
        judge mine -d week
        stops 2 checker:1
    done
    for comment in '#include the total' '#! important'; do
        printf '%s\n' "$comment" require=total >week/checker
        judge mine -d week
        first_verdict_is WA
    done
}

@test "a folder of which nothing is used stops the run, and its files are named" {
    solution moves
    mkdir week
    judge mine -d week
    stops 2 'week is empty'
    echo require=total >'week/checker (1).txt'
    judge mine -d week
    stops 2 'checker (1).txt'
    try "$JUDGE" -s mine -d week
    stops 2 'checker (1).txt'
}
