#!/usr/bin/env bats
# The solver's options that reword a listing, and its search.
load helpers

# The solver refuses the call that follows, with $1 in the message.
wrong_call() {
    try "$SOLVER" "${@:2}"
    stops 2 "$1" && printed
}

@test "a line, names, a goal, and lines before and after each case" {
    try "$SOLVER" --line 'Move disk %d from %f to %t' --after 'Total: %n moves' --goal B moves 2
    answers 'Move disk 1 from A to C' 'Move disk 2 from A to B' 'Move disk 1 from C to B' 'Total: 3 moves'
    feed '1 1' --goal 中 --names '左,中,the right' --before '%d: %n%%' --line '%3n|%2f%t' moves
    answers '1: 1%' '  1| 左中' '1: 1%' '  1| 左中'
    try "$SOLVER" --names '%s,%n,%d' moves 1
    answers '%s -> %d'
}

@test "four pegs: the disks keep their numbers, to any goal" {
    is_sweep
    for goal in B C D; do
        "$SOLVER" --line '%n %d %f %t' --before %n --goal $goal four-moves 45 >listing
        same "$(head -n 1 listing) $(tail -n 1 listing | cut -d ' ' -f 1)" '4097 4097'
        same "$("$VIEW" --line '%n %d %f %t' listing | tail -n 1)" "all disks are on $goal, after the minimum number of moves"
    done
    same $(($("$SOLVER" --line "$(printf '%050d' 0)%f%t" four-moves 60 | wc -c))) $((14337 * 53))
}

@test "a rule changes the length, and the most disks" {
    same "$("$SOLVER" --rule AB,BC,CA,AC --line '' --before %n moves 1 2 3 4 5 6 | xargs)" '1 3 9 23 61 155'
    try "$SOLVER" --rule row moves 21
    stops 1 'from 0 to 20'
}

@test "a wrong wording is one line, and status 2" {
    for pattern in %s %F 100% %4% %04n; do wrong_call 'the placeholders are' --line "$pattern" moves 1; done
    wrong_call '--after' --after %x moves 1
    for pattern in "$(printf '%01001d' 0)" %1001n %99999999999999999999999d; do wrong_call '1000 bytes' --line "$pattern" moves 1; done
    wrong_call '1000 bytes' --names "$(printf '%0600d' 0),B,C" moves 1
    wrong_call 'one name' --names A,B,A moves 1
    wrong_call 'three names' --names A,B moves 1
    wrong_call 'four names' --names A,B,C four-moves 1
    for names in A,,C 'A,B,' ''; do wrong_call '1 to 1000 bytes' --names "$names" moves 1; done
    for goal in A Z; do wrong_call 'other than the first' --goal $goal moves 1; done
    for rule in AA AD 'AB,' ab rows ''; do wrong_call 'give any, row' --rule "$rule" moves 1; done
    wrong_call 'three pegs' --rule row four-moves 1
    wrong_call 'only moves, four-moves and count' --goal B steps 1
    wrong_call 'needs a value' --line
    wrong_call 'needs a value' --line %f
    wrong_call 'wrong use' --line %f --list
}

@test "search refuses too many positions at once, and a bad case" {
    for row in '14 4 row A D:on 4 pegs, 13 disks would fit' '1000000 3 any A C:16 disks would fit' '8 10 any A B:7 disks' \
        '2 11 any A B:from 3 to 10' '2 3 AD A B:expected a rule' '2 3 any D A:from A to C' '3 3 any AB C:each of the 3 disks' \
        '2 3 any A:the end of the input'; do
        try "$SOLVER" search 1 3 any A B "${row%%:*}"
        stops 1 "${row#*:}"
        printed 1
    done
}

@test "count under a rule agrees with the search, for every rule that connects the pegs" {
    moves=(AB AC BA BC CA CB) connected=0
    for ((set = 1; set < 64; set++)); do
        rule=''
        for i in 0 1 2 3 4 5; do ((set >> i & 1)) && rule+=${rule:+,}${moves[i]}; done
        "$SOLVER" --rule "$rule" count 1 >/dev/null 2>&1 || continue
        connected=$((connected + 1))
        for goal in B C; do
            for disks in 1 2 3 4 5 6 7; do echo "$disks 3 $rule A $goal"; done | "$SOLVER" search >found
            "$SOLVER" --rule "$rule" --goal $goal count 1 2 3 4 5 6 7 | cmp - found
        done
    done
    same $connected 18
}

@test "count under a rule is exact for large towers, and refuses past its limit" {
    "$SOLVER" --rule any count 10000 | equals <("$SOLVER" count 10000)
    try "$SOLVER" --rule row count 100
    answers 515377520732011331036461129765621272702107522000 # 3^100 - 1
    try "$SOLVER" --rule row count 41 2 41 # a smaller tower after a larger one, and a repeated one
    answers 36472996377170786402 8 36472996377170786402
    try "$SOLVER" --rule row count 10001
    stops 1 10000
    wrong_call 'only --rule' --line %f count 3
}

@test "the help and the list are in Chinese under zh_CN" {
    LC_ALL='' LC_MESSAGES=zh_CN try "$SOLVER" --help
    says 用法
    LC_ALL='' LC_MESSAGES=zh_CN try "$SOLVER" --list
    same "$(LC_ALL=C grep -c '^[ -~]*$' out)" 0
    same "$(cut -d ' ' -f 1 out)" "$(problem_names)"
}
