# shellcheck shell=bash
# Compiles the solution, the solver and the judge's own tools, each only when its source changed.
# Every function that builds leaves the path of the program in $built.

# Chooses $store, the folder for what is kept between runs. An installed copy has no Makefile, and
# must not write to itself.
open_cache() {
    local folder folders=("${XDG_CACHE_HOME:-${HOME:-$work}/.cache}/hanoi-solver" "$work")
    [[ -f $root/Makefile ]] && folders=("$root/build" "${folders[@]}")
    for folder in "${folders[@]}"; do
        store=$folder cache=$folder/cache
        [[ $folder == /* ]] || continue
        [[ -d $cache ]] || mkdir -p "$cache" 2>/dev/null
        [[ -d $cache && -w $cache ]] && break
    done
    local c=cc cxx=c++
    command -v cc >/dev/null || c=gcc
    command -v c++ >/dev/null || cxx=g++
    read -ra c_compiler <<<"${CC:-$c}"
    read -ra cxx_compiler <<<"${CXX:-$cxx}"
    tools_key=$(checksum "${c_compiler[*]}" "$root"/tools/{judge,lib,generator}/*.[ch])
    solver=''
}

# A name for the text $1 together with the contents of the files that follow.
checksum() {
    local text=$1 sum
    shift
    sum=$({ echo "$text" && cat /dev/null "$@"; } | cksum)
    echo "${sum//[!0-9]/x}"
}

# Makes $cache/$1-$2 with the compiler command that follows, unless it is there. $1 says what is
# built and $2 from which source; builds from older sources are dropped.
compile() {
    local what=$1 key=$2 old
    shift 2
    built=$cache/$what-$key
    [[ -f $built ]] && return 0
    command -v "$1" >/dev/null || die "the compiler '$1' is not installed; CC or CXX names another"
    progress "compiling ${what%%-*} ..."
    TMPDIR=$work "$@" -o "$work/built" >"$work/compiler" 2>&1 </dev/null || return 1
    for old in "$cache/$what"-*; do [[ $old == *-"$key"* ]] || rm -f "$old"; done
    # Renamed into place, so that a judge running beside this one never sees half a file.
    if ! mv "$work/built" "$built.$$" || ! mv -f "$built.$$" "$built"; then
        die "cannot write to $cache"
    fi
}

compile_ours() {
    local what=$1 key=$2
    shift 2
    compile "$what" "$key" "${c_compiler[@]}" -std=gnu99 -O2 "$@" && return
    cat "$work/compiler" >&2
    die "cannot build the judge's own '$what' with ${c_compiler[*]}"
}

# Compiles these sources of tools/, and lists the results in $objects.
compile_objects() {
    local source name
    objects=()
    for source in "$@"; do
        name=${source##*/}
        compile_ours "${name%.c}.part" "$tools_key.o" -c "$source"
        objects+=("$built")
    done
}

need_tool() {
    local name=$1
    built=$cache/$name-$tools_key
    [[ -f $built ]] && return
    compile_objects "$root"/tools/lib/*.c
    compile_ours "$name" "$tools_key" "$root/tools/judge/$name.c" "${objects[@]}"
}

# Sets $generator to that of the current problem.
need_generator() {
    local source=$root/problems/$problem/generate.c
    [[ -n $generator ]] && return
    [[ -f $source ]] || die "there is no generator $source"
    compile_objects "$root/tools/lib/text.c" "$root"/tools/generator/*.c
    compile_ours "generator.$problem.for" "$(checksum "$tools_key" "$source")" \
        -I"$root/tools/generator" "$source" "${objects[@]}"
    generator=$built
}

# Compiles the source at $1 as judges do, with the compiler and flags that follow.
compile_solution() {
    local source=$1 key
    shift
    [[ $source == -* ]] && source=./$source
    key=$(checksum '' "$source")
    if grep -q '^[[:space:]]*#[[:space:]]*include[[:space:]]*"' "$source"; then
        key=$("$@" -E "$source" 2>&1 | checksum '' -) # its own headers may have changed
    fi
    compile "solution-$(checksum "$PWD $source $*")" "$key" "$@" "$source" -lm ||
        finish_with_compile_error "$source"
}

compile_c() {
    local source=$1 flags
    read -ra flags <<<"${CFLAGS:-}"
    compile_solution "$source" "${c_compiler[@]}" -O2 -DONLINE_JUDGE "${flags[@]}"
}

# Sets $solver.
need_solver() {
    [[ -n $solver ]] && return
    PWD=$root compile_c "$root/solver.c" # one build, wherever the user stands
    solver=$built
}

# Sets $program to what is being judged.
build_solution() {
    local flags
    case $solution in
    '') need_solver && built=$solver ;;
    *.c) compile_c "$solution" ;;
    *.cpp | *.cc | *.cxx | *.c++ | *.C | *.CPP)
        read -ra flags <<<"${CXXFLAGS:-}"
        compile_solution "$solution" "${cxx_compiler[@]}" -O2 -DONLINE_JUDGE "${flags[@]}"
        ;;
    *)
        [[ -x $solution ]] ||
            die "'$solution' is neither C nor C++, nor executable; a script needs chmod +x"
        built=$solution
        [[ $built == /* ]] || built=$PWD/$built
        ;;
    esac
    program=$built
}
