# shellcheck shell=bash
# The judge's helper, the generators and the solver: each is compiled when first needed, and kept.
# A path names its source, so nothing that another run uses is ever replaced.
# Leaves $helper, $solver and $generator; $store, the folder for what is kept; and $c_compiler.

solver=''

# Prints a name for the text $1 together with the contents of the files that follow.
checksum() {
    local sum
    sum=$(cat - "${@:2}" <<<"$1" | cksum)
    echo "${sum//[!0-9]/x}"
}

# Sets $store and $cache to the first folder that can be written. An installed copy has no Makefile,
# and must not write to itself.
choose_store() {
    local key=$1 folders=("${XDG_CACHE_HOME:-${HOME:-$work}/.cache}/hanoi-solver" "$work")
    [[ ! -f $root/Makefile ]] || folders=("$root/build" "${folders[@]}")
    for store in "${folders[@]}"; do
        cache=$store/cache/$key
        [[ $store == /* ]] || continue
        [[ -d $cache ]] || mkdir -p "$cache" 2>/dev/null
        if [[ -d $cache && -w $cache ]]; then return; fi
    done
}

helper_folders=(lib listing words judge)
helper_folders+=(judge/{build,check,class,confine,course,explain,modes,report,run})

# Prints a name for all that the helper and the generators are made from.
print_cache_key() {
    local folder all=("$root/tools/messages.txt")
    for folder in "${helper_folders[@]}" generator; do all+=("$root/tools/$folder"/*.[ch]); done
    checksum "$HOSTTYPE ${OSTYPE%%[!a-z]*}" "${all[@]}"
}

# Reads that name from file 8. An installed copy comes with its programs, in $root/cache.
open_cache() {
    local c=cc key path folder sources=()
    command -v cc >/dev/null || c=gcc
    read -ra c_compiler <<<"${CC:-$c}"
    read -r -u 8 key
    choose_store "$key"
    path=$root/cache/$key/helper
    [[ -f $path ]] || path=$cache/helper
    if [[ ! -f $path ]]; then
        for folder in "${helper_folders[@]}"; do sources+=("$root/tools/$folder"/*.c); done
        awk -f "$root/tools/words/messages.awk" "$root/tools/messages.txt" >"$work/messages.c" ||
            require_room
        build_ours "$path" "${sources[@]}" "$work/messages.c"
    fi
    helper=$path
}

# Makes the file $1, unless it is there, with the compiler's arguments that follow. It is renamed
# into place, so that a judge running beside this one never sees half a file.
keep_build() {
    local target=$1 own=${work#"${top_work%.*}"} seconds=600 partial
    shift
    [[ -f $target ]] && return
    partial=$target${own//\//-}
    run_compiler "${c_compiler[0]}" $seconds . \
        "${c_compiler[@]}" -std=gnu99 -O2 "$@" -o "$partial" || return
    mv -f "$partial" "$target" || die machine.unwritable "$target"
}

build_ours() {
    keep_build "$@" && return
    cat "$work/compiler" >&2
    die compiler.ours "${1##*/}" "${c_compiler[*]}"
}

# Sets $generator to that of the current problem.
need_generator() {
    local source=$root/problems/$problem/generate.c part objects=()
    [[ -f $source ]] || die case.no-generator "$source"
    generator=$cache/generator-$(checksum '' "$source")
    [[ -f $generator ]] && return
    for part in "$root/tools/lib/text.c" "$root"/tools/generator/*.c; do
        objects+=("$cache/${part##*/}.o")
        build_ours "$cache/${part##*/}.o" -O1 -c "$part"
    done
    build_ours "$generator" -O1 -I"$root/tools/generator" "$source" "${objects[@]}"
}

# Sets $solver. CFLAGS can name other files, so a build with any is not kept.
need_solver() {
    local flags name
    [[ -n $solver ]] && return
    read -ra flags <<<"${CFLAGS:-}"
    name=solver-$(checksum "${c_compiler[*]}" "$root/solver.c")
    solver=${helper%/*}/$name
    [[ -f $solver ]] || solver=$cache/$name
    ((${#flags[@]} == 0)) || solver=$top_work/$name
    keep_build "$solver" "${flags[@]}" "$root/solver.c" ||
        finish_with_compile_error "$root/solver.c"
}

# Writes the solver's answer for the input $1 to $work/answer.
solve() {
    need_solver
    "$solver" "$problem" <"$1" >"$work/answer" 2>/dev/null && return
    require_room
    return 1
}

# The same, if that answer has the hash in the file $2.
unhash() {
    [[ -n $problem ]] && solve "$1" && ask_helper digest "$work/answer" "$2"
}
