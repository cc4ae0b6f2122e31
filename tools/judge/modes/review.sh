# shellcheck shell=bash
# The teacher's grades: those of earlier runs, and --review, which goes through the ?? rows. The
# file is report/grades.c's, and the screens are report/review.c's.

# Describes the assignment to the helper. Stored grades have a digest of these arguments, so their
# form must not change. Our own cases are left out, so that an upgrade keeps the grades.
apply_grades() {
    local index problems=${names[*]%%/*} files=() conditions
    [[ -z $settings_course || ${#names[@]} != 1 ]] || problems=textbook
    conditions="$call_ms,$call_kb,$call_output,$call_site,$call_case,$call_lenient"
    [[ -n $settings_course ]] || conditions+=,$call_strict
    [[ -z $call_stress ]] || conditions+=,$call_stress,$call_seed
    if [[ -n $call_folder ]]; then
        for index in "${!case_names[@]}"; do
            [[ ${case_answers[index]} != /dev/null ]] || continue
            files+=("${case_inputs[index]}" "${case_answers[index]}")
        done
        [[ -n $settings_course || $settings_checker != "$own_checker" ]] ||
            files+=(${own_checker:+"$own_checker"})
    fi
    [[ -z $call_special_judge ]] || files+=("$call_special_judge")
    ask_helper grades "$problems|$conditions|$survey_assignment" "${files[@]}"
}

# In a subshell: judges the current student's program again, with the options in the file $1.
run_again() {
    local option value given=("${call_exercise[@]}")
    load summary
    enter_copy box/files
    call_exercise=() shows_progress=''
    while IFS= read -r option; do
        case $option in
        -w | --ignore-space) call_lenient=yes ;;
        -[tmo] | --time | --memory | --output | --line | --rule | --pegs | --goal | --require | \
            --sizes | --input | --arguments)
            IFS= read -r value || die call.value "$option" "$me"
            set_condition "$option" "$value"
            ;;
        *) die review.option "$option" ;;
        esac
    done <"$1"
    call_exercise=("${given[@]}" "${call_exercise[@]}")
    find_cases
    judge_program "$summary_program"
}

# Follows the teacher's commands for student number $1, until one of them leads to the next student.
# Status 1: the teacher quits.
review_student() {
    local index=$1 own=$top_work/$1 command rest
    while tell review.keys && printf '> '; do
        IFS=$' \t\r' read -r command rest || [[ -n $command ]] || command=q
        rest=${rest%$'\r'}
        [[ -t 0 ]] || echo
        case $command in
        [aAwW])
            if [[ $command == [aA] ]]; then command=AC; else command=WA; fi
            ask_helper grade "$index" $command "${rest//$tab/ }"
            ask_helper row "$index"
            return 0
            ;;
        [sS]) work=$own ask_helper source ;;
        [oO]) work=$own ask_helper output ;;
        [rR])
            if ask_helper words "$rest" >"$work/options"; then
                work=$own await_subshell run_again "$top_work/options" </dev/null
            else
                tell checker.quote r
            fi
            ;;
        [nN]) skipped+=("$index") && return 0 ;;
        [qQ]) return 1 ;;
        *) tell review.help ;;
        esac
    done
}

# Leaves in $undecided those that are still ??.
review_class() {
    local number count=${#undecided[@]} skipped=()
    ((count > 0)) || tell review.nothing
    for ((number = 0; number < count; number++)); do
        work=$top_work/${undecided[number]} ask_helper question $((number + 1)) "$count"
        review_student "${undecided[number]}" || break
    done
    undecided=("${skipped[@]}" "${undecided[@]:number}")
    ((${#undecided[@]} == count)) || note review.saved "$settings_grades"
}
