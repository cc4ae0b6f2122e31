# shellcheck shell=bash
# Finds the cases of $names; pair.awk says which files make one. Leaves the arrays $case_*.

# Prints the path of every file below the folder $1, each after the prefix $2.
list_files() {
    local folder=$1 prefix=$2 file name
    [[ -r $folder && -x $folder ]] || note case.unreadable "$folder"
    for file in "$folder"/*; do
        name=$prefix${file##*/}
        if [[ $name == *$'\n'* ]]; then
            die case.line-break "$file"
        elif [[ -d $file && $name != *.in ]]; then
            leads_back "$file" "$folder" || list_files "$file" "$name/"
        elif [[ -e $file || -L $file ]]; then
            printf '%s\n' "$name" 2>/dev/null || require_room
        fi
    done
}

# Is $1 a link to the folder $2, or to one above it? Following that would never end.
leads_back() { [[ -L $1 && $(cd -P "$2" && pwd)/ == "$(cd -P "$1" && pwd)"/* ]]; }

# Adds the case $2 of the problem $1, with the input $3 and the answer $4.
add_case() {
    local name=$1 case_name=$2 input=$3 answer=$4 file
    [[ -z $call_case || $case_name == "$call_case" ]] || return 0
    for file in "$input" "$answer"; do
        [[ -f $file || $file == /dev/null ]] || die case.no-file "$file"
    done
    case_problems+=("$name") case_names+=("$case_name")
    case_inputs+=("$input") case_answers+=("$answer")
}

# Adds the cases of the problem $1 that are stored in the folder $2. Sets $strays to the files that
# look like a case and are none. Fails if there is no case.
add_stored_cases() {
    local name=$1 folder=$2 line kind first rest status=1
    strays=''
    list_files "$folder/." '' >"$work/files"
    while IFS= read -r line; do
        line=${line#*$'\t//'}
        kind=${line%%//*} line=${line#*//}
        first=${line%%//*} rest=${line#*//}
        if [[ $kind == case && $rest == *.gen//* && -z $name ]]; then
            kind=stray first=${rest%%//*}
        fi
        case $kind in
        case)
            status=0
            add_case "$name" "$first" "$folder/${rest%%//*}" "$folder/${rest#*//}"
            ;;
        output) note case.both '' "$rest" "$first" ;;
        foreign) note case.foreign "$first" ;;
        stray) strays+=${strays:+, }$first ;;
        error)
            [[ -n $call_case && $first != "$call_case"[.\ ]* ]] ||
                die "${rest%%"$tab"*}" "$folder/$first" "${rest#*"$tab"}"
            ;;
        esac
    done < <(awk -v named="${name:+1}" -f "$stages/settings/pair.awk" "$work/files" | sort)
    return $status
}

# Stops the run, since nothing in the folder $1 is used. Its files were just listed.
refuse_folder() {
    local folder=$1 file list='' count=0
    while ((count++ < 20)) && IFS= read -r file; do list+=${list:+, }$file; done <"$work/files"
    die "case.none${list:+.but}" "$folder" "$list"
}

# Adds a case of the course's problem $1 for each of the sizes that follow.
add_sizes() {
    local name=$1 size
    for size in "${@:2}"; do
        echo "$size" 2>/dev/null >"$top_work/n$size.in" || require_room
        add_case "$name" "n$size" "$top_work/n$size.in" /dev/null
    done
}

# The exercise's own sizes; for --stress the first of all its sizes; or the one that -c names.
add_exercise_cases() {
    local name=$1 own_sizes named='^n[1-9][0-9]?$'
    if [[ -n $call_stress ]]; then
        read -ra own_sizes <<<"$survey_stress_sizes"
        add_sizes "$name" "${own_sizes[@]:0:call_stress}"
    elif [[ $call_case =~ $named ]]; then
        add_sizes "$name" "${call_case#n}"
    else
        read -ra own_sizes <<<"$survey_sizes"
        add_sizes "$name" "${own_sizes[@]}"
    fi
}

# The stored cases of a course's problem are those of its usual exercise. The user's own run too.
find_course_cases() {
    local name=$1 folder=$2 before=${#case_names[@]}
    : >"$work/survey"
    ask_helper exercise
    load survey
    if [[ -n $call_folder ]]; then
        if add_stored_cases "$name" "$folder"; then
            [[ -n $survey_states_sizes ]] || return 0
            [[ -n $call_case ]] || before=${#case_names[@]}
        elif [[ -z $own_checker || $settings_checker != "$own_checker" ]]; then
            refuse_folder "$folder"
        fi
    elif [[ -n $survey_is_plain && -z $call_stress ]]; then
        add_stored_cases "$name" "$folder"
    fi
    ((${#case_names[@]} > before)) || add_exercise_cases "$name"
}

# For a solution, that problem is the current one.
find_cases_of() {
    local name=$1 folder=${cases_folder:-$root/testdata/${1%%/*}}
    folder=${folder%/} strays=''
    if [[ -n $settings_course ]]; then
        find_course_cases "$name" "$folder"
    elif [[ -z $call_stress ]]; then
        add_stored_cases "$name" "$folder" || refuse_folder "$folder"
    fi
    [[ -z $strays ]] || note case.strays "$folder" "$strays"
}

require_cases() {
    [[ ${#case_names[@]} -gt 0 || -n $call_stress ]] || die case.not-named "$call_case"
}

# Fills the arrays $case_*. Missing data is found before anything is judged.
find_cases() {
    local name
    case_problems=() case_names=() case_inputs=() case_answers=() meanwhile=''
    for name in "${names[@]}"; do
        if has_solutions; then choose_problem "$name"; fi
        find_cases_of "$name"
    done
    require_cases
}

# shellcheck disable=SC2317 # catch_up calls it
find_current_cases() {
    find_cases_of "${names[0]}"
    require_cases
}

# The same; but for one solution on one problem's stored cases, only while that is compiled.
find_cases_soon() {
    if ! has_solutions || wants_rows || [[ ${#names[@]} != 1 || -n $call_stress ]]; then
        find_cases
        return
    fi
    case_problems=() case_names=() case_inputs=() case_answers=() meanwhile=find_current_cases
    choose_problem "${names[0]}"
}

# Sets $case_input to that of case number $1. One that a .gen file describes is written first.
open_input() {
    local file=${case_inputs[$1]} seed size cases
    case_input=$file
    [[ $file == *.gen ]] || return 0
    need_generator
    case_input=$work/input
    IFS=$' \t\r' read -r seed size cases _ <"$file"
    seed=${seed#$'\xEF\xBB\xBF'}
    "$generator" sized "$seed" "$size" "$cases" >"$case_input" 2>/dev/null && return
    require_room
    die case.gen "$file"
}
