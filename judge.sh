#!/usr/bin/env bash
# Builds a solution, runs it on test cases, and gives the verdicts that a judge would give.
# This file is the outline; the stages are in tools/judge/, and docs/architecture.md follows them.
# It keeps to bash 3.2 and POSIX tools. There is no `set -e`: children are expected to fail.

# Sets $root to the folder that this script really lives in, also when it is called through a link.
find_root() {
    local path=${BASH_SOURCE[0]} target
    [[ $path == /* ]] || path=$PWD/$path
    while [[ -L $path ]]; do
        target=$(readlink "$path")
        [[ $target == /* ]] || target=${path%/*}/$target
        path=$target
    done
    root=$(cd -P "${path%/*}" && pwd)
}

load_basics() {
    stages=$root/tools/judge
    if [[ ! -f $stages/record.sh ]]; then
        echo 'judge: tools/ must stand beside judge.sh' >&2
        exit 2
    fi
    . "$stages/machine.sh"
    . "$stages/cache.sh"
}

load_stages() {
    . "$stages/record.sh"
    . "$stages/settings/call.sh"
    . "$stages/settings/problem.sh"
    . "$stages/settings/cases.sh"
    . "$stages/build/language.sh"
    . "$stages/build/build.sh"
    . "$stages/functions/function.sh"
    . "$stages/run/run.sh"
    . "$stages/course/course.sh"
    . "$stages/explain/isolate.sh"
    . "$stages/explain/explain.sh"
    . "$stages/report/report.sh"
    . "$stages/modes/stored.sh"
}

# Reading a script takes time, so these are read only if the call needs them.
load_modes() {
    [[ -z $call_stress$call_special_judge ]] || . "$stages/modes/sources.sh"
    [[ -z $call_stress ]] || . "$stages/modes/stress.sh"
    [[ -z $call_view ]] || . "$stages/modes/view.sh"
    [[ -z $call_export ]] || . "$stages/modes/export.sh"
    wants_rows || return 0
    . "$stages/confine/confine.sh"
    . "$stages/modes/several.sh"
    . "$stages/modes/student.sh"
    . "$stages/modes/review.sh"
}

# Judges the file $1, or solver.c if that is empty, and exits.
judge_solution() {
    choose_solution "$1"
    choose_editions
    if [[ -n $call_view ]]; then
        view_first_failure
    elif [[ -n $call_stress ]]; then
        stress
    else
        judge_stored_cases
    fi
    finish
}

main() {
    me=$0
    if [[ $me == */hanoi-judge ]] && command -v hanoi-judge >/dev/null; then me=hanoi-judge; fi
    find_root
    load_basics
    {
        load_stages
        open_work "${TMPDIR:-/tmp}"
        read_languages
        forget_environment
        open_cache
    } 8< <(print_cache_key) # it is worked out meanwhile
    read_call "$@"
    [[ -n $call_find ]] || spell_names
    check_call
    load_modes
    if [[ -n $call_prepare ]]; then
        need_solver
        printf '%s\n' "$helper" "$solver"
    elif [[ -n $call_find ]]; then
        find_problems "$call_find${names[*]:+ ${names[*]}}"
    else
        resolve_names
        find_cases_soon
        [[ -z $call_special_judge ]] || prepare_special_judge
        if [[ -n $call_export ]]; then
            export_cases
        elif wants_rows; then
            judge_several
        else
            judge_solution "${call_solutions[0]:-}"
        fi
    fi
}

main "$@"
