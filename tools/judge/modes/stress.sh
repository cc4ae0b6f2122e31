# shellcheck shell=bash
# --stress: leads generated inputs through the stages, with the solver's answers; sources.sh may
# replace either. A failing input is made small, and left in the store.

shrink_seconds=30
source_failed=4 # a status, as in helper.h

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

# Writes the input of a round, or has the helper do that. The arguments are for the problem's
# generator. Status 3: it has no such input.
write_input() {
    local seed=$2 index=$3
    if [[ -n $call_generator ]]; then
        export HANOI_SEED=$((seed + index - 1)) # run/sources.c gives it to the generator
        return
    fi
    "$generator" "$@" >"$work/input"
    case $? in
    0) [[ -n $call_against ]] || solve "$work/input" || die stress.refused "$problem" ;;
    3) return 3 ;;
    *)
        require_room
        die stress.generator "$problem"
        ;;
    esac
}

# try_generated STAGE KIND SEED INDEX [HISTORY]: judges the program on such an input, as run_case.
try_generated() {
    write_input "${@:2}" || return
    run_case "$1" "${problem:+$problem/}stress-$4" "$work/input" "$work/answer" && passes_sanitizers
}

# Round number $1, with its verdict's line. Only the sanitizers make that line wait.
judge_round() {
    local index=$1 stage=case status
    if declare -F run_sanitized >/dev/null; then stage=try; fi
    try_generated $stage input "$call_seed" "$index"
    status=$?
    ((status != source_failed)) || stop_for_source $((call_seed + index - 1))
    [[ $stage == case ]] || ask_helper verdict
    return $status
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
        try_generated try smaller "$call_seed" "$index" "$history"
        case $? in
        0 | "$source_failed") history+=p ;;
        3) return 0 ;;
        *)
            history+=f
            keep_failure
            ;;
        esac
    done
    return 1
}

# The user's generator cannot shrink an input, so some more are tried after number $1. Sets
# $shortest_index.
keep_shortest() {
    local index=$1 last=$(($1 + 200)) deadline=$((SECONDS + 4))
    shortest_index=$index
    while ((index++ < last && SECONDS < deadline)); do
        progress progress.shrinking $((index - $1))
        try_generated try input "$call_seed" "$index"
        (($? == 1)) || continue
        (($(wc -c <"$work/input") < $(wc -c <"$work/smallest/input"))) || continue
        keep_failure
        shortest_index=$index
    done
}

# Makes $saved_folder, for the problem; or for the solution, if no problem is named.
choose_saved_folder() {
    local name=${problem:-own-${solution##*/}}
    saved_folder=$store/stress/$name
    [[ $store != "$top_work" ]] || saved_folder=$PWD/stress-$name
    saved_folder=${saved_folder#"$PWD"/}
    mkdir -p "$saved_folder" || die machine.unwritable "$saved_folder"
}

# Sets $saved_case.
save_smallest() {
    local sum
    choose_saved_folder
    sum=$(checksum '' "$work/input")
    saved_case=case-${sum%%x*}
    if ! cp "$work/input" "$saved_folder/$saved_case.in" ||
        ! cp "$work/answer" "$saved_folder/$saved_case.out"; then
        die machine.unwritable "$saved_folder"
    fi
}

report_smallest() {
    local index=$1 heading=stress.smallest seed=$call_seed
    mkdir "$work/smallest" || require_room
    keep_failure
    if [[ -n $call_generator ]]; then
        keep_shortest "$index"
        heading=stress.shortest index=$shortest_index seed=$((call_seed + shortest_index - 1))
    else
        shrink "$index" || heading=stress.so-far
    fi
    put settings sources ''
    rm -f "$work/diagnosis"
    mv -f "$work/smallest"/* "$work"
    load result
    [[ -n $result_diagnosed ]] || rm -f "$work/diagnosis"
    tell "$heading" "$index" "$seed" "$result_verdict" "$shrink_seconds"
    save_smallest
    explain_case "$work/input" "$work/answer"
    if [[ $result_signal == sanitizers ]]; then
        report_failure ${call_against:+--against "$call_against"} \
            ${call_generator:+--generator "$call_generator"} \
            --stress "$index" --seed "$call_seed" ${called:+"$called"}
    else
        report_failure -d "$saved_folder" -c "$saved_case" ${called:+"$called"}
    fi
    tell stress.saved "$saved_folder/$saved_case.in"
}

# A course's problem has few inputs: its cases are all the sizes.
stress() {
    local index
    if ((${#case_names[@]} > 0)); then
        [[ -z $call_against$call_generator ]] || die call.against.course
        judge_stored_cases
        return
    fi
    choose_problem "${names[0]}"
    prepare_program
    prepare_sources
    for ((index = 1; index <= call_stress; index++)); do
        progress progress.running "$index" "$call_stress"
        judge_round "$index" && continue
        report_smallest "$index"
        return
    done
    note_variety "$call_stress"
}
