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

# Would a run with checks say more? That is asked once a run.
wants_diagnosis() {
    [[ -n $result_signal || $result_verdict == [TMO]LE ]] || return
    [[ -z $result_asleep && -z $result_mistake && ! -f $work/diagnosis ]] || return
    declare -F run_sanitized >/dev/null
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
    if wants_diagnosis; then
        run_sanitized "$input"
        put result diagnosed yes
    fi
    ask_helper explain "$input" "$answer"
}

# A trap in the settings is "MARK | ENGLISH | CHINESE". Its mark stands for what a small program
# with that mistake prints, on every stored case that it fails; $work/mistakes has that for this
# program.
explain_trap() {
    local line mark
    [[ -s $work/mistakes ]] || return 0
    mark=$(checksum '' "$work/mistakes")
    [[ -z ${HANOI_SHOW_MARK:-} ]] || echo "$mark"
    while IFS= read -r line; do
        [[ $line == "trap=$mark | "* ]] || continue
        line=${line#* | }
        put summary trap trap "${line% | *}" "${line#* | }"
    done <"$work/settings"
}
