# shellcheck shell=bash
# Several programs: a class, the sources of a folder, or the user's own files. Each is judged in a
# shell and a folder of its own, and gets one row from the records that it leaves there. They run
# side by side, and the rows are printed in their order.

workers=()   # the process of each program that is being judged
undecided=() # the numbers of those whose verdict is ??
own_files=() # for each program: the user's own file, which runs in its place and unconfined

# shellcheck disable=SC2317 # the EXIT trap calls it
end_workers() {
    ((${#workers[@]} > 0)) || return 0
    kill "${workers[@]}" 2>/dev/null
    wait
}

# Sets $absolute to the path $1 from the top.
make_absolute() {
    absolute=${1%/}
    [[ $1 == /* ]] || absolute=$PWD/$absolute
    [[ ! -d $1 ]] || absolute=$(cd "$1" >/dev/null && pwd) || die call.no-folder "$1"
}

# The reports and the teacher's grades are kept beside the class.
gather_class() {
    local stem
    make_absolute "$call_class"
    stem=$absolute
    if [[ ! -d $absolute ]]; then
        stem=${stem%.*}
        stem=${stem%.tar}
    fi
    start_confinement "$absolute" "$stem-reports" "$cases_folder" "${absolute%/*}"
    if [[ -n $call_review || -e $stem-review.csv ]]; then
        put settings grades "${stem#"$PWD"/}-review.csv"
    fi
    ask_helper gather class "$absolute"
    put settings reports "$stem-reports"
    note class.reports "${stem#"$PWD"/}-reports"
    [[ -z $settings_grades ]] || apply_grades
}

# Adds the sources in the folder $1 to $gathered, each after its label; and other files to $ignored.
add_folder() {
    local path=${1%/} file label
    make_absolute "$1"
    hidden_folders+=("$absolute")
    list_files "$path/." '' >"$work/files"
    while IFS= read -r file; do
        label=$file
        ((${#call_solutions[@]} == 1)) || label=$path/$file
        if find_language "$file"; then
            gathered+=("$label" "$absolute/$file") own_files+=('')
        else
            ignored+=${ignored:+, }$file
        fi
    done <"$work/files"
}

gather_files() {
    local path
    gathered=() hidden_folders=() ignored=''
    for path in "${call_solutions[@]}"; do
        if [[ -d $path ]]; then
            add_folder "$path"
        else
            gathered+=("$path" "$top_work/none-${#own_files[@]}") own_files+=("$path")
        fi
    done
    ((${#gathered[@]} > 0)) ||
        die "several.none${ignored:+.but}" "${call_solutions[*]}" "$language_names" "$ignored"
    [[ -z $ignored ]] || note several.others "$ignored"
    ((${#hidden_folders[@]} == 0)) || start_confinement "${hidden_folders[@]}" "$cases_folder"
    ask_helper gather files "${gathered[@]}"
}

# Judges program number $1, in a shell of its own. At its end it writes that number to file 9.
run_worker() {
    local index=$1
    workers=() work=$work/$index shows_progress=''
    # shellcheck disable=SC2064 # the number is known now
    trap "end_children; echo $index >&9" EXIT
    trap 'exit 143' TERM
    [[ -n ${own_files[index]:-} ]] || judge_student
    : >"$work/summary"
    put summary label "${own_files[index]}"
    judge_solution "${own_files[index]}"
}

# Waits until one of the workers has ended. One that was killed has not said so.
await_worker() {
    local index seconds=5
    until read -r -t $seconds -u 9 index; do
        for index in "${!workers[@]}"; do
            kill -0 "${workers[index]}" 2>/dev/null || break 2
        done
    done
    [[ -n ${workers[index]:-} ]] || return 0
    wait "${workers[index]}"
    unset "workers[index]"
}

# A program that sleeps leaves its processor free, so there is one worker more.
judge_all() {
    local count=$1 started=0 printed=0 processors finished=()
    processors=$(getconf _NPROCESSORS_ONLN 2>/dev/null) || processors=1
    mkfifo "$work/ended" 2>/dev/null || die machine.unwritable "$work"
    exec 9<>"$work/ended"
    while ((printed < count)); do
        for (( ; ${#workers[@]} <= processors && started < count; started++)); do
            run_worker $started >"$work/$started/report" 2>&1 &
            workers[started]=$!
        done
        for (( ; printed < started; printed++)); do
            [[ -z ${workers[printed]:-} ]] || break
            if ! ask_helper row $printed; then
                undecided+=("$printed")
                [[ -z $call_review ]] || continue
            fi
            finished+=("$work/$printed")
        done
        if ((${#finished[@]} >= 8)); then
            rm -rf "${finished[@]}"
            finished=()
        fi
        ((${#workers[@]} > 0)) || continue
        if [[ -n $shows_progress ]]; then
            ask_helper waiting $printed $((started - ${#workers[@]})) "$count"
        fi
        await_worker
    done
}

judge_several() {
    local status
    if [[ -t 2 && ${TERM:-dumb} != dumb ]]; then shows_progress=yes; fi
    describe_languages
    keep_setting judge $$
    if [[ -n $call_class ]]; then gather_class; else gather_files; fi
    put settings csv "$call_csv"
    put settings cases ${#case_names[@]}
    ((${#case_names[@]} > 0)) || put settings cases "$call_stress"
    if [[ -n $call_csv ]]; then
        [[ -z $settings_course ]] || ask_helper demands >&2
        ask_helper heading
    elif [[ -n $settings_course ]]; then
        ask_helper demands
    fi
    load summary
    judge_all "$summary_students"
    [[ -z $call_review ]] || review_class
    [[ -z $call_class || ${#undecided[@]} == 0 ]] || note review.offer
    if [[ -n $call_csv ]]; then ask_helper notes >&2; else ask_helper finish; fi
    status=$?
    load summary
    [[ -z $summary_fault ]] || stop "$summary_fault"
    exit $status
}
