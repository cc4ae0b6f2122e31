# shellcheck shell=bash
# Takes the result of a failing case. Gathers the evidence that needs other programs, and leaves in
# the result what explain.c makes of it. Nothing here runs for a case that passes.

# Writes the answer to the first case of the input $1 to $work/first. Given only the first lines,
# the solver answers the cases that are whole.
answer_first_case() {
    local line lines='' count=0
    : >"$work/first"
    [[ -n $problem ]] || return 0
    need_solver
    while ((count++ < 6)) && [[ ! -s $work/first ]] && IFS= read -r line; do
        lines+=$line$'\n'
        printf %s "$lines" | "$solver" "$problem" >"$work/first" 2>/dev/null
    done <"$1"
}

# Writes to $work/other what the problem that this one is mistaken for answers to the input $1.
answer_other_problem() {
    need_solver
    "$solver" "$settings_mistaken_for" <"$1" >"$work/other" 2>/dev/null
}

# In a side folder: gives one more run the time and the memory that checks, or a full stack, take.
widen_limits() {
    put settings stack_kb "$settings_memory_kb"
    put settings time_ms $((settings_time_ms + 2000))
    put settings memory_kb $((3 * settings_memory_kb + 300000))
    put settings output_kb 100000
}

# Builds the program with its language's checks, if there are any that work here.
can_sanitize() {
    declare -F prepare_sanitized >/dev/null && prepare_sanitized || return
    put settings sanitized "$work/sanitized"
}

# A recursion with no end may pass the memory limit before its runtime reports a full stack. So the
# same program runs again with more memory.
can_fill_stack() {
    [[ " ${signs[*]}" == *' stack|'* && $result_peak_kb -gt $settings_memory_kb ]] || return
    (enter_side roomy && widen_limits && keep_command "$work" "${program[@]}") || return
    put settings sanitized "$work/roomy"
}

# Has a program that got ?? read our input, and then crashed or filled its memory? One that only
# goes on for ever would do that again.
has_crashed_after_reading() {
    [[ $result_verdict == '??' && -n $result_read ]] || return
    [[ -n $result_signal ]] || ((${result_peak_kb:-0} > settings_memory_kb))
}

# Would a run with checks say more? That is asked once a run.
wants_diagnosis() {
    [[ $result_verdict == [TMO]LE || ($result_verdict == RE && -n $result_signal) ]] ||
        has_crashed_after_reading || return
    [[ -z $result_asleep && -z $result_mistake && ! -f $work/diagnosis ]] || return
    can_sanitize || can_fill_stack
}

# Does the problem have facts in the solver that are not in the settings yet?
lacks_description() { [[ -n $problem && -z $settings_course && -z $settings_name ]]; }

# The case has the input $1 and the answer $2.
explain_case() {
    local input=$1 answer=$2
    load result
    if [[ $result_verdict == WA ]] && lacks_description; then describe_problem; fi
    [[ -z $settings_signature ]] || explain_calls "$input"
    [[ -z $result_ends_early ]] || answer_first_case "$input"
    if [[ $answer == *.sha256 ]]; then
        if unhash "$input" "$answer"; then answer=$work/answer; else answer=/dev/null; fi
    fi
    if [[ $result_verdict == WA ]]; then
        [[ -z $result_wrong_line ]] || isolate_case "$input" "$answer"
        [[ -z $settings_mistaken_for ]] || answer_other_problem "$input"
    fi
    if wants_diagnosis; then
        [[ -z $result_run ]] || input=$work/runs/$result_run.typed
        await_helper diagnose "$input"
        put result diagnosed yes
    fi
    ask_helper explain "$input" "$answer"
}

# Prints the marks of this program: one for each case in $work/mistakes, and one for them all.
print_marks() {
    local name digest
    while read -r name && read -r digest; do echo "$name:${digest:0:12}"; done <"$work/mistakes"
    checksum '' "$work/mistakes"
}

# A trap in the settings is "MARK... | ENGLISH | CHINESE". Each mark stands for what a small program
# with that mistake prints.
explain_trap() {
    local line mark marks
    [[ -s $work/mistakes ]] || return 0
    marks=$(print_marks)
    [[ -z ${HANOI_SHOW_MARK:-} ]] || echo "$marks"
    while IFS= read -r line; do
        [[ $line == trap=* ]] || continue
        line=${line#trap=}
        for mark in ${line%% | *}; do
            [[ $'\n'$marks$'\n' == *$'\n'"$mark"$'\n'* ]] || continue
            line=${line#* | }
            put summary trap trap "${line% | *}" "${line#* | }"
            return
        done
    done <"$work/settings"
}
