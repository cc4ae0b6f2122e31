# shellcheck shell=bash
# Has the helper print the report. Only the commands that repeat a case are put together here.

# Progress goes to a terminal only. A report that goes elsewhere is quick, or is read as it comes.
shows_progress=''
if [[ -t 1 && -t 2 && ${TERM:-dumb} != dumb ]]; then shows_progress=yes; fi

# tell KEY VALUE...: prints a line.
tell() {
    compose "$@"
    ask_helper tell "$message"
}

# progress KEY VALUE...: shows what is going on, until the next line is printed over it.
progress() {
    [[ -n $shows_progress && -n $helper ]] || return 0
    compose "$@"
    ask_helper progress "$message"
}

erase_progress() { [[ -z $shows_progress ]] || printf '\r%78s\r' '' >&2; }

# Sets $command_line to one that judges again with the same options, and with these arguments.
repeat_with() {
    local word safe='^[A-Za-z0-9_./=+,-]+$' quote="'\\''"
    command_line=''
    for word in "$me" ${solution:+-s "$solution"} "${call_kept[@]}" "$@"; do
        [[ $word =~ $safe ]] || word=\'${word//\'/$quote}\'
        command_line+=${command_line:+ }$word
    done
}

# Prints the lines under a failing verdict. The arguments are the call that repeats it. A class's
# reports get no commands, because those would run the program outside the sandbox.
report_failure() {
    if [[ -z $call_class && -z $result_question ]]; then
        repeat_with "$@"
        put result repeat "$command_line"
    fi
    if [[ -z $call_class && -n $result_listed ]]; then
        repeat_with --view "$@"
        put result watch "$command_line"
    fi
    ask_helper failure
}

# Ends the run.
finish() {
    ask_helper finish
    exit
}

# The source $1 did not compile: that is the whole verdict.
finish_with_compile_error() {
    start_result "$1"
    put result verdict CE
    mv -f "$work/compiler" "$work/errors"
    ask_helper explain /dev/null /dev/null
    ask_helper verdict
    ask_helper failure
    finish
}
