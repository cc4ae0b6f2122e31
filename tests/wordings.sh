#!/usr/bin/env bash
# tests/wordings.sh right|wrong: a program in each wording of data/wordings.txt, through ./helper.
# A right one has to be AC, and the viewer has to play it. No wrong one may be AC. Prints what fails.
# shellcheck disable=SC2016 # the quoted text is for sed
export LC_ALL=C ROW

# Sets $verdict for the program $1 on $2 disks.
judge() {
    local line
    echo "$2" >in
    awk -f "$1" in >output
    verdict=none
    while IFS= read -r line; do [[ $line != verdict=* ]] || verdict=${line#*=}; done < <(./helper check . in in)
}

right() {
    local disks
    for disks in 1 2 3 4 10; do
        judge "$ROOT/tests/student.awk" $disks
        [[ $verdict == AC ]] || echo "$verdict for $disks disks: $row"
        [[ $disks != [34] || $("$VIEW" output 2>&1) == *"move $((2 ** disks - 1)) of"*'in the least moves' ]] ||
            echo "the viewer fails on $disks disks: $row"
    done
}

wrong() {
    judge "$program" 4
    [[ $verdict == WA || $verdict == '??' ]] || echo "$verdict for $program: $row"
    echo "$verdict" >>verdicts
}

programs=("$ROOT/tests/student.awk")
if [[ $1 == wrong ]]; then
    programs=()
    for edit in 's/1, via, from, to/1, from, via, to/' 's/1, from, to, via/1, from, via, to/' 's/^    move(n, from, to/    move(n, to, from/' \
        's/^    step++/if (++step != 2 ^ disks - 1)/' 's/^    step++/if (++step > 1)/' 's/^    step++/if (++step != 6)/' \
        's/^    hanoi($1/hanoi($1 - 1/' 's/^    hanoi($1.*/&; step++; move(1, peg[3], peg[1], peg[2])/' \
        's/^    hanoi($1/step++; move(1, peg[1], peg[2], peg[3]); &/'; do
        programs+=("wrong${#programs[@]}.awk")
        sed "$edit" "$ROOT/tests/student.awk" >"${programs[${#programs[@]} - 1]}"
    done
fi
while IFS= read -r row; do
    [[ $row == '# '* ]] && continue
    printf -v ROW %b "$row"
    for program in "${programs[@]}"; do
        awk -f "$program" <<<3 >example
        "$1"
    done
done <"$ROOT/tests/data/wordings.txt"
