#!/usr/bin/env bats
# A verdict is about the program as it is now: not about another run, or this machine.
load helpers

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    add_case 1 '' '7\n'
    for number in 7 8; do
        printf '#include <stdio.h>\nint main(void) { puts("%s"); return 0; }\n' $number >prints$number.c
    done
}

# Judges prints7.c with a compiler that runs $1 for it.
with_compiler() {
    copy_project "$PWD/copy"
    script my-c++ "$1"
    cp prints7.c mine.cpp
    CXX=$PWD/my-c++ try copy/judge.sh -s mine.cpp -d cases
}

# Judges under `ulimit $1`.
limited() {
    "$JUDGE" -s prints8.c -d cases >/dev/null || : # the judge's own tools are now built
    try bash -c "ulimit $1 && exec \"\$@\"" - "$JUDGE" -d cases "${@:2}"
}

@test "every -s is judged, and one that cannot be does not stop the others" {
    try "$JUDGE" -s prints8.c -s prints7.c -d cases
    exits 1
    grep -Eq '^WA +prints8.c +0/1' out
    grep -Eq '^AC +prints7.c +1/1' out
    ends_with '1 passed, 1 failed'
    touch notes.txt
    try "$JUDGE" -s notes.txt -s prints7.c -d cases
    exits 2
    says 'AC   prints7.c'
    grep -q '^--  *notes.txt.*not judged' out
    try "$JUDGE" -s prints7.c -d cases -d cases
    stops 2 'only once'
}

@test "a header or a second source in CFLAGS is read afresh" {
    printf '#include <stdio.h>\n#include <mine.h>\nint more(void);\nint main(void) { printf("%%d\\n", SOME + more()); }\n' >mine.c
    for row in 3:4:AC 4:4:WA 4:3:AC; do
        echo "#define SOME ${row:0:1}" >mine.h
        echo "int more(void) { return ${row:2:1}; }" >more.c
        CFLAGS='-I. more.c' try "$JUDGE" -s mine.c -d cases
        verdict_is "${row:4}"
    done
}

@test "a run does not see another, of an edited source or with another compiler" {
    copy_project "$PWD/copy"
    add_case 2 '' '7\n'
    mkfifo gate
    script other-cc "exec $CC \"\$@\""
    sed "s|puts|if (fopen(\"$PWD/wait\", \"r\")) { remove(\"$PWD/wait\"); getc(fopen(\"$PWD/gate\", \"r\")); } puts|" prints7.c >mine.c
    touch wait
    copy/judge.sh -s mine.c -d cases -t 100 >first 2>&1 3>&- &
    exec 7>gate
    cp prints8.c mine.c
    CC=$PWD/other-cc try copy/judge.sh -s mine.c -d cases
    exec 7>&-
    wait $!
    ends_with '0 passed, 2 failed'
    same "$(tail -n 1 first)" '2 passed, 0 failed'
}

@test "every case starts in an empty folder" {
    add_case 2 '' '7\n'
    script mine 'ls -A; mkdir -p a/b; touch a/b/c .left; echo 7'
    try "$JUDGE" -s mine -d cases
    ends_with '2 passed, 0 failed'
}

@test "a compiler that is killed, runs out of room or never ends is status 2" {
    with_compiler 'kill -KILL $$'
    stops 2 'was killed'
    with_compiler 'echo "g++: fatal error: Killed signal terminated program cc1plus"; exit 1'
    stops 2 'Killed signal'
    with_compiler 'echo "ld: final link failed: No space left on device"; exit 1'
    stops 2 'No space left'
    with_compiler 'echo "a.c:1: error"; echo "  1 | puts(\"out of memory\")"; exit 1'
    verdict_is CE
    HANOI_COMPILE_SECONDS=1 with_compiler "sleep 60 & echo \$! >'$PWD/child'; wait"
    stops 2 'did not finish in 1 s'
    is_gone child
}

@test "a full temporary folder is status 2" {
    mkdir small
    unshare -rm mount -t tmpfs -o size=1m none small 2>/dev/null || skip 'a small file system cannot be made here'
    script mine "'$SOLVER' boj11729"
    for fill in 0 1000000 1048576; do
        script session "mount -t tmpfs -o size=1m none small; head -c $fill /dev/zero >small/full
            TMPDIR=\$PWD/small exec '$JUDGE' -s mine -c top boj11729"
        try unshare -rm ./session
        exits 2
        complains full
        printed
    done
}

@test "a ulimit below the problem's limit is status 2, or a note" {
    is_sweep
    script mine 'printf "%0300000d" 0'
    limited '-f 200' -s mine
    stops 2 'ulimit -f'
    limited '-t 1' -s "$ROOT/tests/programs/spin.c" -t 5
    stops 2 'ulimit -t'
    limited '-s 2048' -s "$ROOT/tests/programs/null.c"
    says 'allows only 2048 KB of stack'
    [[ $(uname) == Linux ]] || skip 'the rest needs Linux'
    $CC "$ROOT/tests/programs/array.c" -o array
    limited '-v 60000' -s array -m 200
    stops 2 'ulimit -v'
    add_case 1 '1 2\n' '1\n3\n'
    limited '-S -v 60000' -s array -m 200
    verdict_is AC
}

@test "a program that the system kills, or that waits for a processor, is not blamed" {
    is_sweep
    script mine 'kill -KILL $$'
    try "$JUDGE" -s mine -d cases
    stops 2 'the system killed'
    need taskset
    # Eight loops on its processor stretch its 0.3 s to more than a sleeper would be allowed.
    printf '#include <stdio.h>\n#include <time.h>\nint main(void) { while (clock() < 0.3 * CLOCKS_PER_SEC); puts("7"); }\n' >busy.c
    $CC busy.c -o busy
    processor=$(taskset -cp $$ | sed 's/.*[ ,-]//') loops=()
    for _ in {1..8}; do
        taskset -c "$processor" bash -c 'while ((SECONDS < 20)); do :; done' 3>&- &
        loops+=($!)
    done
    try taskset -c "$processor" "$JUDGE" -s busy -t 0.4 -d cases
    kill "${loops[@]}"
    verdict_is AC
}
