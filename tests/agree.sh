#!/usr/bin/env bash
# tests/agree.sh NAME < inputs: on each input, the solver prints what the search finds, and so does
# the recurrence that vouches for large cases. Each line is one whole input. Works in this folder.

brute=$ROOT/build/tests/brute name=$1 inputs=0
while IFS= read -r input; do
    inputs=$((inputs + 1))
    rm -f input solved
    echo "$input" >input
    "$SOLVER" "$name" <input >solved || exit 1
    solved=$(cat solved && echo .)
    for method in search recurrence; do
        [[ $("$brute" $method "$name" solved <input && echo .) == "$solved" ]] && continue
        printf '%s: the solver and the %s differ on: %.300s\n' "$name" $method "$input"
        exit 1
    done
done
((inputs > 0))
