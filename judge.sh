#!/usr/bin/env bash
# Builds a solution, runs it on test cases, and gives the verdicts that a judge would give.
# This file is the outline; the stages are in tools/judge/, and docs/architecture.md follows them.
# It keeps to bash 3.2 and POSIX tools. There is no `set -e`: children are expected to fail.

# Prints the folder that this script really lives in, also when it is called through a link.
find_root() {
    local path=${BASH_SOURCE[0]} target
    [[ $path == /* ]] || path=$PWD/$path
    while [[ -L $path ]]; do
        target=$(readlink "$path")
        [[ $target == /* ]] || target=${path%/*}/$target
        path=$target
    done
    cd -P "${path%/*}" && pwd
}

# shellcheck source-path=SCRIPTDIR/tools/judge
load_stages() {
    stages=$root/tools/judge
    [[ -f $stages/record.sh ]] || { echo 'judge: tools/ must stand beside judge.sh' >&2 && exit 2; }
    . "$stages/record.sh"
    . "$stages/machine.sh"
    . "$stages/cache.sh"
    . "$stages/settings/call.sh"
    . "$stages/settings/problem.sh"
    . "$stages/settings/cases.sh"
    . "$stages/build/build.sh"
    . "$stages/functions/function.sh"
    . "$stages/run/run.sh"
    . "$stages/run/course.sh"
    . "$stages/check/check.sh"
    . "$stages/explain/explain.sh"
    . "$stages/report/words.sh"
    . "$stages/report/report.sh"
    . "$stages/report/table.sh"
    . "$stages/modes/stored.sh"
    . "$stages/modes/stress.sh"
    . "$stages/modes/several.sh"
    . "$stages/modes/class.sh"
    . "$stages/modes/export.sh"
}

# Judges the program on the input $2, whose answer is $3, as the case $1. Leaves $work/result.
judge_case() {
    start_result "$1"
    run_case "$2" "$3" || check_behind_hash "$2" "$3"
    has_verdict AC
}

# Judges the file $1, or solver.c if that is empty, and exits.
judge_solution() {
    choose_solution "$1"
    choose_editions
    if [[ -n $call_stress ]]; then stress; else judge_stored_cases; fi
    finish
}

main() {
    me=$0
    [[ $me == */hanoi-judge ]] && command -v hanoi-judge >/dev/null && me=hanoi-judge
    root=$(find_root)
    load_stages
    start_report
    read_call "$@"
    check_call
    forget_environment
    open_work "${TMPDIR:-/tmp}"
    open_cache
    [[ -z $call_prepare ]] || { need_solver && printf '%s\n' "$helper" "$solver" && exit; }
    [[ -z $call_find ]] || { find_problems "$call_find${names[*]:+ ${names[*]}}" && exit; }
    resolve_names
    [[ -n $call_stress ]] || find_cases
    if [[ -n $call_export ]]; then
        export_cases
    elif [[ ${#call_solutions[@]} -gt 1 || -d ${call_solutions[0]:-} || -n $call_csv$call_class ]]; then
        judge_several
    else
        judge_solution "${call_solutions[0]:-}"
    fi
}

main "$@"
