# shellcheck shell=bash
# JavaScript. Node checks a module's syntax only if its suffix says that it is one.

signs=("why.relative-stdin|open './dev/stdin'" "why.relative-stdin|open 'dev/stdin'"
    'source.reads|stdin' 'source.reads|readFileSync'
    'memory|heap out of memory' 'stack|Maximum call stack size' 'source.float|' 'source.bigint|'
    'source.table|Map' 'uncaught|    at ')
smallest_program='console.log(); process.exit(0)'
size_from_outside='Number(process.env.HANOI_DISKS)'

if [[ $suffix == js ]] && grep -aEq '^[[:space:]]*(import[ {]|export )' "$solution_path"; then
    suffix=mjs
fi

build() {
    find_companions
    if ((${#companions_named[@]} > 0)); then
        cp "${companions_named[@]}" "$box" 2>/dev/null
        copy_source utf8
        name_companions "${companions_named[@]}"
    fi
    in_box node --check "main.$suffix"
}

drive() { build; }

set_command() {
    local start=$box/main.$suffix
    [[ -z $settings_function ]] || start=$drivers/driver.cjs
    program=(node --stack-size=60000 --max-semi-space-size=2 "--max-old-space-size=$1" "$start")
}

toolchain() {
    local path
    path=$(node -p process.execPath)
    [[ $path != */node ]] || echo "first ${path%/*}"
    print_installed "$path"
    echo "read ${path%/bin/*}/ssl/openssl.cnf"
}
