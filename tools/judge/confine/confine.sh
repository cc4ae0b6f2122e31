# shellcheck shell=bash
# Tells the helper what a confined program may read, and what it must not.

# Hides the folders in the arguments, and the teacher's own. Then tries the confinement once.
# A report loses these paths too, so an inner folder comes before an outer one.
start_confinement() {
    local folder
    for folder in "$top_work" "$@" "$store" "$root" "${HOME:-/}/.local" "${HOME:-/}"; do
        [[ -z $folder ]] || keep_setting hidden "${folder%/}"
    done
    [[ -z $call_trust ]] || return 0
    # Our own folder may be on a file system where no grant holds, as /mnt/c is in WSL.
    mkdir "$work/trial" "$work/ours" 2>/dev/null || require_room
    cp -R "$includes" "$drivers" "$work/ours" 2>/dev/null || require_room
    chmod -R u+w "$work/ours"
    includes=$work/ours/${includes##*/} drivers=$work/ours/${drivers##*/}
    keep_setting readable "$work/ours"
    put settings boxes "$work/trial"
    ask_helper confinement
}

# Prints the path of the command $1, with no link in it.
real_command() {
    local path target
    path=$(type -P "$1") || return
    while [[ -L $path ]]; do
        target=$(readlink "$path")
        [[ $target == /* ]] || target=${path%/*}/$target
        path=$target
    done
    echo "$(cd -P "${path%/*}" && pwd)/${path##*/}"
}

# For a language's `toolchain`: prints the command $1, and the parts of what is installed with it.
print_installed() {
    local path prefix part
    path=$(real_command "$1") || return
    echo "read $path"
    # Homebrew keeps the loader and the libraries outside a program's own folder.
    [[ $path != */Cellar/* ]] ||
        printf 'read %s\n' "${path%%/Cellar/*}"/{Cellar,bin,include,lib,opt}
    [[ $path == */bin/* ]] || return 0
    prefix=${path%/bin/*}
    for part in "$prefix"/{bin,lib,lib32,lib64,libexec,include} "$prefix"/*-linux-*; do
        [[ ! -e $part ]] || echo "read $part"
    done
}

# A language's `toolchain` prints lines "read PATH", "write PATH" for a compiler's cache, and "first
# FOLDER" for the front of PATH: a version manager's stand-in would need the teacher's own files.
# "hides NAME TEXT" is for a library that stays hidden, and the text of the error for that.
allow_toolchain() {
    local kind path
    while read -r kind path; do
        case $kind in
        read) put settings readable "$path" ;;
        write) put settings writable "$path" ;;
        first) PATH=$path:$PATH ;;
        hides) put settings unseen "${path%% *}" "${path#* }" ;;
        fails) die confine.toolchain "$language_name" "$path" ;;
        esac
    done <"$1"
}

# In a subshell: builds and runs the language's smallest program, as a student's would be. Prints
# "fails TEXT" if that does not work.
try_toolchain() {
    local how=(run /dev/null /dev/null)
    [[ -z $settings_course ]] || how=(talk /dev/null 0 no) # with a terminal
    enter_side toolchain
    solution=trial.$suffix solution_path=$box/trial.$suffix solution_folder=$box
    companions_root=$box settings_function='' driver_arguments=()
    echo "$smallest_program" >"$solution_path"
    put settings time_ms 10000
    put settings memory_kb 1048576
    : >"$work/errors"
    if build_solution; then
        set_program
        await_helper "${how[@]}" "${program[@]}" >"$work/result"
        load result
        [[ $result_verdict != OK ]] || exit 0
    fi
    echo "fails $(cat "$work/errors" "$work/compiler" | awk 'NF && !said++ || /rror/ { line = $0 }
        END { print line }')"
}

# The toolchain is asked and tried once for the whole class.
prepare_toolchain() {
    local list=$top_work/toolchain-$language_name own=$work/toolchain-list said
    if [[ -f $list ]]; then
        allow_toolchain "$list"
        return
    fi
    toolchain 2>/dev/null >"$own"
    allow_toolchain "$own"
    said=$(try_toolchain 2>&1) || said="fails ${said#judge: }"
    [[ $said != fails* ]] || echo "${said%%$'\n'*}" >>"$own"
    mv -f "$own" "$list"
    [[ $said != fails* ]] || allow_toolchain "$list"
}
