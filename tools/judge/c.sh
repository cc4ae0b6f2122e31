# shellcheck shell=bash
# Builds C and C++ as the problem's site does.
# shellcheck disable=SC2317 # languages.txt calls these functions

# Compiles $1 as the standard $2. The rest of the command is in build_as_site's arrays.
compile_as() {
    local source=$1 standard=$2 headers=()
    [[ $source == -* ]] && source=./$source
    [[ $source == "$solution" ]] || headers=(-iquote "${solution_path%/*}/")
    compile . "${compiler[@]}" "-std=$standard" "${headers[@]}" "${flags[@]}" "$source" -lm -o "$box/main"
}

# Writes the source as a Windows compiler reads it, with a `long` of $1 bits, and sets $source to
# that file. Fails, and sets $source to the solution, if that changes nothing.
rewrite_for_windows() {
    source=$box/long$1.$suffix
    FILE=$solution LC_ALL=C awk -v long="$1" -f "$steps/tokens.awk" -f "$steps/windows.awk" \
        "$box/main.$suffix" >"$source" && return
    require_room
    source=$solution
    return 1
}

# Sites offer several standards, so each is tried: $1, which is the site's or "-", and then the
# others. The compiler's messages are those for $2, the usual one.
try_standards() {
    local usual=$2 first=${1#-} standard
    for standard in "$@"; do
        [[ $standard == - ]] && continue
        if compile_as "$source" "$standard"; then
            [[ $standard == "${first:-$usual}" ]] ||
                note "$solution compiles as -std=$standard, but not as ${first:+"$site_name's "}-std=${first:-$usual}: choose the language with care when you submit"
            return 0
        fi
        [[ $standard == "$usual" ]] && mv -f "$work/compiler" "$work/usual"
    done
    mv -f "$work/usual" "$work/compiler"
    return 1
}

# $1 holds the user's flags, which come last; the standards follow it.
build_as_site() {
    local own_flags source=$solution
    read -ra own_flags <<<"$1"
    shift
    [[ $site_defines == no ]] || flags+=(-DONLINE_JUDGE)
    flags+=(-O2 "${own_flags[@]}")
    if [[ $site_system == windows ]] && rewrite_for_windows 32 && grep -q '/\* 32 bits \*/' "$source"; then
        if try_standards "$@"; then
            note "on $site_name a plain long has 32 bits, so it has here too; long long has 64"
            return
        fi
        rewrite_for_windows 64
        try_standards "$@" || return
        note "warning: on $site_name a plain long has 32 bits, but $solution could be built only with 64"
    else
        try_standards "$@"
    fi
}

# Since version 14, gcc refuses old C that the judges take.
build_c() {
    local compiler=("${c_compiler[@]}") flags
    flags=(-Wno-error={implicit-int,implicit-function-declaration,int-conversion,incompatible-pointer-types})
    build_as_site "${CFLAGS:-}" "$site_c" gnu11
}

build_cxx() {
    local compiler=("${cxx_compiler[@]}") flags=(-idirafter "$steps/include")
    build_as_site "${CXXFLAGS:-}" "$site_cxx" gnu++17 gnu++2a gnu++11
}
