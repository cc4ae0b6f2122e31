#!/usr/bin/env bash
# Everything behind `make lint`. Run from the top folder.
set -eu

for tool in clang-format clang-tidy shellcheck; do
    command -v $tool >/dev/null || { echo "lint: $tool is not installed" >&2 && exit 2; }
done
read -ra compiler <<<"${CC:-cc}"
sources=(solver.c tools/*/*.c tools/judge/{build,run,check,explain}/*.c problems/*/generate.c tests/*.c tests/*/*.c docs/*/*.c)
flags=(-std=c99 -Itools/generator)
strict=(-Wall -Wextra -pedantic -Wshadow -Wconversion -Wcast-qual -Wwrite-strings
    -Wstrict-prototypes -Wmissing-prototypes -Wvla -Werror)

echo 'lint: clang-format'
clang-format --dry-run --Werror "${sources[@]}" tools/*/*.h tools/judge/{check,explain}/*.h tests/*/*.h \
    tools/judge/functions/driver.{c,cpp} problems/*/function.{c,cpp}

echo 'lint: compiler warnings'
"${compiler[@]}" "${flags[@]}" "${strict[@]}" -fsyntax-only "${sources[@]}"
"${compiler[@]}" "${flags[@]}" "${strict[@]}" -fsyntax-only -DUSE_PS tools/lib/processes.c

echo 'lint: clang-tidy'
# One file to a call: given several, its analyser carries va_list state from one to the next.
findings=$(printf '%s\n' "${sources[@]}" |
    xargs -P 2 -I FILE clang-tidy --quiet FILE -- "${flags[@]}" 2>&1) || {
    grep -v ' generated[.]$' <<<"$findings"
    exit 1
}

echo 'lint: shellcheck'
# tools/judge/ is checked as part of judge.sh, whose variables it shares.
shellcheck --check-sourced judge.sh
# A language's file is read only when it is needed, and takes its variables from the build stage.
shellcheck --exclude SC2034,SC2154 tools/judge/languages/*.sh
shellcheck .ci/run tools/*.sh tools/{bench,cut,mutants,pages}/*.sh tests/*.sh tests/*.bash tests/*.bats

echo 'lint: bash 3.2'
# What the bash of macOS lacks, or reads in another way. First: `local a=(x{1,2})` is a string there.
newer='(local|declare) .*=\([^)]*[^$][{][^}]*(,|\.\.)|(local|declare) -[a-z]*[Agnlu]|mapfile|readarray|coproc|wait -n|&>>|[|]&|;&'
newer+='|[$][{][a-z_]+(\[[^]]*\])?(,|\^|@[A-Z])|\[-1\]|\[\[ -v |printf -v "?[a-z_]+\[|read .*-[Ni] |EPOCH|BASHPID|globstar|lastpipe'
! grep -rnE --include='*.sh' --include='*.bash' --include='*.bats' --exclude=lint.sh "$newer" judge.sh tools tests
