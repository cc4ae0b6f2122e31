# shellcheck shell=bash
# Go compiles each part of its library when a program first needs it, which can take minutes.

signs=('stack|goroutine stack exceeds' 'why.uncalled.main|function main is undeclared'
    'source.float|float' 'source.pow|Pow')

compile_seconds=900
export GOCACHE=$store/cache/go CGO_ENABLED=0

if [[ ! -d $GOCACHE ]] && command -v go >/dev/null; then
    wants_rows || tell go.first >&2
    mkdir -p "$GOCACHE"
fi

build() {
    copy_source utf8
    in_box go build -o main main.go
}

set_command() { program=("$box/main"); }

toolchain() {
    local home
    home=$(go env GOROOT)
    [[ ! -x $home/bin/go ]] || echo "first $home/bin"
    printf '%s\n' "read $home" "read $(real_command go)" "write $GOCACHE"
}
