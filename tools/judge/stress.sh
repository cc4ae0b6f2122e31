# shellcheck shell=bash
# --stress: generated inputs, with the solver's answers; a failing one is shrunk and saved.

shrink_seconds=30

# Judges the program on $work/input.
judge_generated() {
    solve "$work/input" || die "the solver refuses an input from the generator of $problem"
    judge_case "$work/input" "$work/answer"
}

# Puts the case just judged aside, as the smallest failure so far.
keep_failure() {
    mv -f "$work/input" "$work/smallest.in"
    mv -f "$work/answer" "$work/smallest.out"
    mv -f "$work/errors" "$work/smallest.errors"
    mv -f "$work/output" "$work/smallest.output"
    smallest=("$verdict" "$reason" "$cpu_ms" "$system_ms" "$left_file")
}

# Shrinks input number $1. Fails if the time runs out first.
shrink() {
    local index=$1 history='' deadline=$((SECONDS + shrink_seconds))
    while ((SECONDS < deadline)); do
        progress "shrinking: ${#history} inputs tried"
        "$generator" smaller "$seed" "$index" "$history" >"$work/input"
        case $? in
        0) judge_generated ;;
        3) return 0 ;;
        *) require_room && die "the generator of $problem failed" ;;
        esac
        if [[ $verdict == AC ]]; then history+=p; else history+=f && keep_failure; fi
    done
    return 1
}

save_smallest() {
    local folder=$store/stress/$problem case_name
    [[ $work == "$store"* && $store == */hanoi-judge.* ]] && folder=$PWD/stress-$problem
    folder=${folder#"$PWD"/}
    case_name=$(checksum '' "$work/smallest.in")
    case_name=case-${case_name%%x*}
    if ! mkdir -p "$folder" || ! cp "$work/smallest.in" "$folder/$case_name.in" ||
        ! cp "$work/smallest.out" "$folder/$case_name.out"; then
        die "cannot save the failing input in $folder"
    fi
    echo "     saved:  $folder/$case_name.in"
    suggest -d "$folder" -c "$case_name" "$called"
}

report_smallest() {
    local index=$1 heading='smallest failing input'
    keep_failure
    shrink "$index" || heading="smallest failing input found in $shrink_seconds seconds"
    verdict=${smallest[0]} reason=${smallest[1]} cpu_ms=${smallest[2]} system_ms=${smallest[3]} left_file=${smallest[4]}
    expected=$work/smallest.out
    mv -f "$work/smallest.output" "$work/output"
    mv -f "$work/smallest.errors" "$work/errors"
    progress ''
    echo "     $heading, shrunk from input $index of seed $seed: $verdict"
    explain_failure "$work/smallest.in"
    save_smallest
}

stress() {
    local index
    choose_problem "$1"
    prepare_program
    need_generator
    for ((index = 1; index <= stress_inputs; index++)); do
        progress "[$index/$stress_inputs] running"
        "$generator" input "$seed" "$index" >"$work/input" ||
            { require_room && die "the generator of $problem failed"; }
        judge_generated
        report_case "$problem/stress-$index"
        [[ $verdict == AC ]] || { report_smallest "$index" && break; }
    done
}
