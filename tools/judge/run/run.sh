# shellcheck shell=bash
# Takes $program and the settings. Leaves $work/output and $work/errors, and what run.c adds to the result.

# Runs the program on the input $1. The answer $2 says how much it may print.
run_case() {
    local status
    # In the background, so that a signal is acted on at once and not when the program ends.
    "$helper" run "$work" "$1" "$2" "${program[@]}" >>"$work/result" 2>"$work/fault" &
    runner_id=$!
    wait "$runner_id"
    status=$? runner_id=''
    require_helper "$status"
}

# Keeps what the program prints for a few disks, since that shows its wording.
learn_wording() {
    echo 4 >"$work/few"
    run_case "$work/few" /dev/null
    mv -f "$work/output" "$work/example"
}
