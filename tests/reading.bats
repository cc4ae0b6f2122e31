#!/usr/bin/env bats
# The reader of any wording, as `textbook` and the viewer use it.
# shellcheck disable=SC2016 # the quoted text is for sed and awk
load helpers

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    for disks in 1 2 3 6; do add_case $disks "$disks\n" "$("$SOLVER" textbook $disks)\n"; done
}

# Makes `mine` a program with the wording $1, whose output goes through the command $2.
student() {
    printf -v ROW '%b' "$1"
    export ROW
    script mine "LC_ALL=C awk -f '$ROOT/tests/student.awk' ${2:+| LC_ALL=C $2}"
}

# The usual program, changed by the command $2, gets the verdict $1 on three disks, with $3 in the report.
gets() {
    student "${4:-Move disk %D from %F to %T\\n@A,B,C@Enter n: }" "$2"
    try "$JUDGE" -s mine -d cases -c 3 textbook
    verdict_is "$1" && says "${3:-}"
}

@test "a shortest solution is AC in any wording, and the viewer plays it" {
    use_helper course=yes "checker=$ROOT/problems/textbook/checker"
    try "$ROOT/tests/wordings.sh" right
    answers
}

@test "in no wording is a wrong list read as a right one, and most are called wrong" {
    use_helper course=yes "checker=$ROOT/problems/textbook/checker"
    try "$ROOT/tests/wordings.sh" wrong
    answers
    (($(grep -c WA verdicts) > 400))
}

@test "textbook says what is wrong, and shows the pegs before the first bad move" {
    gets WA "sed '2s/to B/to C/'" 'line 2: move 2 is illegal: disk 2 would lie on the smaller disk 1'
    says $'from the bottom up:\n         A: 3 2\n         B:\n         C: 1\n'
    never_says why:
    gets WA "sed '3s/disk 1/disk 2/'" 'move 3 is illegal: the top of peg C is disk 1, not disk 2'
    gets WA "sed 's/disk 1/disk 0/'" 'not disk 0'
    gets WA "sed '\$d'" 'the tower is not moved'
    gets WA "sed 's/from.*/from A to C/'" illegal
    never_says why:
    gets WA 'sed p' 'why: every move is printed twice' '%F -> %T\n@A,B,C'
    script mine "'$SOLVER' --rule row moves"
    try "$JUDGE" -s mine -c n3 textbook
    says 'legal but not the shortest: 26 moves, where 7 are enough'
}

@test "no move is passed over as a heading, and a wrong total is wrong" {
    gets WA '' 'the top of peg A is disk 1, not disk 3' 'Move disk %D from %F to %T\n@A,B,C@Enter n: Move disk 3 from A to C\n'
    gets WA '' illegal 'Move disk %D from %F to %T\n@A,B,C@put A to B\nput A to B\nput C to A\n'
    gets '??' '' 'this looks like a move' 'Move disk %D from %F to %T\n@A,B,C@A->C\nA->C\nA->C\n'
    gets '??' '' '' '%F %T\n@1,2,3@1->2\n1->2\n3->1\n'
    gets WA "awk '1; END { print \"Total moves: \" NR + 1 }'" 'it gives 8 as the total, but lists 7 moves'
    gets AC "awk '1; END { print \"took 8 ms, or 0.016 s, for \" NR }'"
    script fixed "printf 'from %s to %s\n' 6 4 6 3 4 3"
    try "$JUDGE" -s fixed textbook
    verdict_is AC
    gets AC "awk 'NR == 3 { print \"thinking\" } 1'"
}

@test "what cannot be read blames nobody" {
    gets '??' "sed 's/.*/no idea/'" 'cannot tell which lines are moves'
    says $'its output starts:\n       no idea'
    gets '??' '' '' '@A,B,C@%P\n@%P\n'
    never_says illegal
    gets '??' '' '' 'Move from %F to %T\n@A,A,C@solve the towers of hanoi\nfor which the towers of hanoi are to be solved\n'
    gets '??' 'sed 7d' '' 'disk %D to peg %T\n@1,2,3'
    script mine "read -r n; printf '%s %s %s\n' 3 1 1 3 2 1 2 2 1 2 2 3 1 2 3 1 3 3 3 3 3" # the peg of each disk
    try "$JUDGE" -s mine -d cases -c 3 textbook
    verdict_is '??'
    gets '??' '' '' '  -\n A B C\n@A,B,C'
    script mine "awk 'BEGIN { srand(1); for (i = 1; i <= 7000; i++) printf \"%c%s\", 65 + int(3 * rand()), i % 70 ? \"\" : \"\\n\" }'"
    try "$JUDGE" -s mine textbook
    verdict_is '??'
}

