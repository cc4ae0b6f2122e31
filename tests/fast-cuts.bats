#!/usr/bin/env bats
# Slow. `make submit FAST=1`: the cut that keeps the tolerant, fast side of the seam.
load helpers

@test "every tuned cut passes the gate, and is tolerant" {
    is_sweep
    copy_project "$PWD/copy"
    # Unoptimised, to save time: the portability tests compile the same code with -O2.
    CUT_FLAGS=-O0 make -s -C copy submit FAST=1 P="$(program_names | xargs)" >said
    for name in $(program_names); do grep -q "^build/submit/$name.c: " said; done
    $CC copy/build/submit/hdu2064.c -o cut
    printf '\xEF\xBB\xBF３\r\n41\r\n' >in
    try ./cut <in
    stops 1 'line 2: found "41"'
    printed 26
}
