# shellcheck shell=bash
# Rust, in either edition that sites offer. The messages are those of the older one.

# shellcheck disable=SC2016 # it is the compiler's text
signs=('stack|has overflowed its stack' 'main|`main` function not found' 'source.float|f64' 'source.float|f32')

build_rust() {
    recode
    in_box rustc --edition 2021 -O main.rs && return
    mv -f "$work/compiler" "$work/usual"
    in_box rustc --edition 2024 -O main.rs || { mv -f "$work/usual" "$work/compiler" && false; }
}
