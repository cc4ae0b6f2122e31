# shellcheck shell=bash
# Takes the records of a whole run, and prints them as one row: for people, or for a spreadsheet.

# A cell that starts like a formula gets an apostrophe, and so stays text.
print_csv_row() {
    local cell row='' quote='"'
    for cell in "$@"; do
        [[ $cell == [=+@\ -]* ]] && cell=\'$cell
        [[ $cell == *[,\"\;]* ]] && cell=$quote${cell//$quote/$quote$quote}$quote
        row+=,$cell
    done
    printf '%s\r\n' "${row#,}"
}

# Excel reads UTF-8 only after a byte-order mark.
start_table() {
    [[ -z $call_csv ]] || { printf '\xEF\xBB\xBF' && print_csv_row file verdict passed cases why; }
}

# Sets $verdict, $score, $cases and $reason from the records in the folder $1 of $work. The verdict and its
# cause are those of one case: the first that failed. "--" stands for a run that did not end.
read_row() {
    local passed fault caveat label why
    take "$1/summary" passed cases fault caveat
    verdict=AC score=${passed:-0} reason=$caveat cases=${cases:-${call_stress:-${#case_names[@]}}}
    if [[ -z $passed ]]; then
        verdict=-- reason=row.unjudged$tab${fault:-row.interrupted}
    elif [[ -f $work/$1/failure ]]; then
        take "$1/failure" verdict label why language
        reason=row.first$tab$label
        [[ $verdict != CE ]] || reason=row.compile
        reason=${why:-$reason}
    fi
}

# Prints the row of the run in the folder $2 of $work, under the name $1. Fails if it was not judged.
print_row() {
    local message verdict score reason language='' text='' colour prefix='' cases
    read_row "$2"
    count_verdict "$verdict"
    progress
    compose "$1"
    [[ -z $reason ]] || spell_cause "$reason" "$language"
    [[ $reason != why.* ]] || prefix='why: '
    if [[ -n $call_csv ]]; then
        print_csv_row "$message" "${verdict/--/not judged}" "$score" "$cases" "$text"
    else
        printf '%s%-3s%s  %-28s %7s%s\n' "$colour" "$verdict" "$plain" "$message" "$score/$cases" "${text:+  $prefix$text}"
    fi
    [[ $verdict != -- ]]
}
