# shellcheck shell=bash
# A course's program: the helper runs it on several sizes, and decides from all the runs. If its n
# is fixed, the other sizes come from scratch copies, which are built here.

# Sets $case_size to the number of disks in case number $1.
read_size() {
    local word
    open_input "$1"
    read -r -d '' word _ <"$case_input"
    case_size=${word//[$'\xEF\xBB\xBF\r\x1A']/}
    [[ $case_size == [0-9] || $case_size == [0-9][0-9] ]] || die input.number "$case_input" 1 0 99
}

# Writes to the file $3 the source with its change number $1, for a tower of $2 disks. Sets $changed
# to the message that says what that is. Fails if there is no such change.
write_resized() {
    local try=$1 size=$2 copy=$3
    awk -v literal="$survey_literal" -v size="$size" -v try="$try" -v comment="$comment_sign" \
        -f "$languages/tokens.awk" -f "$stages/course/resize.awk" "$resized_source" \
        >"$copy" 2>"$work/changed" || return
    IFS= read -r changed <"$work/changed"
}

# In a subshell: builds the file $2 in place of the solution, and has the survey run it. Fails
# unless it shows a right tower of $1 disks.
run_copy() {
    local size=$1 copy=$2 surveyed=$work
    enter_side copy
    solution_path=$copy is_run_briefly=yes
    if [[ -n $language_name ]]; then build_solution || exit 1; fi
    set_program
    work=$surveyed
    await_helper copy "$size" "${program[@]}"
}

# Is the program right at each of the survey's other sizes, with its change number $1?
is_right_resized() {
    local try=$1 size copy=$boxes/resized status
    for size in $survey_copy_sizes; do
        write_resized "$try" "$size" "$copy" || return 3
        [[ ! -x $solution_path || -n $companions_root ]] || chmod +x "$copy"
        (run_copy "$size" "$copy")
        status=$?
        ((status < 2)) || exit $status
        ((status == 0)) || return 1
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
    local try no_more=3
    find_resized_source || return 0
    cp "$work/survey" "$work/survey-alone" 2>/dev/null || require_room
    for ((try = 1; ; try++)); do
        is_right_resized $try
        case $? in
        0) break ;;
        "$no_more") return ;;
        esac
        cp "$work/survey-alone" "$work/survey"
    done
    printf 'changed=%s\n' "$changed" >>"$work/survey"
}

# Decides on the cases whose numbers are the arguments. Their results are then in $work/runs.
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
}

# Makes the result of case number $1, which was decided as number $2 from 0, the current one.
take_course_result() {
    local index=$1 place=$2 lines
    IFS= read -r -d '' lines <"$work/runs/case-$place"
    start_result "${problem:+$problem/}${case_names[index]}"
    printf %s "$lines" 2>/dev/null >>"$work/result" || require_room
}
