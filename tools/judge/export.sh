# shellcheck shell=bash
# --export: a problem's cases in full, under the names that school judges load.

# Writes case number $1 as $2.in and $2.out.
export_case() {
    local input=${case_inputs[$1]} answer=${case_answers[$1]} target=$2 digest message
    if [[ $input == *.gen ]]; then
        generate_stored_input "$input" "$work/input"
        input=$work/input
    fi
    if [[ $answer == *.sha256 ]]; then
        read_digest "$answer"
        if ! solve "$input" || ! has_digest "$work/answer" "$digest"; then
            die "the solver's answer does not have the hash in $answer; nothing was exported"
        fi
        answer=$work/answer
    fi
    message=$("$tools/resave" "$input" "$target.in" 2>&1 && "$tools/resave" "$answer" "$target.out" 2>&1) || die "$message"
}

export_cases() {
    local i file folder=$export_folder
    [[ $folder == -* ]] && folder=./$folder
    choose_problem "${names[0]}"
    need_tool resave
    mkdir "$work/export" || require_room
    for i in "${!case_names[@]}"; do
        for file in "$folder/$((i + 1))".{in,out}; do
            [[ ! -e $file && ! -L $file ]] || die "$file is there already, and is not overwritten; nothing was exported"
        done
        export_case "$i" "$work/export/$((i + 1))"
    done
    if ! mkdir -p "$folder" 2>/dev/null || ! cp "$work/export"/* "$folder" 2>/dev/null; then die "cannot write in $folder"; fi
    for i in "${!case_names[@]}"; do echo "$((i + 1)): ${case_names[i]//[[:cntrl:]]/?}"; done
    [[ -z $checker ]] || note "$problem has many right answers, so it needs a checker: comparing with these answers would fail right programs"
    print_notes
    echo "exported ${#case_names[@]} cases to ${folder//[[:cntrl:]]/?}"
}
