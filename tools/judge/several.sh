# shellcheck shell=bash
# Several solutions: each is judged in a shell and a folder of its own, and gets one line.

workers=()

# shellcheck disable=SC2317 # the EXIT trap calls it
end_workers() {
    ((${#workers[@]} > 0)) || return 0
    kill "${workers[@]}" 2>/dev/null
    wait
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
# file could not be judged; $score; and $reason.
read_report() {
    local index=$1 line status counts='^([0-9]+) passed, ([0-9]+) failed$' failure='^(WA|PE|TLE|MLE|OLE|RE|CE) +([^ ]*)'
    wait "${workers[index]}"
    status=$?
    unset "workers[index]"
    verdict=AC score='' reason=''
    while IFS= read -r line; do
        if [[ $line =~ $failure && $verdict == AC ]]; then
            verdict=${BASH_REMATCH[1]} reason="first fails ${BASH_REMATCH[2]}"
            [[ $verdict == CE ]] && reason='it does not compile'
        elif [[ $line =~ $counts ]]; then
            score=${BASH_REMATCH[1]}/${stress_inputs:-${#case_names[@]}}
        elif [[ $line == 'note: '* ]]; then
            note "${line#note: }"
        elif [[ $line == 'judge: '* && $status -gt 1 ]]; then
            reason=${line#judge: }
        fi
    done <"$work/report$index"
    [[ $status -le 1 && -n $score ]] || verdict=-- score=- reason="not judged: ${reason:-it was interrupted}"
}

judge_several() {
    local i colour unjudged=0
    for i in "${!solutions[@]}"; do
        progress "[$((i + 1))/${#solutions[@]}] judging"
        start_worker "$i"
        read_report "$i"
        progress ''
        count_verdict
        [[ $verdict == -- ]] && unjudged=$((unjudged + 1))
        printf '%s%-3s%s  %-28s %7s%s\n' "$colour" "$verdict" "$plain" "${solutions[i]//[[:cntrl:]]/?}" \
            "$score" "${reason:+  $reason}"
    done
    ((unjudged == 0)) && finish
    (finish)
    die "$unjudged of the solutions could not be judged"
}
