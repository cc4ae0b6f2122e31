#!/usr/bin/env bash
# tests/causes.sh NAME...: judges each mutant of these cuts, and holds every why: and trap: to the edit
# that made it. Prints the false ones, and a count. Works in this folder.
root=$(cd "$(dirname "$0")/.." && pwd) told=0 false=0
export LC_ALL=C

# Do clang's checks see a number go round, or lose bits, on some stored input? Without them, it is not known.
overflows() {
    local input
    clang -w -fsanitize=integer "$1" -o checked 2>/dev/null || return 0
    for input in "$root/testdata/$name"/*.in; do
        (ulimit -t 2 -f 2000 && ./checked <"$input" 2>&1 >/dev/null) 2>/dev/null | grep -q 'runtime error' && return
    done
    return 1
}

# Can the edit $1, in the file $2, be behind the line $3? The last kind is what the output itself shows.
is_true() {
    case $3 in
    *floating*) [[ $1 == *'"double"' ]] ;;
    *overflow:*) [[ $1 == *'"unsigned"' || $1 == *'"double"' ]] || overflows "$2" ;;
    *'recursion does not end'* | *'stack is full'*) [[ $1 != *'"unsigned"' && $1 != *'"double"' ]] ;;
    *'exit status'*) grep -q 'return 1;' "$2" ;;
    *'one too'* | *'modulus'* | *remainder* | *'first case'* | *'closing 0'* | *'end of the input'* | *'crashes at'*) ;;
    *'wrong peg'* | *'one less than'* | *'words differ'* | *'count is missing'* | *'other lines'*) ;;
    *) false ;;
    esac
}

for name; do
    FAST=0 "$root/tools/cut/cut.sh" "$name" >cut.c
    while read -r number edit; do
        while IFS= read -r line; do
            told=$((told + 1))
            is_true "$edit" "$number.c" "$line" || { false=$((false + 1)) && echo "$name, $edit:$line"; }
        done < <("$root/judge.sh" -s "$number.c" -t 0.2 -o 1 "$name" | grep -E '^ *(why|trap):')
    done < <(awk -v to=. -f "$root/tools/judge/languages/tokens.awk" -f "$root/tools/mutants/mutate.awk" cut.c)
done
echo "$told causes, $false false"
((told > 0 && false == 0))
