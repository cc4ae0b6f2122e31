# shellcheck shell=bash
# Takes $program and the settings. Leaves $work/output, $work/errors and the record `result`.

side_failed=4 # a status, as in helper.h

# keep_command FOLDER WORD...: what run/sides.c starts for that side folder.
keep_command() { printf '%s\0' "${@:2}" 2>/dev/null >"$1/command" || require_room; }

# A hash cannot say where an output goes wrong. The answer behind it can.
check_behind_hash() {
    local input=$1 answer=$2
    if [[ -n $solution ]] && unhash "$input" "$answer"; then
        await_helper check "$input" "$work/answer"
        return
    fi
    [[ -z $call_special_judge ]] || die special.hash "$answer"
    put result verdict WA
    put result say differs.hash "$answer"
    return 1
}

# run_case STAGE LABEL INPUT ANSWER: the helper's stage `try` judges the program, and `case` also
# prints the verdict's line. Fails if that is not AC.
run_case() {
    local stage=$1 label=$2 input=$3 answer=$4 status needs_answer=3
    start_result "$label"
    await_helper "$stage" "$input" "$answer" "${program[@]}"
    status=$?
    if ((status == needs_answer)); then
        check_behind_hash "$input" "$answer"
        status=$?
        if [[ $stage == case ]] && ((status != side_failed)); then ask_helper verdict; fi
    fi
    ((status != side_failed)) || stop_for_side "$work"
    return $status
}

try_case() { run_case try "$@"; }
judge_case() { run_case case "$@"; }

# Does the program pass on the input $1, in a side folder? The solver gives the answer.
passes_alone() {
    need_solver
    (
        enter_side alone
        solve "$1" && try_case alone "$1" "$work/answer"
    )
    require_helper $?
}
