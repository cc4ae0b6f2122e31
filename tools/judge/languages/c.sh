# shellcheck shell=bash
# C and C++. The parts are in c/.

. "$languages/c/site.sh"
. "$languages/c/course.sh"
. "$languages/c/function.sh"
. "$languages/c/sanitizers.sh"

signs=("why.windows|scanf_s'" "why.windows|scanf_s’" 'why.windows|conio.h: No'
    "why.windows|conio.h' file" 'why.windows|indows.h: No' "why.windows|indows.h' file"
    'why.windows|stdafx.h: No' "why.windows|stdafx.h' file"
    "why.void|main' must return" "why.void|main’ must return"
    "why.uncalled.main|reference to \`main'" 'why.uncalled.main|"_main", referenced'
    'why.newer|(this auto' 'why.newer|append_range' 'why.newer|ranges::to' 'why.newer|views::zip'
    'why.newer| print: No such' 'why.newer| format: No such' "why.newer|'print' file"
    "why.newer|'format' file"
    'why.header.math|‘pow’ was not declared' "why.header.math|'pow' was not declared"
    'why.header.math|‘pow’ is not a member' "why.header.math|undeclared identifier 'pow'"
    "why.header.math|no member named 'pow'" "why.header.math|undeclared library function 'pow'"
    'why.header.math|error: implicit declaration of function ‘pow’'
    "why.header.math|error: implicitly declaring library function 'pow'"
    'header|No such file' 'header|file not found'

    'warning.pointer|expects argument of type ‘int *’, but argument 2 has type ‘int’'
    "warning.pointer|expects argument of type 'int *', but argument 2 has type 'int'"
    "warning.pointer|specifies type 'int *' but the argument has type 'int'"
    'warning.format|unknown conversion type' 'warning.format|conversion lacks type'
    'warning.format|spurious trailing' 'warning.format|expects a matching'
    'warning.format|too many arguments for format' 'warning.format|invalid conversion specifier'
    'warning.format|incomplete format specifier' 'warning.format|conversions than data arguments'
    'warning.format|data argument not used' 'warning|uninitialized]' 'warning|[-Wformat'
    'warning|[-Wsequence-point]' 'warning|[-Wunsequenced]'
    'warning.return|reaches end of non-void' 'warning.return|no return statement'
    'warning.return|does not return a value'

    'source.start|main' 'source.void|void main' 'source.float|double' 'source.float|float'
    'source.pow|pow' 'source.spaces|%d%c' 'source.spaces|"%c%c' 'source.eof|eof('
    'source.table|map' 'source.reads|scanf' 'source.reads|cin >>' 'source.reads|cin>>'
    'source.windows-format|%I64' 'source.stdio|printf' 'source.stdio|puts(' 'source.stream|cout'
    'source.unsynced|sync_with_stdio(false' 'source.unsynced|sync_with_stdio(0'

    'stack|    #200 ' 'sanitizer|Sanitizer: ' 'sanitizer|runtime error: '
    'crash.index|buffer-overflow' 'crash.index|buffer-underflow'
    'crash.index|out of bounds' 'crash.stack|stack-overflow' 'crash.zero|division by zero'
    'crash.zero|Sanitizer: FPE' 'crash.abort|Sanitizer: ABRT' 'crash.return|without returning'
    'crash.freed|use-after-free' 'crash.freed|double-free' 'crash.pointer|null pointer'
    'crash.pointer|Sanitizer: SEGV')

smallest_program=$'#include <stdio.h>\nint main(void) { return puts("") < 0; }'

# The solution's language, as the compiler's -x calls it.
c_kind=c
[[ $language_name == C ]] || c_kind='c++'

read -ra cxx_compiler <<<"${CXX:-}"
if [[ -z ${CXX:-} ]]; then
    if command -v c++ >/dev/null; then cxx_compiler=(c++); else cxx_compiler=(g++); fi
fi

build() {
    write_framed /dev/null
    if [[ -n $settings_course ]]; then build_for_course; else build_whole "$c_kind"; fi
}

set_command() { program=("$box/main"); }

toolchain() {
    print_installed "${c_compiler[0]}"
    print_installed "${cxx_compiler[0]}"
}
