# shellcheck shell=bash
# Rust, in either edition that sites offer. The messages are those of the older one.

# shellcheck disable=SC2016 # it is the compiler's text
signs=('source.reads|stdin'
    'stack|has overflowed its stack' 'why.uncalled.main|`main` function not found'
    'source.float|f64' 'source.float|f32' 'source.table|Map')

smallest_program='fn main() { println!(); }'

build() {
    copy_source utf8
    in_box rustc --edition 2021 -O main.rs && return
    mv -f "$work/compiler" "$work/usual"
    in_box rustc --edition 2024 -O main.rs && return
    mv -f "$work/usual" "$work/compiler"
    return 1
}

set_command() { program=("$box/main"); }

toolchain() {
    local home
    home=$(rustc --print sysroot)
    [[ ! -x $home/bin/rustc ]] || echo "first $home/bin"
    print_installed "$home/bin/rustc"
    print_installed cc
}
