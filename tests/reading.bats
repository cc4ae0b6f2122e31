#!/usr/bin/env bats
# The reader of any wording, as `textbook` and the viewer use it.
# shellcheck disable=SC2016 # the quoted text is for sed and awk
load course

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    for disks in 1 2 3 6; do add_case $disks "$disks\n" "$("$SOLVER" textbook $disks)\n"; done
}

# The usual program, changed by the command $2, gets the verdict $1 on three disks, with $3 in the report.
gets() {
    student "${4:-Move disk %D from %F to %T\\n@A,B,C@Enter n: }" "$2"
    try "$JUDGE" -s mine -d cases -c 3 textbook
    verdict_is "$1" && says "${3:-}"
}

@test "a shortest solution is AC in any wording, and the viewer plays it" {
    use_helper course=yes time_ms=2000 memory_kb=65536 'exercise=input=%n\n%z' dialogues=
    try "$ROOT/tests/wordings.sh" right
    answers
}

@test "in no wording is a wrong list read as a right one, and many have a witness" {
    is_sweep
    use_helper course=yes time_ms=2000 memory_kb=65536 'exercise=input=%n\n%z' dialogues=
    try "$ROOT/tests/wordings.sh" wrong
    answers
    holds "$(grep -c WA verdicts) > 85"
}

@test "textbook says what is wrong, and shows the pegs before the first bad move" {
    gets WA "sed '2s/to B/to C/'" 'line 2: move 2 is illegal: disk 2 would be on top of the smaller disk 1'
    says $'from the bottom up:\n         A: 3 2\n         B:\n         C: 1\n'
    never_says why:
    gets '??' "sed '3s/disk 1/disk 2/'" 'at move 3 that number is neither'
    gets '??' "sed 's/disk 1/disk 0/'" 'at move 2 that number is neither'
    gets '??' "sed '\$d'" 'the solution is incomplete'
    gets WA "awk '{ line[NR] = \$0 } END { for (i = 1; i < NR + (NR > 7); i++) print line[i] }'" 'the solution is incomplete'
    gets WA "sed 's/from.*/from A to C/'" illegal
    never_says why:
    gets WA 'sed p' 'why: every move is printed twice' '%F -> %T\n@A,B,C'
    script mine "'$SOLVER' --rule row moves"
    try "$JUDGE" -s mine -c n3 textbook
    says 'it has 26 moves, and the minimum is 7'
}

@test "no move is passed over as a heading" {
    gets '??' '' 'look like moves' 'Move disk %D from %F to %T\n@A,B,C@Enter n: Move disk 3 from A to C\n'
    gets '??' '' 'put A to B' 'Move disk %D from %F to %T\n@A,B,C@put A to B\nput A to B\nput C to A\n'
    gets '??' '' 'look like moves' 'Move disk %D from %F to %T\n@A,B,C@A->C\nA->C\nA->C\n'
    gets '??' '' '' '%F %T\n@1,2,3@1->2\n1->2\n3->1\n'
    gets AC "awk '1; END { print \"took 8 ms, or 0.016 s, for \" NR }'"
    gets AC '' '' 'from %F to %T\n@6,4,3'
    gets AC "awk 'NR == 3 { print \"thinking\" } 1'"
}

@test "what cannot be read blames nobody" {
    gets '??' "sed 's/.*/no idea/'" 'cannot tell which lines are moves'
    says $'output:\n       no idea'
    gets '??' '' '' '@A,B,C@%P\n@%P\n'
    never_says illegal
    gets WA '' 'the same peg' 'Move from %F to %T\n@A,A,C@solve the towers of hanoi\nfor which the towers of hanoi are to be solved\n'
    gets '??' 'sed 7d' '' 'disk %D to peg %T\n@1,2,3'
    script mine "read -r n; printf '%s %s %s\n' 3 1 1 3 2 1 2 2 1 2 2 3 1 2 3 1 3 3 3 3 3" # the peg of each disk
    try "$JUDGE" -s mine -d cases -c 3 textbook
    verdict_is '??'
    gets '??' '' '' '  -\n A B C\n@A,B,C'
    script mine "awk 'BEGIN { srand(1); for (i = 1; i <= 7000; i++) printf \"%c%s\", 65 + int(3 * rand()), i % 70 ? \"\" : \"\\n\" }'"
    try "$JUDGE" -s mine textbook
    first_verdict_is '??'
}

@test "pictures are replayed, but do not count beside right moves" {
    MISTAKE=second-call gets '??' '' 'disk 3 would be on top of the smaller disk 2' '%P\n@A,B,C@%P\n'
    gets AC "sed '\$s/.*/[] [] [1, 3, 2]/'" '' '%F -> %T\n%P\n@A,B,C'
    gets AC "sed 's/[123456]/&0/g'" '' '%P\n@A,B,C@%P\n'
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
    gets '??' "sed 2d" '' '%D %W\n@A,B,C'
    gets '??' "sed '\$p'" '' '%D %W\n@A,B,C'
}

@test "a list with a wrong move is never judged by its count" {
    script mine "read -r n; echo \$(((1 << n) - 1)); '$SOLVER' moves \$n | tr -d ' >-' | sed '9s/./A/' | tr 'ABC\n' 'abc '"
    try "$JUDGE" -s mine -d cases -c 6 textbook
    verdict_is WA
}

@test "one disk is judged by the wording of more" {
    script mine "read -r n; if ((n == 1)); then echo A -\\> A; else '$SOLVER' moves \$n; fi"
    try "$JUDGE" -s mine textbook
    says '??   textbook/n1 '
    ends_with '5 passed, 1 undecided'
    becomes WA --line '%f -> %t'
}

@test "--line states a format that cannot be worked out" {
    student '%T <- %F (1 disk)\n@A,B,C@n? '
    try "$JUDGE" -s mine -d cases textbook
    first_verdict_is '??'
    says 'hint: --line specifies the format of a move. For example'
    never_says illegal
    try "$JUDGE" -s mine -d cases --line '%t <- %f (1 disk)' textbook
    exits 0
    try "$JUDGE" -s mine -d cases --strict --line '%t <- %f (1 disk)' textbook
    exits 0
    try "$JUDGE" -s mine -d cases --strict --line '%f to %t' textbook
    says 'No line of the output has the format'
    try "$VIEW" --line '%t <- %f (1 disk)' < <(echo 3 | ./mine)
    says 'after the minimum number of moves'
    try "$JUDGE" -s mine --line '%f %x' textbook
    stops 2 '--line: a pattern can have only'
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
    says 'are on 四, after the minimum number of moves'
}
