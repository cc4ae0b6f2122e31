# shellcheck shell=bash
# Several solutions: each is judged in a shell and a folder of its own, and gets one row,
# made from the records that it leaves there. They run side by side: one more than there are
# processors, since the rows are waited for in their order.

workers=()

# shellcheck disable=SC2317 # the EXIT trap calls it
end_workers() {
    ((${#workers[@]} > 0)) || return 0
    kill "${workers[@]}" 2>/dev/null
    wait
}

# Sets the arrays $solutions and $labels: the call's files, and the sources in its folders.
open_folders() {
    local path file suffix language others=''
    solutions=() labels=()
    for path in "${call_solutions[@]}"; do
        [[ -d $path ]] || { solutions+=("$path") labels+=("$path") && continue; }
        list_files "${path%/}/." '' >"$work/files" || require_room
        while IFS= read -r file; do
            if find_language "$file"; then
                solutions+=("${path%/}/$file")
                if ((${#call_solutions[@]} == 1)); then labels+=("$file"); else labels+=("${path%/}/$file"); fi
            else
                others+=", $file"
            fi
        done <"$work/files"
    done
    ((${#solutions[@]} > 0)) || die "several.none${others:+.but}" "${call_solutions[*]}" "$(language_names)" "${others#, }"
    [[ -z $others ]] || note several.others "${others#, }"
}

# Judges solution number $1, in the folder $work/$1. It runs in a shell of its own.
run_worker() {
    workers=() work=$work/$1
    start_report
    mkdir "$work" "$work/box" && : >"$work/summary" || exit
    trap end_children EXIT
    trap 'exit 143' TERM
    [[ -z $call_class ]] || judge_student "${solutions[$1]}"
    judge_solution "${solutions[$1]}"
}

start_worker() {
    local report=${call_class:+$reports/${labels[$1]}.txt}
    run_worker "$1" >"${report:-/dev/null}" 2>&1 &
    workers[$1]=$!
}

# Waits for solution number $1, and prints its row.
finish_worker() {
    local index=$1 line twin=''
    wait "${workers[index]}"
    unset "workers[index]"
    [[ -f $work/$index/summary ]] || { require_room && die row.interrupted; }
    while IFS= read -r line; do [[ $line != note=* || $line == note=function.* ]] || printf '%s\n' "$line"; done <"$work/$index/summary" >>"$work/summary"
    [[ -z $call_class ]] || find_twin "$index"
    print_row "${labels[index]}" "$index" "$twin" || unjudged=$((unjudged + 1))
    finished+=("$work/$index")
    ((${#finished[@]} < 8)) || { rm -rf "${finished[@]}" && finished=(); }
}

judge_several() {
    local i started=0 unjudged=0 processors solutions labels reports finished=()
    processors=$(getconf _NPROCESSORS_ONLN 2>/dev/null) || processors=1
    if [[ -n $call_class ]]; then open_class; else open_folders; fi
    start_table
    for i in "${!solutions[@]}"; do
        progress progress.judging $((i + 1)) "${#solutions[@]}"
        for (( ; started <= i + processors && started < ${#solutions[@]}; started++)); do start_worker $started; done
        finish_worker "$i"
    done
    if [[ -n $call_csv ]]; then print_notes >&2; else (finish); fi
    ((unjudged == 0)) || die several.unjudged "$unjudged"
    exit $((failed > 0))
}
