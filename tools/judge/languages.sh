# shellcheck shell=bash
# Turns the solution into a command, as its row of languages.txt says. It is compiled on every run,
# in a folder of this run's own: nobody can list all that a build depends on.
# shellcheck disable=SC2317 # find_row and the table's rows call these functions

language_names() {
    awk -F ' [|] ' '!/^#/ { printf "%s%s", comma, $1; comma = ", " }' "$steps/languages.txt"
}

forget_variables_of() {
    local name pattern patterns
    read -ra patterns <<<"$6"
    for pattern in "${patterns[@]}"; do
        # shellcheck disable=SC2053 # it is a pattern
        for name in "${exported[@]}"; do [[ $name != $pattern ]] || unset "$name"; done
    done
    return 1
}

# The caller's environment must not change a verdict.
forget_environment() {
    local exported
    read -r -d '' -a exported < <(compgen -e)
    find_row "$steps/languages.txt" forget_variables_of
}

take_language() {
    [[ " $2 " == *" $suffix "* ]] || return
    language=$1 needs=$3 time_rule=$4 memory_rule=$5 build_command=$7 run_command=$8
}

# Makes the file $1 the solution; solver.c, if that is empty.
choose_solution() {
    local command
    solution=$1 suffix=${1##*.} language='' time_rule=ms memory_rule=kb built_for='' box=$work/box
    solution_path=$solution
    [[ $solution == /* ]] || solution_path=$PWD/$solution
    [[ -z $solution ]] && return
    if [[ $solution != *.* ]] || ! find_row "$steps/languages.txt" take_language; then
        [[ -x $solution ]] && return
        die "'$solution' is not executable, and has the suffix of none of $(language_names)"
    fi
    for command in ${needs#-}; do
        command -v "$command" >/dev/null || die "$language is not installed: '$solution' needs $command"
    done
    need_tool resave
    mkdir "$box" 2>/dev/null || require_room
    command=$("$tools/resave" "$solution_path" "$box/main.$suffix" 2>&1) || die "$command"
}

in_box() { compile "$box" "$@"; }

# For a compiler that refuses a comment in GBK or the like, which a web form would have converted.
keep_utf8() {
    local file=$box/main.$suffix
    iconv -c -f UTF-8 -t UTF-8 <"$file" >"$box/utf8" 2>/dev/null
    [[ -s $box/utf8 && $(checksum '' "$file") != "$(checksum '' "$box/utf8")" ]] || return 0
    note "$solution is not UTF-8, so its other characters were dropped; if it prints them, save it as UTF-8"
    mv -f "$box/utf8" "$file"
}

# Changes the problem's limits to the language's, but for one that the call gives.
set_limits() {
    local ms=$time_ms kb=$memory_kb extra='' whose="this project's rule, after Baekjoon's"
    time_ms=${time_override:-$((time_rule))} memory_kb=${memory_override:-$((memory_rule))}
    [[ -n $time_override || $time_ms == "$ms" ]] || extra="$time_ms ms in place of $ms"
    [[ -n $memory_override || $memory_kb == "$kb" ]] ||
        extra+="${extra:+, and }$((memory_kb / 1024)) MB in place of $((kb / 1024))"
    [[ $site == baekjoon ]] && whose="Baekjoon's rule"
    [[ -z $extra ]] || note "$language gets $extra ($whose)" "$language gets"
}

# An executable script that names its own interpreter is run as it is.
is_script() {
    local line
    [[ -x $solution ]] && IFS= read -r line <"$solution" && [[ $line == '#!'* && $line != *$'\r' ]]
}

# Sets the limits and the array $program, for the current problem.
prepare_program() {
    set_limits
    if [[ -z $solution ]]; then
        need_solver
        program=("$solver" ${problem:+"$problem"})
        return
    fi
    if [[ -n $language && $built_for != "$site" ]]; then
        eval "$build_command" || finish_with_compile_error "$solution"
        built_for=$site
    fi
    # shellcheck disable=SC2034 # the table's commands use it
    local memory_mb=$(((memory_kb + 1023) / 1024))
    if [[ -z $language ]] || is_script; then program=("$solution_path"); else eval "program=($run_command)"; fi
    [[ -z $any_wording ]] || learn_wording
}
