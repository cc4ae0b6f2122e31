# shellcheck shell=bash
# --view: plays the output of the first case that fails. If none does, it plays a small tower.

need_viewer() {
    viewer=$root/../../bin/hanoi-view
    [[ -f $root/Makefile ]] || return 0
    viewer=$root/build/view
    [[ -x $viewer ]] || make -s -C "$root" build/view >&2 ||
        die compiler.ours view "${c_compiler[*]}"
}

# These two set $viewed_case and $viewed_output, and leave that case's result.
choose_course_case() {
    local place chosen=0 largest_shown=4
    decide_course "${case_numbers[@]}"
    for place in "${!case_numbers[@]}"; do
        read_size "${case_numbers[place]}"
        ((case_size < 3 || case_size > largest_shown)) || chosen=$place
    done
    chosen=${survey_shown:-$chosen}
    viewed_case=${case_numbers[chosen]}
    take_course_result "$viewed_case" "$chosen"
    load result
    open_input "$viewed_case"
    viewed_output=$work/runs/$result_run.output
    ask_helper exercise
    load survey
}

choose_exact_case() {
    viewed_output=$work/output
    for viewed_case in "${case_numbers[@]}" "${case_numbers[0]}"; do
        open_input "$viewed_case"
        try_case "${problem:+$problem/}${case_names[viewed_case]}" "$case_input" \
            "${case_answers[viewed_case]}" || break
    done
    load result
}

# The viewer knows only whether moves are legal. Any other fault is told after it.
view_first_failure() {
    local options=() status
    open_problem 0
    if [[ -n $settings_course ]]; then
        choose_course_case
        options=(-p "$survey_pegs" ${survey_rule:+--rule "$survey_rule"})
        ((${result_disks:-0} == 0)) || options+=(-n "$result_disks")
    else
        choose_exact_case
    fi
    need_viewer
    erase_progress
    LC_ALL=$user_locale "$viewer" "${options[@]}" ${call_line:+--line "$call_line"} "$viewed_output"
    status=$?
    [[ $status != 1 && $result_verdict != AC ]] || exit $status
    {
        ask_helper verdict
        report_stored_failure "$viewed_case"
    } >&2
    exit 1
}
