# shellcheck shell=bash
# Finds the stored cases of $names; pair.awk says which files make one. Leaves the arrays $case_*.

# Prints the path of every file below the folder $1, each after the prefix $2.
list_files() {
    local folder=$1 prefix=$2 file name
    [[ -r $folder && -x $folder ]] || note case.unreadable "$folder"
    for file in "$folder"/*; do
        name=$prefix${file##*/}
        if [[ $name == *$'\n'* ]]; then
            die case.line-break "$file"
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
    [[ -z $call_case || $case_name == "$call_case" ]] || return
    for file in "$input" "$answer"; do [[ -f $file ]] || die case.no-file "$file"; done
    case_problems+=("$name") case_names+=("$case_name") case_inputs+=("$input") case_answers+=("$answer")
}

find_cases_of() {
    local name=$1 folder=${call_folder:-$root/testdata/${1%%/*}} line kind first rest seen='' strays=''
    folder=${folder%/}
    list_files "$folder/." '' >"$work/files" || require_room
    while IFS= read -r line; do
        line=${line#*$'\t//'} kind=${line%%//*} line=${line#*//} first=${line%%//*} rest=${line#*//}
        [[ $kind == case && $rest == *.gen//* && -z $name ]] && kind=stray first=${rest%%//*}
        case $kind in
        case) seen=yes && add_case "$folder" "$name" "$first" "${rest%%//*}" "${rest#*//}" ;;
        output) note case.both '' "$rest" "$first" ;;
        foreign) note case.foreign "$first" ;;
        stray) strays+=", $first" ;;
        error) [[ -n $call_case && $first != "$call_case"[.\ ]* ]] || die "${rest%%"$tab"*}" "$folder/$first" "${rest#*"$tab"}" ;;
        esac
    done < <(awk -v named="${name:+1}" -f "$stages/settings/pair.awk" "$work/files" | sort)
    [[ -n $seen ]] || die "case.none${strays:+.but}" "$folder" "${strays#, }"
    [[ -z $strays ]] || note case.strays "$folder" "${strays#, }"
}

# Fills the arrays $case_*. Missing data is found before anything is judged.
find_cases() {
    local name
    case_problems=() case_names=() case_inputs=() case_answers=()
    for name in "${names[@]}"; do find_cases_of "$name"; done
    ((${#case_names[@]} > 0)) || die case.not-named "$call_case"
}

# Sets $input to that of case number $1. One that a .gen file describes is written first.
open_input() {
    local file=${case_inputs[$1]} seed size cases
    input=$file
    [[ $file == *.gen ]] || return 0
    need_generator
    input=$work/input
    IFS=$' \t\r' read -r seed size cases _ <"$file"
    "$generator" sized "${seed#$'\xEF\xBB\xBF'}" "$size" "$cases" >"$input" 2>/dev/null && return
    require_room
    die case.gen "$file"
}
