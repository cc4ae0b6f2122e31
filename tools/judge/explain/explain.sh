# shellcheck shell=bash
# Takes the result of a failing case. Gathers the evidence that needs other programs, and leaves in
# the result what explain.c makes of it. Nothing here runs for a case that passes.

# A language may define `diagnose`, which writes to $work/diagnosis what a run with checks reports;
# and `warn`, which prints a serious warning of the compiler. Each is asked once a run.

# Writes the answer to the first case of the input $1 to $work/first. Given only the first lines,
# the solver answers the cases that are whole.
answer_first_case() {
    local line lines='' count=0
    : >"$work/first"
    while ((count++ < 6)) && [[ -n $problem && ! -s $work/first ]] && IFS= read -r line; do
        lines+=$line$'\n'
        printf %s "$lines" | "$solver" "$problem" >"$work/first" 2>/dev/null
    done <"$1"
}

explain_case() {
    local input=$1 answer=$2 verdict short signal name why warning
    take result verdict short signal
    take settings name
    [[ $verdict != WA || -n $course || -z $problem || -n $name ]] || describe_problem
    ((${#driver_arguments[@]} == 0)) || { need_solver && explain_calls "$input"; }
    [[ -z $short ]] || answer_first_case "$input"
    if [[ $answer == *.sha256 && -z $course ]]; then
        if unhash "$input" "$answer"; then answer=$work/answer; else answer=/dev/null; fi
    fi
    if [[ (-n $signal || $verdict == [TMO]LE) && ! -f $work/diagnosis ]] && declare -F diagnose >/dev/null; then
        : >"$work/diagnosis"
        diagnose "$input"
        put result diagnosed yes
    fi
    put result passed "$passed"
    [[ ! -f $work/failure ]] || { take failure verdict why && [[ $verdict == WA && $why != why.overflow* ]] && put result unexplained yes; }
    put result language "${language[0]:-}"
    ask_helper explain "$input" "$answer"
    take result verdict why
    if [[ -z $why && $verdict != PE && $verdict != '??' && ! -d $work/warned ]] && declare -F warn >/dev/null; then
        warning=$(warn)
        [[ -z $warning ]] || put result say warning "$warning"
    fi
}

# A trap in the settings is "MARK | ENGLISH | CHINESE". Its mark stands for what a program that
# falls into it prints, on every stored case that it fails; $work/mistakes has that for this program.
explain_trap() {
    local line mark
    [[ -s $work/mistakes ]] || return 0
    [[ -z ${HANOI_SHOW_MARK:-} ]] || checksum '' "$work/mistakes"
    while IFS= read -r line; do
        [[ $line == trap=* ]] || continue
        mark=${mark:-$(checksum '' "$work/mistakes")}
        [[ $line == "trap=$mark | "* ]] && line=${line#* | } && put summary trap trap "${line% | *}" "${line#* | }"
    done <"$work/settings"
    return 0
}
