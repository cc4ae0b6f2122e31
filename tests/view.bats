#!/usr/bin/env bats
# The viewer: plain frames, the listing formats, the terminal, and the SVG.
load helpers

view() {
    printf '%b' "$1" >listing
    try "$VIEW" "${@:2}" <listing
}

@test "view: into a pipe, plain frames" {
    view 'A -> C\n'
    answers 'move 0 of 1: the start' '' '=1=  |   |' '-A- -B- -C-' '' \
        'move 1 of 1: disk 1, A -> C' '' ' |   |  =1=' '-A- -B- -C-' 'all disks are on C, after the minimum number of moves'
}

@test "view: make demo, with three pegs and with four" {
    copy_project "$PWD/copy"
    try make -s -C copy demo N=6 PEGS=4
    exits 0
    says 'move 17 of 17'
    never_says $'\033'
    try make -s -C copy demo
    says 'move 31 of 31'
    try make -s -C copy demo PEGS=5
    complains 'PEGS is 3 or 4'
}

@test "view: it plays every listing format that names two pegs" {
    for row in 'moves 3:7' 'steps 3:7' 'cses2165 3:7' 'ybt1205 3 h n t:7' 'ybt1205 3 b a c:7' \
        'bailian4147 3 甲 乙 丙:7' 'bailian4147 2 a b z:3' 'four-moves 5:13' 'sgu202 6 12:11' 'sgu202 2 4:3' 'eolymp2170 2:8' \
        'mccme3052 2:7' 'luogu1242 3 1 3 0 2 2 1 2 2 1 0 1 3:5' 'luogu1242 2 1 2 1 1 0 0 1 1 1 2:1'; do
        read -ra call <<<"${row%:*}"
        "$SOLVER" "${call[@]}" >listing
        try "$VIEW" listing
        exits 0
        says "move ${row#*:} of ${row#*:}:"
    done
    view '\xEF\xBB\xBF3\r\n1  2 \r\n\r\n1 3\r2 3'
    exits 0
    says 'move 3 of 3: disk 1, 2 -> 3'
}

@test "view: it stops at the first illegal move, and shows it" {
    view 'A -> C\nA -> C\nA -> B\n' -n 2
    stops 1 'move 2 (line 2), A -> C, is illegal: disk 2 would be on top of the smaller disk 1'
    says '!!2!!'
    never_says 'move 2 of'
    view 'B -> C\n'
    stops 1 'peg B is empty'
    view 'B -> C\n' --start B
    exits 0
    view '1 1 3\n' --rule row
    stops 1 'no move from peg 1 to peg 3'
    view 'A -> D\n' --names A,B,C
    stops 1 'there is no peg D'
    view '1\nA -> C\n1\nA -> C\n'
    stops 1 'move 2 (line 4)'
}

@test "view: nothing to show, or a wrong call, is status 2" {
    view ''
    stops 2 'no moves'
    view 'hello\n'
    stops 2 'cannot tell which lines are moves'
    view 'B <- A\nC <- A\nC <- B\n'
    stops 2 'cannot tell'
    view 'A -> C\n' -n 0
    stops 2 'from 1 to'
    view 'A -> C\n' --start Z
    stops 2 'does not exist'
    try "$VIEW" < <("$SOLVER" moves 32)
    stops 2 'too long'
}

@test "view: keys pause, step, change the speed and quit; the terminal is restored" {
    "$SOLVER" moves 4 >listing
    try "$TERMINAL" 80 'move 0 of 15' ' r' '(paused)' nn 'move 2 of 15' b 'move 1 of 15' $'\033[C' \
        'move 2 of 15' $'\033[D-' 'speed (2)' '++++++ ' 'are on C, after the minimum number of moves' q -- "$VIEW" listing
    exits 0
    says $'\033[?25h\033[?1049l'
}

@test "view: Ctrl-C restores the terminal too" {
    "$SOLVER" moves 4 >listing
    try "$TERMINAL" 80 'move 1 of 15' $'\003' -- "$VIEW" listing
    exits 130
    says $'\033[?25h\033[?1049l'
}

