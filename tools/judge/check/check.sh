# shellcheck shell=bash
# Takes $work/output. Leaves the verdict and its evidence in the result, as check.c says.

# Writes to $work/answer the answer for the input $1 whose hash is in $2, if the solver's has that hash.
unhash() {
    [[ -n $problem ]] && solve "$1" && ask_helper digest "$work/answer" "$2"
}

# A hash cannot say where an output goes wrong. The answer behind it can.
check_behind_hash() {
    local input=$1 answer=$2
    if [[ -n $solution ]] && unhash "$input" "$answer"; then
        ask_helper check "$input" "$work/answer"
    else
        put result verdict WA
        put result say differs.hash "$answer"
    fi
}