@test "pictures are replayed, also beside right moves" {
    gets WA "sed '3s/.*/[3] [] [1, 2]/;4s/.*/[3] [1] [2]/;4q'" 'disk 2 would lie on the smaller disk 1' '%P\n@A,B,C@%P\n'
    script mine "printf '%s\n' 'A -> B' '[2] [1] []' 'A -> C' '[] [1, 2] []' 'B -> C' '[] [1] [2]'"
    try "$JUDGE" -s mine textbook
    verdict_is WA
    gets AC 'tr 13 31' '' '%P\n@A,B,C@%P\n'
}

@test "several listings in one run all have to be right" {
    script mine "for n in 1 2 3; do echo \"n = \$n\"; '$SOLVER' moves \$n; done"
    try "$JUDGE" -s mine textbook
    verdict_is AC
    script wrong "'$PWD/mine' | sed '5s/C/B/'"
    try "$JUDGE" -s wrong textbook
    exits 1
    script mine "'$SOLVER' moves 3; '$SOLVER' moves 5"
    try "$JUDGE" -s mine textbook
    verdict_is AC
    script wrong "'$SOLVER' moves 1; echo; '$SOLVER' moves 2 | sort; echo; '$SOLVER' moves 5 | sed 1d"
    try "$JUDGE" -s wrong textbook
    verdict_is WA
    never_says 'the pegs at that point'
    for again in "sed 's/->/to/'" "awk '{ print; print \"done\" }'"; do
        script mine "read -r n; '$SOLVER' moves \$n; echo again; '$SOLVER' moves \$n | $again"
        try "$JUDGE" -s mine -d cases textbook
        exits 0
        script wrong "'$PWD/mine' | sed '11s/B/C/'"
        try "$JUDGE" -s wrong -d cases -c 3 textbook
        exits 1
    done
}

@test "columns may have lines between them, a label and a base" {
    for edit in 's/[ ]\{1,2\}/ : /g' 's/^./> &/'; do
        gets AC "sed '$edit'" '' '%U=== === ===\n\n@A,B,C@%U=== === ===\n\n'
    done
}

@test "a move may be a disk and its way round" {
    student '%D %W\n@A,B,C'
    try "$JUDGE" -s mine -d cases textbook
    ends_with '4 passed, 0 failed'
    for edit in 5d '$p' 5s/left/right/; do gets '??' "sed '$edit'" '' '%D %W\n@A,B,C'; done
}

@test "a list with a wrong move is never judged by its count" {
    script mine "read -r n; echo \$(((1 << n) - 1)); '$SOLVER' moves \$n | tr -d ' >-' | sed '9s/./A/' | tr 'ABC\n' 'abc '"
    try "$JUDGE" -s mine -d cases -c 6 textbook
    exits 1
}

@test "one disk is judged by the wording of more" {
    script mine "read -r n; if ((n == 1)); then echo A -\\> A; else '$SOLVER' moves \$n; fi"
    try "$JUDGE" -s mine textbook
    says 'WA   textbook/n1 '
    ends_with '5 passed, 1 failed'
}

@test "--line states a format that cannot be worked out" {
    student '%T <- %F (1 disk)\n@A,B,C@n? '
    try "$JUDGE" -s mine -d cases textbook
    exits 1
    says '--line states'
    never_says illegal
    try "$JUDGE" -s mine -d cases --line '%t <- %f (1 disk)' textbook
    exits 0
    try "$JUDGE" -s mine -d cases --strict --line '%t <- %f (1 disk)' textbook
    exits 0
    try "$JUDGE" -s mine -d cases --strict --line '%f to %t' textbook
    says 'no line fits'
    says "--strict --line '%f to %t' -d cases"
    try "$VIEW" --line '%t <- %f (1 disk)' < <(echo 3 | ./mine)
    says 'in the least moves'
    try "$JUDGE" -s mine --line '%f %x' textbook
    stops 2 '--line: after %'
    try "$JUDGE" -s mine --line '%f %t' moves
    stops 2 'such as textbook'
}

@test "a checker file and the viewer read what the solver prints from the same pattern" {
    copy_project "$PWD/copy"
    line='%3n%% [%2d] %6f>%t'
    printf '%s\n' cases=until-zero pegs=4 names=one,two,three,四 "move=$line" >copy/problems/four-moves/checker
    script mine "'$SOLVER' --line '$line' --names one,two,three,四 four-moves"
    rm cases/*
    add_case 1 '6\n' "$(echo 6 | ./mine)\n"
    try copy/judge.sh -s mine --strict -d cases four-moves
    verdict_is AC
    try "$VIEW" --line "$line" --names one,two,three,四 cases/1.out
    says 'whole on 四, in the least moves'
}
