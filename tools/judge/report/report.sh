# shellcheck shell=bash
# Takes each result, and prints its lines; at the end, the summary's. Leaves the counts in the
# summary, and the first failing result as `failure`. Colour and progress go to a terminal only.

start_report() {
    passed=0 failed=0 told_causes=' ' green='' red='' plain='' erase_line=''
    [[ -t 1 && ${TERM:-dumb} != dumb ]] || return 0
    [[ -n ${NO_COLOR:-} ]] || green=$'\033[32m' red=$'\033[1;31m' plain=$'\033[0m'
    [[ ! -t 2 ]] || printf -v erase_line '\r%60s\r' ''
}

# Shows a message about what is going on, until the next line is printed over it.
progress() {
    local message text=''
    [[ -n $erase_line ]] || return 0
    (($# == 0)) || { compose "$@" && spell "$message"; }
    printf '%s%s' "$erase_line" "$text" >&2
}

# note KEY VALUE...: for the end of the report. Of notes with one key and first value, one is told.
note() { put summary note "$@"; }

# caveat KEY VALUE...: a note that says how little an AC has checked. A row shows it too.
caveat() { put summary caveat "$@"; }

# Counts the verdict $1, and sets $colour.
count_verdict() {
    if [[ $1 == AC ]]; then passed=$((passed + 1)) colour=$green; else failed=$((failed + 1)) colour=$red; fi
}

# The result's first line.
report_verdict() {
    local verdict label cpu_ms peak_kb note caveat colour memory=-
    take result verdict label cpu_ms peak_kb note caveat
    count_verdict "$verdict"
    progress
    [[ -z $note ]] || printf 'note=%s\n' "$note" >>"$work/summary"
    [[ -z $caveat ]] || printf 'caveat=%s\n' "$caveat" >>"$work/summary"
    if [[ -z $cpu_ms ]]; then
        printf '%s%-3s%s  %s\n' "$colour" "$verdict" "$plain" "$label"
        return
    fi
    if ((peak_kb > 0)); then memory=$((peak_kb / 1024)).$((peak_kb % 1024 * 10 / 1024)); else note machine.no-memory; fi
    printf '%s%-3s%s  %-36s %6d ms %7s MB\n' "$colour" "$verdict" "$plain" "$label" "$cpu_ms" "$memory"
}

# Is none of the messages a cause that has been told? Keys that agree up to a second "." are one cause.
is_new_cause() {
    local cause
    for cause; do
        cause=${cause#why.}
        [[ $told_causes != *" ${cause%%[."$tab"]*} "* ]] || return
    done
    cause=${1#why.}
    told_causes+="${cause%%[."$tab"]*} "
}

# The lines under a failing verdict. Cases with one cause get them once; so do a course's with one verdict.
report_failure() {
    local line verdict why also language text new=yes
    take result verdict why also language
    [[ -z $course ]] || is_new_cause "$verdict" || new=''
    [[ -z $why ]] || if is_new_cause "$why" ${also:+"$also"}; then new=yes; else new=''; fi
    progress
    while [[ -n $new ]] && IFS= read -r line; do
        [[ $line != say=* ]] || print_message '     ' "${line#*=}"
        [[ $line != why=* ]] || { spell_cause "$why" "$language" && printf '     why: %s\n' "$text"; }
    done <"$work/result"
    [[ -f $work/failure ]] || mv "$work/result" "$work/failure"
}

# Prints the words as a command that a shell reads back.
quote_command() {
    local word line='' safe='^[A-Za-z0-9_./=+-]+$' quote="'\\''"
    for word; do
        [[ $word =~ $safe ]] || word=\'${word//\'/$quote}\'
        line+=" $word"
    done
    printf '%s\n' "${line# }"
}

# Prints a command that judges again with the same options, and these arguments.
command_with() { quote_command "$me" ${solution:+-s "$solution"} "${call_kept[@]}" "$@"; }

print_notes() {
    local line topic told=$'\n'
    progress
    while IFS= read -r line; do
        [[ $line != trap=* ]] || print_message 'trap: ' "${line#*=}"
        [[ $line == note=* || $line == caveat=* ]] || continue
        topic=${line#*"$tab"}
        topic=${line%%"$tab"*}$tab${topic%%"$tab"*}$'\n'
        [[ $told == *$'\n'"$topic"* ]] || print_message 'note: ' "${line#*=}"
        told+=$topic
    done <"$work/summary"
}

# Ends the run. $1 is given if that is before any case.
finish() {
    print_notes
    if ((passed > 0 && failed > 0 && ${#names[@]} == 1)) && [[ -n $solution && -z $call_stress$course &&
        -f $root/problems/$problem/generate.c ]]; then tell try-stress "$(command_with --stress 200 "$called")"; fi
    put summary passed "$passed"
    [[ -n $call_stress${1:-} ]] || put summary cases $((passed + failed))
    echo "$passed passed, $failed failed" || exit 2
    exit $((failed > 0))
}

# The source $1 did not compile: that is the whole verdict.
finish_with_compile_error() {
    start_result "$1"
    put result verdict CE
    mv "$work/compiler" "$work/errors"
    ask_helper explain /dev/null /dev/null
    report_verdict
    report_failure
    finish early
}