@test "view: a tower too wide for the window gets a message" {
    copy_project "$PWD/copy"
    "$SOLVER" moves 8 >listing
    try "$TERMINAL" 40 -- "$VIEW" listing
    exits 2
    says 'too wide: 8 disks on 3 pegs need 53 columns'
    try "$TERMINAL" 80 -- make -s -C copy demo N=30
    says 'too wide: 30 disks'
}

@test "view: no picture needs CSS variables, which some programs draw as black" {
    view 'A -> C\n' --svg --calls
    same "$(cat out "$ROOT"/docs/*.svg | grep -c 'var(')" 0
    grep -q 'visibility:visible">move_tower(1' out
}

@test "view: the SVG has no script, suits both themes, and escapes its text" {
    view '1:<->&\n' --svg --line '%d:%f->%t'
    exits 0
    says prefers-color-scheme:dark
    says '@keyframes d1'
    says 'disk 1, &#60; -&#62; &#38;'
    never_says '<script'
}

@test "view: the last frame says what the moves have achieved" {
    view 'A -> C\nA -> B\nC -> B\nA -> C\n'
    exits 0
    ends_with 'the solution is incomplete: the disks are not all on a target peg'
    view 'A -> B\nB -> C\n'
    says 'but the solution is not optimal: 1 moves are enough'
    view 'A -> B\nB -> C\n' --rule AB,BC,CA
    ends_with 'all disks are on C, after the minimum number of moves'
}

@test "view: pegs are those that are named, and names stay text" {
    view 'A -> B\nA -> H\nB -> H\n'
    says $'\n--A-- --B-- --H--\n'
    for option in --svg '-n 2'; do
        read -ra words <<<"$option"
        view '\xED\xA0\x80 -> \x1B\n\xED\xA0\x80 -> \xFF\n\x1B -> \xFF\n' "${words[@]}" \
            --line '%f -> %t'
        exits 0
        says '\xED\xA0\x80 -'
        same "$(LC_ALL=C tr -d '\n -~' <out)" ''
    done
}

@test "view: the open calls, outermost first, and the three phases of four pegs" {
    try "$VIEW" --calls < <("$SOLVER" --goal B moves 3)
    same "$(grep -A 4 'move 3 of' out | sed -n 's/.*   m/m/p')" 'move_tower(3, A, C, B)  step 1: uncover
move_tower(2, A, B, C)  step 3: put back
move_tower(1, B, A, C)  step 2: move it'
    same "$(grep -A 5 'move 4 of' out | grep -c move_tower)" 1
    try "$VIEW" --calls < <("$SOLVER" four-moves 6)
    same "$(sed -n 's/.*> phase //p' out | uniq -c | xargs)" '5 1: move 3 small disks aside 7 2: move 3 large disks 5 3: bring 3 small disks back'
    view 'A -> B\nB -> C\n' --calls
    stops 0 'calls cannot be shown'
}

@test "view: a terminal shows the calls where it has room" {
    "$SOLVER" moves 5 >listing
    try "$TERMINAL" 80 'move 0 of' ' rn' 'move_tower(1, A, B, C)' q -- "$VIEW" listing
    exits 0
    try "$TERMINAL" 38 'move 0 of' ' rn' 'move 1 of' q -- "$VIEW" listing
    never_says move_tower
}

@test "view: no move is dropped because the later ones form a tower" {
    try "$VIEW" --start CCA < <(printf '%s\n' 'A -> B' 'C -> A' 'C -> B' 'A -> B')
    exits 0
    says 'move 4 of 4'
    try "$VIEW" --start CCA < <(printf '%s\n' 'A -> C' 'C -> A' 'C -> B' 'A -> B')
    stops 1 'move 1 (line 1), A -> C, is illegal'
    try "$VIEW" < <(printf '%s\n' 'A -> B' 'C -> A' 'C -> B' 'A -> B')
    stops 1 'move 2 (line 2), C -> A, is illegal'
}
