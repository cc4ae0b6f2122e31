#!/usr/bin/env bats
# Slow. solver.c on other compilers, under sanitizers, and in little memory.
load helpers

STRICT=(-O2 -pedantic -Wall -Wextra -Wshadow -Wconversion -Werror)
SANITIZE='-O1 -fsanitize=address,undefined -fno-sanitize-recover=all'

# Skips the test unless this compiler command can build a program that runs here.
can_build() {
    echo '#include <stdio.h>
int main(void) { return 0; }' >empty.c
    { "$@" empty.c -o empty && ./empty; } >/dev/null 2>&1 || skip "cannot build with $*"
}

# Every stored input in full, and a list of them with the checksum of the solver's output. That
# output is held to the stored answers in judge.bats.
setup_file() {
    sweeps || return 0
    cd "$BATS_FILE_TMPDIR" || return
    for file in "$ROOT"/testdata/*/*.gen; do
        name=${file%/*} name=${name##*/}
        build_generator "$name"
        mkdir -p "$name"
        xargs ./generate sized <"$file" >"$name/${file##*/}.in"
    done
    checksums "$SOLVER" >sums
}

# A bash of its own runs the loop, since bats watches every command.
checksums() {
    # shellcheck disable=SC2016
    bash -c 'for input in "${@:2}"; do name=${input%/*}; echo "$input"; { "$1" "${name##*/}" <"$input" 2>&1 || echo "status $?"; } | cksum; done' \
        - "$1" "$ROOT"/testdata/*/*.in "$BATS_FILE_TMPDIR"/*/*.in
}

passes_every_case() {
    (($(wc -l <"$BATS_FILE_TMPDIR/sums") > 900)) && checksums "$1" | diff "$BATS_FILE_TMPDIR/sums" -
}

# Builds the solver with this compiler command, and runs it on every stored case.
passes_with() {
    can_build "$@"
    "$@" "$ROOT/solver.c" -o built
    passes_every_case ./built
}

@test "g++: C++98 without a warning, and every case passes" {
    is_sweep
    passes_with g++ -std=c++98 "${STRICT[@]}" -x c++
}

@test "32 bits, with an unsigned char: every case passes" {
    is_sweep
    passes_with gcc -m32 -funsigned-char -std=c99 "${STRICT[@]}"
}

@test "tcc: every case passes" {
    is_sweep
    passes_with tcc -Wall -Werror
}

@test "sanitizers: the stored cases, the calls, the input forms and random input are clean" {
    is_sweep
    read -ra command <<<"$CC -std=c99 $SANITIZE"
    export ASAN_OPTIONS=detect_leaks=0:symbolize=0:quarantine_size_mb=16
    passes_with "${command[@]}"
    SOLVER=$PWD/built try "${BATS:-bats}" --tap "$ROOT/tests/calls.bats" "$ROOT/tests/input.bats"
    exits 0
}

@test "a stack of 1 MB is enough, even unoptimised" {
    is_sweep
    $CC -std=c99 -O0 "$ROOT/solver.c" -o built
    (ulimit -s 1024 && passes_every_case ./built)
}

@test "a number of 10 MB is refused within 64 MB" {
    yes 1234567890 | head -n 1000000 | tr -d '\n' >in
    (ulimit -v 65536) 2>/dev/null || skip 'this system has no limit on address space'
    script limited "ulimit -v 65536 && exec '$SOLVER' count"
    try ./limited <in
    stops 1 'line 1: found "123456789012345678901234..."'
}

@test "solver.c has nothing that old judges lack" {
    same "$(sed -n 's/^#include //p' "$ROOT/solver.c" | xargs)" \
        '<stdarg.h> <stdint.h> <stdio.h> <stdlib.h> <string.h>'
    try grep -nE '__[a-z]|%ll|long long|(float|double) [a-z_]+ *[=;,)(]|sn?printf' "$ROOT/solver.c"
    exits 1
}

@test "the awk scripts work under the awk of macOS" {
    is_sweep
    need original-awk
    mkdir bin
    ln -s "$(type -P original-awk)" bin/awk
    copy_project "$PWD/copy"
    export PATH=$PWD/bin:$PATH
    make -s -C copy docs
    diff -r copy/problems "$ROOT/problems"
    diff -r copy/docs "$ROOT/docs"
    for file in "$ROOT"/tests/*.awk "$ROOT"/tools/*/*.awk "$ROOT"/tools/*/*/*.awk; do
        (cd copy && awk -f "$file" </dev/null >/dev/null 2>../err) || :
        same "$(grep syntax err)" ''
    done
    problem_names | "$ROOT/tests/fuzz.sh" 1
    "$BATS" --tap --filter 'mixed names|on HDU|--find|old form|Java: any' "$ROOT"/tests/{cases,sites,teaching,stages,languages}.bats >lines ||
        fail "$(grep -v ^ok lines)"
}
