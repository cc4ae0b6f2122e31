# shellcheck shell=bash
# Takes the names in the call. Leaves the record `settings`, with $problem and the name that it is
# $called by.

problem='' called='' problem_lines=''
cases_folder=''     # that of -d, from the top
standing_lines=''   # settings that hold for every problem

# keep_setting KEY VALUE...: as `put`, for this problem and all that follow.
keep_setting() {
    put settings "$@"
    standing_lines+=$1=$message$'\n'
}

# Is $1 the name of a folder in problems/? Formats 1 and 2 have `limits` in place of `settings`.
is_problem_folder() {
    local folder=$root/problems/$1
    [[ $1 != */* ]] && [[ -f $folder/settings || -f $folder/limits ]]
}

refuse_name() {
    local name=$1 nearest
    [[ ! -f $name ]] || die call.problem.file "$name" "$me"
    nearest=$("$solver" --nearest "$name")
    die "call.problem${nearest:+.near}" "$name" "$me" "${nearest# }"
}

# Rewrites $names with the solver's spelling, so that the two words "AcWing 96" become one name.
spell_names() {
    local name are_folders=yes
    for name in "${names[@]}"; do is_problem_folder "$name" || are_folders=''; done
    [[ -z $are_folders ]] || return 0
    need_solver
    "$solver" --spell "${names[@]}" >"$work/names" 2>/dev/null || require_room
    names=()
    while IFS= read -r name; do names+=("$name"); done <"$work/names"
}

# Turns $names into FOLDER, or FOLDER/ALIAS: all the solver's problems, if the call gave none.
resolve_names() {
    local i name
    cases_folder=$call_folder
    if [[ $call_folder == [!/]* ]] && wants_rows; then cases_folder=$PWD/$call_folder; fi
    if [[ ${#names[@]} == 0 && -n $call_folder$call_against ]]; then
        names=('')
    elif [[ ${#names[@]} == 0 ]]; then
        need_solver
        while IFS= read -r name; do
            [[ $name != name=* ]] || names+=("${name#*=}")
        done < <("$solver" --describe)
    else
        for i in "${!names[@]}"; do
            is_problem_folder "${names[i]}" && continue
            name=$("$solver" --which "${names[i]}" 2>/dev/null) || refuse_name "${names[i]}"
            names[i]=$name/${names[i]}
        done
    fi
}

# Prints the problems that have the text $1 in their name, title or address.
find_problems() {
    need_solver
    "$solver" --describe |
        TEXT=$1 awk -f "$stages/settings/find.awk" - "$root"/problems/*/README.md >"$work/found" ||
        die call.not-found "$1"
    cat "$work/found" 2>/dev/null || die machine.stdout.plain
}

# Is the program one that we give people to submit? That has to be right on any site.
is_ours() {
    has_solutions || return 0
    [[ $solution -ef $root/solver.c || $solution -ef $root/build/submit/${solution##*/} ]] ||
        [[ $solution == build/submit/checking.* ]]
}

# The call's options for a course's program, and for the checker of any other.
add_exercise() {
    local line
    if [[ -z $settings_course ]]; then
        [[ -z $call_line ]] || die call.exercise --line
        ((${#call_exercise[@]} == 0)) || die call.exercise "--${call_exercise[0]%%=*}"
        return
    fi
    for line in "${call_exercise[@]}"; do put settings exercise "$line"; done
    [[ -z $call_line ]] || put settings stated_line "${call_line//$tab/ }"
    [[ -z $call_strict ]] || put settings exercise require=input,moves
    put settings dialogues "$stages/course/dialogues.txt"
}

# Sets $own_checker to the file `checker` among the user's cases, however its name was saved. With
# the suffix of a source or a program, it is some judge's checking program.
find_own_checker() {
    local file
    own_checker=''
    [[ -n $cases_folder ]] || return 0
    for file in "${cases_folder%/}"/[Cc][Hh][Ee][Cc][Kk][Ee][Rr]{,.*}; do
        [[ -e $file || -L $file ]] || continue
        case $file in
        *.exe | *.jar | *.class | *.sh | *.log | *.in | *.out | *.ans | *.bak | *[~]) continue ;;
        esac
        if [[ -d $file ]] || (find_language "$file"); then continue; fi
        [[ -z $own_checker ]] || die checker.two "$own_checker" "$file"
        own_checker=$file
    done
}

# Sets $problem_lines to the settings that the files of the current problem give.
read_problem() {
    local folder=${problem:+$root/problems/$problem} checker='' exact=''
    [[ -z $folder || ! -f $folder/checker ]] || checker=$folder/checker
    has_solutions || [[ -n $call_export ]] || exact=yes
    FOLDER=$folder CALLED=$called SITE=${call_site//[[:cntrl:]]/?} \
        awk -f "$stages/settings/problem.awk" "$stages/settings/sites.txt" \
        >"$work/settings" 2>/dev/null || require_room
    find_own_checker
    if [[ -n $checker$own_checker ]]; then
        ask_helper checkers "$checker" "$own_checker" "$problem" "$exact"
    fi
    IFS= read -r -d '' problem_lines <"$work/settings"
}

# Makes $1, as $names has it, the current problem. It is empty for cases with no problem named.
# Its files are read once, so a whole class has the same exercise.
choose_problem() {
    if [[ -z $problem_lines || $problem/$called != "${1%%/*}/${1#*/}" ]]; then
        problem=${1%%/*} called=${1#*/}
        read_problem
    fi
    printf %s "$problem_lines$standing_lines" 2>/dev/null >"$work/settings" || require_room
    load settings
    [[ -z $settings_fault ]] || stop "$settings_fault"
    [[ -z $settings_note ]] || note "$settings_note"
    add_exercise
    [[ -z $call_output ]] || put settings output_kb "$call_output"
    [[ -z $call_folder ]] || put settings own_cases yes
    if [[ -n $call_lenient ]]; then
        put settings forgives "all quietly $settings_forgives"
    elif [[ -n $call_strict ]] || is_ours; then
        put settings forgives strict
    fi
}

# Adds the solver's own facts about the problem to the settings: its `line`, `names` and `rule`.
describe_problem() {
    local line name
    need_solver
    while IFS= read -r line; do
        [[ $line != name=* ]] || name=${line#*=}
        [[ $name != "$problem" ]] || printf '%s\n' "$line"
    done < <("$solver" --describe) >>"$work/settings"
    settings_name=$problem
}
