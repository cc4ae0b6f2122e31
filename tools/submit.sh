#!/usr/bin/env bash
# tools/submit.sh [NAME...]: cuts these problems, or all, into build/submit/. Run from the top folder.
# A cut is left there only if it is small, compiles without a warning, and passes its test data.

read -ra c_compiler <<<"${CC:-cc}"
read -ra cxx_compiler <<<"${CXX:-c++}"
work=build/submit/checking.$$
trap 'rm -rf "$work"' EXIT
mkdir -p "$work" || exit 2

languages='C99 and C++98'
if ! echo 'int main() {}' | "${cxx_compiler[@]}" -x c++ -fsyntax-only - 2>/dev/null; then
    languages='C99 (C++98 skipped: no C++ compiler)' cxx_compiler=(:)
fi

fail() {
    echo "submit: $*" >&2
    exit 1
}

cut_problem() {
    local name=$1 problem bytes cut=$work/cut.c strict=(-O2 -Wall -Wextra -Werror)
    problem=$(./solver --which "$name") || exit 2
    rm -f "build/submit/$name.c"
    LC_ALL=C awk -v name="$problem" -f tools/cut.awk solver.c >"$cut" || exit 2
    bytes=$(($(wc -c <"$cut")))
    ((bytes <= 16384)) || fail "the cut for $name has $bytes bytes, more than 16 KiB"
    "${c_compiler[@]}" -std=c99 "${strict[@]}" "$cut" -o "$work/cut" ||
        fail "the cut for $name does not compile cleanly as C99"
    "${cxx_compiler[@]}" -std=c++98 "${strict[@]}" -x c++ -c "$cut" -o "$work/cut.o" ||
        fail "the cut for $name does not compile cleanly as C++98"
    if ! ./judge.sh --strict -s "$work/cut" "$problem" >"$work/verdicts"; then
        cat "$work/verdicts" >&2
        fail "the cut for $name does not pass its test data"
    fi
    mv "$cut" "build/submit/$name.c" || exit 2
    echo "build/submit/$name.c: $bytes bytes; $languages; $(tail -n 1 "$work/verdicts")"
}

names=("$@")
(($# > 0)) || while read -r name _; do names+=("$name"); done < <(./solver --list)
for name in "${names[@]}"; do cut_problem "$name"; done
