#!/usr/bin/env bash
# Prints the path of a bats that can run the tests. If there is none, one is put under build/,
# without root, from the first of its makers' sources that this machine can reach. Run from the top
# folder.
# shellcheck disable=SC2317 # the from_ functions are called by a computed name

version=1.13.0
home=$PWD/build/bats
repository=https://github.com/bats-core/bats-core

# The tests need 1.4 or later.
usable() {
    local pattern='^Bats (1\.([4-9]|[1-9][0-9])|[2-9])'
    [[ $("$1" --version 2>/dev/null) =~ $pattern ]]
}

# Each of these works in an empty folder, and leaves there a folder `bats` with bin/bats in it.
from_curl() {
    curl -fsSL --connect-timeout 10 --max-time 120 -o bats.tgz \
        "$repository/archive/refs/tags/v$version.tar.gz" &&
        tar -xzf bats.tgz && mv "bats-core-$version" bats
}

from_git() {
    GIT_TERMINAL_PROMPT=0 git -c http.lowSpeedLimit=1000 -c http.lowSpeedTime=15 \
        clone -q --depth 1 --branch "v$version" "$repository" bats
}

from_apt() {
    apt-get -o Acquire::Retries=0 -o Acquire::http::Timeout=15 download bats &&
        dpkg-deb -x bats_*.deb package && mv package/usr bats
}

from_npm() {
    npm pack --fetch-retries=0 --fetch-timeout=30000 --cache "$PWD/cache" "bats@$version" &&
        tar -xzf "bats-$version.tgz" && mv package bats
}

for bats in "$(command -v bats)" "$home/bin/bats"; do
    usable "$bats" && echo "$bats" && exit 0
done

trap 'rm -rf "$home.new"' EXIT
for source in curl git apt npm; do
    rm -rf "$home" "$home.new"
    mkdir -p "$home.new" || exit 1
    if (cd "$home.new" && "from_$source" && mv bats "$home") >/dev/null 2>&1 </dev/null &&
        usable "$home/bin/bats"; then
        echo "bats-core is now in build/bats (fetched with $source)" >&2
        echo "$home/bin/bats"
        exit 0
    fi
done

install="npm install -g bats@$version"
command -v dnf >/dev/null && install='sudo dnf install bats'
command -v apt-get >/dev/null && install='sudo apt-get update && sudo apt-get install bats'
command -v brew >/dev/null && install='brew install bats-core'
echo 'the tests need bats-core 1.4 or later, and it could not be fetched;' \
    "install it with: $install" >&2
exit 1
