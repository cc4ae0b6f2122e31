# shellcheck shell=bash
# Takes a message, and leaves its words in the user's language: see tools/messages.txt.

tongue=2 user_locale=${LC_ALL:-}
[[ ${LC_ALL:-${LC_MESSAGES:-${LANG:-}}} != zh* ]] || tongue=3
export LC_ALL=C # from here on text is bytes, whatever it holds

load_words() {
    local key english chinese
    words_loaded=yes
    while IFS='|' read -r key english chinese; do
        [[ $key == [A-Za-z]* ]] || continue
        key=words_${key//[!A-Za-z0-9]/_} english=${english% }
        ((tongue == 2)) || english=$chinese
        eval "$key=\${$key+\${$key}\$'\\n'}\${english# }"
    done <"$root/tools/messages.txt"
}
words_loaded=''

# Sets $text to the words of the message $1.
spell() {
    local message=$1$tab row=${1%%"$tab"*} spelled='' value i
    [[ -n $words_loaded ]] || load_words
    row=words_${row//[!A-Za-z0-9]/_}_
    row=${!row-${1//$tab/ }}
    while [[ $row == *'{'[1-9]* ]]; do
        value=${row%%'{'[1-9]*}
        spelled+=$value row=${row:${#value}} value=$message
        for ((i = 0; i < ${row:1:1}; i++)); do value=${value#*"$tab"}; done
        if [[ ${row:2:1} == '*' ]]; then spell "${value%"$tab"}"; else text=${value%%"$tab"*}; fi
        spelled+=$text row=${row#*\}}
    done
    text=$spelled$row
}

# The same for the cause $1, with its advice for the language $2, if there is any.
spell_cause() {
    local advice=${1%%"$tab"*}@$2
    spell "$1"
    advice=words_${advice//[!A-Za-z0-9]/_}_
    text+=${!advice:-}
}

# Prints the words of the message $2, after the text $1.
print_message() {
    local text
    spell "$2"
    printf '%s%s\n' "$1" "$text"
}

# tell KEY VALUE...: prints a line.
tell() {
    local message
    compose "$@"
    print_message '' "$message"
}

# die KEY VALUE...: ends the run over a fault that is not the program's.
die() {
    local message
    compose "$@"
    stop "$message"
}

# The same for the message $1.
stop() {
    local message=${1//$'\n'/ }
    [[ -z $work ]] || printf 'fault=%s\n' "$message" 2>/dev/null >>"$work/summary"
    print_message "${erase_line}judge: " "$message" >&2
    exit 2
}
