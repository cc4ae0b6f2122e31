# Shared by every test file. Each test starts in an empty folder of its own.
# Checks are functions, because under bash 3.2 a bare [[ ]] or (( )) that fails does not fail the
# test.

ROOT=$(cd "$BATS_TEST_DIRNAME/.." && pwd)
export ROOT SHARED=${SHARED:-$BATS_FILE_TMPDIR} SOLVER=${SOLVER:-$ROOT/solver} CC=${CC:-cc}
export CUT=$ROOT/tools/cut/cut.sh JUDGE=$ROOT/judge.sh
export VIEW=$ROOT/build/view TERMINAL=$ROOT/build/tests/terminal

setup() {
    cd "$BATS_TEST_TMPDIR" || return
}

# Runs a command. Sets $code, and $out and $err; the files `out` and `err` have the exact bytes.
try() {
    code=0 tried=$*
    "$@" >out 2>err || code=$?
    out=$(tr -d '\000' <out) err=$(<err)
}

fail() {
    printf '%s\n--- exit status %s; stdout:\n%.2000s\n--- stderr:\n%.2000s\n' \
        "$1" "${code:-}" "${out:-}" "${err:-}"
    return 1
}

same() { [[ $1 == "$2" ]] || fail "got '$1', expected '$2'"; }
holds() { (($1)) || fail "it does not hold that $1"; }
exits() { same "$code" "$1"; }
says() { [[ $out == *"$1"* ]] || fail "stdout lacks '$1'"; }
# Did the command get to its end? A report of the judge ends with its counts.
has_finished() {
    local other_output=' --(csv|view|help|find|export|review)( |$)'
    local counts='[0-9] (failed|undecided|个未通过|个待确认)[[:space:]]*$'
    if [[ $tried == *judge.sh* && ! $tried =~ $other_output ]]; then
        [[ $out =~ $counts ]]
    else
        [[ -n $out ]] && ((code < 2))
    fi
}
# A program that dies early would never say anything.
never_says() {
    { has_finished && [[ $out != *"$1"* ]]; } ||
        fail "the command did not finish, or stdout has '$1'"
}
# Call this after a run with --class. The judge offers --trust if it has no sandbox.
skip_without_sandbox() { [[ $err != *--trust* ]] || skip 'this system has no sandbox'; }
complains() { [[ $err == *"$1"* ]] || fail "stderr lacks '$1'"; }
never_complains() { same "$err" ''; }
ends_with() { same "${out##*$'\n'}" "$1"; }
need() { command -v "$1" >/dev/null || skip "$1 is not installed"; }

# Sweeps, and other tests that take seconds, run only under `make test ALL=1`.
sweeps() { [[ ${ALL:-0} != 0 ]]; }
is_sweep() { sweeps || skip 'only with ALL=1'; }

# Stdout is exactly these lines.
printed() {
    if (($# > 0)); then printf '%s\n' "$@"; fi | cmp -s - out || fail "expected the lines: $*"
}

# Stdin is the file $1, and neither is empty: two programs that fail would agree too.
equals() {
    local expected=$BATS_TEST_TMPDIR/expected.bytes
    cat "$1" >"$expected" && [[ -s $expected ]] && cmp - "$expected"
}

# A clean run that printed exactly these lines.
answers() {
    exits 0 && never_complains && printed "$@"
}

# The exit status was $1, and stderr is one line that holds $2.
stops() {
    exits "$1" && same $(($(wc -l <err))) 1 && complains "$2"
}

# Runs the solver with the input $1, in which printf's escapes are understood.
feed() {
    printf '%b' "$1" >in
    shift
    try "$SOLVER" "$@" <in
}

problem_names() {
    "$SOLVER" --list | cut -d ' ' -f 1
}

# Those whose judge takes a whole program.
program_names() {
    for name in $(problem_names); do
        grep -q '^function=' "$ROOT/problems/$name/settings" || echo "$name"
    done
}

# Writes an executable bash script named $1.
script() {
    printf '#!/usr/bin/env bash\n%s\n' "$2" >"$1"
    chmod +x "$1"
}

# Adds a case named $1 to the folder `cases`, with the input $2 and the answer $3.
add_case() {
    mkdir -p cases
    printf '%b' "$2" >"cases/$1.in"
    printf '%b' "$3" >"cases/$1.out"
}

# The judge gave the verdict $1 to its only case.
verdict_is() {
    local counts='0 passed, 1 failed' status=1
    if [[ $1 == '??' ]]; then counts='0 passed, 1 undecided'; fi
    if [[ $1 == AC ]]; then counts='1 passed, 0 failed' status=0; fi
    same "${out%% *}" "$1" && ends_with "$counts" && exits $status
}

# Copies the project to $1, with what is built, so that a test may change it or run make in it.
copy_project() {
    mkdir -p "$1/build/cache"
    (cd "$ROOT" && cp -pR Makefile README.md solver.c solver judge.sh docs problems testdata tests \
        tools .ci .clang-format .clang-tidy .editorconfig .gitattributes .gitignore .shellcheckrc \
        "$1")
    cp -pR "$ROOT"/build/{flags,messages.c,view,tests,bench} "$1/build"
    # Another test's judge may rename a file in there just now.
    cp -pR "$ROOT"/build/cache/[0-9]* "$1/build/cache" 2>/dev/null || :
}

# From here on all is compiled without optimising, which takes a fifth of the time.
compile_quickly() {
    script quick-cc "exec $CC \"\$@\" -O0"
    export CC=$PWD/quick-cc
}

# Links the judge's helper here, and writes the lines that follow as its settings.
use_helper() {
    ln -sf "$("$JUDGE" --prepare | sed -n 1p)" helper
    printf '%s\n' "$@" >settings
}

# Compiles the program $1 with the arguments that follow, once for all tests, and links to it here.
build_once() {
    local name=$1 target=$SHARED/$1
    shift
    [[ -f $target ]] || { $CC -std=c99 "$@" -o "$target.$$" && mv "$target.$$" "$target"; }
    ln -sf "$target" "$name"
}

# Builds ./helper as it is where there is no Linux.
build_other_helper() {
    LC_ALL=C awk -f "$ROOT/tools/words/messages.awk" "$ROOT/tools/messages.txt" >messages.c
    build_once helper -DUSE_PS -DUSE_SEATBELT messages.c \
        "$ROOT"/tools/{lib,listing,words,judge}/*.c \
        "$ROOT"/tools/judge/{build,check,class,confine,course,explain,modes,report,run}/*.c
}

# Makes the folder `bin` with links to these commands only, to play a bare machine.
bare_path() {
    local name
    mkdir -p bin
    for name in "$@"; do
        if type -P "$name" >/dev/null; then ln -sf "$(type -P "$name")" "bin/$name"; fi
    done
}

# Builds the generator of the problem $1 as ./generate.
build_generator() {
    local part parts=()
    for part in "$ROOT"/tools/generator/*.c "$ROOT/tools/lib/text.c"; do
        parts+=("$SHARED/${part##*/}.o")
        [[ -f $SHARED/${part##*/}.o ]] || build_once "${part##*/}.o" -O1 -c "$part"
    done
    build_once "generate-$1" -I"$ROOT/tools/generator" "$ROOT/problems/$1/generate.c" "${parts[@]}"
    mv -f "generate-$1" generate
}

# The process whose id is in the file $1 has ended.
is_gone() { ! kill -0 "$(cat "$1")" 2>/dev/null || [[ $(ps -o stat= -p "$(cat "$1")") == Z* ]]; }
