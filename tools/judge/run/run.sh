# shellcheck shell=bash
# Takes $program and the settings. Leaves $work/output and $work/errors, and what run.c adds to the result.

# Runs the program on the input $1, whose answer is $2, and has its output checked too. Fails if the
# check needs the answer behind a hash.
run_case() {
    local input=$1 arguments=() status
    give_disks
    # In the background, so that a signal is acted on at once and not when the program ends.
    "$helper" run+check "$work" "$input" "$2" "${program[@]}" "${arguments[@]}" >>"$work/result" 2>"$work/fault" &
    runner_id=$!
    wait "$runner_id"
    status=$? runner_id=''
    require_helper "$status"
}
