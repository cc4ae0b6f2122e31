#!/usr/bin/env bats
# Slow. The solver against the brute force, on every small case. The problems' pages state these ranges.
load helpers

every() { awk -v kind="$1" -v most="$2" -f "$ROOT/tests/small-cases.awk"; }
together() { tr '\n' ' ' && echo "${1:-}"; }
counted() { awk '{ cases[NR] = $0 } END { printf "%d", NR; for (i = 1; i <= NR; i++) printf " %s", cases[i]; print "" }'; }
agree() { "$ROOT/build/tests/agree" "$SOLVER" "$ROOT/build/tests/brute" "$1"; }

@test "search: three-peg counts" {
    every towers 12 | together 0 | agree count
    every towers 12 | together 0 | agree beecrowd2251
    every towers 12 | agree luogu1760
    every towers 12 | counted | agree nyoj88
    every disks 8 | counted | agree hdu1995
    every towers 10 | counted | agree hdu1996
    every towers 10 | agree nowcoderhanoi
}

@test "search: three-peg listings, on both sides of the block size" {
    is_sweep
    for name in moves steps cses2165 boj11729 boj1914; do every towers 12 | agree $name; done
    for name in moves steps; do every towers 12 | sort -rn | together 0 | agree $name; done
    for name in ybt1205 bailian4147; do every towers 12 | sed 's/$/ x 乙 7/' | agree $name; done
    for name in textbook pta717 franceioihanoi jutge85288 mccme3050 ytu2021 dotcpp2056 codeup3420 jungol1161 tioj1355; do
        every towers 10 | agree $name
    done
    every towers 10 | together | agree zerojudgea227
    every towers 10 | sed 's/$/ 10 1000000000 11/' | agree pepcodinghanoi
    every moves-made 5 | together '0 0' | agree uva10017
}

@test "search: functions" {
    for name in gfghanoi gfgtoh leetcode0806 freecodecamphanoi; do every towers 10 | together 0 | agree $name; done
    for name in programmers12946 code360hanoi interviewbithanoi lintcode169 nowcodernc67; do every towers 10 | together | agree $name; done
}

@test "search: the m-th move, and the position after m moves" {
    every moves 6 | together '0 0' | agree hdu2175
    every moves 6 | counted | agree hdu2511
    every moves 6 | agree boj23250
    every moves 6 | awk '{ print $2, $1 }' | together '0 0' | agree eolymp6623
    for name in lanqiao1512 paizahanoi codingamehanoi; do every moves 5 | agree $name; done
    every moves-made 6 | counted | agree hdu2184
    every moves-made 6 | counted | agree spojhan01
    every moves-made 6 | together '0 0' | agree uva254
}

@test "search: positions on the shortest way" {
    is_sweep
    every piles 6 | counted | agree hdu1997
    every positions 5 | agree timus1054
    every positions 4 | agree nowcodercd30
    every piles 5 | cut -d ' ' -f 2- | agree thathanoi
}

@test "search: from any position" {
    is_sweep
    every letters 5 | agree timus2029
    every letters 6 | cut -d ' ' -f 2 | together X | agree endoftheworld
    { echo 0 && every towers 11; } | agree boj8563
    every scattered 5 | agree poj1920
    every scattered 5 | agree boj2270
    every pairs 4 | together 0 | agree uva10795
    every pile-pairs 3 | agree luogu1242
    every four-peg-positions 4 | agree hrgena
}

@test "search: four pegs" {
    echo | agree acwing96
    for name in four four-path four-path-compat four-moves hdu1207 boj9942 uva10254; do
        every towers 9 | together | agree $name
    done
    for name in four-table boj1607 luogu1573; do every towers 9 | agree $name; done
}

@test "search: more pegs" {
    { every pegs 7 && every towers 7 | sed 's/$/ 3/'; } | together 0 | agree pegs
    { every pegs 7 && every towers 7 | sed 's/$/ 3/'; } | together '0 0' | agree uva10444
    every pegs 7 | agree sgu202
    every pegs 7 | counted | agree zoj2338
}

@test "search: restricted moves" {
    is_sweep
    every towers 10 | together | agree hdu2064
    every towers 10 | counted | agree spojranjan02
    every cups 6 | together '0 0' | agree aoj0503
    every cups 5 | agree jungol2516
    every pairs 4 | counted | agree luogu12112
    every towers 8 | counted | agree hdu2077
    every towers 10 | agree eolymp2170
    for name in mccme3052 mccme3053 mccme3054 tioj1356 nowcodercd22; do every towers 10 | agree $name; done
    every matrices 4 | agree cf392b
    for disks in 2 3 6; do every rankings $disks | agree luogu4285; done
}

@test "search: equal disks" {
    every towers 7 | agree luogu1096
    every copies 3 | together | agree poj3601
    for limits in '8 1' '5 2' '3 3' '2 4' '2 5'; do
        every towers "${limits% *}" | sed "s/\$/ ${limits#* }/" | together | agree hdu2587
    done
}

@test "search: replaying" {
    every replays 2 | counted | agree zoj2954
}

@test "search: other games" {
    every towers 8 | counted | agree uva10276
    every grids 6 | counted | agree boj25938
    every shuffles 5 | agree boj15500
}

@test "search: any puzzle" {
    for name in search search-moves; do
        { every rules 3 && every named-rules 4; } | together | agree $name
    done
}

@test "search: --rule lists a shortest way under every rule that connects the pegs, and refuses the others" {
    connected=0
    for rule in $(every rules 1 | cut -d ' ' -f 3 | sort -u); do
        least=$("$SOLVER" search "1 3 $rule A B 1 3 $rule B C 1 3 $rule C A")
        try "$SOLVER" --rule "$rule" moves 1
        if [[ $least == *-1* ]]; then
            stops 2 'does not connect'
            continue
        fi
        connected=$((connected + 1))
        for goal in B C; do
            "$SOLVER" --rule "$rule" --goal $goal --before %n moves 1 2 7 >listing
            printf "%d 3 $rule A $goal\n" 1 2 7 | "$ROOT/build/tests/brute" search search-moves listing | cmp - listing
        done
    done
    same $connected 18
}

@test "search: the comparison fails for a solver that is wrong, and for a listing that is" {
    script wrong 'echo 8'
    SOLVER=$PWD/wrong try agree count <<<3
    exits 1
    script wrong 'printf "A -> B\nA -> B\nB -> D\n"'
    SOLVER=$PWD/wrong try agree four-moves <<<2
    exits 1
    complains 'an illegal move'
}
