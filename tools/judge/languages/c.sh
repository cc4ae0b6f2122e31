# shellcheck shell=bash
# Builds C and C++ as the problem's site does.

signs=("main|reference to \`main'" 'main|"_main", referenced' 'stack|    #200 '
    "windows|scanf_s'" "windows|scanf_s’" 'windows|conio.h: No' "windows|conio.h' file" 'windows|indows.h: No' "windows|indows.h' file"
    'windows|stdafx.h: No' "windows|stdafx.h' file" "void|main' must return" "void|main’ must return" 'source.void|void main'
    'source.float|double' 'source.float|float' 'source.pow|pow' 'source.spaces|%d%c' 'source.spaces|"%c%c' 'source.eof|eof('
    'crash.index|buffer-overflow' 'crash.index|buffer-underflow' 'crash.index|out of bounds' 'crash.stack|stack-overflow'
    'crash.zero|division by zero' 'crash.zero|Sanitizer: FPE' 'crash.abort|Sanitizer: ABRT' 'crash.return|without returning'
    'crash.freed|use-after-free' 'crash.freed|double-free' 'crash.pointer|null pointer' 'crash.pointer|Sanitizer: SEGV')

frame='' alone='' linked=() # see drive and build_either

# Compiles $1 as the standard $2. The rest of the command is in build_as_site's arrays.
compile_as() {
    local source=$1 standard=$2 headers=()
    [[ $source == -* ]] && source=./$source
    [[ $source == "$solution" ]] || headers=(-iquote "${solution_path%/*}/")
    compile . "${compiler[@]}" "-std=$standard" "${headers[@]}" "${flags[@]}" "${header_folders[@]}" -x "$kind" "$source" "${linked[@]}" -x none -lm -o "$box/main"
}

# Writes the source as a Windows compiler reads it, with a `long` of $1 bits, and sets $source to
# that file. Fails, and sets $source to the solution, if that changes nothing.
rewrite_for_windows() {
    source=$box/long$1.$suffix
    FILE=$solution awk -v long="$1" -f "$languages/tokens.awk" -f "$languages/windows.awk" \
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
                note "c.standard${first:+.site}" "$solution" "$standard" "${first:-$usual}" "$site_name"
            return 0
        fi
        [[ $standard == "$usual" ]] && mv -f "$work/compiler" "$work/usual"
    done
    grep -aEv 'unrecognized command.line option .*-Wno-|unknown warning option' "$work/usual" >"$work/compiler"
    return 1
}

# Empty ones: a program often includes them for nothing.
add_windows_headers() {
    local header
    [[ -f $cache/windows/malloc.h ]] && return
    mkdir -p "$cache/windows"
    for header in conio windows Windows stdafx StdAfx pch tchar process io direct dos malloc; do : >"$cache/windows/$header.h"; done
}

# Prints the copy of the solution under its own name, inside the driver $frame if there is one.
write_framed() {
    sed '/THE SOLUTION/,$d' "${frame:-/dev/null}"
    printf '#line 1 "%s"\n' "${solution//[\"\\]/_}"
    cat "$box/main.$suffix"
    printf '\n\n#line 1 "driver"\n'
    [[ -n $alone ]] || sed '1,/THE SOLUTION/d' "${frame:-/dev/null}"
}

# $1 holds the user's flags, which come last; the standards follow it.
build_as_site() {
    local own_flags source=$solution site_name system
    take settings site_name system
    read -ra own_flags <<<"$1"
    if [[ -n $recoded$callee ]]; then
        source=$box/framed.$suffix
        write_framed >"$source"
    fi
    shift
    flags+=(${ONLINE_JUDGE:+-DONLINE_JUDGE})
    [[ $system != windows ]] || { add_windows_headers && flags+=(-idirafter "$cache/windows"); }
    flags+=(-O2 "${more_flags[@]}" "${own_flags[@]}")
    if [[ $system == windows ]] && rewrite_for_windows 32 && grep -q '/\* 32 bits \*/' "$source"; then
        if try_standards "$@"; then
            note c.long "$site_name"
            return
        fi
        rewrite_for_windows 64
        try_standards "$@" || return
        note c.long.failed "$site_name" "$solution"
    else
        try_standards "$@"
    fi
}

# Since version 14, gcc refuses old C that most judges take. So does clang.
build_as_c() {
    local compiler=("${c_compiler[@]}") kind=c flags c_standard system
    take settings c_standard system
    flags=(-Wno-{implicit-int,implicit-function-declaration,int-conversion,incompatible-pointer-types})
    flags+=(-Wno-{return-mismatch,declaration-missing-parameter-type,return-type})
    [[ $system != new-gcc ]] || flags=(-Werror={implicit-int,implicit-function-declaration,int-conversion,incompatible-pointer-types})
    build_as_site "${CFLAGS:-}" "$c_standard" gnu11
}

build_as_cxx() {
    local compiler=(c++) kind=c++ flags=(-idirafter "$languages/include") cxx_standard
    command -v c++ >/dev/null || compiler=(g++)
    [[ -z ${CXX:-} ]] || read -ra compiler <<<"$CXX"
    take settings cxx_standard
    build_as_site "${course:+$(let_functions_end)} ${CXXFLAGS:-}" "$cxx_standard" gnu++17 gnu++2a gnu++2b gnu++11 || return
    [[ -z $course ]] || ! grep -aq 'Wreturn-type' "$work/compiler" || note course.return
}

