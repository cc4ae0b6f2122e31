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

wordings() { grep -v '^# ' "$ROOT/tests/data/wordings.txt"; }

# The usual program, changed by the command $1, is WA on three disks, with $2 in the report.
is_wrong() {
    student "${3:-Move disk %D from %F to %T\\n@A,B,C@Enter n: }" "$1"
    try "$JUDGE" -s mine -d cases -c 3 textbook
    verdict_is WA && says "$2"
}

@test "a shortest solution is AC in any wording, and the viewer plays it" {
    while IFS= read -r row; do
        echo "$row"
        student "$row"
        try "$JUDGE" -s mine -d cases textbook
        exits 0
        for disks in 3 4; do
            try "$VIEW" < <(echo $disks | ./mine)
            exits 0
            says "move $((2 ** disks - 1)) of $((2 ** disks - 1)):"
            says 'in the least moves'
        done
    done < <(wordings)
}

@test "in no wording is a wrong list read as a right one" {
    use_helper any_wording=yes "checker=$ROOT/problems/textbook/checker"
    ln -s wrong output
    ln -s wrong example
    echo 4 >in
    while IFS= read -r row; do
        student "$row"
        for edit in 's/1, via, from, to/1, from, via, to/' 's/1, from, to, via/1, from, via, to/' 's/n, from, to)$/n, to, from)/' \
            's/^    step++/if (++step != 15)/' 's/^    step++/if (++step > 1)/' 's/^    step++/if (++step != 6)/' \
            's/^    hanoi($1/hanoi($1 - 1/' 's/^    hanoi($1.*/&; step++; say(field[1], 1, peg[3], peg[1])/' \
            's/^    hanoi($1/step++; say(field[1], 1, peg[1], peg[2]); &/'; do
            LC_ALL=C awk "$(sed "$edit" "$ROOT/tests/student.awk")" in >wrong
            ./helper check . in in | grep -qx verdict=WA || fail "$row, after $edit"
        done
    done < <(wordings)
}

@test "textbook says what is wrong" {
    is_wrong "sed '2s/to B/to C/'" 'line 2: move 2 is illegal: disk 2 would lie on the smaller disk 1'
    is_wrong "sed 's/disk [23]/disk 1/'" 'move 2 is illegal: the top of peg A is disk 2, not disk 1'
    is_wrong "sed 's/disk 1/disk 0/'" 'not disk 0'
    is_wrong "sed '\$d'" 'the tower is not moved'
    is_wrong "awk 'NR == 3 { print \"oops\" } 1'" 'line 3 stands between two moves'
    is_wrong 'tr AC CA' 'peg C is empty' 'from rod %F to rod %T\n@A,B,C'
    is_wrong "sed 's/.*/no idea/'" 'cannot tell which lines are moves'
    script mine "'$SOLVER' --rule row moves"
    try "$JUDGE" -s mine -c n3 textbook
    says 'legal but not the shortest: 26 moves, where 7 are enough'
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
    try "$JUDGE" -s mine -d cases --line '%t <- %f (1 disk)' textbook
    exits 0
    try "$JUDGE" -s mine -d cases --strict --line '%t <- %f (1 disk)' textbook
    exits 0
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
