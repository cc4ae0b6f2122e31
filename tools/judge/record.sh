# shellcheck shell=bash
# Records, which the stages hand on: files in $work with lines key=value. A later line overrides an
# earlier one. A value may be a message: a key of tools/messages.txt, and its values after tabs.
#
#   settings   the problem, its site, the call and the language      result    the case being judged
#   summary    the whole run: its notes, its counts or its fault     failure   its first failing case

tab=$'\t'

# Sets $message to the arguments, with tabs between them. Nothing in it can steer a terminal.
compose() {
    local value control=$'\xC2[\x80-\x9F]'
    message=''
    for value; do
        value=${value//$control/?}
        message+=$tab${value//[[:cntrl:]]/?}
    done
    message=${message#?}
}

# put RECORD KEY VALUE...: adds a line.
put() {
    local message
    compose "${@:3}"
    printf '%s=%s\n' "$2" "$message" 2>/dev/null >>"$work/$1" || require_room
}

# take RECORD KEY...: sets the variables of those names, which the caller has made local.
take() { take_from "$work/$1" "${@:2}"; }

take_from() {
    local _record=$1 _line _keys=" ${*:2} " IFS=''
    shift
    for _line; do eval "$_line="; done
    while read -r _line; do
        [[ $_keys != *" ${_line%%=*} "* ]] || eval "${_line%%=*}=\${_line#*=}"
    done <"$_record"
}

start_result() {
    : >"$work/result"
    put result label "$1"
}

has_verdict() {
    local verdict
    take result verdict
    [[ $verdict == "$1" ]]
}

# Calls $2 with the cells of each row of the table $1, until it succeeds.
find_row() {
    local table=$1 visit=$2 cells
    while IFS='|' read -ra cells; do
        [[ ${#cells[@]} == 0 || ${cells[0]} == '#'* ]] && continue
        cells=("${cells[@]# }")
        "$visit" "${cells[@]% }" && return
    done <"$table"
    return 1
}
