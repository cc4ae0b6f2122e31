#!/usr/bin/env bash
# tools/cut/cut.sh NAME [ALIAS]: prints the cut of a problem, for the site of that name or alias.
# With FAST=1 it keeps the tolerant, fast side of the seam.

here=$(dirname "$0") name=$1 called=${2:-$1}
root=$here/../.. fast='' windows=0
[[ -f $root/problems/$name/fast ]] && read -r fast <"$root/problems/$name/fast"
[[ ${FAST:-0} == 0 ]] || fast=all
[[ $("$here/site.sh" "$name" "$called" system) == windows ]] && windows=1
LC_ALL=C awk -v name="$name" -v called="$called" -v fast="$fast" -v windows=$windows -f "$here/source.awk" \
    -f "$here/macros.awk" -f "$here/wording.awk" -f "$here/cut.awk" "$root/solver.c" "$here/plain.c"
