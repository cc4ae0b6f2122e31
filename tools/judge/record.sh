# shellcheck shell=bash
# Records, which the stages hand on: files in $work with lines key=value. keys.h lists the keys,
# and the helper stops at any other.
# A value may be a message: a key of tools/messages.txt, and its values after tabs.
#
#   settings   the problem, its site, the call and the language   result    the case being judged
#   survey     the runs of a course's program                     summary   the whole run

tab=$'\t'

# Sets $message to the arguments, with tabs between them.
compose() {
    local value
    message=''
    for value; do message+=$tab${value//[$'\t\n']/?}; done
    message=${message#?}
}

# put RECORD KEY VALUE...: adds a line, and sets the variable RECORD_KEY.
put() {
    local record=$1 key=$2
    compose "${@:3}"
    printf -v "${record}_$key" %s "$message"
    printf '%s=%s\n' "$key" "$message" 2>/dev/null >>"$work/$record" || require_room
}

# load RECORD: sets the variables RECORD_KEY, as in $result_verdict. A later line overrides an
# earlier one. `make lint` refuses such a variable if its key is not in the list.
load() {
    local record=$1 key line
    case $record in
    settings) unset "${!settings_@}" ;;
    result) unset "${!result_@}" ;;
    survey) unset "${!survey_@}" ;;
    summary) unset "${!summary_@}" ;;
    esac
    while IFS= read -r line; do
        key=${line%%=*}
        [[ $key != *[!a-z_]* ]] || die record.key "$key"
        printf -v "${record}_$key" %s "${line#*=}"
    done <"$work/$record"
}

# Starts the result of the case $1.
start_result() {
    : >"$work/result"
    put result label "$1"
}

# note KEY VALUE...: for the end of the report. Of notes with one key and first value, one is told.
note() { put summary note "$@"; }
