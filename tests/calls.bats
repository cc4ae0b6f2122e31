#!/usr/bin/env bats
# The solver's command line: choosing a problem, options, exit statuses, failed writes.
load helpers

TWELVE=(1 3 5 9 13 17 25 33 41 49 65 81)

@test "empty, blank or closed stdin is AcWing 96" {
    for input in '' ' \r\n\t\n' '\xEF\xBB\xBF\n'; do
        feed "$input"
        answers "${TWELVE[@]}"
    done
    script closed "exec '$SOLVER' <&-"
    try ./closed
    answers "${TWELVE[@]}"
}

@test "a number first on stdin is four" {
    feed '1\n3\n64\n'
    answers 1 5 18433
    feed '＋３\n'
    answers 5
}

@test "a name first on stdin chooses the problem" {
    feed 'steps 2 0\n'
    answers '第1步:将1号盘子1---->2' '第2步:将2号盘子1---->3' '第3步:将1号盘子2---->3' '最后总的步数为3'
    feed '\xEF\xBB\xBFHDU-2064\r\n2\r\n'
    answers 8
}

@test "further arguments are the input, and stdin is left alone" {
    echo 5 >in
    { try "$SOLVER" count 64 '2 3' '' 4 && same "$(cat)" 5; } <in
    answers 18446744073709551615 3 7 15
    { try "$SOLVER" acwing96 && same "$(cat)" 5; } <in
}

@test "arguments that are left over get a line on stderr" {
    try "$SOLVER" luogu1760 15 000
    stops 0 '"000" and what follows it was not used'
    printed 32767
    try "$SOLVER" hdu2175 3 4 0 0
    answers 3
}

@test "names ignore case, - and _; aliases run their problem" {
    for pair in HDU-1207:hdu1207 Four_Path:four-path fourpathcompat:four-path-compat \
        poj1958:acwing96 poj3572:luogu4285 bzoj1019:luogu4285 boj1155:luogu4285 \
        boj15075:thathanoi noi6261:ybt1205 hdu1329:uva10276 beecrowd1166:uva10276 \
        boj6092:acwing96 'DMOJ mcco19c2d1p2:luogu4285' hdu4260:endoftheworld boj4789:endoftheworld \
        boj9941:eolymp6623 qoj9831:luogu12112 boj32923:luogu12112 'AtCoder joi2006yo_d:jungol2516' \
        szkopulhanoi:boj8563 hackerearthhanoi:spojranjan02 'Gym 102297G:boj25938'; do
        try "$SOLVER" --which "${pair%:*}"
        answers "${pair#*:}"
        "$SOLVER" "${pair%:*}" <"$ROOT/testdata/${pair#*:}/sample.in" |
            cmp - "$ROOT/testdata/${pair#*:}/sample.out"
    done
}

@test "an unknown name gets the nearest ones, and status 2" {
    try "$SOLVER" hdu1208
    stops 2 'nearest: hdu1207'
    feed '\nmovs 3\n'
    stops 2 'solver: line 2: no problem is named "movs"; nearest: moves'
    try "$SOLVER" $'\033[2J'
    stops 2 '"\x1B[2J"'
}

@test "--list, --help and --version; a wrong option is status 2" {
    try "$SOLVER" --list
    says 'acwing96          Four pegs, 1 to 12 disks; also poj1958'
    says 'also poj3572, bzoj1019, boj1155'
    try "$SOLVER" --help
    exits 0
    says 'waits for stdin'
    says "\"$("$SOLVER" four-table 4 | tail -n 1)\""
    try "$SOLVER" --version
    answers "hanoi-solver $(sed -n 's/^#define VERSION "\(.*\)"/\1/p' "$ROOT/solver.c")"
    try "$SOLVER" --lsit
    stops 2 --help
    try "$SOLVER" --which
    stops 2 --help
}

@test "the longest listings stream" {
    same "$("$SOLVER" moves 32 | head -n 1)" 'A -> B'
    same "$("$SOLVER" steps 32 | head -n 1)" '第1步:将1号盘子1---->2'
    same $(($("$SOLVER" four-moves 383 | head -n 9 | wc -l))) 9
}

