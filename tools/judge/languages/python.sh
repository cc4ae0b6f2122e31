# shellcheck shell=bash
# Python is compiled first, so that a syntax error is CE.

suffix=py # compileall passes over a main.PY
signs=('memory|MemoryError' 'stack|RecursionError' 'input|EOFError' 'source.unbounded|'
    "python2|Missing parentheses in call to 'print'" "python2|name 'raw_input' is not" "python2|name 'xrange' is not"
    'source.float|float' 'source.float|math' 'source.float|/')

# A file that declares its coding is right as it was saved; one that does not may need UTF-8.
build_python() {
    ((${#companions[@]} == 0)) || export PYTHONPATH=${solution_path%/*} PYTHONDONTWRITEBYTECODE=1
    [[ -z $recoded ]] || ! grep -aq '^#.*coding[:=]' "$solution_path" || cp "$solution_path" "$box/main.$suffix"
    in_box python3 -m compileall -b -q "main.$suffix" || { recode && in_box python3 -m compileall -b -q "main.$suffix"; }
}

drive() {
    entry=$drivers/driver.py
    build_python || rename_copy
}
