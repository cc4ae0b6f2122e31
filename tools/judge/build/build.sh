# shellcheck shell=bash
# Takes a solution, and the settings. Leaves the array $program, which runs it, and adds its
# language and its limits to the settings. What a language needs is in ../languages/. The solution
# is compiled on every run, in the folder $box: nobody can list all that a build depends on.

solution=''        # as the user calls it; empty for solver.c
solution_path=''   # the file to read
solution_folder='' # where its own files are
is_copy=''         # is it a course's program, with its fixed n changed?
program=() signs=() size_from_outside=''
compile_seconds=${HANOI_COMPILE_SECONDS:-40}

# Where the program's other files are looked for, and how deep. Empty: beside it.
companions_root='' companions_depth=1

# Makes the file $1 the solution; solver.c, if that is empty.
choose_solution() {
    solution=$1 solution_path=$1 built_for='' boxes=$work/box box=$work/box/main
    [[ $solution == /* ]] || solution_path=$PWD/$solution
    solution_folder=${solution_path%/*}
    [[ -n $solution ]] || return 0
    [[ $standing_lines == *suffixes=* ]] || describe_languages
    [[ -d $box/framed ]] || mkdir -p "$box/framed" 2>/dev/null || require_room
    if find_language "$solution"; then
        # shellcheck source=/dev/null
        . "$languages/$language_file"
    fi
}

require_language() {
    local command
    if [[ -z $language_name ]]; then
        [[ -x $solution ]] || die build.unknown "$solution" "$language_names"
        return
    fi
    for command in ${language_needs#-}; do
        command -v "$command" >/dev/null ||
            die build.missing "$language_name" "$solution" "$command"
    done
    [[ -z $settings_boxes ]] || prepare_toolchain
}

# Runs the compiler command that follows, in the folder $1.
compile() {
    local folder=$1 name=$2
    shift
    if [[ -n $settings_boxes ]]; then set -- "$helper" confine "$work" "$@"; fi
    run_compiler "$name" "$compile_seconds" "$folder" "$@" && return
    # In the sandbox, macOS's compilers print an error about their own cache, and then carry on.
    grep -av "cache file.*xcrun_db" "$work/compiler" >"$work/without-xcrun"
    mv -f "$work/without-xcrun" "$work/compiler"
    return 1
}

in_box() { compile "$box" "$@"; }

# Copies the solution to $source_copy. $1 is "source", or "utf8" to recode it as a web form would.
# Sets $recoded to what resave.c says of that.
copy_source() {
    source_copy=$box/main.$suffix
    ask_helper resave "$solution_path" "$source_copy" "$1" >"$work/recoded"
    read -r recoded <"$work/recoded"
    [[ $recoded != dropped ]] || note build.dropped "$solution"
}

# A site takes one file. A course, a class and one's own problem take a whole program.
may_have_companions() { [[ -n $settings_course$call_folder$call_generator$companions_root ]]; }

# Lets the header $2 be included as $1.
add_alias() {
    local name=$1 header=$2 link=$box/aliases/$1
    [[ -L $link ]] || { mkdir -p "${link%/*}" && ln -s "$header" "$link"; } 2>/dev/null || return 0
    companions_include+=(-iquote "$box/aliases" -iquote "${header%/*}")
    note build.alias "$name" "${header##*/}"
}

# Sets the arrays $companions_*, as build/companions.c describes them.
find_companions() {
    local kind path header
    companions_named=() companions_program=() companions_other=() companions_include=()
    may_have_companions || return 0
    ask_helper companions "$solution_folder/${solution##*/}" \
        "${companions_root:-$solution_folder}" "$companions_depth" >"$work/companions"
    while read -r kind path; do
        case $kind in
        named) companions_named+=("$path") ;;
        program) companions_program+=("$path") ;;
        other) companions_other+=("$path") ;;
        alias) IFS= read -r header && add_alias "$path" "$header" ;;
        include) companions_include+=(-I "$path") ;;
        esac
    done <"$work/companions"
}

# The program was built with these files.
name_companions() {
    local path list=''
    for path; do list+=${list:+, }${path#"${companions_root:-$solution_folder}"/}; done
    [[ -z $list ]] || note build.companions "$solution" "$list"
}

# Sets $language_ms and $language_kb to what the site gives the language, where the problem has $1
# and $2. Sets $extra_rule to the message that says whose rule that is.
find_extra() {
    local ms=$1 kb=$2
    language_ms=$ms language_kb=$kb extra_rule=extra.ours
    [[ -n $language_name && $settings_extra != none ]] || return 0
    language_ms=$((language_time)) language_kb=$((language_memory))
    if [[ $settings_extra == published ]]; then
        extra_rule=extra.baekjoon
    elif [[ $settings_extra == "$language_name+"* ]]; then
        language_ms=$((ms + ${settings_extra#*+})) extra_rule=extra.site
    fi
}

# Changes the problem's limits to the language's, but for one that the call gives. A time that is
# only our guess fails nobody who comes near it.
set_limits() {
    local ms=$settings_time_ms kb=$settings_memory_kb more='' margin=4
    find_extra "$ms" "$kb"
    [[ -n $call_ms || $language_ms == "$ms" ]] || more=.time
    [[ -n $call_kb || $language_kb == "$kb" ]] || more+=.memory
    put settings time_ms "${call_ms:-$language_ms}"
    put settings memory_kb "${call_kb:-$language_kb}"
    [[ -z $more ]] || put settings raised "$ms" "$kb" "extra$more" "$language_name" \
        "$settings_time_ms" "$ms" $((settings_memory_kb / 1024)) $((kb / 1024)) "$extra_rule"
    if [[ -n $settings_guess && -z $call_ms ]] && ! is_ours; then
        put settings sure_ms "$language_ms"
        put settings time_ms $((margin * language_ms))
    elif [[ $more == .time* && $extra_rule == extra.ours && -z $settings_course ]]; then
        put settings sure_ms "$ms"
    fi
}

# An executable script that names its own interpreter is run as it is; but not a student's.
is_script() {
    local line
    [[ -x $solution_path && -z $settings_function && -z $companions_root ]] || return
    IFS= read -r line <"$solution_path"
    [[ $line == '#!'* && $line != *$'\r' ]]
}

# A course's program, or a function, may be saved in any encoding.
build_solution() {
    if [[ -n $settings_function ]]; then
        copy_source utf8
        drive
    elif [[ -n $settings_course ]]; then
        copy_source utf8
        build
    else
        copy_source source
        build
    fi
}

set_program() {
    if [[ -z $language_name ]] || is_script; then
        program=("$solution_path")
    else
        set_command $(((settings_memory_kb + 1023) / 1024))
        program+=("${driver_arguments[@]}")
    fi
}

# Builds the solution for the current problem, unless that is done for its site.
prepare_program() {
    local purpose="$settings_site $settings_course $settings_function"
    if [[ $settings_defines == no ]]; then unset ONLINE_JUDGE; else export ONLINE_JUDGE=true; fi
    set_limits
    driver_arguments=()
    if [[ -z $solution ]]; then
        need_solver
        program=("$solver" ${problem:+"$problem"})
        return
    fi
    put settings file "${solution##*/}"
    put settings language "$language_name"
    put settings signs "${signs[@]}"
    [[ -z $settings_function ]] || choose_signature
    require_language
    if [[ -n $language_name ]]; then
        put settings source "$box/main.$suffix"
        [[ $built_for == "$purpose" ]] || build_solution || finish_with_compile_error "$solution"
        built_for=$purpose
    fi
    set_program
}
