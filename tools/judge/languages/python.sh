# shellcheck shell=bash
# Python is compiled first, so that a syntax error is CE.

suffix=py # compileall takes no other
signs=('memory|MemoryError' 'stack|RecursionError' 'input|EOFError'
    "why.python2|Missing parentheses in call to 'print'" "why.python2|name 'raw_input' is not"
    "why.python2|name 'xrange' is not" "why.notebook|name 'get_ipython' is not"
    'lacks|ModuleNotFoundError' 'lacks|no display name'
    'source.unbounded|' 'source.float|float' 'source.float|math' 'source.float|/'
    'source.table|cache' 'source.table|{}' 'source.table|dict(')
size_from_outside='int(__import__("os").environ["HANOI_DISKS"])'

compile_python() { in_box python3 -m compileall -b -q main.py; }

# A file that declares its coding is right as it was saved; one that does not may need UTF-8.
build() {
    find_companions
    if ((${#companions_named[@]} > 0)); then
        export PYTHONPATH=$solution_folder PYTHONDONTWRITEBYTECODE=1
        name_companions "${companions_named[@]}"
    fi
    if [[ -n $recoded ]] && grep -aq '^#.*coding[:=]' "$solution_path"; then
        cp "$solution_path" "$source_copy"
    fi
    compile_python && return
    copy_source utf8
    [[ -n $recoded ]] && compile_python
}

drive() { build; }

set_command() {
    local start=$box/main.pyc
    [[ -z $settings_function ]] || start=$drivers/driver.py
    program=(python3 -X utf8 "$start")
}

toolchain() {
    local path
    path=$(python3 -c 'import sys; print(sys.executable)')
    [[ ! -x ${path%/*}/python3 ]] || echo "first ${path%/*}"
    print_installed "$path"
    printf 'read %s\n' "${path%/bin/*}"/{lib,pyvenv.cfg}
}
