# shellcheck shell=bash
# Takes the names in the call. Leaves the record `settings`, with $problem, the name that it is
# $called by, whether it takes the program of any $course, and the $callee if it takes a function.

problem='' called='' course='' callee=''

# Is $1 the name of a folder in problems/? Formats 1 and 2 have `limits` in place of `settings`.
is_problem_folder() {
    local folder=$root/problems/$1
    [[ $1 != */* ]] && [[ -f $folder/settings || -f $folder/limits ]]
}

# Turns $names into FOLDER, or FOLDER/ALIAS: all the solver's problems, if the call gave none.
resolve_names() {
    local i name
    if [[ ${#names[@]} == 0 && -n $call_folder ]]; then
        names=('')
    elif [[ ${#names[@]} == 0 ]]; then
        need_solver
        while IFS= read -r name; do [[ $name != name=* ]] || names+=("${name#*=}"); done < <("$solver" --describe)
    else
        for i in "${!names[@]}"; do
            is_problem_folder "${names[i]}" && continue
            need_solver
            if ! name=$("$solver" --which "${names[i]}" 2>/dev/null); then
                name=$("$solver" --nearest "${names[i]}")
                die "call.problem${name:+.near}" "${names[i]}" "$me" "${name# }"
            fi
            names[i]=$name/${names[i]}
        done
    fi
}

# Prints the problems that have the text $1 in their name, title or address.
find_problems() {
    need_solver
    "$solver" --describe | TEXT=$1 awk -f "$stages/settings/find.awk" - "$root"/problems/*/README.md || die call.not-found "$1"
}

# Makes $1, as $names has it, the current problem. It is empty for cases with no problem named.
choose_problem() {
    local fault forgives function
    problem=${1%%/*} called=${1#*/}
    FOLDER=${problem:+$root/problems/$problem} CALLED=$called SITE=${call_site//[[:cntrl:]]/?} awk -f "$stages/settings/problem.awk" \
        "$stages/settings/sites.txt" >"$work/settings" 2>/dev/null || require_room
    take settings fault course forgives function
    callee=$function
    [[ -z $fault ]] || stop "$fault"
    [[ -z $call_line || -n $course ]] || die call.line-problem
    [[ -z $call_line ]] || put settings stated_line "${call_line//$tab/ }"
    put settings output_kb "$call_output"
    put settings strict "$call_strict"
    # What we give people to submit has to be right everywhere.
    if [[ -n $course && -z $call_line ]] && is_ours; then
        course=''
        put settings course ''
        put settings checker ''
    fi
    if [[ -n $call_lenient ]]; then
        put settings forgives "all quietly $forgives"
    elif [[ -n $call_strict && -z $course ]] || is_ours; then
        put settings forgives strict
    fi
}

is_ours() {
    [[ -z $solution || $solution -ef $root/solver.c || $solution -ef $root/build/submit/${solution##*/} ||
        $solution == build/submit/checking.* ]]
}

# Adds the solver's own facts about the problem to the settings: its `line`, `names` and `rule`.
describe_problem() {
    local line name
    need_solver
    while IFS= read -r line; do
        [[ $line != name=* ]] || name=${line#*=}
        [[ $name != "$problem" ]] || printf '%s\n' "$line"
    done < <("$solver" --describe) >>"$work/settings"
}
