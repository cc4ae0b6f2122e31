# shellcheck shell=bash
# Several solutions: each is judged in a shell and a folder of its own, and gets one line.
# As many run side by side as there are processors.

workers=()

# shellcheck disable=SC2317 # the EXIT trap calls it
end_workers() {
    ((${#workers[@]} > 0)) || return 0
    kill "${workers[@]}" 2>/dev/null
    wait
}

# Puts the sources of each folder in its place in $solutions, and sets their $labels.
open_folders() {
    local given=("${solutions[@]}") path file suffix others=''
    solutions=() labels=()
    for path in "${given[@]}"; do
        [[ -d $path ]] || { solutions+=("$path") labels+=("$path") && continue; }
        list_files "${path%/}/." '' >"$work/files" || require_room
        while IFS= read -r file; do
            suffix=${file##*.}
            if [[ $file == *.* ]] && find_row "$steps/languages.txt" take_language; then
                solutions+=("${path%/}/$file")
                if ((${#given[@]} == 1)); then labels+=("$file"); else labels+=("${path%/}/$file"); fi
            else
                others+=", $file"
            fi
        done <"$work/files"
    done
    ((${#solutions[@]} > 0)) || die "${given[*]} has no source in $(language_names)${others:+; it has${others#,}}"
    [[ -z $others ]] || note "not judged, since they are no source in a known language:${others#,}"
}

# Starts to judge solution number $1. Its whole report goes to a file.
start_worker() {
    local index=$1 parent=$work
    (
        workers=()
        start_report
        open_work "$parent"
        judge_solution "${solutions[index]}"
    ) >"$parent/report$index" 2>&1 &
    workers[index]=$!
}

# Waits for solution number $1. Sets $verdict, which is the first that is not AC, or "--" if the
# file could not be judged; $score, the cases passed; and $reason, the first `why:` if there is one.
read_report() {
    local index=$1 line status why='' counts='^([0-9]+) passed, ([0-9]+) failed$'
    local failure='^(WA|PE|TLE|MLE|OLE|RE|CE) +(.*[^ ])? +[0-9]+ ms |^(CE) '
    wait "${workers[index]}"
    status=$?
    unset "workers[index]"
    verdict=AC score='' reason=''
    while IFS= read -r line; do
        if [[ $line =~ $failure && $verdict == AC ]]; then
            verdict=${line%% *} reason="first fails ${BASH_REMATCH[2]}"
            [[ $verdict == CE ]] && reason='it does not compile'
        elif [[ $line == '     why: '* && -z $why ]]; then
            why=${line#     }
        elif [[ $line =~ $counts ]]; then
            score=${BASH_REMATCH[1]}
        elif [[ $line == 'note: '* ]]; then
            note "${line#note: }"
        elif [[ $line == 'judge: '* && $status -gt 1 ]]; then
            reason=${line#judge: } why=''
        fi
    done <"$work/report$index"
    reason=${why:-$reason}
    [[ $status -le 1 && -n $score ]] || verdict=-- score=0 reason="not judged: ${reason:-it was interrupted}"
}

# A row for a spreadsheet. A cell that starts like a formula gets an apostrophe, and so stays text.
print_csv_row() {
    local cell row='' quote='"'
    for cell in "$@"; do
        cell=${cell//[[:cntrl:]]/?}
        [[ $cell == [=+@\ -]* ]] && cell=\'$cell
        [[ $cell == *[,\"\;]* ]] && cell=$quote${cell//$quote/$quote$quote}$quote
        row+=,$cell
    done
    printf '%s\r\n' "${row#,}"
}

print_row() {
    local label=$1 colour cases=${stress_inputs:-${#case_names[@]}}
    progress ''
    count_verdict
    if [[ -n $csv ]]; then
        print_csv_row "$label" "${verdict/--/not judged}" "$score" "$cases" "${reason#why: }"
    else
        printf '%s%-3s%s  %-28s %7s%s\n' "$colour" "$verdict" "$plain" "${label//[[:cntrl:]]/?}" "$score/$cases" "${reason:+  $reason}"
    fi
}

judge_several() {
    local i started=0 unjudged=0 processors
    processors=$(getconf _NPROCESSORS_ONLN 2>/dev/null) || processors=1
    open_folders
    for i in resave run compare; do need_tool $i; done
    # Excel reads UTF-8 only after a byte-order mark.
    [[ -z $csv ]] || { printf '\xEF\xBB\xBF' && print_csv_row file verdict passed cases why; }
    for i in "${!solutions[@]}"; do
        progress "[$((i + 1))/${#solutions[@]}] judging"
        for (( ; started < i + processors && started < ${#solutions[@]}; started++)); do start_worker $started; done
        read_report "$i"
        [[ $verdict == -- ]] && unjudged=$((unjudged + 1))
        print_row "${labels[i]}"
    done
    if [[ -n $csv ]]; then print_notes >&2; else (finish); fi
    ((unjudged == 0)) || die "$unjudged of the solutions could not be judged"
    exit $((failed > 0))
}
