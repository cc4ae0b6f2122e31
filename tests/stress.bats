#!/usr/bin/env bats
# --stress finds a failing input, and shrinks it. It saves under build/, so these judge with a copy.
load helpers

setup_file() { copy_project "$BATS_FILE_TMPDIR/copy"; }

stress() { try "$BATS_FILE_TMPDIR/copy/judge.sh" -s "$1" --stress "${3:-60}" "$2" "${@:4}"; }

# The input that was saved, on one line.
shrinks_to() {
    exits 1 && same "$(xargs <"$(sed -n 's/^ *saved: *//p' out)")" "$1"
}

@test "a shift fails at 64, and pow at 54" {
    is_sweep
    stress "$ROOT/docs/mistakes/shift.c" count
    shrinks_to '64 0'
    stress "$ROOT/docs/mistakes/pow.c" count 20 --seed 9
    shrinks_to '54 0'
    says '(seed 9) failed; the smallest failing input gives WA'
}

@test "the saved case can be judged with -d" {
    stress "$ROOT/docs/mistakes/halves.c" four-moves
    says 'legal, but '
    try bash -c "$(sed -n 's/^ *repeat: //p' out)"
    verdict_is WA
}

@test "a fault between the edges shrinks to where it starts" {
    script mine "awk '{ print (\$1 >= 40 ? 1 : \$1) }' | '$SOLVER' count"
    stress mine count
    shrinks_to '40 0'
}

@test "a fault that needs two cases keeps two" {
    script mine "head -n 1 | '$SOLVER' count"
    stress mine count
    shrinks_to '1 1 0'
}

@test "the same seed finds the same failure, in a class too, where the rounds run one by one" {
    mkdir class
    "$CUT" luogu1242 | sed 's/detour < direct/0/' >class/ann.c
    stress class/ann.c luogu1242 300 --seed 7
    exits 1
    round=$(awk '$1 == "WA" { print $2 }' out)
    try "$BATS_FILE_TMPDIR/copy/judge.sh" --class class --stress 300 --seed 7 luogu1242
    skip_without_sandbox
    exits 1
    says "$round:"
}

@test "a second number shrinks too" {
    script mine "awk 'NF == 2 && \$2 > 2147483647 { \$2 = 1 } 1' | '$SOLVER' hdu2511"
    stress mine hdu2511
    shrinks_to '1 32 2147483648'
}

@test "a position shrinks to the fewest disks" {
    "$CUT" luogu1242 | sed 's/detour < direct/0/' >once.c
    stress once.c luogu1242 300
    exits 1
    same "$(head -n 1 "$(sed -n 's/^ *saved: *//p' out)")" 3
}

@test "a right program passes, on small inputs first and then every edge" {
    script mine "tee -a '$PWD/seen' | '$SOLVER' four"
    stress mine four 4
    same "$(sort -n seen | uniq | xargs)" '0 1 2 3 4'
    stress mine four 30
    exits 0
    says '30 passed, 0 failed'
    for edge in 31 32 53 54 63 64 65 1000; do grep -qx $edge seen; done
}

@test "the same seed gives the same inputs, and another gives others" {
    build_generator uva10795
    ./generate input 5 40 | equals <(./generate input 5 40)
    [[ $(./generate input 5 40) != "$(./generate input 6 40)" ]] || fail 'the seed is ignored'
}

@test "few inputs are all tried before any is repeated" {
    for row in boj1914:100 sgu202:60; do
        build_generator "${row%:*}"
        for ((index = 1; index <= ${row#*:}; index++)); do ./generate input 4 $index; done >seen
        same $(($(sort -u seen | wc -l))) "${row#*:}"
    done
    build_generator hdu1207
    for index in {1..16}; do ./generate input 4 "$index"; done | sort -n >seen
    same "$(xargs <seen)" "$(echo {1..64})"
}

@test "--stress finds a remainder at its edge, a neighbour of a power of two, and a ranking" {
    is_sweep
    for row in 'boj1607@s/ + 1) % modulus;/) % modulus + 1;/' 'luogu4285@s/read_new_move(&from, &to);/& if (rank == 1) from = 1, to = 2;/' \
        'boj23250@s/step = read_number();/step = read_number(), top = 1ULL << (disks - 1); if (step != top \&\& 1.0 * step == 1.0 * top) return 0;/'; do
        "$CUT" "${row%%@*}" | sed "${row#*@}" >mine.c
        stress mine.c "${row%%@*}" 200
        exits 1
        says 'smallest failing input'
    done
}
