# shellcheck shell=bash
# One student's submission, in the sandbox. Takes the folder $work that class/gather.c has made.

most_candidates=12 # with more, a person chooses

# Judges the program $1 among the files in $work/box/files, and exits. The report calls the program
# by its own name, as its author would.
judge_program() {
    local path=$work/box/files/$1
    companions_root=$work/box/files companions_depth=99
    [[ -n $call_trust ]] || keep_setting boxes "$work/box"
    cd "${path%/*}" || die student.none
    judge_solution "${path##*/}"
}

# Runs a command that exits, in a subshell that is ended if this shell is.
await_subshell() {
    (
        trap end_children EXIT
        trap 'exit 143' TERM
        "$@"
    ) &
    await_runner
}

# In a subshell: makes $work/again the $work, with a copy of the files in the student's folder $1.
enter_copy() {
    local files=$work/$1
    work=$work/again
    rm -rf "$work"
    { mkdir -p "$work/box" && cp -R "$files" "$work/box/files"; } 2>/dev/null || exit 2
    : >"$work/summary"
}

judge_candidate() {
    enter_copy "$1"
    judge_program "$2"
}

# Might the program $2 in the folder $1 be correct? Any program can get ??, so that counts only if
# $3 says that it is about the puzzle.
may_pass() {
    local folder=$1 other=$2 topic=$3
    await_subshell judge_candidate "$folder" "$other" >/dev/null 2>&1 && return
    [[ -n $topic ]] || return
    [[ -f $work/again/failure ]] || return 0
    copy_text "$work/again/failure" "$work/result"
    load result
    [[ $result_verdict == '??' ]]
}

# The program $1 has failed. If another one might be correct, a person has to choose.
try_candidates() {
    local chosen=$1 line folder other topic candidates=() tried=0
    while IFS= read -r line; do
        [[ $line != candidate=* ]] || candidates+=("${line#*=}")
    done <"$work/summary"
    for line in "${candidates[@]}"; do
        IFS=$tab read -r folder other topic <<<"$line"
        ((tried++ >= most_candidates)) || may_pass "$folder" "$other" "$topic" || continue
        line=ask.choice
        [[ $folder == box/files ]] || line=ask.attempt
        put failure verdict '??'
        put failure candidate "$folder" "$other"
        put failure question $line "$chosen" "$other"
        tell question $line "$chosen" "$other"
        return
    done
}

judge_student() {
    local chosen status
    load summary
    [[ -z $summary_fault ]] || stop "$summary_fault"
    chosen=$summary_program
    [[ -n $summary_candidate ]] || judge_program "$chosen"
    await_subshell judge_program "$chosen"
    status=$?
    ((status != 1)) || try_candidates "$chosen"
    exit $status
}
