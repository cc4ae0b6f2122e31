#!/usr/bin/env bash
# tests/run.sh [FILE.bats...]: runs the tests, and ends with "N passed, N failed". Use `make test`.
set -o pipefail

BATS=$(tools/get-bats.sh) || exit 2
export BATS
# What the caller gave make is not meant for the makes and judges that the tests start.
unset MAKEFLAGS MFLAGS MAKELEVEL CFLAGS CXXFLAGS CPPFLAGS LDFLAGS PREFIX DESTDIR N P PEGS T NO_COLOR
(($# > 0)) || set -- tests/*.bats

"$BATS" --tap "$@" </dev/null | while IFS= read -r line || {
    echo "${passed:-0} passed, ${failed:-0} failed${skipped:+, $skipped skipped}"
    exit $((passed == 0 || failed > 0))
}; do
    printf '%s\n' "$line"
    case $line in
    'ok '*' # skip'*) skipped=$((skipped + 1)) ;;
    'ok '*) passed=$((passed + 1)) ;;
    'not ok '*) failed=$((failed + 1)) ;;
    esac
done
