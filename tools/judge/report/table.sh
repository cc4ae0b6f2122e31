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

# Makes $text valid UTF-8. A name that is not may come from a Chinese Windows.
make_utf8() {
    [[ $text == *[![:print:]]* ]] || return 0
    iconv -f UTF-8 -t UTF-16 <<<"$text" >/dev/null 2>&1
    (($? != 1)) || text=$(iconv -c -f GBK -t UTF-8 <<<"$text" 2>/dev/null)
    return 0
}

# Prints the row of the run in the folder $2 of $work, under the name $1; $3 has the same program.
# Fails if a fault that is not the student's kept it from being judged.
print_row() {
    local message verdict score reason language='' text colour why='' cases remark
    read_row "$2"
    take "$2/summary" remark
    count_verdict "$verdict"
    progress
    compose ${3:+class.twin "$3"}
    for remark in "$reason" "$remark" "$message"; do
        [[ -z $remark ]] || { spell_cause "$remark" "$language" && make_utf8 && why+=${why:+; }$text; }
    done
    compose "$1"
    text=$message
    make_utf8
    if [[ -n $call_csv ]]; then
        print_csv_row "$text" "${verdict/--/not judged}" "$score" "$cases" "$why"
    else
        [[ $reason != why.* ]] || why="why: $why"
        printf '%s%-3s%s  %-28s %7s%s\n' "$colour" "$verdict" "$plain" "$text" "$score/$cases" "${why:+  $why}"
    fi
    [[ $verdict != -- || $reason == row.unjudged${tab}student.* ]]
}
