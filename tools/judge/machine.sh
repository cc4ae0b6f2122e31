# shellcheck shell=bash
# The temporary folder, the helper, and running a compiler. A fault of the machine ends the run with
# status 2, and never becomes a verdict. Leaves $work, and $top_work for the whole call.
# shellcheck disable=SC2317 # traps call some of these functions

runner_id='' compiler_id='' work='' helper='' meanwhile=''

# From here on text is bytes, whatever it holds. The helper still speaks the user's language.
user_locale=${LC_ALL:-}
export HANOI_LOCALE=${LC_ALL:-${LC_MESSAGES:-${LANG:-C}}}
export LC_ALL=C

# die KEY VALUE...: ends the run over a fault that is not the program's.
die() {
    compose "$@"
    stop "$message"
}

# The same for the message $1. Until the helper is built, awk fills in its plain values.
stop() {
    if [[ -n $helper ]]; then
        "$helper" fault "$work" "$1"
        exit 2
    fi
    MESSAGE=$1 awk -F ' [|] ' 'BEGIN { split(ENVIRON["MESSAGE"], value, "\t") }
        $1 == value[1] {
            count = split(ENVIRON["HANOI_LOCALE"] ~ /^zh/ ? $3 : $2, part, /[{}]/)
            for (i = 1; i <= count; i++) line = line (i % 2 ? part[i] : value[part[i] + 1])
            print "judge: " line
        }' "$root/tools/messages.txt" >&2
    exit 2
}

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
    if declare -F end_workers >/dev/null; then end_workers; fi
    erase_progress
    rm -rf "$top_work"
}

# Makes $work, a new folder inside $1 that goes when this shell does.
open_work() {
    local parent=$1
    [[ $parent != *:* ]] || parent=/tmp # Java and Python take a colon for the end of a path
    top_work=''
    trap clean_up EXIT
    trap 'exit 129' HUP
    trap 'exit 130' INT
    trap 'exit 143' TERM
    top_work=$(mktemp -d "${parent%/}/hanoi-judge.XXXXXX" 2>/dev/null) ||
        die machine.folder "$parent"
    [[ $top_work == /* ]] || top_work=$PWD/$top_work
    work=$top_work
    : >"$work/summary"
}

# Copies the short text file $1 to $2. Starting cp would take longer than all the rest.
copy_text() {
    local text
    IFS= read -r -d '' text <"$1"
    printf %s "$text" 2>/dev/null >"$2" || require_room
}

# In a subshell: makes the side folder $1 the $work, with a copy of the settings and a box of its
# own. What is built, run and noted there does not touch the case being judged.
enter_side() {
    local name=$1
    mkdir -p "$work/$name" "$boxes/$name/framed" 2>/dev/null || require_room
    copy_text "$work/settings" "$work/$name/settings"
    work=$work/$name box=$boxes/$name
    : >"$work/summary"
    trap end_children EXIT
}

# Before a failure is blamed on the program: can a file still be written?
require_room() {
    (trap '' XFSZ && printf '%65536s' '' >"$work/room") 2>/dev/null ||
        die machine.room "${top_work%/*}"
}

# Returns the helper's exit status $1, unless that stands for a fault. The helper has worded its
# own.
require_helper() {
    local status=$1 broken_pipe=141
    case $status in
    0 | 1 | 3 | 4) return "$status" ;;
    2 | "$broken_pipe") exit "$status" ;;
    esac
    require_room
    die machine.helper "$status"
}

# Runs the stage $1 of the helper on $work, with the arguments that follow.
ask_helper() {
    "$helper" "$1" "$work" "${@:2}"
    require_helper $?
}

# Waits for the command that was just started in the background, and returns its status. That way a
# signal is acted on at once, and ends the command too.
await_runner() {
    local status
    runner_id=$!
    wait "$runner_id"
    status=$? runner_id=''
    return $status
}

# As ask_helper, for a stage that runs a program.
await_helper() {
    "$helper" "$1" "$work" "${@:2}" &
    await_runner
    require_helper $?
}

# Is the text $1 the program's own: in its name, or in one of its files?
is_in_source() {
    [[ -n $solution ]] || return
    grep -qiF -e "$1" <<<"$solution" ||
        grep -qirF -e "$1" "$solution_path" ${companions_root:+"$companions_root"}
}

# Stops the run if the compiler $1, which ended with the status $2, failed through no fault of the
# source. A compiler quotes the source, so words that stand there show nothing; and neither does a
# line with a quotation mark or a bar.
require_sound_compiler() {
    local name=$1 status=$2 words line faults
    ((status < 126)) || die compiler.killed "$name" "$status"
    require_room
    faults='no space left|disk quota|(file size|time) limit exceeded|signal terminated'
    faults+='|terminated with signal|due to signal|signal: killed|internal compiler error'
    faults+='|out of memory|memory exhausted|cannot allocate memory|insufficient memory'
    faults+='|initialization of vm|failed to reserve|cannot execute|unable to execute'
    faults+='|error while loading shared|unable to locate a java|no developer tools'
    faults+='|no default is configured'
    while IFS= read -r words && IFS= read -r line; do
        is_in_source "$words" || die compiler.failed "$name" "$line"
    done < <(awk -v faults="$faults" '!/["|]/ && match(tolower($0), faults) && found++ < 20 {
        print substr($0, RSTART, RLENGTH); print }' "$work/compiler")
}

# Starts a command in the folder $1. Prints its process id, and later its exit status. It gets a
# process group of its own, so that its children can be ended with it.
start_compiler() {
    set -m
    {
        cd "$1" && TMPDIR=$work LC_ALL=C.UTF-8 LANGUAGE='' exec "${@:2}"
    } >"$work/compiler" 2>&1 </dev/null &
    set +m
    echo $!
    wait $! 2>/dev/null
    echo $?
}

# Runs the function that $meanwhile names, once. It has been put off until a compiler is at work.
catch_up() {
    local task=$meanwhile
    [[ -n $task && $work == "$top_work" ]] || return 0
    meanwhile=''
    "$task" </dev/null
}

# run_compiler NAME SECONDS FOLDER COMMAND...: fails if the source is at fault, and leaves the
# messages in $work/compiler.
run_compiler() {
    local name=$1 seconds=$2 folder=$3 status=''
    shift 3
    command -v "$name" >/dev/null || die compiler.missing "$name"
    progress progress.compiling
    {
        read -r compiler_id
        catch_up
        read -r -t "$seconds" status
    } < <(start_compiler "$folder" "$@")
    [[ -n $status ]] || die compiler.slow "$name" "$seconds"
    compiler_id=''
    ((status == 0)) && return
    require_sound_compiler "$name" "$status"
    return 1
}
