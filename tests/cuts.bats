#!/usr/bin/env bats
# Slow. `make submit`: the plain cut that people hand in, and the tuned one.
# shellcheck disable=SC2153 # helpers.bash sets $CUT
load helpers

setup_file() {
    copy_project "$BATS_FILE_TMPDIR/copy"
    export CUTS=$BATS_FILE_TMPDIR/copy/build/submit
    if sweeps; then
        make -s -C "$BATS_FILE_TMPDIR/copy" submit >"$BATS_FILE_TMPDIR/said"
    else
        mkdir -p "$CUTS"
        for name in $(program_names); do "$CUT" "$name" >"$CUTS/$name.c"; done
    fi
}

lines_of() { echo $(($(wc -l <"$CUTS/$1.c"))); }

@test "every plain cut passes the gate, and is short" {
    is_sweep
    for name in $(program_names); do grep -q "^build/submit/$name.c: " "$BATS_FILE_TMPDIR/said"; done
    for row in count:15 four:28 acwing96:24 hdu2064:30 cses2165:40 hdu1207:28 hdu2184:40; do
        (($(lines_of "${row%:*}") <= ${row#*:})) || fail "$row is too long"
    done
    for name in $(program_names); do lines_of "$name"; done | sort -n >lengths
    awk '{ lines[NR] = $1 } END { exit lines[int(NR / 2) + 1] > 50 || lines[NR] > 125 }' lengths
}

@test "every function passes the gate, has no main, and at most 30 lines" {
    is_sweep
    need c++
    need python3
    for frame in "$ROOT"/problems/*/function.*; do
        name=$(basename "${frame%/*}").${frame##*.}
        grep -q "^build/submit/$name: .* lines; a function" "$BATS_FILE_TMPDIR/said"
        awk '/main|#define|cut:/ || NR > 30 { exit 1 }' "$CUTS/$name"
    done
}

@test "a plain cut has no trace of the seam, and no line that is too wide" {
    try grep -En 'require|getchar|va_list|print_cached|solver only|print_move|.A. \+ (from|to|peg) - 1|%U|.{105}' "$CUTS"/*.c
    same "$(LC_ALL=C grep -v '[^ -~]' out)" ''
    same "$(grep -c printf "$CUTS/eolymp2170.c") $(grep -c printf "$CUTS/moves.c")" '2 1'
}

@test "a plain cut needs each header that it includes" {
    for name in $(program_names); do
        for header in stdarg.h stdlib.h string.h inttypes.h; do
            grep -q "<$header>" "$CUTS/$name.c" || continue
            grep -v "<$header>" "$CUTS/$name.c" >without.c
            if $CC -std=c99 -Werror -fsyntax-only without.c 2>/dev/null; then fail "$name does not need $header"; fi
        done
    done
}

@test "it ends by saying what to choose, for an alias too, and leaves no cut that fails" {
    copy_project "$PWD/copy"
    try make -s -C copy submit P=poj1958
    says 'build/submit/poj1958.c: '
    ends_with "On POJ, choose G++. The choices C++ and C use Microsoft's compiler, which may reject this file."
    copy/tools/cut/cut.sh luogu4285 poj3572 | grep -q PRIu64
    echo 2 >copy/testdata/acwing96/sample.out
    try make -s -C copy submit P=poj1958
    exits 2
    complains 'does not pass'
    same "$(ls copy/build/submit)" ''
    try make -s -C copy submit P=nothing
    complains 'no problem is named'
}

@test "a warning from the platform's headers stops no cut, and one of our own does" {
    is_sweep
    copy_project "$PWD/copy"
    printf '#include <stdio.h>\nint printf(const char *, ...) __attribute__((deprecated));\n' >old.h
    script old-c++ "exec c++ -include '$PWD/old.h' \"\$@\""
    try make -s -C copy submit P=hdu2064 CXX="$PWD/old-c++"
    exits 0
    sed 's/^static void hdu2064(void) {/& int unused;/' "$ROOT/solver.c" >copy/solver.c
    touch copy/solver
    try make -s -C copy submit P=hdu2064
    complains 'has warnings or errors'
}

@test "a wording may be long, and have quotation marks" {
    copy_project "$PWD/copy"
    long=$(printf '%080d' 0)
    ROW=$'\t{"moves",\n\t "say \\"%f\\", & \\\\ 5%% {'$long$'}"\n\t " to %t",\n\t "A,B,C", "any"},' \
        awk '/^\t[{]"moves", "/ { $0 = ENVIRON["ROW"] } 1' "$ROOT/solver.c" >copy/solver.c
    for fast in 0 1; do
        FAST=$fast copy/tools/cut/cut.sh moves >cut.c
        $CC cut.c -o cut
        try ./cut <<<1
        answers "say \"A\", & \\ 5% {$long} to C"
    done
}

@test "a cut opens with its task, and has no larger bounds than its problem" {
    for name in $(program_names); do sed q "$CUTS/$name.c" | grep -Eq "^/[*] $name: [A-Z].{20,}[.?]( [*]/)?$" || fail "$name"; done
    try grep -E 'MAX_DISKS = 128' "$CUTS"/*.c
    printed
    try grep -E '1000|uint64|long long|STDC' "$CUTS/hdu1207.c"
    printed
    try grep -E '14000|MAX_SIZES = 100000' "$CUTS"/*.c
    printed
    try grep Big "$CUTS"/{count,four}.c
    printed
}

@test "the 64-bit type is unsigned long long, unless the site needs PRIu64" {
    for name in $(program_names); do
        grep -q PRIu64 "$CUTS/$name.c" || same "$name $(grep -c uint64 "$CUTS/$name.c")" "$name 0"
    done
    grep -q 'unsigned long long' "$CUTS/count.c"
}

@test "with FAST=1, count and four keep the solver's whole range" {
    for name in count four; do
        FAST=1 "$CUT" $name >$name.c
        try "$JUDGE" --strict -s $name.c -d "$ROOT/tests/data/large/$name" $name
        exits 0
    done
}

@test "OPTIONS give textbook in a course's words, which the judge accepts" {
    copy_project "$PWD/copy"
    try make -s -C copy submit P=textbook OPTIONS="--line 'Step %n: disk %d, %f => %t' --after 'Total: %n' --goal B"
    exits 0
    holds "$(wc -l <copy/build/submit/textbook.c) < 36"
    try "$JUDGE" -s copy/build/submit/textbook.c --goal B --require input,disks,total textbook
    exits 0
    LC_ALL='' LC_MESSAGES=zh_CN try make -s -C copy submit P=textbook \
        OPTIONS="--line '\"%f\" \$(x) ??/ *& %%U \\ %t' --before '%d %n' --names 甲,乙,丙 --rule cycle"
    says '均可编译'
    $CC copy/build/submit/textbook.c -o cut
    try ./cut <<<1
    # shellcheck disable=SC2016 # the text stays as it is
    answers '1 2' '"甲" $(x) ??/ *& %U \ 乙' '"乙" $(x) ??/ *& %U \ 丙'
}

@test "make submit refuses what it does not know" {
    copy_project "$PWD/copy"
    for row in 'OPTIONS=--pegs 4@--pegs' 'LINE=%f@LINE' "OPTIONS=--line 'a@quotation" 'OPTIONS=--line@needs a value' \
        'OPTIONS=--rule AB@connect'; do
        try make -s -C copy submit P=textbook "${row%@*}"
        exits 2
        complains "${row#*@}"
    done
    try make -s -C copy submit P=moves OPTIONS='--goal B'
    complains 'only with P=textbook'
    same "$(ls copy/build/submit)" ''
}

@test "names beyond ASCII are padded as the solver pads them" {
    copy_project "$PWD/copy"
    try make -s -C copy submit P=textbook OPTIONS="--names 左,mid,é --line '%4f|%4t|%6t' --after %5t --rule AB,BA,BC,CA"
    exits 0
    says 'its output matches the solver'
}

@test "a model in Python or Java is judged, and then handed out" {
    is_sweep
    need python3
    need javac
    copy_project "$PWD/copy"
    names='count moves steps four acwing96 four-path hdu1207 textbook cses2165 boj1914 boj11729 luogu1096'
    for row in python:py java:java; do
        try make -s -C copy submit P="$names" IN="${row%:*}"
        exits 0
        for name in $names; do
            grep -q "^build/submit/$name.${row#*:}: .* passed, 0 failed" out
            cmp "copy/build/submit/$name.${row#*:}" "$ROOT/problems/$name/model.${row#*:}"
        done
    done
    echo 'print(1)' >copy/problems/acwing96/model.py
    try make -s -C copy submit P=acwing96 IN=python
    complains 'does not pass'
    [ ! -e copy/build/submit/acwing96.py ]
    try make -s -C copy submit P=hdu2064 IN=python
    complains 'These problems have one: acwing96 boj11729'
    try make -s -C copy submit P=acwing96 IN=ruby
    complains 'IN must be c, python or java'
}

@test "every model prints the same bytes in the C locale, and with GBK or cp1252 as the default encoding" {
    is_sweep
    need python3
    need javac
    for folder in "$ROOT"/problems/*/model.py; do
        folder=${folder%/*}
        sample=$ROOT/testdata/${folder##*/}/sample
        # javac reads a file of plain ASCII alike in all of these encodings.
        same "$(LC_ALL=C grep '[^ -~]' "$folder/model.java")" ''
        cp "$folder/model.java" Main.java
        LC_ALL=C javac Main.java
        for encoding in ascii GBK cp1252; do
            echo "$folder $encoding"
            LC_ALL=C PYTHONUTF8=0 PYTHONIOENCODING=$encoding python3 "$folder/model.py" <"$sample.in" | cmp - "$sample.out"
            LC_ALL=C java -D{file,stdout,sun.stdout}.encoding=$encoding Main <"$sample.in" | cmp - "$sample.out"
        done
    done
}
