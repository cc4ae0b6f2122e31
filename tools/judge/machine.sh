# shellcheck shell=bash
# The temporary folder, and running a compiler. A fault of the machine ends the run with status 2,
# and never becomes a verdict. Leaves $work.
# shellcheck disable=SC2317 # traps call some of these functions

runner_id='' compiler_id='' work=''

end_children() {
    [[ -z $compiler_id ]] || kill -KILL -- "-$compiler_id" 2>/dev/null
    # The runner ends the program, and all that it started, before it goes.
    if [[ -n $runner_id ]]; then
        kill "$runner_id" 2>/dev/null
        wait "$runner_id"
    fi
}

clean_up() {
    end_children
    end_workers
    progress
    rm -rf "${work%/alone}" # a signal may come while a function is tried alone
}

# Makes $work, a new folder inside $1 that goes when this shell does.
open_work() {
    local parent=$1
    work=''
    trap clean_up EXIT
    trap 'exit 129' HUP
    trap 'exit 130' INT
    trap 'exit 143' TERM
    work=$(mktemp -d "$parent/hanoi-judge.XXXXXX" 2>/dev/null) ||
        die machine.folder "$parent"
    [[ $work == /* ]] || work=$PWD/$work
    : >"$work/summary"
}

# Before a failure is blamed on the program: can a file still be written?
require_room() {
    (trap '' XFSZ && printf '%65536s' '' >"$work/room") 2>/dev/null ||
        die machine.room "${work%/*}"
}

# Runs the stage $1 of the helper, which adds to $work/result. Fails if it asks for something.
ask_helper() {
    "$helper" "$1" "$work" "${@:2}" >>"$work/result" 2>"$work/fault"
    require_helper $?
}

# Stops the run if $1, the helper's exit status, stands for a fault.
require_helper() {
    (($1 == 2 || $1 > 3)) || return "$1"
    require_room
    (($1 == 2)) || die machine.helper "$1"
    stop "$(<"$work/fault")"
}

# Stops the run if the compiler $1, which ended with the status $2, failed through no fault of the
# source. A line with a quotation mark or a bar is one that shows the source.
require_sound_compiler() {
    local name=$1 status=$2 cause
    ((status < 126)) || die compiler.killed "$name" "$status"
    require_room
    cause=$(awk '!/["|]/ && tolower($0) ~ "no space left|disk quota|(file size|time) limit exceeded|" \
        "signal terminated|terminated with signal|due to signal|signal: killed|internal compiler error|" \
        "out of memory|memory exhausted|cannot allocate memory|insufficient memory|initialization of vm|" \
        "failed to reserve|cannot execute|unable to execute|error while loading shared|" \
        "unable to locate a java|no developer tools|no default is configured" { print; exit }' "$work/compiler")
    [[ -z $cause ]] || die compiler.failed "$name" "$cause"
}

# Starts a command in the folder $1. Prints its process id, and later its exit status. It gets a
# process group of its own, so that its children can be ended with it.
start_compiler() {
    set -m
    { cd "$1" && TMPDIR=$work LC_ALL=C.UTF-8 LANGUAGE='' exec "${@:2}"; } >"$work/compiler" 2>&1 </dev/null &
    set +m
    echo $!
    wait $! 2>/dev/null
    echo $?
}

# Runs the compiler command that follows, in the folder $1. Fails if the source is at fault, and
# leaves the messages in $work/compiler.
compile() {
    local folder=$1 seconds=${HANOI_COMPILE_SECONDS:-40} status=''
    shift
    command -v "$1" >/dev/null || die compiler.missing "$1"
    progress progress.compiling
    {
        read -r compiler_id
        read -r -t "$seconds" status
    } < <(start_compiler "$folder" "$@")
    [[ -n $status ]] || die compiler.slow "$1" "$seconds"
    compiler_id=''
    ((status == 0)) && return
    require_sound_compiler "$1" "$status"
    return 1
}
