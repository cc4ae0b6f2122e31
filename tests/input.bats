#!/usr/bin/env bats
# Input as people really give it, and input that must be refused.
load helpers

# The problem $1 refuses the input $2, with $3 in the message.
refuses() {
    feed "$2" "$1"
    stops 1 "$3" && complains 'solver: line '
}

@test "ordinary forms are read as clean input" {
    for input in '3\r\n5\r\n0\r\n' '3\r5\r0\r' '\t3\t\t5 0' '\n\n3\n\n\n5\n\n' '3 5' '+3 +5 +0' \
        '003 05 000' '\xEF\xBB\xBF3\n5\n' '3\r\n5\r\n\x1A' '3\n5\x1A' '3\xC2\xA05\xC2\xA0' '３　５　０' \
        '3 5 0 7' '3 5 0 abc'; do
        feed "$input" count
        answers 7 31
    done
    feed '１0\n' count
    answers 1023
}

@test "every problem reads its sample with CRLF, a byte-order mark, wide spaces and Ctrl-Z" {
    is_sweep
    for name in $(problem_names); do
        sample=$ROOT/testdata/$name/sample.in
        "$SOLVER" "$name" <"$sample" >clean
        { printf '\xEF\xBB\xBF' && sed $'s/ /　/g; s/$/\r/' "$sample" && printf '\x1A'; } |
            "$SOLVER" "$name" | cmp - clean
        printf %s "$(tr '\n' ' ' <"$sample")" | "$SOLVER" "$name" | cmp - clean
    done
}

@test "UTF-16 is named" {
    for input in '\xFF\xFE3\x00\r\x00\n\x00' '\xFE\xFF\x003\x00\n' '3\x00\n\x00' 'c\x00o\x00'; do
        refuses count "$input" UTF-16
        feed "$input"
        stops 1 UTF-16
    done
}

@test "what is no whole number in range is refused, after the earlier answers" {
    for word in abc 3.5 1e3 3,4 -1 + ++1 0x10 3- 1000001 4294967299 18446744073709551619; do
        refuses count "3\n\n$word\n4\n" "line 3: found \"$word\", expected a whole number from 0 to 1000000"
        printed 7
    done
}

@test "lines are counted with any line end" {
    for end in '\n' '\r\n' '\r'; do refuses count "1${end}2${end}${end}x$end" 'line 4:'; done
}

@test "thousands of earlier answers are not lost, and come before the message" {
    { yes 3 | head -n 50000 && echo x; } >in
    "$SOLVER" four <in >both 2>&1 || same $? 1
    same "$(grep -c '^5$' both)" 50000
    same "$(tail -n 1 both | cut -d : -f 2)" ' line 50001'
}

@test "quoted bytes are shortened and printable" {
    refuses count '\x1B[31m\x07\xFF' '"\x1B[31m\x07\xFF"'
    try "$SOLVER" count < <(yes 9 | tr -d '\n')
    stops 1 '"999999999999999999999999..."'
}

@test "input that cannot be read is not taken for no input" {
    try "$SOLVER" count <.
    stops 1 'cannot be read'
}

@test "a listing that is too long points to the count" {
    refuses moves 33 'count'
    refuses steps 33 'count'
    refuses four-moves 384 'four'
    refuses luogu1242 "33 33 $(echo {33..1}) 0 0 0 0 33 $(echo {33..1})" 'too far apart'
}

@test "a case cut short is refused, and so is a count larger than the cases" {
    refuses pegs '3 4\n5' 'found the end of the input'
    printed 5
    refuses hdu1996 '3\n1\n2\n' 'found the end of the input'
    printed 3 9
    refuses zoj2338 '2\n1 4\n' 'found the end of the input'
    printed 1 'move 1 from 1 to 4'
    for pair in 'cses2165:' 'hdu2175:5' 'ybt1205:2 a b' 'hdu1997:1 2 1 2' 'uva10795:2 1 1 2' \
        'poj3601:2 10 1' 'zoj2954:1 1 2 1 3' 'cf392b:0 1 1 1 0 1 1 1 0' 'luogu4285:2 AB AC'; do
        refuses "${pair%%:*}" "${pair#*:}" 'found the end of the input'
        printed
    done
}

