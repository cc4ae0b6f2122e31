#!/usr/bin/env bash
# Everything behind `make lint`. Run from the top folder.
set -eu

for tool in clang-format clang-tidy shellcheck; do
    command -v $tool >/dev/null || { echo "lint: $tool is not installed" >&2 && exit 2; }
done
read -ra compiler <<<"${CC:-cc}"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

drivers=tools/judge/functions
sources=(solver.c tools/*/*.c problems/*/generate.c tests/*.c tests/*/*.c docs/*/*.c)
sources+=(tools/judge/{build,check,class,confine,course,explain,modes,report,run}/*.c)
headers=(tools/*/*.h tools/judge/*/*.h tests/*/*.h)
scripts=(judge.sh .ci/run tools/*.sh tools/*/*.sh tools/judge/*/*.sh tools/judge/*/*/*.sh)
scripts+=(tests/*.sh tests/*.bash)
flags=(-std=c99 -Itools/generator)
strict=(-Wall -Wextra -pedantic -Wshadow -Wconversion -Wcast-qual -Wwrite-strings -Wvla -Werror)
strict_c=("${strict[@]}" -Wstrict-prototypes -Wmissing-prototypes)

# Fails if the command prints anything, and shows that.
is_silent() {
    "$@" >"$scratch/said" 2>&1 || true
    cat "$scratch/said"
    [[ ! -s $scratch/said ]]
}

check_format() {
    clang-format --dry-run --Werror "${sources[@]}" "${headers[@]}" "$drivers"/driver.{c,cpp} \
        problems/*/function.{c,cpp}
}

check_warnings() {
    "${compiler[@]}" "${flags[@]}" "${strict_c[@]}" -fsyntax-only "${sources[@]}"
    "${compiler[@]}" "${flags[@]}" "${strict_c[@]}" -fsyntax-only -DUSE_PS -DUSE_SEATBELT \
        tools/lib/processes.c tools/judge/confine/*.c
}

# solver.c meets old and foreign compilers. Some warnings come only with the optimiser.
check_compilers() {
    local command
    for command in 'gcc -std=c99' 'clang -std=c99' 'clang++ -std=c++98 -x c++' \
        'i686-w64-mingw32-gcc -std=c99'; do
        command -v "${command%% *}" >/dev/null || continue
        $command -O2 -pedantic -Wall -Wextra -Wshadow -Wconversion -Werror -c solver.c \
            -o "$scratch/solver.o"
    done
}

# A driver in C or C++ is checked with a small function in the solution's place.
check_drivers() {
    local callee=(-DFUNCTION=count -DCALLEE=count -DARGUMENTS=n) kind model
    for kind in c cpp; do
        sed 's|/[*] THE SOLUTION [*]/|static int count(int disks) { return disks; }|' \
            "$drivers/driver.$kind" >"$scratch/driver.$kind"
    done
    "${compiler[@]}" -std=c99 "${strict_c[@]}" "${callee[@]}" -fsyntax-only "$scratch/driver.c"
    if command -v c++ >/dev/null; then
        c++ -std=c++17 "${strict[@]}" "${callee[@]}" -fsyntax-only "$scratch/driver.cpp"
    fi
    if command -v javac >/dev/null; then
        javac -Xlint:all -Werror -d "$scratch" "$drivers"/*.java
        for model in problems/*/model.java; do
            cp "$model" "$scratch/Main.java"
            javac -encoding UTF-8 -Xlint:all -Werror -d "$scratch" "$scratch/Main.java"
        done
    fi
    if command -v python3 >/dev/null; then
        PYTHONPYCACHEPREFIX=$scratch python3 -W error -m py_compile "$drivers"/*.py \
            problems/*/{function,model}.py
    fi
    if command -v node >/dev/null; then node --check "$drivers/driver.cjs"; fi
}

