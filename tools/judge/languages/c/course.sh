# shellcheck shell=bash
# A course has no judge to agree with, so its program may be written for the compiler of any IDE.

size_from_outside='atoi(getenv("HANOI_DISKS"))'

# Sets the array $course_flags for KIND. A function may end without its value, as it may where
# nothing is optimised.
set_course_flags() {
    local flag
    course_flags=(-O0 -include "$includes/prompts.h")
    [[ -z $is_copy ]] || course_flags+=(-include stdlib.h)
    [[ $1 == c++ ]] || return 0
    for flag in -fno-strict-return -fno-unreachable-traps; do
        if "${cxx_compiler[@]}" -Werror "$flag" -E -x c++ /dev/null >/dev/null 2>&1; then
            course_flags+=("$flag")
        fi
    done
}

# Builds it as KIND, with stand-ins for what Windows has. In C, main may keep its type. In C++ a
# bare `return;` in it has to be allowed.
build_leniently() {
    local kind=$1
    set_course_flags "$kind"
    course_flags+=(-idirafter "$box/windows" -include "$includes/course.h" -w)
    if [[ $kind == c ]]; then
        course_flags+=(-DKEEP_MAIN)
    else
        command -v "${cxx_compiler[0]}" >/dev/null || return
        course_flags+=(-fpermissive -Wno-return-type -Wno-return-mismatch)
    fi
    build_whole "$kind" "${course_flags[@]}"
}

note_lenient_build() {
    local first
    first=$(awk '/error/ { sub(/.*error: /, ""); print; exit }
        sub(/.*: undefined reference/, "undefined reference") { print; exit }' "$work/first-try")
    note course.built "$solution" "$first"
}

# What fails is tried with the stand-ins, and then as the other language. The messages are the first
# try's, unless that lacked a stand-in.
build_for_course() {
    local other=c
    [[ $c_kind == c++ ]] || other='c++'
    set_course_flags "$c_kind"
    if build_whole "$c_kind" "${course_flags[@]}"; then
        if [[ -s $work/warnings ]] && grep -aq Wreturn-type "$work/warnings"; then
            note course.return
        fi
        return 0
    fi
    mv -f "$work/compiler" "$work/first-try"
    add_windows_headers
    printf '#include <iostream>\nusing namespace std;\n' >"$box/windows/iostream.h"
    if ! build_leniently "$c_kind"; then
        grep -aEq 'fatal error|scanf_s|must return' "$work/first-try" ||
            cp "$work/first-try" "$work/compiler"
        mv -f "$work/compiler" "$work/shown"
        if ! build_leniently "$other"; then
            mv -f "$work/shown" "$work/compiler"
            return 1
        fi
    fi
    note_lenient_build
}
