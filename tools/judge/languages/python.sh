# shellcheck shell=bash
# Python is compiled first, so that a syntax error is CE.

suffix=py # compileall takes no other
signs=('source.reads|input(' 'source.reads|stdin'
    'memory|MemoryError' 'stack|RecursionError' 'input|EOFError'
    "why.python2|Missing parentheses in call to 'print'" "why.python2|name 'raw_input' is not"
    "why.python2|name 'xrange' is not" "why.notebook|name 'get_ipython' is not"
    'uncaught|Traceback (most recent call last)'
    'lacks|ModuleNotFoundError' 'lacks|no display name'
    'source.unbounded|' 'source.float|float' 'source.float|math' 'source.float|/'
    'source.table|cache' 'source.table|{}' 'source.table|dict(')
smallest_program='import collections, math'
size_from_outside='int(__import__("os").environ["HANOI_DISKS"])'

compile_python() { in_box python3 -m compileall -b -f -q main.py; }

# A file that declares its coding is right as it was saved; one that does not may need UTF-8.
build() {
    find_companions
    if ((${#companions_named[@]} > 0)); then
        # A colon in the folder's own name would end it.
        [[ -L $box/own ]] || ln -s "$solution_folder" "$box/own" || require_room
        export PYTHONDONTWRITEBYTECODE=1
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
    [[ ! -L $box/own ]] || put settings variable "PYTHONPATH=$box/own"
    program=(python3 -B -X utf8 "$start")
}

# A virtual environment has its library in the Python that it was made from.
toolchain() {
    local path base
    { read -r path && read -r base; } < <(python3 -c 'import sys
print(sys.executable, sys.base_prefix, sep="\n")')
    [[ ! -x ${path%/*}/python3 ]] || echo "first ${path%/*}"
    print_installed "$path"
    print_installed "$base/bin/python3"
    printf 'read %s\n' "${path%/bin/*}"/{lib,pyvenv.cfg} "$base"/lib{,64}
    python3 -I -c 'import pkgutil, site
for library in pkgutil.iter_modules([site.getusersitepackages()]):
    print("hides %s No module named %r" % (library.name, library.name))'
}