# No files of a program may call each other in a circle. tsort refuses one.
check_circles() {
    local file object
    for file in tools/{lib,listing,words,view}/*.c tools/judge/*.c tools/judge/*/*.c; do
        [[ $file != "$drivers"/* ]] || continue
        object=$scratch/circle.o
        "${compiler[@]}" -std=c99 -c "$file" -o "$object"
        nm -g "$object" | awk -v file="$file" '{ print file, $(NF - 1), $NF }'
    done >"$scratch/symbols"
    awk '$2 == "T" { home[$3] = $1 }
        $2 == "U" { uses[$1, $3] = 1 }
        END {
            for (use in uses) {
                split(use, part, SUBSEP)
                if (part[2] in home) print part[1], home[part[2]]
            }
        }' "$scratch/symbols" | tsort >/dev/null
}

# One file to a call: given several, its analyser carries va_list state from one to the next.
check_tidy() {
    printf '%s\n' "${sources[@]}" |
        xargs -P 2 -I FILE clang-tidy --quiet FILE -- "${flags[@]}" >"$scratch/tidy" 2>&1 && return
    grep -v ' generated[.]$' "$scratch/tidy"
    return 1
}

# The files of tools/judge/ share their variables, so they are checked as one script. `load` sets
# a variable for each key of a record, so those count as set, and a misspelt one is found.
check_shell() {
    local keys
    keys=$(sed -n 's/^KEY(\([a-z_]*\)).*/\1/p' tools/judge/keys.h | paste -s -d '|' -)
    {
        echo '#!/usr/bin/env bash'
        printf '. "%s"\n' "$PWD/judge.sh" "$PWD"/tools/judge/languages/{,*/}*.sh
    } >"$scratch/all.sh"
    shellcheck --external-sources --check-sourced --source-path tools/judge:tools/judge/languages \
        --format gcc "$scratch/all.sh" >"$scratch/found" || (($? == 1))
    is_silent grep -Ev " (settings|result|survey|summary)_($keys) is referenced" "$scratch/found"
    shellcheck .ci/run tools/*.sh tools/{bench,cut,mutants,pages}/*.sh tests/*.{sh,bash,bats}
}

# The judge's files share one shell, where a function silently replaces another of its name. Only
# one language is loaded at a time.
check_names() {
    local language
    for language in tools/judge/languages/*.sh; do
        find judge.sh tools/judge -name '*.sh' \
            \( ! -path '*/languages/*' -o -path "$language" -o -path "${language%.sh}/*" \) \
            -exec sed -n 's/^\([a-z_]*\)() .*/\1 is defined twice/p' {} + | sort | is_silent uniq -d
    done
}

check_width() {
    # shellcheck disable=SC2016 # this is awk
    LC_ALL=C is_silent awk '
        { gsub(/[\200-\277]/, "") }
        length($0) > 100 { print FILENAME ":" FNR ": longer than 100 columns" }' "${scripts[@]}"
}

# What the bash of macOS lacks, or reads in another way. `local a=(x{1,2})` is a string there, and
# a bare (( )) stops no test.
check_old_bash() {
    local newer='(local|declare) .*=\([^)]*[^$][{][^}]*(,|\.\.)|(local|declare) -[a-z]*[Agnlu]'
    newer+='|mapfile|readarray|coproc|wait -n|&>>|[|]&|;&|[$][{][a-z_]+(\[[^]]*\])?(,|\^|@[A-Z])'
    newer+='|\[-1\]|\[\[ -v |printf -v "?[a-z_]+\[|read .*-[Ni] |EPOCH|BASHPID|globstar|lastpipe'
    is_silent grep -rnE --include='*.sh' --include='*.bash' --include='*.bats' --exclude=lint.sh \
        "$newer" judge.sh tools tests
    is_silent grep -nE '^ *(\(\(.*\)\)|\[\[.*\]\])$' tests/*.bats
    is_silent grep -rnE '(^|[ ;])eval ' judge.sh tools/judge
}

for check in format warnings compilers drivers circles tidy shell names width old_bash; do
    [[ $# == 0 || " $* " == *" $check "* ]] || continue
    echo "lint: $check"
    "check_$check"
done
