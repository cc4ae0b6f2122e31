#!/usr/bin/env bash
# tools/install.sh install|uninstall: under $DESTDIR$PREFIX. Run from the top folder.
# Every file installed is listed in a manifest, so that uninstalling leaves the user's own alone.
set -eu
umask 022

prefix=${PREFIX:?}
[[ $prefix == '~'/* ]] && prefix=$HOME/${prefix#??} # zsh leaves PREFIX=~/... as it is
prefix=${DESTDIR:-}$prefix
data=share/hanoi-solver
manifest=$prefix/$data/manifest

uninstall() {
    local file
    [[ -f $manifest ]] || return 0
    while IFS= read -r file; do rm -f "$prefix/$file"; done <"$manifest"
    rm "$manifest"
    find "$prefix/$data" -depth -type d -exec rmdir {} \; 2>/dev/null || : # some are not empty
}

# What the judge builds its own tools from, the cases, and the pages.
tool_folders=(tools/{lib,listing,words,judge,generator,messages.txt})
# The judge's programs come ready, so that the first verdict does not wait for them.
built() { CFLAGS='' ./judge.sh --prepare | sed 's|.*/cache/|cache/|'; }
sources=(judge.sh solver.c README.md docs problems testdata)

install() {
    uninstall
    mkdir -p "$prefix/bin" "$prefix/$data/tools"
    {
        printf 'bin/hanoi-%s\n' solver judge view
        { find "${sources[@]}" "${tool_folders[@]}" -type f && built; } | sed "s|^|$data/|"
    } >"$manifest"
    built | while read -r file; do
        mkdir -p "$prefix/$data/${file%/*}"
        cp "build/$file" "$prefix/$data/$file"
    done
    cp -R "${sources[@]}" "$prefix/$data"
    cp -R "${tool_folders[@]}" "$prefix/$data/tools"
    chmod -R u+w,a+rX "$prefix/$data"
    cp -f solver "$prefix/bin/hanoi-solver"
    cp -f build/view "$prefix/bin/hanoi-view"
    chmod 755 "$prefix/bin/hanoi-solver" "$prefix/bin/hanoi-view" "$prefix/$data/judge.sh"
    ln -sf "../$data/judge.sh" "$prefix/bin/hanoi-judge"
    echo "installed hanoi-solver, hanoi-judge and hanoi-view in $prefix/bin"
}

case ${1:-} in
install) install ;;
uninstall) uninstall ;;
*) echo "usage: tools/install.sh install|uninstall" >&2 && exit 2 ;;
esac
