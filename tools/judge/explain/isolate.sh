# shellcheck shell=bash
# Finds the case of an input that the first wrong line belongs to, and runs it alone. The solver
# shows where cases end: given only the first lines, it answers the cases that are whole.
# Leaves $work/case, and adds `case_line` and `remembers` to the result.

# Prints how many lines the solver answers to the first $2 lines of the input $1.
count_answered() {
    if (($2 == 0)); then
        echo 0
    else
        echo $(($(head -n "$2" "$1" | "$solver" "$problem" 2>/dev/null | wc -l)))
    fi
}

# Prints the fewest lines of the input $1, up to $3, that bring $2 lines of the answer.
count_needed() {
    local input=$1 wanted=$2 low=0 high=$3 middle
    while ((low < high)); do
        middle=$(((low + high) / 2))
        if (($(count_answered "$input" $middle) < wanted)); then
            low=$((middle + 1))
        else
            high=$middle
        fi
    done
    echo $low
}

# Makes $work/case a whole input, $work/alone.in, with the line $2 before it and $3 after it. Fails
# unless the solver takes that, and answers with $1 lines.
frame_case() {
    local lines=$1 before=$2 after=$3
    {
        [[ -z $before ]] || echo "$before"
        cat "$work/case"
        [[ -z $after ]] || echo "$after"
    } >"$work/alone.in"
    "$solver" "$problem" <"$work/alone.in" >"$work/alone.out" 2>/dev/null &&
        (($(wc -l <"$work/alone.out") == lines))
}

# The input is $1, and its answer $2.
isolate_case() {
    local input=$1 answer=$2 first last before lines closing
    [[ -n $problem && -n $solution && -z $settings_signature$settings_course ]] || return 0
    last=$(awk 'END { print NR }' "$input")
    ((last > 1)) || return 0
    need_solver
    # An answer of the user's own may be for another problem.
    "$solver" "$problem" <"$input" 2>/dev/null | cmp -s - <(tr -d '\r' <"$answer") || return 0
    last=$(count_needed "$input" "$result_wrong_line" "$last")
    ((last > 0)) || return 0
    before=$(count_answered "$input" $((last - 1)))
    lines=$(($(count_answered "$input" "$last") - before))
    ((lines < $(wc -l <"$answer"))) || return 0
    first=$(($(count_needed "$input" "$before" "$last") + 1))
    awk -v first=$first -v last="$last" 'NR > last { exit } NR >= first' "$input" >"$work/case"
    closing=$(awk 'NF { line = $0 } END { if (line ~ /^([0 \r]+|X\r?)$/) print line }' "$input")
    # Cases end with zeros or with the input, or else their number comes first.
    if ! frame_case $lines '' "$closing" && ! frame_case $lines '' ''; then
        if ((first == 1)); then
            first=2
            sed -n "2,${last}p" "$input" >"$work/case"
        fi
        frame_case $lines 1 '' || return 0
    fi
    put result case_line $first
    if [[ $before != 0 && -z $result_ends_early ]] && passes_alone "$work/alone.in"; then
        put result remembers yes
    fi
}