# Prints the flags with which a function may end without its value, as it may in a student's IDE.
let_functions_end() {
    local flag
    printf %s -O0
    for flag in -fno-strict-return -fno-unreachable-traps; do
        "${compiler[@]}" -Werror $flag -E -x c++ /dev/null >/dev/null 2>&1 && printf ' %s' $flag
    done
}

# A student's other files are linked only if something is missing: they may be included already, or belong to nothing.
build_whole() {
    "build_as_$1" && return
    ((${#companions[@]} > ${#linked[@]})) && grep -Eq 'undefined reference|Undefined symbols|undefined symbol' "$work/compiler" || return
    linked=("${companions[@]}")
    "build_as_$1"
}

# A course has no judge to agree with. What fails as the language $1 is tried with stand-ins for
# Windows, and then as the language $2. The messages are the first try's, unless it lacked a stand-in.
build_either() {
    local more_flags=() first
    linked=()
    build_whole "$1" && return
    [[ -n $course ]] || return
    mv -f "$work/compiler" "$work/first-try"
    add_windows_headers
    mkdir -p "$box/include"
    echo $'#include <iostream>\nusing namespace std;' >"$box/include/iostream.h"
    more_flags=(-idirafter "$cache/windows" -idirafter "$box/include" -include "$languages/include/course.h" -w)
    if build_as_course "$1" || { keep_messages && build_as_course "$2"; }; then
        first=$(awk '/error|undefined reference/ { sub(/.*error: |.*: undefined r/, /error/ ? "" : "undefined r"); print; exit }' "$work/first-try")
        note course.built "$solution" "$first"
    else
        mv -f "$work/shown" "$work/compiler"
        return 1
    fi
}

keep_messages() {
    local try=first-try
    ! grep -aEq 'fatal error|scanf_s|must return' "$work/first-try" || try=compiler
    cp "$work/$try" "$work/shown"
}

# In C, main may keep its type. In C++ a bare `return;` in it has to be allowed.
build_as_course() {
    local more_flags=("${more_flags[@]}")
    if [[ $1 == c ]]; then more_flags+=(-DKEEP_MAIN); else more_flags+=(-fpermissive -Wno-return-type -Wno-return-mismatch); fi
    [[ $1 == c ]] || command -v "${CXX:-c++}" >/dev/null || return
    build_whole "$1"
}

# If the file compiles alone but not with the driver's call, its function is not the one wanted.
drive() {
    local frame=$drivers/driver.c build=build_as_c more_flags owner signature alone=''
    take settings signature
    owner=$(find_owner)
    [[ ${language[0]} == C ]] || frame+=pp build=build_as_cxx
    more_flags=("-DFUNCTION=$callee" "-DARGUMENTS=${driver_arguments[1]}")
    if [[ $owner == *' '* ]]; then more_flags+=("-DCALLEE=(new ${owner#* }())->$callee"); else more_flags+=("-DCALLEE=$callee"); fi
    [[ $owner != declared* ]] || more_flags+=("-DDECLARED=${owner#* }")
    [[ ${driver_arguments[1]} != tower ]] || more_flags+=(-DTOWER)
    [[ $signature != *returnSize* ]] || more_flags+=(-DSIZED)
    ! driver_has supplies || more_flags+=(-DSUPPLIES)
    if [[ -n $owner ]]; then
        driver_has sanitized && CFLAGS="-g -fsanitize=address ${CFLAGS:-}" CXXFLAGS="-g -fsanitize=address ${CXXFLAGS:-}" $build && return
        $build && return
    fi
    alone=yes more_flags+=(-c)
    $build && refuse_signature
}

# Builds the solution again with more flags, in the folder $1 of $work, which becomes $work.
build_aside() {
    local folder=$work/$1
    mkdir "$folder" && cp "$work"/{settings,summary} "$folder" || return
    work=$folder box=$folder CFLAGS+=" $2" CXXFLAGS+=" $2 ${3:-}"
    build_solution
}

# Runs the input $1 once more, under the sanitizers.
diagnose() (
    local time_ms memory_kb report=$work/diagnosis
    take settings time_ms memory_kb
    build_aside sanitized '-O0 -g -fsanitize=address,bounds,null,integer-divide-by-zero -fno-sanitize-recover=all' -fsanitize=return || exit
    put settings time_ms $((time_ms + 2000))
    put settings memory_kb $((3 * memory_kb + 300000))
    put settings stack_kb "$memory_kb"
    put settings output_kb 100000
    program=("$box/main")
    start_result diagnosis
    ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:color=never UBSAN_OPTIONS=color=never run_case "$1" /dev/null
    mv "$work/errors" "$report"
) 2>/dev/null

# Prints the compiler's first warning of a kind that is nearly always a mistake.
warn() (
    build_aside warned '-Wall -Wreturn-type -Wno-error=return-type' &&
        grep -aE 'warning: .*\[-W((maybe-|sometimes-)?uninitialized|format=?|sequence-point|unsequenced|return-type)\]' "$work/compiler" | sed q
) 2>/dev/null
