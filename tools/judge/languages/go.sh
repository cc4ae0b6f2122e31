# shellcheck shell=bash
# Go compiles each part of its library when a program first needs it, which can take minutes.

signs=('source.reads|Scan' 'source.reads|Stdin'
    'stack|goroutine stack exceeds' 'why.uncalled.main|function main is undeclared'
    'source.float|float' 'source.pow|Pow' 'uncaught|goroutine ')

smallest_program='package main; func main() {}'
compile_seconds=900
export GOCACHE=$store/cache/go CGO_ENABLED=0
# Other people's programs get a cache of their own, in a place where a grant holds.
[[ -z $companions_root ]] ||
    GOCACHE=${XDG_CACHE_HOME:-${HOME:-$top_work}/.cache}/hanoi-solver/class-go

need_go_cache() {
    [[ ! -d $GOCACHE ]] || return 0
    wants_rows || tell go.first >&2
    mkdir -p "$GOCACHE"
}

build() {
    need_go_cache
    copy_source utf8
    in_box go build -o main main.go
}

set_command() { program=("$box/main"); }

toolchain() {
    local home
    need_go_cache
    home=$(go env GOROOT)
    [[ ! -x $home/bin/go ]] || echo "first $home/bin"
    printf '%s\n' "read $home" "read $(real_command go)" "write $GOCACHE"
}
