#!/usr/bin/env bash
# tools/mutants/mutants.sh [NAME...]: the measurement behind `make mutants`; docs/testing.md gives
# the method. Run from the top folder. The input that shows a hole is kept in build/mutants/holes/.

here=tools/mutants trial=build/mutants/trial inputs=${INPUTS:-200}
read -ra compiler <<<"${CC:-cc}"

fail() {
    echo "mutants: $*" >&2
    exit 255 # this stops xargs
}

# Writes the cut, and the generated inputs with the solver's answers.
prepare() {
    local file index
    FAST=0 tools/cut/cut.sh "$name" >"$work/cut.c" || fail "there is no cut for $name"
    "${compiler[@]}" -Itools/generator "problems/$name/generate.c" tools/generator/*.c \
        tools/lib/text.c -o "$work/generate" || fail "the generator of $name does not compile"
    mkdir "$work/stored" "$work/generated"
    for ((index = 1; index <= inputs; index++)); do
        "$work/generate" input "${SEED:-1}" $index >"$work/generated/$index.in"
    done
    # An input that comes twice counts once.
    cksum "$work/generated"/* | awk 'seen[$1, $2]++ { print $3 }' | xargs rm -f
    [[ -f problems/$name/checker || -f $frame ]] || return 0
    for file in "$work/generated"/*; do ./solver "$name" <"$file" >"${file%.in}.out"; done
}

# Records what a cut that is a program does on each input: the quickest first.
record_cut() {
    local file
    "${compiler[@]}" -O2 "$work/cut.c" -o "$work/cut" || fail "the cut of $name does not compile"
    cp "testdata/$name"/*.in "$work/stored"
    for file in "testdata/$name"/*.gen; do
        [[ -f $file ]] && xargs "$work/generate" sized <"$file" >"$work/stored/${file##*/}"
    done
    for file in stored generated; do
        find "$work/$file" -type f ! -name '*.out' -exec "$trial" "$work/cut" {} + \
            >"$work/unsorted" || fail "the cut of $name fails"
        sort -n -k 3,3 -k 2,2 "$work/unsorted" >"$work/$file.records"
    done
}

# Prints an input among the records $1 on which the mutant is wrong. Where a problem has many right
# answers, another output is wrong only if the judge says so.
wrong_on() {
    local input stem cases=()
    [[ $1 != generated ]] || cases=(-d "$work/generated")
    if [[ ! -f $frame ]]; then
        input=$("$trial" "$mutant" <"$work/$1.records") && return 1
        stem=${input##*/}
        if [[ ! -f problems/$name/checker || -n $(first_failure "${cases[@]}" -c "${stem%.*}") ]]
        then
            echo "$input"
            return
        fi
    fi
    stem=$(first_failure "${cases[@]}")
    [[ -n $stem ]] && echo "$work/$1/$stem.in"
}

first_failure() {
    ./judge.sh -s "$mutant" -t 0.5 "$@" "$name" 2>&1 | while read -r verdict label _; do
        case $verdict in WA | PE | TLE | MLE | OLE | RE) echo "${label##*/}" && break ;; esac
    done
}

# Sets $mutant to the source $1, as it is judged. Fails if it does not compile. Only the judge can
# build a function, inside its driver.
build_mutant() {
    if [[ -f $frame ]]; then
        mutant=$work/mutant.${frame##*.}
        cp "$1" "$mutant"
        [[ $(./judge.sh -s "$mutant" -t 0.5 -c sample "$name" 2>&1) != CE* ]]
    else
        mutant=$work/mutant
        "${compiler[@]}" -O2 -w "$1" -o "$mutant" 2>/dev/null
    fi
}

measure() {
    local number change input built=0 survived=0 holes=0
    name=$1 work=build/mutants/$1
    for frame in "problems/$name"/function.*; do break; done
    rm -rf "$work" "build/mutants/holes/$name"-[0-9]*.in
    mkdir -p "$work" build/mutants/holes
    prepare
    [[ -f $frame ]] || record_cut
    LC_ALL=C awk -v to="$work" -f tools/judge/languages/tokens.awk -f "$here/mutate.awk" \
        "$work/cut.c" | sort -n >"$work/changes"
    while read -r number change; do
        build_mutant "$work/$number.c" || continue
        built=$((built + 1))
        wrong_on stored >/dev/null && continue
        survived=$((survived + 1))
        input=$(wrong_on generated) || continue
        holes=$((holes + 1))
        cp "$input" "build/mutants/holes/$name-$number.in"
        echo "hole: $name, $change, on build/mutants/holes/$name-$number.in"
    done <"$work/changes"
    echo "$name: $built mutants, $survived survive, $holes holes"
    rm -rf "$work"
}

if [[ ${1:-} == --one ]]; then
    measure "$2"
    exit 0
fi
names=()
while read -r name _; do
    names+=("$(./solver --which "$name")") || exit 2
done < <(if (($# > 0)); then ./solver --spell "$@"; else ./solver --list; fi)
set -o pipefail
printf '%s\n' "${names[@]}" | xargs -n 1 -P "$(getconf _NPROCESSORS_ONLN)" "$0" --one |
    tee build/mutants/report || exit
awk '$3 == "mutants," { mutants += $2; survivors += $4; holes += $6 }
    END {
        printf "in all: %d mutants, %d survive the stored cases, %d holes\n",
            mutants, survivors, holes
    }' build/mutants/report
