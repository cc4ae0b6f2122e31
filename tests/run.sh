#!/usr/bin/env bash
# tests/run.sh [FILE.bats...]: runs the tests, and ends with "N passed, N failed". Use `make test`.
# Files run side by side, one to a processor, and each one's lines are printed when it ends.

BATS=$(tools/get-bats.sh) || exit 2
# The tests make some hundred thousand small files, which is fastest in memory.
if [[ -z ${TMPDIR:-} && -w /dev/shm ]] && ! grep -q ' /dev/shm .*noexec' /proc/mounts &&
    df -Pk /dev/shm | awk 'NR == 2 { exit $4 < 2000000 }'; then
    export TMPDIR=/dev/shm
fi
SHARED=$(mktemp -d "${TMPDIR:-/tmp}/hanoi-tests.XXXXXX") || exit 2
trap 'rm -rf "$SHARED"' EXIT
export BATS SHARED
# What the caller gave make is not meant for the makes and judges that the tests start.
unset MAKEFLAGS MFLAGS MAKELEVEL CFLAGS CXXFLAGS CPPFLAGS LDFLAGS
unset PREFIX DESTDIR N P PEGS T IN FAST OPTIONS NO_COLOR
export LC_MESSAGES=C # the tests expect English
[[ ${LC_ALL:-} != zh* ]] || unset LC_ALL

if (($# == 0)); then
    # The judge builds its generators once, and tests that copy the project copy them too.
    ./judge.sh -c top >/dev/null
    # The slow files go first, so that the processors end together.
    for file in $(grep -l '^# Slow' tests/*.bats) $(grep -L '^# Slow' tests/*.bats); do
        set -- "$@" "$file"
    done
fi

# A file that stops without a failed test still counts as one. The lines are appended, as a long
# run uses a process id more than once.
# shellcheck disable=SC2016 # the inner shell expands it
printf '%s\0' "$@" | xargs -0 -n 1 -P "$(getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)" bash -c '
    lines=$("$BATS" --tap ${TIMING:+--timing} "$1" 2>&1 </dev/null) ||
        [[ $lines == *"not ok "* ]] || lines+=$(printf "\nnot ok 0 the file runs")
    printf "# %s, %d s\n%s\n" "$1" $SECONDS "$lines" | tee -a "$SHARED/lines.$$"' -

cat "$SHARED"/lines.* | awk '
    /^ok .* # skip only with ALL/ { long++; next }
    /^ok .* # skip/ { skipped++; next }
    /^ok / { passed++ }
    /^not ok / { failed++ }
    END {
        if (long) printf "%d long tests were left out; make test ALL=1 runs them too\n", long
        printf "%d passed, %d failed%s\n", passed, failed, skipped ? ", " skipped " skipped" : ""
        exit !passed || failed
    }'
