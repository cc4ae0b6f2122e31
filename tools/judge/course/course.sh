# shellcheck shell=bash
# A course's program: the helper runs it on several sizes, and decides from all the runs. If its n
# is fixed, the other sizes come from a scratch copy, which is built here.

# Sets $case_size to the number of disks in case number $1.
read_size() {
    local word
    open_input "$1"
    read -r -d '' word _ <"$case_input"
    case_size=${word//[$'\xEF\xBB\xBF\r\x1A']/}
    [[ $case_size == [0-9] || $case_size == [0-9][0-9] ]] || die input.number "$case_input" 1 0 99
}

# Writes to the file $3 the source with its change number $1, in which the size is the text $2. Sets
# $changed to the message that says what that is. Status 1: there is no such change. Status 3: it
# takes only a number.
write_resized() {
    local try=$1 size=$2 copy=$3
    SIZE=$size awk -v literal="$survey_literal" -v try="$try" -v comment="$comment_sign" \
        -f "$languages/tokens.awk" -f "$stages/course/resize.awk" "$resized_source" \
        >"$copy" 2>"$work/changed" || return
    IFS= read -r changed <"$work/changed"
    [[ ! -x $solution_path || -n $companions_root ]] || chmod +x "$copy"
}

# In a subshell: builds the file $2 in place of the solution, and runs it on the sizes $1. Status 1:
# it does not follow them. Status 3: it does not build.
run_copy() {
    local sizes=$1 copy=$2 surveyed=$work
    enter_side copy
    solution_path=$copy is_copy=yes
    if [[ -n $language_name ]]; then build_solution || exit 3; fi
    set_program
    work=$surveyed
    await_helper copy "$sizes" "${program[@]}"
}

# Runs the change number $1, with the text $2 for the size, on the sizes $3.
try_change() {
    local try=$1 size=$2 sizes=$3 copy=$boxes/resized
    write_resized "$try" "$size" "$copy" || return
    (run_copy "$sizes" "$copy")
    require_helper $?
}

# One copy serves all sizes, where the language can read the size in that place. Otherwise each
# size is a copy of its own. Fails if the first does not follow its size.
run_change() {
    local try=$1 size status=3
    if [[ -n $size_from_outside ]]; then
        try_change "$try" "$size_from_outside" "$survey_copy_sizes"
        status=$?
    fi
    ((status == 3)) || return $status
    for size in $survey_copy_sizes; do
        try_change "$try" "$size" "$size" && continue
        [[ $size != "${survey_copy_sizes%% *}" ]]
        return
    done
}

# Sets $resized_source to the text that may be changed. Fails for a compiled program.
find_resized_source() {
    local line
    resized_source=$source_copy comment_sign=$language_comment
    [[ -z $language_name ]] || return 0
    resized_source=$solution_path comment_sign='#'
    IFS= read -r -n 2 line <"$solution_path"
    [[ $line == '#!' ]]
}

# A change that does not work proves nothing against the program: the next one is tried.
try_other_sizes() {
    local try most_tries=6
    find_resized_source || return 0
    copy_text "$work/survey" "$work/survey-alone"
    for ((try = 1; try <= most_tries; try++)); do
        changed=''
        if run_change $try; then
            printf 'changed=%s\n' "$changed" >>"$work/survey"
            return
        fi
        copy_text "$work/survey-alone" "$work/survey"
        [[ -n $changed ]] || return 0
    done
}

# Decides on the cases whose numbers are the arguments. Their results are then in $work/runs, and
# the record `survey` is loaded.
decide_course() {
    local index sizes=''
    for index; do
        read_size "$index"
        sizes+=${sizes:+ }$case_size
    done
    : >"$work/survey"
    progress progress.surveying
    await_helper survey "$sizes" "${program[@]}"
    load survey
    [[ -z $survey_literal ]] || try_other_sizes
    ask_helper decide "$sizes"
    load survey
}

# Makes the result of case number $1, which was decided as number $2 from 0, the current one.
take_course_result() {
    local index=$1 place=$2 lines
    IFS= read -r -d '' lines <"$work/runs/case-$place"
    start_result "${problem:+$problem/}${case_names[index]}"
    printf %s "$lines" 2>/dev/null >>"$work/result" || require_room
}
