# shellcheck shell=bash
# Builds C and C++ as the problem's site does. KIND is c or c++.

checking_flags=() # the sanitizers', in the side folder that builds with them

# Writes $framed: the solution under its own name, in the place that the driver $1 has for it. With
# a second argument the driver's end, which calls the function, is left out.
write_framed() {
    local driver=$1
    framed=$box/framed/main.$suffix # a linker gives this name, and the report replaces it
    {
        if [[ -s $driver ]]; then
            echo '#line 1 "driver"'
            sed '/THE SOLUTION/,$d' "$driver"
        fi
        printf '#line 1 "%s"\n' "${solution//[\"\\$'\n']/_}"
        cat "$source_copy"
        if [[ -s $driver && $# == 1 ]]; then
            printf '\n\n#line 1 "driver"\n'
            sed '1,/THE SOLUTION/d' "$driver"
        fi
    } >"$framed" 2>/dev/null || require_room
}

# Empty ones: a program often includes them for nothing.
add_windows_headers() {
    local header
    mkdir -p "$box/windows" || require_room
    for header in conio windows Windows stdafx StdAfx pch tchar process io direct dos malloc; do
        : >"$box/windows/$header.h"
    done
}

# Sets the array $site_flags for KIND. Since version 14, gcc refuses old C that most judges take; so
# does clang. The warnings are those that are nearly always about a mistake.
set_site_flags() {
    local kind=$1 old='implicit-int implicit-function-declaration int-conversion' name
    site_flags=(-O2 -pipe ${ONLINE_JUDGE:+-DONLINE_JUDGE} -iquote "$solution_folder/")
    site_flags+=(-Wformat -Wuninitialized -Wsequence-point -Wreturn-type -Wno-error=return-type)
    [[ $settings_system != windows ]] || site_flags+=(-idirafter "$box/windows")
    if [[ $kind == c++ ]]; then
        site_flags+=(-idirafter "$includes")
    elif [[ $settings_system == new-gcc ]]; then
        for name in $old incompatible-pointer-types; do site_flags+=("-Werror=$name"); done
    else
        for name in $old incompatible-pointer-types; do site_flags+=("-Wno-$name"); done
        site_flags+=(-Wno-return-mismatch -Wno-declaration-missing-parameter-type)
    fi
}

# compile_as KIND STANDARD SOURCE ARGUMENT...: the user's own flags come last, and so override ours.
compile_as() {
    local kind=$1 standard=$2 source=$3 compiler=("${c_compiler[@]}") own=${CFLAGS:-} own_flags
    shift 3
    [[ $kind == c ]] || compiler=("${cxx_compiler[@]}") own=${CXXFLAGS:-}
    read -ra own_flags <<<"$own"
    set_site_flags "$kind"
    compile . "${compiler[@]}" "-std=$standard" "${site_flags[@]}" -x "$kind" "$source" "$@" \
        -x none "${checking_flags[@]}" "${own_flags[@]}" -lm -o "$box/main"
}

# Sets the array $standards for KIND, and $usual_standard. The site's own comes first. A function's
# headers take long to compile, so it gets fewer.
set_standards() {
    local kind=$1 own=${settings_c_standard#-} others=gnu11 standard
    [[ $kind == c ]] || own=${settings_cxx_standard#-} others='gnu++17 gnu++2a gnu++2b gnu++11'
    [[ $kind == c || -z $settings_function ]] || others='gnu++17 gnu++2b gnu++2a'
    usual_standard=${others%% *} standards=()
    for standard in $own $others; do
        [[ " ${standards[*]} " == *" $standard "* ]] || standards+=("$standard")
    done
}

lacks_file() {
    grep -aEq 'undefined reference|ndefined symbol|fatal error: .*(No such file|not found)' \
        "$work/compiler"
}

# try_standards KIND SOURCE ARGUMENT...: sites offer several standards, so each is tried. The
# compiler's messages are those for the usual one, or else for the first that it knows.
try_standards() {
    local kind=$1 standard tried=0
    shift
    set_standards "$kind"
    for standard in "${standards[@]}"; do
        if compile_as "$kind" "$standard" "$@"; then
            [[ $standard == "${standards[0]}" ]] || note_standard "$standard"
            copy_text "$work/compiler" "$work/warnings"
            return 0
        fi
        if grep -aEq '(unrecognized|invalid value).*-std=' "$work/compiler"; then continue; fi
        if ((tried++ == 0)) || [[ $standard == "$usual_standard" ]]; then
            grep -aEv 'unrecognized command.line option .*-Wno-|unknown warning option' \
                "$work/compiler" >"$work/kept"
        fi
        if lacks_file || is_enough_for_function "$tried"; then break; fi
    done
    ((tried == 0)) || mv -f "$work/kept" "$work/compiler"
    return 1
}

note_standard() {
    if [[ ${standards[0]} == "$usual_standard" ]]; then
        note c.standard "$solution" "$1" "${standards[0]}"
    else
        note c.standard.site "$solution" "$1" "${standards[0]}" "$settings_site_name"
    fi
}

# Writes the file $2: the source as a Windows compiler reads it, with a `long` of $1 bits.
rewrite_for_windows() {
    awk -v long="$1" -f "$languages/tokens.awk" -f "$languages/windows.awk" "$framed" >"$2" ||
        require_room
}

# build_as_site KIND ARGUMENT...
build_as_site() {
    local kind=$1 rewritten=$box/rewritten.$suffix
    shift
    if [[ $settings_system != windows ]]; then
        try_standards "$kind" "$framed" "$@"
        return
    fi
    add_windows_headers
    rewrite_for_windows 32 "$rewritten"
    if ! grep -q '/\* 32 bits \*/' "$rewritten"; then
        try_standards "$kind" "$rewritten" "$@"
    elif try_standards "$kind" "$rewritten" "$@"; then
        note c.long "$settings_site_name"
    else
        rewrite_for_windows 64 "$rewritten"
        try_standards "$kind" "$rewritten" "$@" || return
        note c.long.failed "$settings_site_name" "$solution"
    fi
}

# build_whole KIND ARGUMENT...: a program's other files are added only if something is missing,
# since they may be included already, or belong to nothing. Those that it names are tried first.
build_whole() {
    build_as_site "$@" && return
    lacks_file || return
    find_companions
    if ((${#companions_named[@]} + ${#companions_include[@]} > 0)); then
        if build_as_site "$@" "${companions_include[@]}" "${companions_named[@]}"; then
            name_companions "${companions_named[@]}"
            return 0
        fi
    fi
    [[ ${#companions_other[@]} -gt 0 ]] && lacks_file || return
    mv -f "$work/compiler" "$work/without-others"
    if build_as_site "$@" "${companions_include[@]}" "${companions_named[@]}" \
        "${companions_other[@]}"; then
        name_companions "${companions_named[@]}" "${companions_other[@]}"
        return 0
    fi
    mv -f "$work/without-others" "$work/compiler"
    return 1
}
