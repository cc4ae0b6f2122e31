#!/usr/bin/env bats
# Slow. An ordinary program gets the same verdict in the sandbox as outside, and the machine's
# delays do not count against it.
# shellcheck disable=SC2016,SC2154 # the quoted text is for other programs; `try` sets $out
load class

# Each program of programs/everyday/ clears the screen, makes a temporary file, copies it, waits for
# a timer, starts a thread and exits early. It is judged with a terminal, and with files.
passes_both_ways() {
    local file=$1 call
    is_sweep
    need "$2"
    hand_in "$file" <"$ROOT/tests/programs/everyday/$file"
    add_case 1 '2\n' 'A -> B\nA -> C\nB -> C\n'
    for call in '--input %n textbook' '-d cases -w'; do
        read -ra words <<<"$call"
        try "$JUDGE" -s "class/$file" "${words[@]}"
        exits 0
        try "$JUDGE" --class class "${words[@]}"
        skip_without_sandbox
        exits 0
        grep -q "^AC  *$file" out
    done
}

@test "everyday C is AC in the sandbox and outside" { passes_both_ways everyday.c cc; }
@test "everyday C++ is AC in the sandbox and outside" { passes_both_ways everyday.cpp c++; }
@test "everyday Python is AC in the sandbox and outside" { passes_both_ways everyday.py python3; }
@test "everyday Java is AC in the sandbox and outside" { passes_both_ways Everyday.java javac; }
@test "everyday JavaScript is AC in the sandbox and outside" { passes_both_ways everyday.js node; }
@test "everyday Rust is AC in the sandbox and outside" { passes_both_ways everyday.rs rustc; }
@test "everyday Go is AC in the sandbox and outside" { passes_both_ways everyday.go go; }
@test "everyday Pascal is AC in the sandbox and outside" { passes_both_ways everyday.pas fpc; }

@test "a toolchain that fails only with a terminal is a system error, not the student's RE" {
    echo 'int main(void) { return 0; }' | hand_in ann.c
    mkdir -p tools/bin tools/lib
    echo 'int isatty(int); void abort(void);
        __attribute__((constructor)) static void start(void) { if (isatty(1)) abort(); }' >tools/lib/start.h
    script tools/bin/my-cc "exec $CC -include '$PWD/tools/lib/start.h' \"\$@\""
    CC=$PWD/tools/bin/my-cc try "$JUDGE" --class class --input %n textbook
    skip_without_sandbox
    exits 2
    grep -q '^-- .*ann.c.*C does not work' out
}

@test "macOS: a compile error in the sandbox shows the student's error, not xcrun's" {
    echo 'int main(void) { return missing; }' | hand_in ann.c
    script my-cc "echo \"cc: error: couldn't create cache file '/var/T/xcrun_db-a1' (errno=Operation not permitted)\" >&2
        exec $CC \"\$@\""
    CC=$PWD/my-cc mark
    skip_without_sandbox
    grep -q '^CE .*ann.c.*missing' out
    same "$(cat out class-reports/* | grep -c xcrun)" 0
}

@test "macOS 14: Java prints UTF-8 on a terminal where there is no locale C.UTF-8" {
    is_sweep
    need javac
    mkdir bin
    script bin/java "LC_ALL=C exec '$(type -P java)' \"\$@\""
    sed 's/" -> "/" 移到 "/' "$ROOT/tests/programs/everyday/Everyday.java" >Everyday.java
    PATH=$PWD/bin:$PATH try "$JUDGE" -s Everyday.java --input %n --line '%f 移到 %t' -c n3 textbook
    verdict_is AC
}

@test "a program that asks its terminal for the cursor's position has the reply at once" {
    use_helper time_ms=5000 memory_kb=65536
    script asks 'read -r -d R reply <&1; echo "${reply#?}"'
    try ./helper talk . /dev/null 0 no "$PWD/asks"
    says verdict=OK
    same "$(cat output)" '[1;1'
}

@test "macOS: a slow ps and a slow first launch are not the program's sleep" {
    is_sweep
    need ps
    build_other_helper
    printf '%s\n' time_ms=1000 memory_kb=65536 output_kb=100000 >settings
    script late 'sleep 1.5; echo 7'
    try ./helper talk . /dev/null 0 yes "$PWD/late"
    says verdict=OK
    script sleeps 'echo 7; sleep 60'
    try ./helper talk . /dev/null 0 yes "$PWD/sleeps"
    says asleep=yes
    # The screen fills up during each sample, so that ps never sees the program awake.
    mkdir bin
    script bin/ps "sleep 0.1; exec '$(type -P ps)' \"\$@\""
    script prints 'printf "%02000000d" 0'
    PATH=$PWD/bin:$PATH try ./helper talk . /dev/null 0 no "$PWD/prints"
    says verdict=OK
    same $(($(wc -c <output))) 2000000
}
