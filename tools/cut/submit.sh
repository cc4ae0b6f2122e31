#!/usr/bin/env bash
# tools/cut/submit.sh [NAME...]: cuts these problems, or all, into build/submit/. Run from the top
# folder. A cut is left there only if it compiles without a warning, and passes its test data.
# CUT_FLAGS holds more flags for the compilers.

read -ra c_compiler <<<"${CC:-cc}"
read -ra cxx_compiler <<<"${CXX:-c++}"
read -ra own_flags <<<"${CUT_FLAGS:-}"
work=build/submit/checking.$$
trap 'rm -rf "$work"' EXIT
mkdir -p "$work" || exit 2

# What a platform's headers say about a standard function is no fault of the cut.
strict=(-O2 -Wall -Wextra -Werror -Wno-deprecated-declarations -Wno-unused-result "${own_flags[@]}")

languages='C99 and C++98'
if ! echo 'int main() {}' | "${cxx_compiler[@]}" -x c++ -fsyntax-only - 2>/dev/null; then
    languages='C99 (C++98 skipped: no C++ compiler)' cxx_compiler=(:)
fi

fail() {
    echo "submit: $*" >&2
    exit 1
}

# A function is compiled by the judge, inside its driver.
cut_problem() {
    local name=$1 problem frame file cut judged checked=$languages
    problem=$(./solver --which "$name") || exit 2
    for frame in "problems/$problem"/function.* .c; do [[ ! -f $frame ]] || break; done
    file=build/submit/$name.${frame##*.} cut=$work/cut.${frame##*.} judged=$work/cut
    rm -f "$file"
    tools/cut/cut.sh "$problem" "$name" >"$cut" || exit 2
    if [[ $frame == .c ]]; then
        "${c_compiler[@]}" -std=c99 "${strict[@]}" "$cut" -o "$judged" ||
            fail "the cut for $name does not compile cleanly as C99"
        "${cxx_compiler[@]}" -std=c++98 "${strict[@]}" -x c++ -fsyntax-only "$cut" ||
            fail "the cut for $name does not compile cleanly as C++98"
    elif [[ $frame == *.cpp && ${cxx_compiler[0]} == : ]] || { [[ $frame == *.py ]] && ! command -v python3 >/dev/null; }; then
        echo "$file: skipped, since its language is not installed to judge it" && return
    else
        judged=$cut checked='a function'
    fi
    if ! ./judge.sh --strict -s "$judged" "$problem" >"$work/verdicts"; then
        cat "$work/verdicts" >&2
        fail "the cut for $name does not pass its test data"
    fi
    mv "$cut" "$file" || exit 2
    echo "$file: $(($(wc -l <"$file"))) lines; $checked; $(tail -n 1 "$work/verdicts")"
    ADVICE=1 tools/cut/cut.sh "$problem" "$name"
}

names=("$@")
(($# > 0)) || while read -r name _; do names+=("$name"); done < <(./solver --list)
for name in "${names[@]}"; do cut_problem "$name"; done
