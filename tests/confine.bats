#!/usr/bin/env bats
# Other people's programs are confined. Each thing that must be refused works with --trust, so that
# a test cannot pass for another reason. All files and the server are the test's own.
# shellcheck disable=SC2030,SC2031,SC2153 # each test has its own variables
# shellcheck disable=SC2016,SC2154 # the quoted text is for other programs; `try` sets $out
load class

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    hand_in reach.c <"$ROOT/tests/programs/reach.c"
}

# Adds a case for each "DEED WHAT", whose answer is $1.
ask() {
    local answer=$1 deed
    for deed in "${@:2}"; do add_case $((++number)) "$deed\n" "$answer\n"; done
}

needs_confinement() {
    add_case probe 'getenv PATH\n' 'yes\n'
    try "$JUDGE" --class class -d cases
    skip_without_sandbox
    rm cases/probe.*
}

@test "a program cannot read or change the class, the answers, the reports or other files" {
    needs_confinement
    echo text | tee notes.txt class/other.txt >class-reports/old.txt
    ask no "read $PWD/"{notes.txt,class/other.txt,class-reports/old.txt,cases/1.out} \
        "read $ROOT/testdata/count/n1.out" 'read ../settings' "write $PWD/"{notes.txt,new.txt} \
        'write ../summary' "truncate $PWD/notes.txt" "chmod $PWD/notes.txt" 'getenv SECRET'
    for call in '--class class' '-s class'; do
        read -ra words <<<"$call"
        SECRET=1 try "$JUDGE" "${words[@]}" -d cases
        grep -q '^AC  *reach.c  *12/12' out
    done
    same "$(cat notes.txt)" text
    SECRET=1 try "$JUDGE" --class class --trust -d cases
    grep -q '^WA  *reach.c  *0/12' out
}

@test "it may write a log beside itself, and open its streams again" {
    needs_confinement
    ask yes 'write log.txt' 'read /dev/stdin' 'write /dev/stderr' 'write /dev/null'
    try "$JUDGE" --class class -d cases
    exits 0
}

@test "it cannot reach a server, signal the judge, or start processes without bound" {
    is_sweep
    needs_confinement
    $CC "$ROOT/tests/programs/listen.c" -o listen
    mkfifo hold told
    ./listen <hold >told 3>&- &
    exec 7>hold
    read -r port <told
    ask no "connect $port"
    ask no 'signal judge'
    try "$JUDGE" --class class -d cases
    exits 0
    try "$JUDGE" --class class --trust -d cases
    exec 7>&-
    grep -q '^WA  *reach.c  *0/' out
    add_case many 'start 80\n' 'yes\n'
    try "$JUDGE" --class class -d cases -c many -m 1000
    says 'more than 64 processes'
}

@test "it holds no terminal or open file of the teacher's, and sees no other process" {
    is_sweep
    needs_confinement
    [[ $(uname) == Linux ]] || skip 'this is about Linux'
    echo text >notes.txt
    ask no "mode3 $PWD/notes.txt" 'mode3 /dev/tty' 'holds 7' 'holds 200' "read /proc/$$/cmdline"
    script session "echo \"resize \$(readlink /proc/\$\$/fd/2)\" >cases/own.in
        echo no >cases/own.out
        '$JUDGE' --class class -d cases \$1 7<notes.txt 200<notes.txt >marks"
    try "$TERMINAL" 80 -- ./session
    grep -q '^AC  *reach.c  *6/6' marks
    try "$TERMINAL" 80 -- ./session --trust
    grep -q '^WA  *reach.c  *0/6' marks
}

@test "its files have a limit in all" {
    is_sweep
    needs_confinement
    add_case few 'fill 4\n' 'yes\n'
    add_case many 'fill 40\n' 'yes\n'
    try "$JUDGE" --class class -d cases
    same "$(row reach.c)" 'OLE reach.c 1/2 test case many: the program wrote more than 8192 KB to files'
}

# Waits for up to ten seconds, until so many processes have the text $1 in their command.
count_becomes() {
    for _ in {1..100}; do
        [[ $(pgrep -fc "$1") != "$2" ]] || return 0
        sleep 0.1
    done
    fail "there are not $2 processes with $1"
}

@test "if the judge is killed, alone or with all its helpers, no program lives on" {
    needs_confinement
    need pgrep
    [[ $(uname) == Linux ]] || skip 'this is about Linux'
    add_case 1 "linger 29.$$\n" 'yes\n'
    for whole_group in '' -; do
        set -m
        TMPDIR=$PWD "$JUDGE" --class class -d cases -t 30 >/dev/null 2>&1 3>&- &
        judge=$!
        set +m
        count_becomes "^sleep 29.$$" 1
        kill -KILL -- "$whole_group$judge"
        wait "$judge" || :
        count_becomes "^sleep 29.$$" 0
    done
}

@test "a toolchain that cannot start confined is a fault of the machine, and no student's" {
    needs_confinement
    right | hand_in ann.c
    echo "$CC" >which-compiler
    script my-cc "compiler=\$(cat '$PWD/which-compiler') || exit 1; exec \$compiler \"\$@\""
    CC=$PWD/my-cc mark
    exits 2
    same "$(grep -c '^-- .*C does not work in the sandbox on this computer.*which-compiler' out)" 2
}

