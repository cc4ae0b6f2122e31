#!/usr/bin/env bash
# Builds a solution, runs it on test cases, and gives the verdicts that a judge would give.
# This file is the outline; the steps are in tools/judge/.
# It keeps to bash 3.2 and POSIX tools. There is no `set -e`: children are expected to fail.

usage() {
    cat <<END
usage: $me [NAME...]                  solver.c, on these problems or on all
       $me -s FILE NAME               your own solution
       $me -s FILE -d DIR [NAME]      ... on your own cases
       $me -s FILE --stress N NAME    ... on N generated inputs, against solver.c
       $me -s FOLDER [--csv] NAME     every source in the folder, a line each
       $me --export DIR NAME          write the cases in full: DIR/1.in, DIR/1.out, ...
       $me --find TEXT                find a problem by its title, number or address

  -s FILE             source in $(language_names),
                      or an executable; give -s again to judge several
  -d DIR              a folder of inputs and answers, such as 1.in with 1.out
  -c, --case X        only the case named X
  -t, --time SECONDS  time limit, in place of the problem's (0.5, 2)
  -m, --memory MB     memory limit, in place of the problem's
  -o, --output MB     output limit (default: twice the answer, and 8 MB)
  --strict            byte for byte, whatever the problem's site forgives
  -w, --ignore-space  forgive all white space, whatever the site does
  --line PATTERN      for textbook: the line of a move, as in 'Move %d from %f to %t'
  --stress N          stop at the first failing input, shrink it and save it
  --seed S            which inputs --stress makes (default: 1)

Verdicts: AC accepted, WA wrong answer, PE only white space differs, TLE time,
MLE memory, OLE output limit exceeded, RE crash or non-zero exit, CE does not compile.
Exit status: 0 all accepted; 1 another verdict; 2 wrong call, broken data, no case,
or a fault of this machine. CC, CFLAGS, CXX, CXXFLAGS and NO_COLOR are honoured.
It is no sandbox: run only programs that you trust.
END
}

die() {
    local message=$*
    echo "${erase_line:-}judge: ${message//[[:cntrl:]]/?}" >&2
    exit 2
}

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
load_steps() {
    steps=$root/tools/judge
    [[ -f $steps/call.sh ]] || die "tools/ must stand beside judge.sh"
    . "$steps/call.sh"
    . "$steps/report.sh"
    . "$steps/machine.sh"
    . "$steps/tools.sh"
    . "$steps/problem.sh"
    . "$steps/languages.sh"
    . "$steps/c.sh"
    . "$steps/java.sh"
    . "$steps/cases.sh"
    . "$steps/verdict.sh"
    . "$steps/why.sh"
    . "$steps/stress.sh"
    . "$steps/several.sh"
    . "$steps/export.sh"
}

# Judges the file $1, or solver.c if that is empty, and exits.
judge_solution() {
    choose_solution "$1"
    if [[ -n $stress_inputs ]]; then stress "${names[0]}"; else judge_stored_cases; fi
    finish
}

main() {
    me=$0
    [[ $me == */hanoi-judge ]] && command -v hanoi-judge >/dev/null && me=hanoi-judge
    root=$(find_root) || die "cannot find the folder of $0"
    load_steps
    solution='' problem=''
    start_report
    read_call "$@"
    check_call
    if [[ -n $sought ]]; then
        find_problems "$sought${names[*]:+ ${names[*]}}"
        return
    fi
    forget_environment
    open_work "${TMPDIR:-/tmp}"
    open_cache
    resolve_names
    [[ -n $stress_inputs ]] || find_cases
    if [[ -n $export_folder ]]; then
        export_cases
    elif [[ ${#solutions[@]} -gt 1 || -d ${solutions[0]:-} || -n $csv ]]; then
        judge_several
    else
        judge_solution "${solutions[0]:-}"
    fi
}

main "$@"
