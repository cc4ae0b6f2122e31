#!/usr/bin/env bats
# Other people's programs are confined. Each thing that must be refused works with --trust, so that
# a test cannot pass for another reason. All files and the server are the test's own.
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
    [[ $err != *--trust* ]] || skip 'this system cannot confine'
    rm cases/probe.*
    notes=$out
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
    needs_confinement
    $CC "$ROOT/tests/programs/listen.c" -o listen
    mkfifo hold told
    ./listen <hold >told 3>&- &
    exec 7>hold
    read -r port <told
    ask no "connect $port"
    [[ $notes == *'send a signal'* ]] || ask no 'signal judge'
    try "$JUDGE" --class class -d cases
    exits 0
    try "$JUDGE" --class class --trust -d cases
    exec 7>&-
    grep -q '^WA  *reach.c  *0/' out
    add_case many 'start 80\n' 'yes\n'
    try "$JUDGE" --class class -d cases -c many -m 1000
    says 'more than 64 processes'
}

@test "a build cannot include a classmate's file" {
    needs_confinement
    right | hand_in ann.c
    echo "#include \"$PWD/class/ann.c\"" | hand_in bo.c
    mark
    grep -q '^CE  *bo.c' out
    mark class --trust
    grep -q '^AC  *bo.c' out
}

@test "every language works confined, also from a toolchain under the home folder" {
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

@test "with no confinement it stops and names --trust; an older kernel says what it leaves open" {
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
    LD_PRELOAD=$PWD/2.so try "$JUDGE" --class class -d cases
    exits 0
    says 'could empty a file'
    LD_PRELOAD=$PWD/5.so try "$JUDGE" --class class -d cases
    exits 0
    says 'could send a signal'
}

@test "macOS: sandbox-exec gets a profile that denies by default, and each path as a parameter" {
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
