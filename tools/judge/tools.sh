# shellcheck shell=bash
# The judge's own programs, the generators and the solver: each is compiled when first needed, and
# kept. A path names its source and its compiler, so nothing that another run uses is ever replaced.

# Chooses $store, the folder for what is kept between runs, and $tools inside it. An installed copy
# has no Makefile, and must not write to itself.
open_cache() {
    local c=cc cxx=c++ key folders=("${XDG_CACHE_HOME:-${HOME:-$work}/.cache}/hanoi-solver" "$work")
    command -v cc >/dev/null || c=gcc
    command -v c++ >/dev/null || cxx=g++
    read -ra c_compiler <<<"${CC:-$c}"
    read -ra cxx_compiler <<<"${CXX:-$cxx}"
    key=$(checksum "${c_compiler[*]}" "$root"/tools/{judge,lib,listing,why,generator}/*.[ch])
    [[ -f $root/Makefile ]] && folders=("$root/build" "${folders[@]}")
    for store in "${folders[@]}"; do
        tools=$store/cache/$key
        [[ $store == /* ]] || continue
        [[ -d $tools ]] || mkdir -p "$tools" 2>/dev/null
        [[ -d $tools && -w $tools ]] && break
    done
    solver=''
}

# A name for the text $1 together with the contents of the files that follow.
checksum() {
    local text=$1 sum
    shift
    sum=$({ echo "$text" && cat /dev/null "$@"; } | cksum)
    echo "${sum//[!0-9]/x}"
}

# Makes the file $1, unless it is there, with the compiler's arguments that follow. It is renamed
# into place, so that a judge running beside this one never sees half a file.
keep_build() {
    local target=$1 partial=$1.${work##*.}
    shift
    [[ -f $target ]] && return
    compile . "${c_compiler[@]}" -std=gnu99 -O2 "$@" -o "$partial" || return
    mv -f "$partial" "$target" || die "cannot write $target"
}

build_ours() {
    keep_build "$@" -O1 && return # quicker to compile, and fast enough
    cat "$work/compiler" >&2
    die "cannot build the judge's own '${1##*/}' with ${c_compiler[*]}"
}

# Makes the program $1 from the source $2, and from the shared sources that follow.
link_ours() {
    local target=$1 source=$2 part objects=()
    shift 2
    [[ -f $target ]] && return
    for part in "$@"; do
        objects+=("$tools/${part##*/}.o")
        build_ours "$tools/${part##*/}.o" -c "$part"
    done
    build_ours "$target" -I"$root/tools/generator" "$source" "${objects[@]}"
}

# Makes $tools/$1, from $1.c in this folder.
need_tool() {
    [[ -f $tools/$1 ]] && return
    local parts=("$root"/tools/lib/*.c)
    grep -Eq '"../(listing|why)/' "$steps/$1.c" && parts+=("$root"/tools/listing/*.c)
    [[ $1 == why ]] && parts+=("$root"/tools/why/*.c)
    link_ours "$tools/$1" "$steps/$1.c" "${parts[@]}"
}

# Sets $generator to that of the current problem.
need_generator() {
    local source=$root/problems/$problem/generate.c
    [[ -n $generator ]] && return
    [[ -f $source ]] || die "there is no generator $source"
    generator=$tools/generator-$(checksum '' "$source")
    link_ours "$generator" "$source" "$root/tools/lib/text.c" "$root"/tools/generator/*.c
}

# Sets $solver. CFLAGS can name other files, so a build with any is not kept.
need_solver() {
    local flags folder=$tools
    [[ -n $solver ]] && return
    read -ra flags <<<"${CFLAGS:-}"
    ((${#flags[@]} == 0)) || folder=$work
    solver=$folder/solver-$(checksum '' "$root/solver.c")
    keep_build "$solver" "${flags[@]}" "$root/solver.c" || finish_with_compile_error "$root/solver.c"
}
