# shellcheck shell=bash
# Takes the arrays $case_*, and leads each case through the stages.

judge_stored_case() {
    local input answer=${case_answers[$1]} name=${case_names[$1]}
    open_input "$1"
    progress progress.running $(($1 + 1)) "${#case_names[@]}"
    judge_case "${problem:+$problem/}$name" "$input" "$answer" && report_verdict && return
    report_verdict
    explain_case "$input" "$answer"
    put result say repeat "$(command_with ${call_folder:+-d "$call_folder"} -c "$name" ${called:+"$called"})"
    [[ -n $call_folder$call_case ]] || { echo "$name" && "$helper" digest "$work" "$work/output"; } >>"$work/mistakes"
    report_failure
}

judge_stored_cases() {
    local i
    for i in "${!case_names[@]}"; do
        if ((i == 0)) || [[ ${case_problems[i]} != "${case_problems[i - 1]}" ]]; then
            choose_problem "${case_problems[i]}"
            prepare_program
            : >"$work/mistakes"
        fi
        judge_stored_case "$i"
        [[ ${case_problems[i]} == "${case_problems[i + 1]:-}" ]] || explain_trap
    done
}
