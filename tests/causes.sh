#!/usr/bin/env bash
# tests/causes.sh NAME...: judges each mutant of these cuts, and holds every why: and trap: to what
# the mutant does on the stored cases. Prints the false ones, and a count. A kind of cause that has
# no check here counts as false.
root=$(cd "$(dirname "$0")/.." && pwd) told=0 false=0
export LC_ALL=C
work=$(mktemp -d) || exit 2
trap 'rm -rf "$work"' EXIT
cd "$work" || exit 2

# on_some_case FLAGS COMMAND...: builds the mutant with those flags. Does the command succeed after
# some stored case? It finds the files `got`, `errors` and `due`, the $input and the $status.
on_some_case() {
    ${checker:-${CC:-cc}} -w "$1" "$mutant" -o built 2>/dev/null || return
    for input in "$root/testdata/$name"/*.in; do
        { (ulimit -t 1 -f 2000 && ./built <"$input" >got 2>errors); } 2>/dev/null
        status=$?
        "$root/solver" "$name" <"$input" >due
        "${@:2}" && return
    done
    return 1
}

# compares CONDITION: is it true of some line? awk has the line's last words in `got` and `due`, and
# the same for their last six digits in `got_end` and `due_end`.
compares() {
    awk 'function end(word) { return substr(word, length(word) > 6 ? length(word) - 5 : 1) + 0 }
        { got = $NF; getline line <"due"; due = words[split(line, words)] }
        { got_end = end(got); due_end = end(due) }
        got "" != due "" && ('"$1"') { found = 1 }
        END { exit !found }' got
}

has_status() { ((status == $1)) && cmp -s got due; }
was_killed() { ((status > 128)); }
stops_early() { [[ -s got ]] && ! cmp -s got due && head -n "$(wc -l <got)" due | cmp -s - got; }
goes_on() { ! cmp -s got due && head -n "$(wc -l <due)" got | cmp -s - due; }
has_more_lines() { (($(wc -l <got) > $(wc -l <due))); }
has_other_digits() { ! cmp -s got due && (($(wc -l <got) == $(wc -l <due))); }

# Is the listing that of a tower of one disk less?
is_smaller() { "$root/solver" "$name" $(($(sed q "$input") - 1)) 2>/dev/null | cmp -s - got; }

# Is the answer to some line of the input, given alone, not among those for the whole?
differs_alone() {
    local line
    while IFS= read -r line; do
        (ulimit -t 1 -f 2000 && ./built <<<"$line") 2>/dev/null | grep -qvxFf got && return
    done <"$input"
    return 1
}

# Are the moves right, and only the first line is not?
has_other_count() { ! cmp -s got due && sed 1d got | cmp -s - <(sed 1d due); }

# Is the line $1 true of the mutant with the edit $2? Without clang, an overflow cannot be checked.
is_true() {
    local line=$1 edit=$2 modulus
    modulus=$(sed -n 's/^modulus=//p' "$root/problems/$name/settings")
    case $line in
    *floating*) [[ $edit == *'"double"' ]] ;;
    *overflow:*)
        [[ $edit == *'"unsigned"' || $edit == *'"double"' ]] || ! command -v clang >/dev/null ||
            checker=clang on_some_case -fsanitize=integer grep -q 'runtime error' errors
        ;;
    *'recursion does not end'* | *'stack overflow'*) on_some_case -O0 was_killed ;;
    *'crashes at'*) on_some_case -fsanitize=address,undefined test -s errors ;;
    *'exit status'*) on_some_case -O2 has_status 1 ;;
    *'too large by 1'*) on_some_case -O2 compares 'got_end == due_end + 1' ;;
    *'too small by 1'*) on_some_case -O2 compares 'got_end == due_end - 1' ;;
    *modulus* | *modulo* | *'result of %'*)
        on_some_case -O2 compares "(got - due) % ${modulus:-1e99} == 0"
        ;;
    *'first test case'*) on_some_case -O2 stops_early ;;
    *'final 0'* | *'end of the input'*) on_some_case -O2 goes_on ;;
    *'negative number'*) on_some_case -O2 compares 'got < 0' ;;
    *'digits are right'*) on_some_case -O2 has_other_digits ;;
    *'extra lines too'*) on_some_case -O2 has_more_lines ;;
    *'run alone'*) on_some_case -O2 differs_alone ;;
    *'n - 1 disks'*) on_some_case -O2 is_smaller ;;
    *'wrong peg'* | *'format is wrong'*) on_some_case -O2 has_other_digits ;;
    *'the total'*) on_some_case -O2 has_other_count ;;
    *) false ;;
    esac
}

for name; do
    FAST=0 "$root/tools/cut/cut.sh" "$name" >cut.c
    awk -v to=. -f "$root/tools/judge/languages/tokens.awk" -f "$root/tools/mutants/mutate.awk" \
        cut.c >edits
    while read -r number edit; do
        mutant=$number.c
        "$root/judge.sh" -s "$mutant" -t 0.2 -o 1 "$name" | grep -E '^ *(why|trap):' >causes
        while IFS= read -r line; do
            told=$((told + 1))
            is_true "$line" "$edit" && continue
            false=$((false + 1))
            echo "$name, $edit:$line"
        done <causes
    done <edits
done
echo "$told causes, $false false"
((told > 0 && false == 0))
