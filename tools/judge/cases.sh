# shellcheck shell=bash
# Stored cases: finding them, their problem's limits, and judging one.
# A case is X.in or X.gen, with X.out, X.ans or X.sha256.

# Sorts lines so that 2 comes before 10.
sort_naturally() {
    LC_ALL=C awk '{
        key = ""
        for (rest = $0; match(rest, /[0-9]+/); rest = substr(rest, RSTART + RLENGTH))
            key = key substr(rest, 1, RSTART - 1) sprintf("%30s", substr(rest, RSTART, RLENGTH))
        print key rest "\t/" $0
    }' | LC_ALL=C sort | LC_ALL=C cut -d / -f 2
}

# Prints the names of the cases in the folder $1, of the problem $2.
list_cases() {
    local folder=$1 name=$2 file
    for file in "$folder"/*.in "$folder"/*.gen; do
        [[ -e $file || -L $file ]] || continue
        [[ $file == *.gen && (-z $name || -e ${file%.gen}.in) ]] && continue
        file=${file##*/}
        printf '%s\n' "${file%.*}"
    done
}

# Fills $case_paths and $case_problems. Missing data is found before anything is judged.
find_cases() {
    local name folder case_name path seen
    case_paths=() case_problems=()
    for name in "${names[@]}"; do
        folder=${case_folder:-$root/testdata/$name} seen=''
        while IFS= read -r case_name; do
            seen=yes path=${folder%/}/$case_name
            [[ -z $only_case || $case_name == "$only_case" ]] || continue
            [[ -f $path.in || -f $path.gen ]] || die "$path.in is not a file"
            [[ -f $path.out || -f $path.ans || -f $path.sha256 ]] ||
                die "$path.in has no answer: add $case_name.out or $case_name.ans"
            case_paths+=("$path") case_problems+=("$name")
        done < <(list_cases "$folder" "$name" | sort_naturally)
        [[ -n $seen ]] || die "no case found: $folder has no X.in"
    done
    ((${#case_paths[@]} > 0)) || die "no case is named '$only_case'"
}

read_limits() {
    local file=$1 line setting='^(time_ms|memory_kb) *= *([1-9][0-9]{0,11}) *$'
    [[ -f $file ]] || die "there is no file $file"
    while read -r line || [[ -n $line ]]; do
        line=${line%$'\r'} line=${line#$'\xEF\xBB\xBF'}
        [[ -z $line || $line == '#'* ]] && continue
        [[ $line =~ $setting ]] || die "$file: expected time_ms=N or memory_kb=N, not '$line'"
        printf -v "${BASH_REMATCH[1]}" %s "${BASH_REMATCH[2]}"
    done <"$file"
}

# Makes $1 the current problem. It is empty for a folder of cases with no problem named.
choose_problem() {
    problem=$1 generator='' checker='' time_ms=1000 memory_kb=65536
    if [[ -n $problem ]]; then
        read_limits "$root/problems/$problem/limits"
        [[ -f $root/problems/$problem/checker ]] && checker=$root/problems/$problem/checker
    fi
    time_ms=${time_override:-$time_ms} memory_kb=${memory_override:-$memory_kb}
}

# Writes the input that the file $1 describes to $2.
generate_stored_input() {
    local file=$1 input=$2 case_seed size cases
    need_generator
    IFS=$' \t\r' read -r case_seed size cases _ <"$file"
    "$generator" sized "$case_seed" "$size" "$cases" >"$input" ||
        die "$file must hold a seed, a size and a number of cases"
}

# Judges and reports the case at the path $1, which has no suffix. $2 says how far the run is.
judge_stored_case() {
    local path=$1 position=$2 input=$1.in answer=$1.out case_name=${1##*/}
    local label=${problem:+$problem/}$case_name
    [[ -f $answer ]] || answer=$path.ans
    [[ -f $answer ]] || answer=$path.sha256
    if [[ ! -f $input ]]; then
        input=$work/input
        generate_stored_input "$path.gen" "$input"
    fi
    progress "[$position] running"
    judge_case "$input" "$answer"
    report_case "$label"
    [[ $verdict == AC ]] && return
    explain_failure "$input"
    suggest ${case_folder:+-d "$case_folder"} -c "$case_name" ${problem:+"$problem"}
}
