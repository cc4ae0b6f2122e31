#!/usr/bin/env bash
# tools/cut/cut.sh NAME [ALIAS]: prints the cut of a problem, for the site of that name or alias.
# With FAST=1 it keeps the tolerant, fast side of the seam. With ADVICE=1 it prints the message that
# says what to choose on that site.

root=$(dirname "$0")/../.. name=$1 called=${2:-$1}
fast='' bounds='' system='' site='' site_name='' choose='' closed=''
export LC_ALL=C

read_settings() {
    local record key value folder=$root/tools/judge/settings
    if ! record=$(FOLDER=$root/problems/$name CALLED=$called SITE='' \
        awk -f "$folder/problem.awk" "$folder/sites.txt"); then
        echo "cut: the settings of $name are missing or wrong; ./judge.sh $name says how" >&2
        exit 2
    fi
    while IFS='=' read -r key value; do
        case $key in
        fast | bounds | system | site | site_name | choose | closed) printf -v "$key" %s "$value" ;;
        esac
    done <<<"$record"
}

advise() {
    if [[ -n $frame ]]; then
        case $frame in *.c) choose=C ;; *.cpp) choose='C++' ;; *.py) choose=Python ;; esac
        printf 'submit.function\t%s\t%s\n' "$site_name" "$choose"
    elif [[ $site == core ]]; then
        echo submit.core
    elif [[ $closed != - ]]; then
        printf 'submit.closed\t%s\t%s\t%s\n' "$site_name" "$closed" "$called"
    elif [[ $choose == choose.* ]]; then
        printf 'submit.choose.how\t%s\t%s\n' "$site_name" "$choose"
    else
        printf 'submit.choose\t%s\t%s\n' "$site_name" "$choose"
    fi
}

read_settings
cd "$root/tools/cut" || exit 2
for frame in "../../problems/$name"/function.* ''; do [[ ! -f $frame ]] || break; done
if [[ -n ${ADVICE:-} ]]; then
    advise
    exit
fi
[[ ${FAST:-0} == 0 || -n $frame ]] || fast=all
awk -v frame="$frame" -v name="$name" -v called="$called" -v fast="$fast" -v platform="$system" \
    -v bounds="$bounds" -f source.awk -f macros.awk -f wording.awk -f cut.awk ../../solver.c plain.c
