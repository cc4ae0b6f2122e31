# shellcheck shell=bash
# Takes a solution, and the settings. Leaves the array $program, which runs it, and adds its language
# and its limits to the settings. What a language needs is in ../languages/. The solution is compiled
# on every run, in the folder $box: nobody can list all that a build depends on.
# shellcheck disable=SC2317 # find_row and the table's rows call these functions

languages=$stages/languages solution='' program=() driver_arguments=() entry=''

language_names() {
    awk -F ' [|] ' '!/^#/ { printf "%s%s", comma, $1; comma = ", " }' "$languages/table.txt"
}

forget_variables_of() {
    local name pattern patterns
    read -ra patterns <<<"$6"
    for pattern in "${patterns[@]}"; do
        [[ " ${exported[*]} " == *\ $pattern\ * ]] || continue
        # shellcheck disable=SC2053 # it is a pattern
        for name in "${exported[@]}"; do [[ $name != $pattern ]] || unset "$name"; done
    done
    return 1
}

# The caller's environment must not change a verdict.
forget_environment() {
    local exported
    read -r -d '' -a exported < <(compgen -e)
    find_row "$languages/table.txt" forget_variables_of
}

take_language() {
    [[ " $2 " == *" $suffix "* ]] && language=("$@")
}

# Sets $suffix, and the array $language to the row of the file $1. Fails if it has none.
find_language() {
    suffix=${1##*.} language=()
    [[ $1 == *.* ]] && find_row "$languages/table.txt" take_language
}

# Makes the file $1 the solution; solver.c, if that is empty.
choose_solution() {
    local command
    solution=$1 solution_path=$1 built_for='' box=$work/box signs=()
    [[ $solution == /* ]] || solution_path=$PWD/$solution
    if ! find_language "$solution"; then
        [[ -z $solution || -x $solution ]] || die build.unknown "$solution" "$(language_names)"
        return
    fi
    for command in ${language[2]#-}; do
        command -v "$command" >/dev/null || die build.missing "${language[0]}" "$solution" "$command"
    done
    # shellcheck source=/dev/null
    [[ ${language[6]} == - ]] || . "$languages/${language[6]}"
    [[ -d $box ]] || mkdir "$box" 2>/dev/null || require_room
}

in_box() { compile "$box" "$@"; }

# Copies the solution to the box again, in UTF-8, as a web form would have. Fails if it was that already.
recode() {
    local recoded
    start_result ''
    ask_helper resave "$solution_path" "$box/main.$suffix" utf8
    take result recoded
    [[ $recoded != dropped ]] || note build.dropped "$solution"
    [[ -n $recoded ]]
}

# Changes the problem's limits to the language's, but for one that the call gives. Sets $memory_mb.
set_limits() {
    local time_ms memory_kb extra ms kb more='' whose=ours
    take settings time_ms memory_kb extra
    ms=$time_ms kb=$memory_kb
    [[ $extra == none ]] || time_ms=$((${language[3]:-ms})) memory_kb=$((${language[4]:-kb}))
    [[ -n $call_ms || $time_ms == "$ms" ]] || more=.time
    [[ -n $call_kb || $memory_kb == "$kb" ]] || more+=.memory
    time_ms=${call_ms:-$time_ms} memory_kb=${call_kb:-$memory_kb}
    [[ $extra == published ]] && whose=baekjoon
    [[ -z $more ]] || note "extra$more" "${language[0]}" "$time_ms" "$ms" $((memory_kb / 1024)) $((kb / 1024)) "extra.$whose"
    [[ $more != .time* || $extra != - || -n $course ]] || put settings sure_ms "$ms"
    put settings time_ms "$time_ms"
    put settings memory_kb "$memory_kb"
    # shellcheck disable=SC2034 # the table's commands use it
    memory_mb=$(((memory_kb + 1023) / 1024))
}

# An executable script that names its own interpreter is run as it is.
is_script() {
    local line
    [[ -x $solution ]] && IFS= read -r line <"$solution" && [[ $line == '#!'* && $line != *$'\r' ]]
}

# A course's program, or a function, may be saved in any encoding. Sets $recoded if that had to change.
build_solution() {
    local recoded=''
    entry=''
    if [[ -z $course$callee ]]; then ask_helper resave "$solution_path" "$box/main.$suffix"; elif recode; then recoded=yes; fi
    if [[ -n $callee ]]; then drive; else eval "${language[7]}"; fi
}

# Builds the solution for the current problem, unless that is done for its site.
prepare_program() {
    local site defines
    take settings site defines
    if [[ $defines == no ]]; then unset ONLINE_JUDGE; else export ONLINE_JUDGE=true; fi
    set_limits
    put settings file "${solution##*/}"
    ((${#language[@]} == 0)) || put settings source "$box/main.$suffix"
    put settings signs "${signs[@]}"
    program=("$solution_path") driver_arguments=()
    if [[ -z $solution ]]; then
        need_solver
        program=("$solver" ${problem:+"$problem"})
    elif ((${#language[@]} > 0)); then
        [[ -z $callee ]] || choose_signature
        [[ $built_for == "$site$course$callee" ]] || build_solution || finish_with_compile_error "$solution"
        built_for=$site$course$callee
        { is_script && [[ -z $callee ]]; } || eval "program=(${language[8]})"
        program+=("${driver_arguments[@]}")
    fi
    [[ -z $course ]] || learn_course
}
