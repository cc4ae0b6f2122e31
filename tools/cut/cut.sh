#!/usr/bin/env bash
# tools/cut/cut.sh NAME [ALIAS]: prints the cut of a problem, for the site of that name or alias.
# With FAST=1 it keeps the tolerant, fast side of the seam. With ADVICE=1 it prints what to choose there.

root=$(dirname "$0")/../.. name=$1 called=${2:-$1} fast='' system='' site='' site_name='' choose='' closed=''
export LC_ALL=C
record=$(FOLDER=$root/problems/$name CALLED=$called SITE='' awk -f "$root/tools/judge/settings/problem.awk" "$root/tools/judge/settings/sites.txt") ||
    { echo "cut: the settings of $name are missing or wrong; ./judge.sh $name says how" >&2 && exit 2; }
while IFS='=' read -r key value; do
    case $key in fast | system | site | site_name | choose | closed) printf -v "$key" %s "$value" ;; esac
done <<<"$record"

cd "$root/tools/cut" || exit 2
for frame in "../../problems/$name"/function.* ''; do [[ ! -f $frame ]] || break; done

if [[ -n ${ADVICE:-} ]]; then
    if [[ -n $frame ]]; then
        case $frame in *.c) choose=C ;; *.cpp) choose=C++ ;; *.py) choose=Python ;; esac
        echo "On $site_name, choose $choose, and paste it in place of the whole template."
    elif [[ $site == core ]]; then
        echo "Build it with $choose."
    elif [[ $closed != - ]]; then
        echo "$site_name has not judged since $closed, as far as is known. ./judge.sh -s FILE $called judges by its rules."
    else
        echo "On $site_name, choose $choose."
    fi
    exit
fi
[[ ${FAST:-0} == 0 || -n $frame ]] || fast=all
awk -v frame="$frame" -v name="$name" -v called="$called" -v fast="$fast" -v platform="$system" \
    -f source.awk -f macros.awk -f wording.awk -f cut.awk ../../solver.c plain.c