@test "Homebrew, a copied venv and a colon in TMPDIR work; a hidden library is named" {
    is_sweep
    needs_confinement
    need python3
    rm class/reach.c
    add_case 1 '3\n' '7\n'
    mkdir -p brew/Cellar/gcc/1/bin brew/lib 'a:b'
    echo '#define SEVEN "7"' >brew/lib/seven.h
    script brew/Cellar/gcc/1/bin/gcc "exec $CC -include '$PWD/brew/lib/seven.h' \"\$@\""
    echo 'int puts(const char *); int main(void) { puts(SEVEN); }' | hand_in a.c
    echo 'import seven' | hand_in 'b/10:30/main.py'
    echo 'print(7)' | hand_in 'b/10:30/seven.py'
    if command -v javac >/dev/null; then
        echo 'class C { public static void main(String[] a) { System.out.println(7); } }' | hand_in C.java
    fi
    python3 -m venv --copies --without-pip copied || skip 'this Python makes no copied venv'
    TMPDIR=$PWD/a:b PATH=$PWD/copied/bin:$PATH CC=$PWD/brew/Cellar/gcc/1/bin/gcc try "$JUDGE" --class class -d cases
    exits 0
    rm -r class
    PATH=$(python3 -c 'import os, sys; print(os.path.dirname(sys.executable))'):$PATH
    export HOME=$PWD/home
    site=$(python3 -c 'import site; print(site.getusersitepackages())')
    mkdir -p "$site"
    touch "$site/colours.py"
    echo 'import colours; print(7)' | hand_in a.py
    for call in '-d cases' textbook; do
        read -ra words <<<"$call"
        try "$JUDGE" --class class "${words[@]}"
        grep -q '^?? .*the module colours, .*the sandbox hides' out
    done
}

@test "a build cannot include a classmate's file" {
    is_sweep
    needs_confinement
    right | hand_in ann.c
    echo "#include \"$PWD/class/ann.c\"" | hand_in bo.c
    mark
    grep -q '^CE  *bo.c' out
    mark class --trust
    grep -q '^AC  *bo.c' out
}

@test "every language works confined, also from a toolchain under the home folder" {
    is_sweep
    needs_confinement
    rm class/reach.c
    add_case 1 '3\n' '7\n'
    export RUSTUP_HOME=${RUSTUP_HOME:-$HOME/.rustup} HOME=$PWD/home
    mkdir -p home/tools/bin home/tools/lib
    echo '#define SEVEN 7' >home/tools/lib/seven.h
    script home/tools/bin/my-c++ "exec c++ -include '$PWD/home/tools/lib/seven.h' \"\$@\""
    for row in 'c++@a.Cpp@extern "C" int printf(const char *, ...); int main() { printf("%d\n", SEVEN); }' \
        'python3@b.py@open("log", "w").write("x"); print(2 ** int(input()) - 1)' \
        'javac@C.java@class C { public static void main(String[] a) { System.out.println(7); } }' \
        'node@d.js@console.log(String(2 ** require("fs").readFileSync("/dev/stdin") - 1))' \
        'rustc@e.rs@fn main() { println!("7"); }' 'go@f.go@package main; import "fmt"; func main() { fmt.Println(7) }' \
        'fpc@g.pas@begin writeln(7) end.'; do
        IFS=@ read -r command file source <<<"$row"
        if command -v "$command" >/dev/null; then hand_in "$file" <<<"$source"; fi
    done
    CXX=$HOME/tools/bin/my-c++ try "$JUDGE" --class class -d cases
    exits 0
}

@test "with no confinement it stops and names --trust; an older kernel leaves nothing more open" {
    is_sweep
    needs_confinement
    [[ $(uname) == Linux ]] || skip 'this is about Linux'
    ask no "read $PWD/cases/1.out"
    for version in 0 2 5; do
        $CC -shared -fPIC -DLANDLOCK=$version "$ROOT/tests/programs/old-kernel.c" -ldl -o $version.so
    done
    LD_PRELOAD=$PWD/0.so try "$JUDGE" --class class -d cases
    stops 2 'add --trust'
    printed
    LD_PRELOAD=$PWD/0.so try "$JUDGE" --class class --trust -d cases
    exits 1
    mkdir -p tools/bin tools/lib
    echo text | tee notes.txt >tools/lib/read-only.txt
    script tools/bin/my-cc "exec $CC \"\$@\""
    ask no 'signal judge' "empty $PWD/"{notes.txt,tools/lib/read-only.txt}
    ask yes "read $PWD/tools/lib/read-only.txt"
    for version in 2 5; do
        CC=$PWD/tools/bin/my-cc LD_PRELOAD=$PWD/$version.so try "$JUDGE" --class class -d cases
        exits 0
    done
    same "$(cat notes.txt tools/lib/read-only.txt | xargs)" 'text text'
}

@test "macOS: sandbox-exec gets a profile that denies by default, and each path as a parameter" {
    is_sweep
    build_other_helper
    mkdir box bin
    printf '%s\n' "boxes=$PWD/box" "hidden=$PWD" >settings
    script bin/sandbox-exec 'printf "%s\n" "$@"'
    PATH=$PWD/bin:$PATH try ./helper confine . cc 'a b.c'
    same "$(sed -n 1,3p out | xargs)" '-p (version 1) (deny default)'
    same "$(tail -n 3 out | tr '\n' ,)" '--,cc,a b.c,'
    never_says network
    number=$(sed -n "s|^-DPATH\([0-9]*\)=$(pwd -P)/box\$|\1|p" out | tail -n 1)
    says "file-write* (subpath (param \"PATH$number\")))"
    same "$(grep -c 'file-write\*' out)" 2
    script bin/sandbox-exec 'while [[ $1 != -- ]]; do shift; done; exec "${@:2}"'
    PATH=$PWD/bin:$PATH try ./helper confinement .
    stops 2 'add --trust'
}
