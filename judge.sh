#!/usr/bin/env bash
# Builds a solution, runs it on test cases, and gives the verdicts that a judge would give.
# This file reads the call and walks the cases; the steps are in tools/judge/.
# It keeps to bash 3.2 and POSIX tools. There is no `set -e`: children are expected to fail.

usage() {
    cat <<EOF
usage: $me [NAME...]                  solver.c, on these problems or on all
       $me -s FILE NAME               your own solution
       $me -s FILE -d DIR [NAME]      ... on your own cases
       $me -s FILE --stress N NAME    ... on N generated inputs, against solver.c

  -s FILE             C or C++ source, or an executable or script
  -d DIR              a folder of X.in, each with X.out or X.ans
  -c, --case X        only the case named X
  -t, --time SECONDS  time limit, in place of the problem's (0.5, 2)
  -m, --memory MB     memory limit, in place of the problem's
  -o, --output MB     output limit (default: twice the answer, and 8 MB)
  -w, --ignore-space  let PE pass, as many judges do
  --stress N          stop at the first failing input, shrink it and save it
  --seed S            which inputs --stress makes (default: 1)

Verdicts: AC accepted, WA wrong answer, PE only white space differs, TLE time,
MLE memory, OLE output limit exceeded, RE crash or non-zero exit, CE does not compile.
Exit status: 0 all accepted; 1 another verdict; 2 wrong call, broken data or no case.
CC, CFLAGS, CXX, CXXFLAGS and NO_COLOR are honoured.
It is no sandbox: run only programs that you trust.
EOF
}

die() {
    echo "${erase_line:-}judge: $*" >&2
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

# Sets the variable named $1 to the decimal number $4 times $2. $3 is the option that it came with.
set_scaled() {
    local variable=$1 scale=$2 option=$3 value=$4 pattern='^([0-9]{0,6})(\.([0-9]*))?$' scaled=0
    if [[ $value =~ $pattern ]]; then
        local thousandths=${BASH_REMATCH[3]}000
        scaled=$(((10#0${BASH_REMATCH[1]} * 1000 + 10#${thousandths:0:3}) * scale / 1000))
    fi
    ((scaled > 0)) || die "$option takes a number above 0, not '$value'"
    printf -v "$variable" %d "$scaled"
}

set_option() {
    local option=$1 value=$2 whole='^[0-9]{1,18}$'
    [[ -n $value ]] || die "$option needs a value; see $me --help"
    case $option in
    -s) solution=$value ;;
    -d) case_folder=$value ;;
    -c | --case) only_case=$value ;;
    -t | --time) set_scaled time_override 1000 "$option" "$value" ;;
    -m | --memory) set_scaled memory_override 1024 "$option" "$value" ;;
    -o | --output) set_scaled output_kb 1024 "$option" "$value" ;;
    --stress | --seed)
        [[ $value =~ $whole ]] || die "$option takes a whole number, not '$value'"
        if [[ $option == --seed ]]; then seed=$((10#$value)); else stress_inputs=$((10#$value)); fi
        ;;
    esac
    # What a command that repeats one case must pass on.
    case $option in -s | -t | --time | -m | --memory | -o | --output) kept+=("$option" "$value") ;; esac
}

read_call() {
    solution='' case_folder='' only_case='' time_override='' memory_override='' output_kb=0
    ignore_space='' stress_inputs='' seed=1 names=() kept=()
    while (($# > 0)); do
        case $1 in
        -h | --help) usage && exit 0 ;;
        -w | --ignore-space) ignore_space=yes kept+=("$1") ;;
        -[sdctmo] | --case | --time | --memory | --output | --stress | --seed)
            set_option "$1" "${2:-}"
            shift
            ;;
        -* | '') die "unknown option '$1'; see $me --help" ;;
        *) names+=("$1") ;;
        esac
        shift
    done
}

check_call() {
    [[ -z $solution || -f $solution ]] || die "there is no file '$solution'"
    [[ -z $case_folder || -d $case_folder ]] || die "there is no folder '$case_folder'"
    if [[ -n $stress_inputs ]]; then
        ((stress_inputs > 0)) || die "--stress 0 would judge nothing"
        [[ -n $solution && ${#names[@]} == 1 && -z $case_folder$only_case ]] ||
            die "--stress goes with -s FILE and one problem: $me -s mine.c --stress 100 count"
    elif [[ -n $case_folder ]]; then
        ((${#names[@]} <= 1)) || die "-d goes with one problem at most"
    elif [[ -n $solution ]]; then
        ((${#names[@]} > 0)) || die "-s needs a problem's name, or -d DIR: $me -s mine.c count"
    fi
}

# Turns $names into the names of folders: all the solver's problems, if the call gave none.
resolve_names() {
    local i name
    if [[ ${#names[@]} == 0 && -n $case_folder ]]; then
        names=('')
    elif [[ ${#names[@]} == 0 ]]; then
        need_solver
        while read -r name _; do names+=("$name"); done < <("$solver" --list)
    else
        for i in "${!names[@]}"; do
            [[ -f $root/problems/${names[i]}/limits ]] && continue
            need_solver
            name=$("$solver" --which "${names[i]}" 2>&1) || {
                name=${name#solver: }
                die "${name% (--list*}"
            }
            names[i]=$name
        done
    fi
}

judge_stored_cases() {
    local i
    for i in "${!case_paths[@]}"; do
        if ((i == 0)) || [[ ${case_problems[i]} != "$problem" ]]; then
            choose_problem "${case_problems[i]}"
        fi
        judge_stored_case "${case_paths[i]}" "$((i + 1))/${#case_paths[@]}"
    done
}

# shellcheck disable=SC2317 # the EXIT trap calls it
clean_up() {
    # The runner ends the program, and all that it started, before it goes.
    if [[ -n $runner_id ]]; then
        kill "$runner_id" 2>/dev/null
        wait "$runner_id"
    fi
    progress ''
    rm -rf "$work"
}

main() {
    me=$0
    [[ $me == */hanoi-judge ]] && command -v hanoi-judge >/dev/null && me=hanoi-judge
    root=$(find_root) || die "cannot find the folder of $0"
    # shellcheck source=tools/judge/report.sh
    . "$root/tools/judge/report.sh" || die "tools/ must stand beside judge.sh"
    # shellcheck source=tools/judge/build.sh
    . "$root/tools/judge/build.sh"
    # shellcheck source=tools/judge/cases.sh
    . "$root/tools/judge/cases.sh"
    # shellcheck source=tools/judge/verdict.sh
    . "$root/tools/judge/verdict.sh"
    # shellcheck source=tools/judge/stress.sh
    . "$root/tools/judge/stress.sh"
    read_call "$@"
    check_call

    runner_id='' work=''
    trap clean_up EXIT
    trap 'exit 129' HUP
    trap 'exit 130' INT
    trap 'exit 143' TERM
    work=$(mktemp -d "${TMPDIR:-/tmp}/hanoi-judge.XXXXXX") || die "cannot make a temporary folder"
    [[ $work == /* ]] || work=$PWD/$work

    open_cache
    resolve_names
    [[ -n $stress_inputs ]] || find_cases
    build_solution
    if [[ -n $stress_inputs ]]; then stress "${names[0]}"; else judge_stored_cases; fi
    finish
}

main "$@"
