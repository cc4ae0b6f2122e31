# shellcheck shell=bash
# Takes the arrays $case_*, and leads each case through the stages.

# Sets the array $case_numbers to those of the problem whose first case has the number $1. Makes
# that problem the current one, and builds the program for it.
open_problem() {
    local first=$1 index
    choose_problem "${case_problems[first]-${names[0]}}"
    prepare_program
    catch_up
    case_numbers=()
    for ((index = first; index < ${#case_names[@]}; index++)); do
        [[ ${case_problems[index]} == "${case_problems[first]}" ]] || break
        case_numbers+=("$index")
    done
}

# Explains the current result, which is that of case number $1, and prints its lines.
report_stored_failure() {
    local index=$1 answer=${case_answers[$1]} only=(-c "${case_names[$1]}")
    [[ -z $settings_course ]] || answer=/dev/null
    explain_case "$case_input" "$answer"
    # A question is about all the cases together.
    [[ -z $result_question || -n $call_case ]] || only=()
    report_failure ${call_folder:+-d "$call_folder"} "${only[@]}" ${called:+"$called"}
}

# A course's program has one verdict, whose evidence is shown once.
judge_course_cases() {
    local index labels=()
    decide_course "${case_numbers[@]}"
    for index in "${case_numbers[@]}"; do
        labels+=("${problem:+$problem/}${case_names[index]}")
    done
    ask_helper verdicts "${labels[@]}"
    [[ -n $survey_shown ]] || return 0
    index=${case_numbers[survey_shown]}
    take_course_result "$index" "$survey_shown"
    open_input "$index"
    report_stored_failure "$index"
}

# In a class, a program that only sleeps on its first case is not waited for again.
only_sleeps() { [[ $1 == 0 && -n $result_asleep && ! -s $work/output ]] && wants_rows; }

# Keeps what the program printed for the case $1, if all the problem's own cases are judged.
keep_mistake() {
    [[ -z $call_folder && -z $call_case ]] || return 0
    echo "$1" >>"$work/mistakes"
    ask_helper digest "$work/output" >>"$work/mistakes"
}

judge_exact_cases() {
    local index name
    : >"$work/mistakes"
    for index in "${case_numbers[@]}"; do
        name=${case_names[index]}
        open_input "$index"
        progress progress.running $((index + 1)) "${#case_names[@]}"
        judge_case "${problem:+$problem/}$name" "$case_input" "${case_answers[index]}" && continue
        keep_mistake "$name"
        report_stored_failure "$index"
        if only_sleeps "$index" && ((${#case_numbers[@]} > 1)); then
            note class.asleep
            return
        fi
    done
    if [[ -f $work/failure ]]; then explain_trap; else try_no_disks; fi
}

offer_stress() {
    [[ -z $call_class ]] || return 0
    [[ ${#names[@]} == 1 && -n $solution && -f $root/problems/$problem/generate.c ]] || return 0
    repeat_with --stress 200 "$called"
    put summary offer try-stress "$command_line"
}

judge_stored_cases() {
    local first=0
    while ((first == 0 || first < ${#case_names[@]})); do
        open_problem $first
        if [[ -n $settings_course ]]; then
            judge_course_cases
        else
            judge_exact_cases
            offer_stress
        fi
        first=$((first + ${#case_numbers[@]}))
    done
}