@test "a failed write ends the run with status 1" {
    [[ -c /dev/full ]] || skip 'there is no /dev/full'
    script full "exec '$SOLVER' \"\$@\" >/dev/full"
    for call in acwing96 'count 3' 'moves 32' 'eolymp2170 20' --list --help; do
        read -ra words <<<"$call"
        try ./full "${words[@]}"
        stops 1 'cannot write'
    done
    try ./full four < <(yes 3)
    stops 1 'cannot write'
}

@test "at a terminal, each answer appears before the next case is typed" {
    try "$TERMINAL" 80 '' $'64\n' 18433 $'12\n' 81 $'\004' -- "$SOLVER"
    exits 0
    try "$TERMINAL" 80 '' $'2\n' '' $'39\n' 4052555153018976267 $'29\n' -- "$SOLVER" hdu1996
    exits 0
    says 68630377364883
}

@test "through pipes, each answer comes before the next case is sent" {
    mkfifo cases answers
    "$SOLVER" count <cases >answers 3>&- &
    exec 7>cases 8<answers
    for pair in 3:7 10:1023; do
        echo "${pair%:*}" >&7
        read -r -t 20 answer <&8
        same "$answer" "${pair#*:}"
    done
    exec 7>&- 8<&-
    wait $!
}

@test "a name works as people type it, on stdin and as arguments" {
    for row in 'HDU 1207 64:18433' '四柱 64:18433' '四柱汉诺塔 12:81' '三柱 5:31' 'Three 5:31' 'AcWing 96:81' \
        'Luogu P1096 2:6' '洛谷 P1096 2:6' 'Baekjoon 9942 3:Case 1: 5' 'Kattis thathanoi 1 1 0 0:1' 'SPOJ HAN01 1 3 7:3:'; do
        feed "${row%%:*}\n"
        exits 0
        ends_with "${row#*:}"
        read -ra words <<<"${row%%:*}"
        try "$SOLVER" "${words[@]}" </dev/null
        exits 0
        ends_with "${row#*:}"
    done
    try "$SOLVER" 'HDU 1207' 3
    answers 5
}

@test "--spell keeps an alias, joins two words, and passes other words on" {
    try "$SOLVER" --spell POJ 1958 四柱 'Luogu P1096' HDU nothing Four_Path
    answers poj1958 four luogu1096 HDU nothing Four_Path
}

@test "the judge and make submit take the names that the solver takes" {
    try "$JUDGE" AcWing 96 Luogu P1096
    exits 0
    says acwing96
    says luogu1096
    script spaced "'$SOLVER' acwing96 | sed 's/\$/ /'"
    try "$JUDGE" -s spaced POJ 1958 # POJ ignores a space at the end of a line, and AcWing may not
    verdict_is AC
    try "$JUDGE" -s spaced AcWing 96
    verdict_is PE
    try "$JUDGE" --export new HDU 2064
    exits 0
    copy_project "$PWD/copy"
    try make -s -C copy submit P='AcWing 96 Baekjoon 1155'
    exits 0
    same "$(cd copy/build/submit && echo *)" 'acwing96.c boj1155.c'
}

@test "--find gives Chinese titles under a Chinese locale" {
    LC_ALL='' LC_MESSAGES=zh_CN try "$JUDGE" --find 'cses 2165'
    says 'cses2165          先步数，后步骤 - CSES'
    LC_ALL='' LC_MESSAGES=zh_CN try "$JUDGE" --find 奇怪的汉诺塔
    says 'acwing96          奇怪的汉诺塔：四柱'
    try "$JUDGE" --find 'cses 2165'
    says 'Tower of Hanoi'
}

@test "a name that is like none gets no suggestion" {
    for name in xyzzy hanoi q; do
        try "$SOLVER" $name
        stops 2 "no problem is named \"$name\" (--list"
    done
    feed 'HDU 99 3'
    stops 2 'no problem is named'
}
