# shellcheck shell=bash
# Rust, in either edition that sites offer. The messages are those of the older one.

# shellcheck disable=SC2016 # it is the compiler's text
signs=('source.reads|stdin'
    'stack|has overflowed its stack' 'why.uncalled.main|`main` function not found'
    'source.float|f64' 'source.float|f32' 'source.table|Map' 'uncaught|panicked at')

smallest_program='fn main() { println!(); }'

compile_rust() {
    in_box rustc --edition 2021 -O main.rs && return
    mv -f "$work/compiler" "$work/usual"
    in_box rustc --edition 2024 -O main.rs && return
    mv -f "$work/usual" "$work/compiler"
    return 1
}

# rustc looks for a module beside the file that declares it, so the copies keep their folders.
build() {
    local file copy modules=()
    copy_source utf8
    compile_rust && return
    grep -aq 'file not found for module' "$work/compiler" || return
    find_companions
    for file in "${companions_named[@]}"; do
        copy=$box/${file#"$solution_folder"/}
        [[ $file == "$solution_folder"/* && $copy != "$source_copy" ]] || continue
        mkdir -p "${copy%/*}" || require_room
        ask_helper resave "$file" "$copy" utf8 >/dev/null
        modules+=("$file")
    done
    ((${#modules[@]} > 0)) && compile_rust && name_companions "${modules[@]}"
}

set_command() { program=("$box/main"); }

toolchain() {
    local home
    home=$(rustc --print sysroot)
    [[ ! -x $home/bin/rustc ]] || echo "first $home/bin"
    print_installed "$home/bin/rustc"
    print_installed cc
}
