# shellcheck shell=bash
# What judge.sh prints. Colour and progress go to a terminal only.

# Starts with nothing counted and nothing noted.
start_report() {
    passed=0 failed=0 notes=() green='' red='' plain='' erase_line=''
    [[ -t 1 && ${TERM:-dumb} != dumb ]] || return 0
    [[ -n ${NO_COLOR:-} ]] || green=$'\033[32m' red=$'\033[1;31m' plain=$'\033[0m'
    [[ ! -t 2 ]] || printf -v erase_line '\r%60s\r' ''
}

noted=''

# Shows what is going on, until the next line is printed over it.
progress() {
    [[ -z $erase_line ]] || printf '%s%.58s' "$erase_line" "$1" >&2
}

# Keeps the note $1 for the end of the report. Each topic $2, or else each text, is told once.
note() {
    local text=${1//[[:cntrl:]]/?} topic=$'\n'${2:-$1}$'\n'
    [[ $noted == *"$topic"* ]] || notes+=("$text") noted+=$topic
}

# Counts $verdict, and sets $colour.
count_verdict() {
    if [[ $verdict == AC ]]; then passed=$((passed + 1)) colour=$green; else failed=$((failed + 1)) colour=$red; fi
}

# The line for the case just judged, named $1.
report_case() {
    local label=${1//[[:cntrl:]]/?} colour memory=-
    count_verdict
    progress ''
    if ((peak_kb > 0)); then
        memory=$((peak_kb / 1024)).$((peak_kb % 1024 * 10 / 1024))
    else
        note 'this system does not report memory, so that limit is not checked'
    fi
    printf '%s%-3s%s  %-36s %6d ms %7s MB\n' "$colour" "$verdict" "$plain" "$label" "$cpu_ms" "$memory"
}

# Prints stdin with $1 spaces before each line.
indent() {
    local line
    while IFS= read -r line; do printf '%*s%s\n' "$1" '' "$line"; done
}

# A heading $1, and of the file $2 the first $3 lines and the last $4.
excerpt() {
    local heading=$1 file=$2 first=$3 last=${4:-0}
    need_tool show
    progress ''
    echo "     $heading"
    "$tools/show" "$file" "$first" "$last" | indent 7
}

# Why the case just judged failed. $1 is its input; $2 names a stored case whose trap is to be told.
explain_failure() {
    local input=$1 trap_case=${2:-}
    indent 5 <<<"$reason"
    [[ $verdict == PE ]] && echo "     some judges forgive this; --ignore-space (-w) lets it pass"
    [[ $verdict == RE && -s $work/errors ]] && excerpt stderr: "$work/errors" 6 6
    explain_cause "$input"
    [[ -z $trap_case ]] || explain_trap "$trap_case"
    excerpt input: "$input" 8
}

# Prints a command that judges again with the same options, and these arguments.
command_with() {
    local word line='' safe='^[A-Za-z0-9_./=+-]+$' quote="'\\''"
    for word in "$me" ${solution:+-s "$solution"} "${kept[@]}" "$@"; do
        [[ $word =~ $safe ]] || word=\'${word//\'/$quote}\'
        line+=" ${word//[[:cntrl:]]/?}"
    done
    echo "${line# }"
}

suggest() {
    printf '     repeat: ' && command_with "$@"
}

print_notes() {
    progress ''
    ((${#notes[@]} == 0)) || printf 'note: %s\n' "${notes[@]}"
}

finish() {
    print_notes
    if ((passed > 0 && failed > 0 && ${#names[@]} == 1)) && [[ -n ${solution:-} && -z $stress_inputs &&
        -f $root/problems/$problem/generate.c ]]; then
        printf 'to find the smallest input that fails: ' && command_with --stress 200 "$called"
    fi
    echo "$passed passed, $failed failed" || exit 2
    ((failed == 0)) || exit 1
    exit 0
}

# The source $1 did not compile: that is the whole verdict.
finish_with_compile_error() {
    progress ''
    printf '%sCE%s   %s\n' "$red" "$plain" "${1//[[:cntrl:]]/?}"
    mv "$work/compiler" "$work/message"
    excerpt 'the compiler says:' "$work/message" 30
    failed=1
    finish
}
