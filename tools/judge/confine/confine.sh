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
    keep_setting readable "$languages/include"
    keep_setting readable "$drivers"
    mkdir "$work/trial" 2>/dev/null || require_room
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
    [[ $path == */bin/* ]] || return 0
    prefix=${path%/bin/*}
    for part in "$prefix"/{bin,lib,lib32,lib64,libexec,include} "$prefix"/*-linux-*; do
        [[ ! -e $part ]] || echo "read $part"
    done
}

# A language's `toolchain` prints lines "read PATH", "write PATH" for a compiler's cache, and "first
# FOLDER" for the front of PATH: a version manager's stand-in would need the teacher's own files.
# It is asked once for the whole class.
allow_toolchain() {
    local list=$top_work/toolchain-$language_name kind path
    if [[ ! -f $list ]]; then
        if declare -F toolchain >/dev/null; then toolchain 2>/dev/null; fi >"$work/toolchain"
        mv -f "$work/toolchain" "$list"
    fi
    while read -r kind path; do
        case $kind in
        read) put settings readable "$path" ;;
        write) put settings writable "$path" ;;
        first) PATH=$path:$PATH ;;
        esac
    done <"$list"
}
