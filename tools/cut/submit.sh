#!/usr/bin/env bash
# tools/cut/submit.sh [NAME...]: cuts these problems, or all, into build/submit/. Run from the top
# folder. A cut is left there only if it compiles without a warning, and passes its test data.
# CUT_FLAGS holds more flags for the compilers, and CUT_OPTIONS the solver's options for a wording.
# IN names another language: the problem's model in it is then handed out in place of a cut.
# OTHERS names the variables that make was given and does not know.

read -ra c_compiler <<<"${CC:-cc}"
read -ra cxx_compiler <<<"${CXX:-c++}"
read -ra own_flags <<<"${CUT_FLAGS:-}"
work=build/submit/checking.$$ options=()
trap 'rm -rf "$work"' EXIT
mkdir -p "$work" || exit 2
: >"$work/summary"
helper=$(CFLAGS='' ./judge.sh --prepare | sed -n 1p)
[[ -n $helper ]] || exit 2

# What a platform's headers say about a standard function is no fault of the cut.
strict=(-O2 -Wall -Wextra -Werror -Wno-deprecated-declarations -Wno-unused-result "${own_flags[@]}")

checked_as=submit.both
if ! echo 'int main() {}' | "${cxx_compiler[@]}" -x c++ -fsyntax-only - 2>/dev/null; then
    checked_as=submit.only-c cxx_compiler=(:)
fi

# tell KEY VALUE...: prints a message of tools/messages.txt.
tell() {
    local IFS=$'\t'
    "$helper" tell "$work" "$*"
}

# fail STATUS KEY VALUE...
fail() {
    echo "submit: $(tell "${@:2}")" >&2
    exit "$1"
}

# Splits CUT_OPTIONS at its quotes, has the solver check them, and hands them to the cutter.
read_options() {
    local word name i
    # shellcheck disable=SC2016 # the inner shell expands it
    xargs sh -c 'printf "%s\0" "$@"' - <<<"$CUT_OPTIONS" >"$work/options" 2>/dev/null ||
        fail 2 submit.quotes
    while IFS= read -r -d '' word; do options+=("$word"); done <"$work/options"
    for ((i = 0; i < ${#options[@]}; i += 2)); do
        case ${options[i]} in
        --line | --before | --after | --names | --goal | --rule) ;;
        *) fail 2 submit.option "${options[i]}" ;;
        esac
        ((i + 1 < ${#options[@]})) || fail 2 submit.value "${options[i]}"
        name=$(tr '[:lower:]' '[:upper:]' <<<"${options[i]#--}")
        export "OWN_$name=${options[i + 1]}"
    done
    ./solver "${options[@]}" moves 1 >/dev/null || exit 2
    export OWN_WORDS=yes
}

# A cut in the caller's words has no test data. It must print what the solver prints for them.
agrees_with_solver() {
    local program=$1 disks usual
    usual=$(./solver --describe | sed -n '/^name=textbook/,/^line=/s/^line=//p')
    for disks in 1 2 3 4 5 6 7 8; do
        ./solver --line "$usual" "${options[@]}" moves $disks >"$work/answer"
        "$program" <<<$disks | cmp -s - "$work/answer" || return
    done
    tell submit.agrees $disks
}

passes_gate() {
    local program=$1 problem=$2
    if ((${#options[@]} > 0)); then
        agrees_with_solver "$program"
    else
        ./judge.sh --strict -s "$program" "$problem"
    fi >"$work/verdicts"
}

compile_cleanly() {
    local name=$1 cut=$2
    "${c_compiler[@]}" -std=c99 "${strict[@]}" "$cut" -o "$work/cut" ||
        fail 1 submit.warning "$name" C99
    "${cxx_compiler[@]}" -std=c++98 "${strict[@]}" -x c++ -fsyntax-only "$cut" ||
        fail 1 submit.warning "$name" C++98
}

has_language_of() {
    case $1 in
    *.cpp) [[ ${cxx_compiler[0]} != : ]] ;;
    *.py) command -v python3 >/dev/null ;;
    *.java) javac -version >/dev/null 2>&1 ;;
    esac
}

# Prints the names of the problems that have a model with the suffix $1.
print_modelled() {
    printf '%s\n' problems/*/model."$1" | cut -d / -f 2
}

hand_out_model() {
    local name=$1 problem model file checked
    problem=$(./solver --which "$name") || exit 2
    model=problems/$problem/model.$suffix file=build/submit/$name.$suffix
    [[ -f $model ]] ||
        fail 2 submit.no-model "$name" "$language" "$(print_modelled "$suffix" | xargs)"
    rm -f "$file"
    checked=$(tell submit.unjudged)
    if has_language_of "$model"; then
        if ! passes_gate "$model" "$name"; then
            cat "$work/verdicts" >&2
            fail 1 submit.fails "$name"
        fi
        checked=$(tail -n 1 "$work/verdicts")
    fi
    cp "$model" "$file" || exit 2
    tell submit.model "$file" $(($(wc -l <"$file"))) "$language" "$checked"
    tell "submit.in.$suffix"
}

# A function is compiled by the judge, inside its driver.
cut_problem() {
    local name=$1 problem frame file cut judged=$work/cut checked=$checked_as
    problem=$(./solver --which "$name") || exit 2
    [[ ${#options[@]} == 0 || ($problem == textbook && ${FAST:-0} == 0) ]] || fail 2 submit.textbook
    for frame in "problems/$problem"/function.* .c; do [[ ! -f $frame ]] || break; done
    file=build/submit/$name.${frame##*.} cut=$work/cut.${frame##*.}
    rm -f "$file"
    tools/cut/cut.sh "$problem" "$name" >"$cut" || exit 2
    if [[ $frame == .c ]]; then
        compile_cleanly "$name" "$cut"
    elif has_language_of "$frame"; then
        judged=$cut checked=submit.as-function
    else
        tell submit.skipped "$file"
        return
    fi
    if ! passes_gate "$judged" "$problem"; then
        cat "$work/verdicts" >&2
        fail 1 submit.fails "$name"
    fi
    mv "$cut" "$file" || exit 2
    tell submit.done "$file" $(($(wc -l <"$file"))) "$(tail -n 1 "$work/verdicts")" "$checked"
    tell "$(ADVICE=1 tools/cut/cut.sh "$problem" "$name")"
}

[[ -z ${OTHERS:-} ]] || fail 2 submit.variable "$OTHERS"
[[ ${CUT_OPTIONS:-} != *[![:space:]]* ]] || read_options
names=()
(($# == 0)) || while IFS= read -r name; do names+=("$name"); done < <(./solver --spell "$@")
[[ ${#options[@]} == 0 || ${#names[@]} == 1 ]] || fail 2 submit.textbook
case ${IN:-c} in
c | C) suffix='' ;;
python | Python | python3 | py) suffix=py language=Python ;;
java | Java) suffix=java language=Java ;;
*) fail 2 submit.language "$IN" ;;
esac
if [[ -n $suffix ]]; then
    [[ ${#options[@]} == 0 && ${FAST:-0} == 0 ]] || fail 2 submit.model-options
    (($# > 0)) || while read -r name; do names+=("$name"); done < <(print_modelled "$suffix")
    for name in "${names[@]}"; do hand_out_model "$name"; done
else
    (($# > 0)) || while read -r name _; do names+=("$name"); done < <(./solver --list)
    for name in "${names[@]}"; do cut_problem "$name"; done
fi
