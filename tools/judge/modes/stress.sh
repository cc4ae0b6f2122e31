# shellcheck shell=bash
# --stress: leads generated inputs through the stages, with the solver's answers. A failing one is
# shrunk, and left in the store.

shrink_seconds=30

# A program that passes may still write outside an array, and so fail on a site.
passes_sanitizers() {
    declare -F run_sanitized >/dev/null || return 0
    run_sanitized "$work/input"
    grep -Eq 'Sanitizer: |runtime error: ' "$work/diagnosis" || return 0
    put result verdict RE
    put result say stress.sanitizers
    put result signal sanitizers
    put result diagnosed yes
    return 1
}

# Judges the program on the input that the generator writes with these arguments. Status 3: it has
# no such input.
try_generated() {
    "$generator" "$@" >"$work/input"
    case $? in
    0) solve "$work/input" || die stress.refused "$problem" ;;
    3) return 3 ;;
    *)
        require_room
        die stress.generator "$problem"
        ;;
    esac
    try_case "$problem/stress-$3" "$work/input" "$work/answer" && passes_sanitizers
}

# Puts the case just judged aside, as the smallest failure so far.
keep_failure() {
    mv -f "$work"/{input,answer,output,errors,result} "$work/smallest"
    [[ ! -f $work/diagnosis ]] || mv -f "$work/diagnosis" "$work/smallest"
}

# Shrinks input number $1. Fails if the time runs out first.
shrink() {
    local index=$1 history='' deadline=$((SECONDS + shrink_seconds))
    while ((SECONDS < deadline)); do
        progress progress.shrinking "${#history}"
        try_generated smaller "$call_seed" "$index" "$history"
        case $? in
        0) history+=p ;;
        3) return 0 ;;
        *)
            history+=f
            keep_failure
            ;;
        esac
    done
    return 1
}

# Sets $saved_folder and $saved_case.
save_smallest() {
    local sum
    saved_folder=$store/stress/$problem
    [[ $store != "$top_work" ]] || saved_folder=$PWD/stress-$problem
    saved_folder=${saved_folder#"$PWD"/}
    sum=$(checksum '' "$work/input")
    saved_case=case-${sum%%x*}
    if ! mkdir -p "$saved_folder" || ! cp "$work/input" "$saved_folder/$saved_case.in" ||
        ! cp "$work/answer" "$saved_folder/$saved_case.out"; then
        die machine.unwritable "$saved_folder"
    fi
}

report_smallest() {
    local index=$1 heading=stress.smallest
    mkdir "$work/smallest" || require_room
    keep_failure
    shrink "$index" || heading=stress.so-far
    rm -f "$work/diagnosis"
    mv -f "$work/smallest"/* "$work"
    load result
    [[ -n $result_diagnosed ]] || rm -f "$work/diagnosis"
    tell "$heading" "$index" "$call_seed" "$result_verdict" "$shrink_seconds"
    save_smallest
    explain_case "$work/input" "$work/answer"
    if [[ $result_signal == sanitizers ]]; then
        report_failure --stress "$index" --seed "$call_seed" "$called"
    else
        report_failure -d "$saved_folder" -c "$saved_case" "$called"
    fi
    tell stress.saved "$saved_folder/$saved_case.in"
}

# A course's problem has few inputs: its cases are all the sizes.
stress() {
    local index
    if ((${#case_names[@]} > 0)); then
        judge_stored_cases
        return
    fi
    choose_problem "${names[0]}"
    prepare_program
    need_generator
    for ((index = 1; index <= call_stress; index++)); do
        progress progress.running "$index" "$call_stress"
        try_generated input "$call_seed" "$index"
        ask_helper verdict && continue
        report_smallest "$index"
        return
    done
}
