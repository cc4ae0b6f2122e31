# shellcheck shell=bash
# --export: takes the arrays $case_*, and leaves the cases in full, under the names that school judges load.

# Writes case number $1 as $2.in and $2.out.
export_case() {
    local input answer=${case_answers[$1]} target=$2
    open_input "$1"
    if [[ $answer == *.sha256 ]]; then
        unhash "$input" "$answer" || die export.hash "$answer"
        answer=$work/answer
    fi
    ask_helper resave "$input" "$target.in"
    ask_helper resave "$answer" "$target.out"
}

export_cases() {
    local i file checker driver folder=$call_export
    [[ $folder == -* ]] && folder=./$folder
    solution=- choose_problem "${names[0]}"
    mkdir "$work/export" || require_room
    for i in "${!case_names[@]}"; do
        for file in "$folder/$((i + 1))".{in,out}; do [[ ! -e $file && ! -L $file ]] || die export.taken "$file"; done
        export_case "$i" "$work/export/$((i + 1))"
    done
    if ! mkdir -p "$folder" 2>/dev/null || ! cp "$work/export"/* "$folder" 2>/dev/null; then die machine.unwritable "$folder"; fi
    for i in "${!case_names[@]}"; do tell export.case $((i + 1)) "${case_names[i]}"; done
    take settings checker driver
    [[ -z $checker && $driver != *either-goal* ]] || note export.checker "$problem"
    print_notes
    tell export.done "${#case_names[@]}" "$folder"
}
