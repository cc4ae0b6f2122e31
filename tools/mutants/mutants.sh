#!/usr/bin/env bash
# tools/mutants/mutants.sh [NAME...]: the measurement behind `make mutants`; docs/testing.md gives the
# method. Run from the top folder. The input that shows a hole is kept in build/mutants/holes/.

here=tools/mutants trial=build/mutants/trial inputs=${INPUTS:-200}
read -ra compiler <<<"${CC:-cc}"

fail() {
    echo "mutants: $*" >&2
    exit 255 # this stops xargs
}

# Writes the stored inputs and the generated ones, and what the cut does on each: the quickest first.
prepare() {
    local file index
    FAST=0 tools/cut/cut.sh "$name" >"$work/cut.c" || fail "there is no cut for $name"
    "${compiler[@]}" -O2 "$work/cut.c" -o "$work/cut" || fail "the cut of $name does not compile"
    "${compiler[@]}" -Itools/generator "problems/$name/generate.c" tools/generator/*.c tools/lib/text.c \
        -o "$work/generate" || fail "the generator of $name does not compile"
    mkdir "$work/stored" "$work/generated"
    cp "testdata/$name"/*.in "$work/stored"
    for file in "testdata/$name"/*.gen; do
        [[ -f $file ]] && xargs "$work/generate" sized <"$file" >"$work/stored/${file##*/}"
    done
    for ((index = 1; index <= inputs; index++)); do "$work/generate" input "${SEED:-1}" $index >"$work/generated/$index.in"; done
    # An input that comes twice counts once.
    cksum "$work/generated"/* | awk 'seen[$1, $2]++ { print $3 }' | xargs rm -f
    for file in stored generated; do
        "$trial" "$work/cut" "$work/$file"/* >"$work/unsorted" || fail "the cut of $name fails"
        sort -n -k 3,3 -k 2,2 "$work/unsorted" >"$work/$file.records"
    done
    [[ -f problems/$name/checker ]] || return 0
    for file in "$work/generated"/*; do ./solver "$name" <"$file" >"${file%.in}.out"; done
}

# Prints an input among the records $1 on which the mutant is wrong. Where a problem has many right
# answers, another output is wrong only if the judge says so.
wrong_on() {
    local input stem cases=()
    input=$("$trial" "$work/mutant" <"$work/$1.records") && return 1
    stem=${input##*/} stem=${stem%.*}
    [[ $1 == generated ]] && cases=(-d "$work/generated")
    if [[ -f problems/$name/checker && -z $(first_failure "${cases[@]}" -c "$stem") ]]; then
        stem=$(first_failure "${cases[@]}")
        [[ -n $stem ]] || return 1
        input=$work/$1/$stem.in
    fi
    echo "$input"
}

first_failure() {
    ./judge.sh -s "$work/mutant" -t 0.5 "$@" "$name" 2>&1 | while read -r verdict label _; do
        case $verdict in WA | PE | TLE | MLE | OLE | RE) echo "${label##*/}" && break ;; esac
    done
}

measure() {
    local number change input built=0 survived=0 holes=0
    name=$1 work=build/mutants/$1
    ! grep -qs '^function=' "problems/$name/settings" || return 0 # its cut is no program
    rm -rf "$work" "build/mutants/holes/$name"-[0-9]*.in
    mkdir -p "$work" build/mutants/holes
    prepare
    while read -r number change; do
        "${compiler[@]}" -O2 -w "$work/$number.c" -o "$work/mutant" 2>/dev/null || continue
        built=$((built + 1))
        wrong_on stored >/dev/null && continue
        survived=$((survived + 1))
        input=$(wrong_on generated) || continue
        holes=$((holes + 1))
        cp "$input" "build/mutants/holes/$name-$number.in"
        echo "hole: $name, $change, on build/mutants/holes/$name-$number.in"
    done < <(LC_ALL=C awk -v to="$work" -f tools/judge/languages/tokens.awk -f "$here/mutate.awk" "$work/cut.c" | sort -n)
    echo "$name: $built mutants, $survived survive, $holes holes"
    rm -rf "$work"
}

if [[ ${1:-} == --one ]]; then
    measure "$2"
    exit 0
fi
names=("$@")
(($# > 0)) || while read -r name _; do names+=("$name"); done < <(./solver --list)
set -o pipefail
printf '%s\n' "${names[@]}" | xargs -n 1 -P "$(getconf _NPROCESSORS_ONLN)" "$0" --one | tee build/mutants/report &&
    awk '$3 == "mutants," { mutants += $2; survivors += $4; holes += $6 }
        END { printf "in all: %d mutants, %d survive the stored cases, %d holes\n", mutants, survivors, holes }' build/mutants/report