@test "a value out of range is refused" {
    for pair in 'four:1000000001' 'four-path:1001' 'pegs:5 2' 'beecrowd2251:65' 'hdu1995:1 3 4' \
        'hdu1995:1 3 0' 'hdu1996:1 41' 'hdu2064:41' 'hdu2077:1 0' 'hdu2175:3 8' 'hdu2175:3 0' \
        'hdu2511:1 63 9223372036854775808' 'boj23250:3 8' 'hdu2184:1 3 8' 'spojhan01:1 32 4294967296' \
        'uva254:100 1267650600228229401496703205376' 'uva254:128 340282366920938463463374607431768211456' \
        'uva10017:3 8' 'timus1054:1 4' 'hrgena:1 5' 'hrgena:11' 'uva10795:1 0 1' 'uva10444:65 3' \
        'sgu202:3 3' 'sgu202:3 66' 'sgu202:65 4' 'poj3601:1 0 1' 'poj3601:1 5 0' 'zoj2954:1 1 1 1 4' \
        'cf392b:1 1 1 1 0 1 1 1 0 3' 'cf392b:0 1 1 1 0 1 1 1 0 46' 'luogu4285:41' 'mccme3052:22'; do
        refuses "${pair%%:*}" "${pair#*:}" 'expected a whole number from'
        printed
    done
    refuses hdu2175 '0 5' '"0 0"'
}

@test "an illegal arrangement is refused" {
    refuses hdu1997 '1 2 2 1 2 0 0' 'disk 2 on disk 1'
    refuses hdu1997 '1 2 1 1 1 1 0' 'disk 1 a second time'
    refuses hdu1997 '1 2 1 2 0 0' 'must hold every disk'
    refuses poj1920 '3 2 2 0' 'must hold every disk'
    refuses poj1920 '2 2 0 0 3 1' 'from 1 to 2'
    refuses luogu1242 '1 1 1 0 0 0 0 0' 'must hold every disk'
    refuses thathanoi '1 3 1 1 0' 'no disk 2'
    refuses thathanoi '1 1 1 1 0' 'a second time'
    refuses zoj2954 '1 1 1 2 2' 'to itself'
    refuses luogu4285 '2 AB AB' 'once'
    refuses luogu4285 '2 AD' 'once'
    refuses aoj0503 '2 5 2 2 1 0 0' 'cup 1 on cup 2'
    refuses aoj0503 '2 5 1 1 1 1 0' 'cup 1 a second time'
    refuses timus2029 '3 AB' 'each of the 3 disks'
    refuses timus2029 '2 AD' 'each of the 2 disks'
    refuses endoftheworld 'AAA XA' '1 to 64 letters'
    printed 7
    refuses endoftheworld "$(printf 'A%.0s' {1..65})" '1 to 64 letters'
    refuses eolymp6623 '8 3' 'from 4 to 64'
    refuses eolymp6623 '0 3' '"0 0"'
    refuses boj15500 '2 1 1' 'a second time'
    refuses pepcodinghanoi '1 10 11 010' 'peg 10 twice'
    refuses ybt1205 '2 ab c d' 'one character'
    refuses ybt1205 '2 \xE4\xB8 c d' 'one character'
}

@test "the ends of the solver's wider ranges are right" {
    for pair in 'hdu2064:40:12157665459056928800' 'hdu1995:1 64 1:9223372036854775808' \
        'hdu2511:1 64 18446744073709551615:1 2 3' 'hdu1995:1 3 1 1 4 1:4 8' 'hdu2077:1 41:12157665459056928802' \
        'uva254:128 340282366920938463463374607431768211455:0 0 128' 'uva10444:64 3:Case 1: 18446744073709551615' \
        'luogu4285:40 AB BA CA BC CB AC:8105110306037952533' 'cses2165:0:0' \
        'cf392b:0 100000 100000 100000 0 100000 100000 100000 0 45:3518437208883100000'; do
        IFS=: read -r name input expected <<<"$pair"
        same "$("$SOLVER" "$name" "$input" | xargs)" "$expected"
    done
}

@test "seeded random input ends in an answer or a refusal" {
    is_sweep
    problem_names | "$ROOT/tests/fuzz.sh" 24
}

@test "inputs that no statement promises are answered all the same" {
    for row in 'hdu2175:3 4 3 6:3 2' hdu1996:'1 0':1 'hdu2184:1 3 0:3 3 2 1 0 0' luogu1573:0:0 luogu1760:0:0 \
        'thathanoi:0 0 0:0' 'hdu2587:1 2000000000:2028708'; do
        IFS=: read -r name input expected <<<"$row"
        same "$("$SOLVER" "$name" "$input" | xargs)" "$expected"
    done
}
