# shellcheck shell=bash
# Go compiles each part of its library when a program first needs it, which can take minutes.

signs=('stack|goroutine stack exceeds' 'main|function main is undeclared' 'source.float|float' 'source.pow|Pow')

build_go() {
    local HANOI_COMPILE_SECONDS=900
    export GOCACHE=$store/cache/go
    recode
    [[ -d $GOCACHE ]] || { progress && tell go.first >&2; }
    in_box go build -o main main.go
}
