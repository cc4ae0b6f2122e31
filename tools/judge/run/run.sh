# shellcheck shell=bash
# Takes $program and the settings. Leaves $work/output, $work/errors and the record `result`.

# A hash cannot say where an output goes wrong. The answer behind it can.
check_behind_hash() {
    local input=$1 answer=$2
    if [[ -n $solution ]] && unhash "$input" "$answer"; then
        ask_helper check "$input" "$work/answer"
        return
    fi
    put result verdict WA
    put result say differs.hash "$answer"
    return 1
}

# Judges the program on the input $2, whose answer is $3, as the case $1. Fails if that is not AC.
try_case() {
    local status needs_answer=3
    start_result "$1"
    await_helper try "$2" "$3" "${program[@]}"
    status=$?
    ((status == needs_answer)) || return $status
    check_behind_hash "$2" "$3"
}

# The same, and prints the verdict's line.
judge_case() {
    local status needs_answer=3
    start_result "$1"
    await_helper case "$2" "$3" "${program[@]}"
    status=$?
    ((status == needs_answer)) || return $status
    check_behind_hash "$2" "$3"
    ask_helper verdict
}
