#!/usr/bin/env bash
# tests/wordings.sh right|wrong: a program in each wording of data/wordings.txt, through ./helper.
# A right one has to be AC, and the viewer has to play it. No wrong one may be AC; each wording gets
# three of the mistakes, in turn. Prints what fails, and writes each verdict to the file `verdicts`.
export LC_ALL=C ROW MISTAKE
mistakes=(second-call first-call backwards no-last no-first no-sixth smaller one-after one-before)

# Sets $verdict, over the sizes $1.
judge() {
    rm -rf survey runs
    ./helper survey . "$1" awk -f "$ROOT/tests/student.awk" && ./helper decide . "$1" || exit
    verdict=$(sed -n 's/^verdict=//p' survey)
    echo "$verdict" >>verdicts
}

right() {
    local disks shown
    judge '1 2 3 4 10'
    [[ $verdict == AC ]] || echo "$verdict: $row"
    for disks in 3 4; do
        shown=$("$VIEW" "runs/try-$((disks - 3)).output" 2>&1)
        [[ $shown == *"move $((2 ** disks - 1)) of"*'minimum number of moves' ]] ||
            echo "the viewer fails on $disks disks: $row"
    done
}

wrong() {
    local turn
    for ((turn = 0; turn < ${TURNS:-3}; turn++)); do
        MISTAKE=${mistakes[count++ % ${#mistakes[@]}]}
        judge 4
        [[ $verdict == WA || $verdict == '??' ]] || echo "$verdict for $MISTAKE: $row"
        [[ $verdict == WA || -z ${TURNS:-} ]] || echo "$verdict for $MISTAKE: $row"
    done
}

count=0
while IFS= read -r row; do
    [[ $row != '# '* ]] || continue
    printf -v ROW %b "$row"
    "$1"
done <"$ROOT/tests/data/wordings.txt"
