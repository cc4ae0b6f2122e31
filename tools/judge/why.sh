# shellcheck shell=bash
# Says why the case just judged failed, where its output or its run shows that. A cause is a key of
# causes.txt and its values, with tabs between them. Nothing here runs for a case that passes.

told_causes=' '

# shellcheck disable=SC2317 # find_row calls it
take_cause() {
    [[ $1 == "$key" ]] || return
    text=$2
    [[ ${LC_ALL:-${LC_MESSAGES:-${LANG:-}}} != zh* ]] || text=$3
}

# Prints the first of the causes in the file $1. They all fit the evidence, so if any of them has
# been told, nothing is new.
tell_cause() {
    local key first second text
    while IFS=$'\t' read -r key _; do [[ $told_causes != *" ${key%%.*} "* ]] || return; done <"$1"
    IFS=$'\t' read -r key first second <"$1" && find_row "$steps/causes.txt" take_cause || return
    told_causes+="${key%%.*} "
    [[ $text != *'{2}'* ]] || text=${text%%'{2}'*}$second${text#*'{2}'}
    [[ $text != *'{1}'* ]] || text=${text%%'{1}'*}$first${text#*'{1}'}
    echo "     why: ${text//[[:cntrl:]]/?}"
}

# Writes the answer to the first case of the input $1 to $work/first. Given only the first lines,
# the solver answers the cases that are whole.
answer_first_case() {
    local line lines='' count=0
    : >"$work/first"
    [[ -n $problem ]] || return
    need_solver
    while ((count++ < 6)) && [[ ! -s $work/first ]] && IFS= read -r line; do
        lines+=$line$'\n'
        printf %s "$lines" | "$solver" "$problem" 2>/dev/null | "$tools/show" - 300 0 >"$work/shown"
        [[ $(<"$work/shown") == '(empty)' ]] || mv -f "$work/shown" "$work/first"
    done <"$1"
}

# Runs the input $1 once more, under the sanitizers, and prints where the program crashes.
find_crash() (
    local room=$work/sanitized
    mkdir "$room" && cp "$box/main.$suffix" "$room" || exit
    box=$room
    local checks=' -O0 -g -fsanitize=address,bounds,null,integer-divide-by-zero -fno-sanitize-recover=all'
    CFLAGS+=$checks CXXFLAGS+="$checks -fsanitize=return"
    eval "$build_command" || exit
    ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:color=never UBSAN_OPTIONS=color=never \
        "$tools/run" $((10 * time_ms)) $((3 * memory_kb + 300000)) "$output_kb" 50000000 "$1" "$room" "$box/main" >/dev/null
    FILE=${solution##*/} LC_ALL=C awk -f "$steps/crash.awk" "$room/errors"
) 2>/dev/null

# Prints the causes that fit. $1 is the input.
find_causes() {
    local input=$1 illegal='move ([0-9]+) is illegal: ([^[:cntrl:]]*)' wording=()
    if [[ $verdict == RE && $reason == killed* && $language == C* ]]; then
        [[ $told_causes == *' crash '* ]] || find_crash "$input"
    elif [[ $verdict != OLE && ! -s $work/output && -n $left_file ]]; then
        printf 'file\t%s\n' "$left_file"
    elif [[ $verdict == WA && -n $any_wording ]]; then
        [[ ! $reason =~ $illegal ]] || printf 'illegal\t%s\t%s\n' "${BASH_REMATCH[@]:1}"
    elif [[ -f $expected && $verdict != PE && $verdict != MLE ]]; then
        need_tool why
        [[ $verdict == WA ]] && answer_first_case "$input"
        # The problem's row of the solver's wordings: its pattern and its rule.
        IFS='"' read -ra wording < <(grep "^[[:space:]]*{\"$problem\", \"" "$root/solver.c")
        "$tools/why" "$verdict" "$input" "$expected" "$work/output" "$work/first" "$modulus" "$numbers" \
            "${wording[3]:-}" "${wording[7]:-any}" >"$work/found" 2>/dev/null
        cat "$work/found"
        if [[ ! -s $work/found && $verdict == WA && $reason =~ $illegal ]]; then
            printf 'illegal\t%s\t%s\n' "${BASH_REMATCH[@]:1}"
        elif [[ ! -s $work/found && $verdict == TLE ]] && ((3 * system_ms > cpu_ms)) &&
            (($(wc -l <"$work/output") > 5000)); then
            echo flush
        fi
    fi
}

explain_cause() {
    [[ -n $solution ]] || return
    need_tool show
    # Behind a hash there is no answer to look at yet, if the run itself failed.
    [[ $expected == *.sha256 && -n $problem && $verdict != WA ]] && solve "$1" && expected=$work/answer
    [[ $expected == *.sha256 ]] && expected=''
    find_causes "$1" >"$work/causes"
    tell_cause "$work/causes"
}

# Prints what the page says of the trap that the stored case $1 is there for.
explain_trap() {
    CASE="/testdata/$problem/$1." awk -f "$steps/trap.awk" "$root/problems/$problem/README.md" 2>/dev/null
}
