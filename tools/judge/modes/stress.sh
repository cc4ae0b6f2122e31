# shellcheck shell=bash
# --stress: rounds.c plays the rounds, with the programs of sources.sh. A failing input is then
# made small, and saved.

shrink_seconds=30

# Plays one more round here, with the label $1. The generator is given the number $2; without one,
# the input is in place.
try_round() {
    start_result "$settings_label$1"
    await_helper round "${2:-}" "${program[@]}"
}

# Puts the case just judged in the folder $1 aside, as the smallest failure so far.
keep_failure() {
    mv -f "$1"/{input,answer,output,errors,result} "$work/smallest"
    [[ ! -f $1/diagnosis ]] || mv -f "$1/diagnosis" "$work/smallest"
}

# Shrinks input number $1. Fails if the time runs out first.
shrink() {
    local index=$1 history='' deadline=$((SECONDS + shrink_seconds)) none_smaller=3
    while ((SECONDS < deadline)); do
        progress progress.shrinking "${#history}"
        "$generator" smaller "$call_seed" "$index" "$history" >"$work/input"
        case $? in
        0) try_round "$index" ;;
        "$none_smaller") return 0 ;;
        *) require_room && die stress.generator "$problem" ;;
        esac
        if (($? == 1)); then
            history+=f
            keep_failure "$work"
        else
            history+=p
        fi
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
        try_round "$index" $((call_seed + index - 1))
        (($? == 1)) || continue
        (($(wc -c <"$work/input") < $(wc -c <"$work/smallest/input"))) || continue
        keep_failure "$work"
        shortest_index=$index
    done
}

# Can the folder $1 be made and written, and will it outlast this run?
can_save_in() { [[ $1 != "$top_work"/* ]] && mkdir -p "$1" 2>/dev/null && [[ -w $1 ]]; }

# Makes $saved_folder, for the problem; or for the solution, if no problem is named.
choose_saved_folder() {
    local name=${problem:-own-${solution##*/}} folder
    for folder in "$store/stress/$name" "$PWD/stress-$name"; do
        saved_folder=${folder#"$PWD"/}
        if can_save_in "$folder"; then return; fi
    done
    folder=$(mktemp -d "${top_work%/*}/hanoi-stress.XXXXXX" 2>/dev/null) || require_room
    saved_folder=$folder/$name
    can_save_in "$saved_folder" || die machine.unwritable "$saved_folder"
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

# The round with the number $1 has failed in the folder $2.
report_smallest() {
    local index=$1 heading=stress.smallest seed=$call_seed
    mkdir "$work/smallest" || require_room
    keep_failure "$2"
    if [[ -n $call_generator ]]; then
        keep_shortest "$index"
        heading=stress.shortest index=$shortest_index seed=$((call_seed + shortest_index - 1))
    else
        shrink "$index" || heading=stress.so-far
    fi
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

# A round often waits for the one before it, so there is one lane more than there are processors.
# The programs of a class run side by side already.
play_rounds() {
    local lanes=1 first=1 status
    wants_rows || lanes=$(($(getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1) + 1))
    [[ -z $call_generator ]] || first=$call_seed
    put settings label "${problem:+$problem/}stress-"
    put settings first_number "$first"
    put settings wants_digests "${call_generator:+yes}"
    put settings shows_progress "$shows_progress"
    await_helper rounds "$call_stress" $lanes "${program[@]}"
    status=$?
    ((status != 0)) || return 0
    load summary
    ((status != side_failed)) || stop_for_side "$summary_lane" $((first + summary_round - 1))
    return 1
}

# A course's problem has few inputs: its cases are all the sizes.
stress() {
    if ((${#case_names[@]} > 0)); then
        [[ -z $call_against$call_generator ]] || die call.against.course
        judge_stored_cases
        return
    fi
    keep_setting judge $$
    choose_problem "${names[0]}"
    prepare_program
    prepare_sources
    can_sanitize
    if play_rounds; then
        note_variety "$call_stress"
    else
        report_smallest "$summary_round" "$summary_lane"
    fi
}
