#!/usr/bin/env bats
# Slow. The Makefile: building, packing, installing, and getting bats.
load helpers

# Installs from the folder $1, deletes it, and uses what was installed from elsewhere.
installs_and_works() {
    local prefix="$PWD/my prefix"
    make -s -C "$1" CFLAGS=-O0 install PREFIX="$prefix"
    rm -rf "$1"
    find "$prefix" | sort >before
    export HOME=$BATS_FILE_TMPDIR/home XDG_CACHE_HOME='' PATH=$prefix/bin:$PATH
    try hanoi-solver count 64
    answers 18446744073709551615
    try hanoi-judge four-moves poj1920
    exits 0
    try hanoi-judge -s "$ROOT/docs/mistakes/pow.c" --stress 20 count
    says 'repeat: hanoi-judge -s'
    hanoi-solver moves 2 | hanoi-view | grep -q 'move 3 of 3'
    find "$prefix" | sort | diff before -
}

@test "make honours CC and CFLAGS, and builds again when they change" {
    is_sweep
    copy_project "$PWD/copy"
    script my-cc "echo \"\$*\" >>'$PWD/calls'; exec $CC \"\$@\""
    for flags in -O0 -O0 '-O0 -g'; do
        make -s -C copy CC="$PWD/my-cc" CFLAGS="$flags" 2>/dev/null
        touch -t 209901010000 copy/solver # file times must play no part
    done
    same "$(grep -c -e -O0 calls) $(grep -c -e ' -g' calls)" '2 1'
}

@test "make help names every target; make clean keeps saved inputs" {
    copy_project "$PWD/copy"
    try make -s -C copy help
    for target in all run test lint bench mutants submit demo docs install uninstall dist clean help; do says "make $target "; done
    mkdir copy/build/stress
    touch copy/solver
    make -s -C copy clean
    same "$(cd copy && find . -name solver -o -path './build/*')" ./build/stress
}

@test "the tarball has one top folder, and builds, tests and installs without git" {
    is_sweep
    compile_quickly
    copy_project "$PWD/copy"
    make -s -C copy dist
    top=hanoi-solver-$("$SOLVER" --version | cut -d ' ' -f 2)
    same "$(tar -tzf "copy/build/$top.tar.gz" | cut -d / -f 1 | sort -u)" "$top"
    tar -xzf "copy/build/$top.tar.gz"
    PATH=${BATS%/*}:$PATH try make -s -C "$top" CFLAGS=-O0 test T=tests/calls.bats
    exits 0
    installs_and_works "$top"
}

@test "a file:// clone installs, and stays clean" {
    is_sweep
    compile_quickly
    need git
    copy_project "$PWD/origin"
    git init -q origin
    git -C origin add -A
    git -C origin -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit -qm all
    git clone -q "file://$PWD/origin" clone
    make -s -C clone CFLAGS=-O0 run demo submit dist P=count >/dev/null
    same "$(git -C clone status --porcelain)" ''
    installs_and_works clone
}

@test "DESTDIR is honoured, and uninstall removes just what was installed" {
    is_sweep
    copy_project "$PWD/copy"
    mkdir -p stage/opt/bin
    touch stage/opt/bin/other
    make -s -C copy install DESTDIR="$PWD/stage" PREFIX=/opt
    same "$(stage/opt/bin/hanoi-solver count 3)" 7
    touch stage/opt/share/hanoi-solver/testdata/count/mine.in
    make -s -C copy uninstall DESTDIR="$PWD/stage" PREFIX=/opt
    same "$(find stage ! -type d | sort | xargs)" 'stage/opt/bin/other stage/opt/share/hanoi-solver/testdata/count/mine.in'
    same "$(ls stage/opt/share/hanoi-solver)" testdata
}

@test "a missing bats is fetched from the first source that answers, once" {
    bare_path bash env rm mkdir mv tar gzip
    mkdir -p package/bin
    script package/bin/bats 'echo Bats 1.13.0'
    tar -czf served.tgz package
    script bin/bats 'echo Bats 0.4.0'
    script bin/curl 'exit 6'
    script bin/npm "mv '$PWD/served.tgz' bats-1.13.0.tgz"
    for _ in 1 2; do
        try env PATH="$PWD/bin" "$ROOT/tools/get-bats.sh"
        exits 0
        printed "$PWD/build/bats/bin/bats"
    done
}

@test "where no source answers, one line says how to install bats" {
    bare_path bash env rm mkdir mv
    script bin/apt-get 'exit 100'
    try env PATH="$PWD/bin" "$ROOT/tools/get-bats.sh"
    stops 1 'apt-get install bats'
}

@test "the last line of make test counts failed and skipped tests apart" {
    copy_project "$PWD/copy"
    printf '@%s\n' 'test a { true; }' 'test b { false; }' 'test c { skip; }' >three.bats
    PATH=${BATS%/*}:$PATH try make -s -C copy test T="$PWD/three.bats"
    exits 2
    ends_with '1 passed, 1 failed, 1 skipped'
}

@test "make test forgets no file's failure when a process id is used again" {
    copy_project "$PWD/copy"
    printf '@%s\n' 'test a { false; }' >first.bats
    printf '@%s\n' 'test b { true; }' >second.bats
    mkdir bin
    # Runs each file's script in a subshell, so that all have one $$.
    # shellcheck disable=SC2016 # the script expands it
    script bin/xargs 'code=$8; while IFS= read -r -d "" file; do (set -- "$file"; eval "$code"); done'
    PATH=$PWD/bin:${BATS%/*}:$PATH try make -s -C copy test T="$PWD/first.bats $PWD/second.bats"
    exits 2
    ends_with '1 passed, 1 failed'
}
