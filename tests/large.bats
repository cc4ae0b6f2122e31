#!/usr/bin/env bats
# Slow. Cases too large to search: against published values, the brute force's recurrences, and each other.
load helpers

BRUTE=$ROOT/build/tests/brute

# Writes the terms of an OEIS entry from n = 1 to `expected`, and those n to `sizes`.
published() {
    awk -v entry="$1" -v most="${2:-999}" '$1 == entry {
        for (i = 3; i <= NF; i++) if ((n = $2 + i - 3) >= 1 && n <= most) { print n >"sizes"; print $i >"expected" }
    }' "$ROOT/tests/data/oeis.txt"
}

with_pegs() { sed "s/\$/ $1/" sizes; }

# Sets `expected` to what the brute force gives for `input`.
recompute() {
    "$SOLVER" "$1" <input >solved
    "$BRUTE" recurrence "$1" solved <input >expected
}

@test "published: three, four, five and six pegs" {
    published A000225
    "$SOLVER" count <sizes | cmp - expected
    published A007664
    for name in four hdu1207 uva10254; do "$SOLVER" $name <sizes | cmp - expected; done
    "$SOLVER" acwing96 | equals <(head -n 12 expected)
    for entry in A000225:3 A007664:4 A007665:5 A182058:6; do
        published "${entry%:*}" 64
        with_pegs "${entry#*:}" | "$SOLVER" pegs | cmp - expected
        with_pegs "${entry#*:}" | "$SOLVER" uva10444 | cut -d ' ' -f 3 | cmp - expected
    done
}

@test "published: pegs in a row, and in a cycle" {
    published A024023
    "$SOLVER" hdu2064 <sizes | cmp - expected
    published A005666 13
    while read -r n; do echo $(($("$SOLVER" mccme3052 "$n" | wc -l))); done <sizes | cmp - expected
    with_pegs 1 | "$SOLVER" hdu2587 | cmp - expected
}

@test "published: four pegs in a row and in a star, up to 2^26 positions in 256 MB" {
    is_sweep
    script limited "ulimit -v 262144 2>/dev/null; exec '$SOLVER' search"
    published A160002
    with_pegs '4 row A D' | ./limited | cmp - expected
    published A291876
    with_pegs '4 star A D' | ./limited | cmp - expected
}

@test "the four-peg table equals both closed forms, over its whole length" {
    build_once inside -O1 "$ROOT/tests/inside.c"
    ./inside table >expected
    same "$(sed -n '1000p' expected)" 932385860354049
    ./inside general | cmp - expected
    ./inside closed | cmp - expected
    ./inside levels | cmp - expected
}

@test "the table equals the closed form for more pegs too" {
    awk 'BEGIN { for (p = 5; p <= 65; p++) for (n = 1; n <= (p < 8 ? 1000 : 200); n++) print n, p }' >input
    "$SOLVER" uva10444 <input | cut -d ' ' -f 3 >table
    same $(($(wc -l <table))) 14600
    "$SOLVER" pegs <input | cmp - table
}

@test "copied moves equal plain ones wherever the counter gains a digit" {
    build_once inside -O1 "$ROOT/tests/inside.c"
    for power in 1000 10000 20000 100000 1000000 100000000 1000000000 4294960000; do
        for before in 1 511 512 513 1000; do
            ./inside plain '%f%d: %6n %t' $((power - before)) >expected
            ./inside fast '%f%d: %6n %t' $((power - before)) | cmp - expected
        done
    done
    same $(($(wc -l <expected))) 4095
}

@test "a long wording is copied whole, and renamed pegs get new text" {
    build_once inside -O1 "$ROOT/tests/inside.c"
    for pattern in "%f $(printf '%054d' 0) %t" "%n %f $(printf '%0900d' 0) %t" '%n%f%n%t'; do
        ./inside plain "$pattern" 5000 | equals <(./inside fast "$pattern" 5000)
    done
    ./inside rename >both
    head -n 1023 both | tr A x | equals <(tail -n 1023 both)
}

@test "a search answers any number of times, and a refusal loses no answer" {
    build_once inside -O1 "$ROOT/tests/inside.c"
    try ./inside search
    answers 33 17 33
    try ./inside refuse
    stops 1 no
    printed 7
}

@test "big squares are right at every small size, and across the Karatsuba threshold" {
    awk 'BEGIN { for (n = 1; n <= 3300; n++) print n; for (; n < 200000; n += int(n / 3)) print n }' >input
    recompute count
    cmp solved expected
}

@test "count and four beyond their problems' ranges: the solver and the brute force give the stored answers" {
    for name in count four; do
        try "$JUDGE" -d "$ROOT/tests/data/large/$name" $name
        ends_with '4 passed, 0 failed'
        sweeps || continue
        script brute "exec '$BRUTE' recurrence $name"
        try "$JUDGE" -s brute -t 60 -d "$ROOT/tests/data/large/$name" $name
        ends_with '4 passed, 0 failed'
    done
    echo 1001 1002 1717 1718 5050 5051 123456789 >input
    recompute four
    cmp solved expected
}

@test "every stored answer is what the brute force gives" {
    is_sweep
    use_helper
    for name in $(problem_names); do
        for file in "$ROOT/testdata/$name"/*.in "$ROOT/testdata/$name"/*.gen; do
            echo "$file"
            case $file in
            *'*'*) continue ;;
            *.in) cp "$file" input ;;
            *.gen) build_generator "$name" && xargs ./generate sized <"$file" >input ;;
            esac
            recompute "$name"
            if [[ -f ${file%.*}.sha256 ]]; then
                ./helper digest . expected | cmp - "${file%.*}.sha256"
            else
                # A sample may show another of the shortest solutions than the solver's.
                "$BRUTE" recurrence "$name" "${file%.*}.out" <input | cmp - "${file%.*}.out"
            fi
        done
    done
}

@test "on every generator's inputs, the solver prints what the brute force gives" {
    is_sweep
    for name in $(problem_names); do
        build_generator "$name"
        # Number 14 is the top of the range, which the stored cases cover.
        for index in 1 4 5 6 7 10 12 13 15 16 17 18 41 42; do
            echo "$name, input $index"
            ./generate input 7 $index >generated
            mv generated input
            recompute "$name"
            cmp solved expected
        done
    done
}

@test "digest computes SHA-256" {
    use_helper
    # The examples of FIPS 180-2: one block, and padding that needs a second.
    same "$(printf abc | ./helper digest . -)" 'ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad 3'
    same "$(printf abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq | ./helper digest . -)" \
        '248d6a61d20638b8e5c026930c3e6039a33ce45964ff2167f6ecedd419db06c1 56'
}
