# shellcheck shell=bash
# --export: takes the arrays $case_*, and leaves the cases in full, under the names that school
# judges load: 1.in with 1.out at the top, and the same as a package for DOMjudge.

# Writes case number $1 in the folder $2.
export_case() {
    local index=$1 folder=$2 answer=${case_answers[$1]} number=$(($1 + 1)) part=secret
    open_input "$index"
    if [[ $answer == *.sha256 ]]; then
        unhash "$case_input" "$answer" || die export.hash "$answer"
        answer=$work/answer
    fi
    [[ ${case_names[index]} != sample* || ${#case_names[@]} == 1 ]] || part=sample
    mkdir -p "$folder/data/$part" || require_room
    ask_helper resave "$case_input" "$folder/$number.in"
    ask_helper resave "$answer" "$folder/$number.out"
    ask_helper resave "$case_input" "$folder/data/$part/$number.in"
    ask_helper resave "$answer" "$folder/data/$part/$number.ans"
}

# Sets $output_mb to a limit that the largest answer in the folder $1 stays well within.
find_output_limit() {
    local file needed
    output_mb=8
    for file in "$1"/*.out; do
        needed=$((2 * $(wc -c <"$file") / 1048576 + 1))
        ((needed <= output_mb)) || output_mb=$needed
    done
}

# DOMjudge has one memory limit for all languages. Its Java keeps 128 MB of that for itself, and if
# nothing is left it turns Java off for the whole contest. The time limit has a file of its own.
export_limits() {
    local folder=$1 seconds=$((settings_time_ms / 1000)) rest=$((settings_time_ms % 1000))
    local least_mb=512 mb=$((2 * (settings_memory_kb + 1023) / 1024 + 256))
    find_output_limit "$folder"
    printf 'name: %s\nlimits:\n  memory: %d\n  output: %d\n' "${problem:-hanoi}" \
        $((mb > least_mb ? mb : least_mb)) "$output_mb" >"$folder/problem.yaml" || require_room
    printf 'timelimit=%d.%03d\n' $seconds $rest >"$folder/domjudge-problem.ini" || require_room
}

# Copies the folder $1 into the folder $2, unless that would overwrite a file.
deliver() {
    local source=$1 folder=$2 file
    list_files "$source" '' >"$work/files"
    while IFS= read -r file; do
        [[ ! -e $folder/$file && ! -L $folder/$file ]] || die export.taken "$folder/$file"
    done <"$work/files"
    if ! mkdir -p "$folder" 2>/dev/null || ! cp -R "$source"/* "$folder" 2>/dev/null; then
        die machine.unwritable "$folder"
    fi
}

export_cases() {
    local index folder=$call_export
    [[ $folder != -* ]] || folder=./$folder
    choose_problem "${names[0]}"
    for index in "${!case_names[@]}"; do export_case "$index" "$work/export"; done
    export_limits "$work/export"
    deliver "$work/export" "$folder"
    for index in "${!case_names[@]}"; do
        tell export.case $((index + 1)) "${case_names[index]}"
    done
    if [[ -n $settings_checker || $settings_driver == *either-goal* ]]; then
        note export.checker "$problem"
    fi
    [[ -z $settings_function ]] || note export.driver "$problem" "$settings_function"
    ask_helper notes
    tell export.done "${#case_names[@]}" "$folder"
}
