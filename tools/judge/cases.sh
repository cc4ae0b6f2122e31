# shellcheck shell=bash
# Stored cases: finding them, and judging each. pair.awk says which files make a case.

# Prints the path of every file below the folder $1, each after the prefix $2.
list_files() {
    local folder=$1 prefix=$2 file name
    [[ -r $folder && -x $folder ]] || note "the folder $folder cannot be read, so it was not judged"
    for file in "$folder"/*; do
        name=$prefix${file##*/}
        if [[ $name == *$'\n'* ]]; then
            die "the name of $file has a line break"
        elif [[ -d $file && $name != *.in ]]; then
            # A link back to a folder above would never end.
            [[ -L $file && $(cd -P "$folder" && pwd)/ == "$(cd -P "$file" && pwd)"/* ]] ||
                list_files "$file" "$name/"
        elif [[ -e $file || -L $file ]]; then
            printf '%s\n' "$name"
        fi
    done
}

# Adds the case $3 of the problem $2, with its input $4 and its answer $5 in the folder $1.
add_case() {
    local folder=$1 name=$2 case_name=$3 input=$1/$4 answer=$1/$5 file
    [[ -z $only_case || $case_name == "$only_case" ]] || return
    for file in "$input" "$answer"; do [[ -f $file ]] || die "$file is not a file"; done
    case_problems+=("$name") case_names+=("$case_name") case_inputs+=("$input") case_answers+=("$answer")
}

find_cases_of() {
    local name=$1 folder=${case_folder:-$root/testdata/${1%%/*}} line kind first rest seen='' strays=''
    folder=${folder%/}
    list_files "$folder/." '' >"$work/files" || require_room
    while IFS= read -r line; do
        line=${line#*$'\t//'} kind=${line%%//*} line=${line#*//} first=${line%%//*} rest=${line#*//}
        [[ $kind == case && $rest == *.gen//* && -z $name ]] && kind=stray first=${rest%%//*}
        case $kind in
        case) seen=yes && add_case "$folder" "$name" "$first" "${rest%%//*}" "${rest#*//}" ;;
        output) note "$rest is taken as the answer, and not $first; so for every such pair" 'both answers' ;;
        stray) strays+=", $first" ;;
        error) [[ -n $only_case && $first != "$only_case"[.\ ]* ]] || die "$folder/$first" ;;
        esac
    done < <(LC_ALL=C awk -v named="${name:+1}" -f "$steps/pair.awk" "$work/files" | LC_ALL=C sort)
    [[ -n $seen ]] ||
        die "no case found: $folder has no input with its answer, such as 1.in and 1.out${strays:+; it has${strays#,}}"
    [[ -z $strays ]] || note "not judged, since no input or answer in $folder goes with them:${strays#,}"
}

# Fills the arrays $case_*. Missing data is found before anything is judged.
find_cases() {
    local name
    case_problems=() case_names=() case_inputs=() case_answers=()
    for name in "${names[@]}"; do find_cases_of "$name"; done
    ((${#case_names[@]} > 0)) || die "no case is named '$only_case'"
}

# Writes the input that the file $1 describes to $2.
generate_stored_input() {
    local file=$1 input=$2 case_seed size cases
    need_generator
    IFS=$' \t\r' read -r case_seed size cases _ <"$file"
    "$generator" sized "${case_seed#$'\xEF\xBB\xBF'}" "$size" "$cases" >"$input" 2>/dev/null && return
    require_room
    die "$file must hold a seed, a size and a number of cases"
}

# Judges and reports case number $1.
judge_stored_case() {
    local input=${case_inputs[$1]} case_name=${case_names[$1]}
    if [[ $input == *.gen ]]; then
        generate_stored_input "$input" "$work/input"
        input=$work/input
    fi
    progress "[$(($1 + 1))/${#case_names[@]}] running"
    judge_case "$input" "${case_answers[$1]}"
    report_case "${problem:+$problem/}$case_name"
    [[ $verdict == AC ]] && return
    if ((failed == 1)) && [[ -z $case_folder ]]; then explain_failure "$input" "$case_name"; else explain_failure "$input"; fi
    suggest ${case_folder:+-d "$case_folder"} -c "$case_name" ${called:+"$called"}
}

judge_stored_cases() {
    local i
    for i in "${!case_names[@]}"; do
        if ((i == 0)) || [[ ${case_problems[i]} != "${case_problems[i - 1]}" ]]; then
            choose_problem "${case_problems[i]}"
            prepare_program
        fi
        judge_stored_case "$i"
    done
}
