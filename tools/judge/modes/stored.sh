# shellcheck shell=bash
# Takes the arrays $case_*, and leads each case through the stages.

# Explains the failing case on the input $1 with the answer $2. The rest is the call that repeats it.
report_repeatable() {
    local listed
    explain_case "$1" "$2"
    take result listed
    put result say repeat "$(command_with "${@:3}")"
    [[ -z $listed ]] || put result say watch "$(command_with --view "${@:3}")"
    report_failure
}

# --view: the output goes to the viewer, in place of a verdict.
view_output() {
    local viewer=$root/../../bin/hanoi-view
    if [[ -f $root/Makefile ]]; then
        viewer=$root/build/view
        [[ -x $viewer ]] || make -s -C "$root" build/view >&2 || die compiler.ours view "${c_compiler[*]}"
    fi
    progress
    LC_ALL=$user_locale "$viewer" ${call_line:+--line "$call_line"} "$work/output"
    exit
}

# A course's program that has its n built in is judged once, on its own tower.
judge_fixed() {
    local disks caveat
    echo 3 >"$work/few"
    judge_case "$problem/fixed" "$work/few" /dev/null
    [[ -z $call_view ]] || view_output
    report_verdict
    take result disks caveat
    has_verdict AC || { report_repeatable "$work/few" /dev/null "$called"; return; }
    [[ $caveat == course.start* ]] || caveat course.fixed "$disks"
}

# A course's program that draws or sleeps is judged on the sizes that it can finish.
is_too_large() {
    local size
    [[ -n $too_large ]] && read -r size _ <"$1" && [[ $size != *[!0-9]* ]] && ((10#$size >= too_large))
}

judge_stored_case() {
    local input answer=${case_answers[$1]} name=${case_names[$1]} unfinished refused proven
    open_input "$1"
    is_too_large "$input" && return
    progress progress.running $(($1 + 1)) "${#case_names[@]}"
    judge_case "${problem:+$problem/}$name" "$input" "$answer" && [[ -z $call_view ]] && report_verdict && return
    [[ -z $call_view ]] || view_output
    take result unfinished refused
    take settings proven
    if [[ -n $refused && -n $proven && -z $call_case$call_folder$call_strict ]]; then
        caveat course.refused "$refused"
        return
    fi
    if [[ -n $unfinished && -z $call_ms ]] && ((passed > 0 && unfinished > 2)); then
        too_large=$unfinished
        caveat course.partly "$unfinished"
        return
    fi
    report_verdict
    [[ -n $call_folder$call_case$course ]] || { echo "$name" && "$helper" digest "$work" "$work/output"; } >>"$work/mistakes"
    report_repeatable "$input" "$answer" ${call_folder:+-d "$call_folder"} -c "$name" ${called:+"$called"}
}

judge_stored_cases() {
    local i fixed too_large
    for i in "${!case_names[@]}"; do
        if ((i == 0)) || [[ ${case_problems[i]} != "${case_problems[i - 1]}" ]]; then
            choose_problem "${case_problems[i]}"
            prepare_program
            : >"$work/mistakes"
            take settings fixed
            too_large=''
            [[ -z $fixed ]] || judge_fixed
        fi
        [[ -n $fixed ]] || judge_stored_case "$i"
        [[ ${case_problems[i]} == "${case_problems[i + 1]:-}" ]] || { explain_trap && try_no_disks; }
    done
}
