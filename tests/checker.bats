#!/usr/bin/env bats
# Problems with many right answers are judged by replay.
load helpers

# Judges the output $3 for the problem $1 on the input $2. The solver supplies the answer file.
judge_listing() {
    add_case 1 "$2\n" ''
    "$SOLVER" "$1" <cases/1.in >cases/1.out
    script mine "printf '%b' '$3'"
    try "$JUDGE" -s mine -d cases "$1"
}

is_wrong() { verdict_is WA && says "$1"; }

@test "any shortest solution is AC, also where the answer is stored as a hash" {
    script mine "'$SOLVER' four-moves | tr BC CB"
    try "$JUDGE" -s mine four-moves
    exits 0
    judge_listing sgu202 '2 4' '3\nmove 1 from 1 to 3\nmove 2 from 1 to 4\nmove 1 from 3 to 4 atop 2\n'
    verdict_is AC
}

@test "the first illegal move is named" {
    judge_listing four-moves 2 'A -> B\nA -> B\nC -> D\n'
    is_wrong 'line 2, test case 1: move 2 is illegal: disk 2 would be on top of the smaller disk 1'
    judge_listing four-moves '1 1' 'A -> D\nB -> D\n'
    is_wrong 'line 2, test case 2: move 1 is illegal: peg B is empty'
    judge_listing four-moves 1 'A -> E\n'
    is_wrong 'there is no peg E'
    judge_listing four-moves 1 'A -> A\n'
    is_wrong 'the same peg'
}

@test "legal but not the shortest" {
    judge_listing four-moves 1 'A -> B\nB -> D\n'
    is_wrong 'it has 2 moves, and the minimum is 1'
}

@test "too few moves, too many, or something else" {
    judge_listing four-moves 2 'A -> B\nA -> D\n'
    is_wrong 'disk 1 is not on peg D, and there are no more moves'
    judge_listing four-moves 1 'A -> D\nD -> A\n'
    is_wrong 'the output continues'
    judge_listing four-moves 1 'A->D\n'
    is_wrong 'expected "A -> D"'
    judge_listing four-moves 1 'A => D\n'
    is_wrong 'not a move'
    judge_listing four-moves 1 'A -> D\0\n'
    is_wrong '"A -> D\x00"'
}

@test "white space is PE here too" {
    judge_listing four-moves 2 'A -> C \nA -> D\nC -> D\n'
    verdict_is PE
    says 'line 1: a trailing space'
    judge_listing zoj2338 '2 1 4 1 5' '1\nmove 1 from 1 to 4\n1\nmove 1 from 1 to 5\n'
    verdict_is PE
    says 'a blank line is missing'
}

@test "each problem's own rules hold" {
    judge_listing eolymp2170 1 '1 1 3\n'
    is_wrong 'no move from peg 1 to peg 3'
    judge_listing mccme3052 1 '1 1 2\n1 2 1\n'
    is_wrong 'no move from peg 2 to peg 1'
    judge_listing mccme3052 2 '2 1 2\n'
    is_wrong 'the top of peg 1 is disk 1, not disk 2'
    judge_listing sgu202 '2 4' '3\nmove 1 from 1 to 3\nmove 2 from 1 to 4\nmove 1 from 3 to 4\n'
    is_wrong 'lands on disk 2'
    judge_listing sgu202 '1 4' '1\nmove 1 from 1 to 4 atop 2\n'
    is_wrong 'lands on another disk, but peg'
    judge_listing sgu202 '1 4' '2\nmove 1 from 1 to 4\n'
    is_wrong 'the output says 2 moves, but its list has 1'
    judge_listing luogu1242 '1 0 1 1 0 0 0 1 1' 'move 1 from B to C\n'
    is_wrong 'expected the number of moves'
}

@test "a wrong atop, a wrong total, a far larger disk, a forbidden move back, or words after the end" {
    judge_listing sgu202 '2 4' '3\nmove 1 from 1 to 3\nmove 2 from 1 to 4\nmove 1 from 3 to 4 atop 3\n'
    is_wrong 'lands on disk 2'
    judge_listing luogu1242 '1 0 1 1 0 0 0 1 1' 'move 1 from B to C\n2\n'
    is_wrong 'the output says 2 moves, but its list has 1'
    judge_listing four-moves 3 'A -> B\nA -> C\nA -> B\n'
    is_wrong 'disk 3 would be on top of the smaller disk 1'
    judge_listing eolymp2170 2 '1 1 2\n1 2 3\n2 1 2\n1 3 1\n'
    is_wrong 'no move from peg 3 to peg 1'
    add_case 1 '1\n' 'A -> D\ndone\n'
    try "$JUDGE" -d cases four-moves
    stops 2 'more text after its last test case'
}

@test "where the statement takes any legal list up to a length, so does the judge" {
    is_sweep
    judge_listing eolymp2170 1 '1 1 2\n1 2 3\n1 3 2\n1 2 3\n'
    verdict_is AC
    judge_listing mccme3052 1 '1 1 2\n1 2 3\n1 3 1\n'
    is_wrong 'disk 1 is not on peg 3'
    for row in 49999:AC 50000:WA; do
        script mine "echo 1 1 2; yes \$'1 2 3\\n1 3 2' | head -n $((2 * ${row%:*})); echo 1 2 3"
        try "$JUDGE" -s mine -c n1 eolymp2170
        verdict_is "${row#*:}"
    done
    says '100002 moves, and at most 100000 are allowed'
}

@test "the smallest disk's peg, sorted goals, shuffled piles and searched puzzles" {
    judge_listing mccme3053 1 '1 1 2\n1 2 3\n'
    is_wrong 'disk 1 is not allowed on peg 2'
    judge_listing mccme3054 1 '1 1 3\n'
    is_wrong 'disk 1 is not on peg 2'
    judge_listing boj15500 '2 2 1' '2\n1 3\n1 3\n'
    is_wrong 'disk 2 is on peg 3 but the disks there are in the wrong order'
    judge_listing boj15500 '2 2 1' '5\n1 2\n1 2\n2 3\n2 1\n1 3'
    verdict_is AC
    judge_listing search-moves '1 3 AB,BC A C' '1\nA -> C\n'
    is_wrong 'no move from peg A to peg C'
    judge_listing search-moves '1 3 AB A C' '1\nA -> C\n'
    is_wrong 'the expected output is -1'
    judge_listing search-moves '1 3 any A C' '-1\n'
    is_wrong 'expected the number of moves'
}

@test "a checker file with an unknown key or value is refused" {
    copy_project "$PWD/copy"
    for line in rules=row rule=rwo cases=many total=yes start=top pegs=four names=AB longest=x row; do
        printf 'move=%%d %%f %%t\n%s\n' $line >copy/problems/eolymp2170/checker
        try copy/judge.sh eolymp2170
        stops 2 'eolymp2170/checker:2: '
    done
    printf '\xEF\xBB\xBF# mine\r\nrule = row \r\n\r\nmove=%%d %%f %%t' >copy/problems/eolymp2170/checker
    try copy/judge.sh eolymp2170
    exits 0
}

@test "an answer file that is no shortest solution is broken data" {
    for answer in 'A -> B\n' 'A -> B\nB -> D\n'; do
        add_case 1 '1\n' "$answer"
        try "$JUDGE" -d cases four-moves
        exits 2
        complains 'broken test data'
    done
}
