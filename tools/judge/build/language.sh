# shellcheck shell=bash
# The table of languages. Leaves the current language's row in the variables $language_*.
#
# A language's file defines these functions. The last two may be left out.
#   build           compiles $source_copy in $box. It fails if the source is at fault.
#   set_command     sets the array $program, under the memory limit $1 in MB
#   toolchain       prints what a confined build and run must read, as confine/confine.sh says
#   drive           as `build`, for a function: see functions/function.sh
#   prepare_sanitized   builds it with checks, in the side folder `sanitized`; fails if it cannot
# It sets $smallest_program, the source with which a confined toolchain is tried.
# It may set $size_from_outside, an expression for the number in the variable HANOI_DISKS.
# It may set $signs, each "KIND|TEXT": the text shows a fact of that kind. All are optional.
#   In what the compiler or the program says:
#     why.CAUSE         that cause; it needs only its row of tools/messages.txt
#     input, memory     the input has ended; the memory has
#     stack             the stack is full
#     uncaught          the runtime reports an error that the program did not catch
#     lacks, header     a library is missing; a header is
#     signature         a function's driver cannot call it
#     sanitizer         the checks of that build have found an error
#     crash.KIND        in the sanitizers' report: what the message "crash.KIND" says
#     warning           a warning that is nearly always a mistake; warning.pointer, warning.format
#                       and warning.return are for a missing &, a bad format and a missing return
#   In the source, as source.KIND:
#     start, void       the starting function; one that returns nothing
#     reads, eof        it reads input; it tests for the end of the file
#     reader            it makes a buffered reader; single-read: for one read only
#     spaces            it reads characters without skipping blanks
#     float, pow        floating point; its power function
#     unbounded, bigint its integers cannot overflow; they are shown with an "n"
#     table             it keeps answers, though not in an array
#     joins, builder    it adds to a string; it has a better way
#     windows-format    it prints a number in a way that only Windows knows
#     stdio, stream     it prints in these two ways; unsynced: each has a buffer of its own
#     newer             it needs a newer version of the language
# Advice for the language is a row "why.CAUSE@NAME" of tools/messages.txt.

languages=$stages/languages includes=$stages/languages/include
language_rows=() language_names='' language_name=''

# The row has "|" between its cells. Splitting it here is quicker than `read`, which needs a file.
read_language_row() {
    local IFS='|'
    set -f
    # shellcheck disable=SC2086 # it is to be split
    set -- $1
    set +f
    language_name=$1 language_suffixes=$2 language_needs=$3 language_time=$4 language_memory=$5
    language_variables=$6 language_start=$7 language_comment=$8 language_file=$9
}

read_languages() {
    local row
    while IFS= read -r row; do
        [[ -n $row && $row != '#'* ]] || continue
        language_rows+=("${row// | /|}")
        language_names+=${language_names:+, }${row%% | *}
    done <"$languages/table.txt"
}

# Makes the language with the suffix $1 the current one. Sets $suffix to that, as the table has it.
take_suffix() {
    local row suffixes
    for row in "${language_rows[@]}"; do
        suffixes=${row#*|}
        for suffix in ${suffixes%%|*}; do
            [[ $suffix == "$1" ]] || continue
            read_language_row "$row"
            return 0
        done
    done
    return 1
}

# The same for the file $1. Letter case counts only where it tells two languages apart.
find_language() {
    local status=1
    if [[ ${1##*/} == *.* ]]; then
        take_suffix "${1##*.}" && return
        shopt -s nocasematch
        take_suffix "${1##*.}"
        status=$?
        shopt -u nocasematch
    fi
    ((status == 0)) || language_name='' suffix=''
    return $status
}

# Tells the helper which files are sources, and how their programs start.
describe_languages() {
    local row
    for row in "${language_rows[@]}"; do
        read_language_row "$row"
        keep_setting suffixes "$language_suffixes" "$language_start" "$language_comment"
    done
}

# The caller's environment must not change a verdict.
forget_environment() {
    local row patterns='' name
    for row in "${language_rows[@]}"; do
        read_language_row "$row"
        patterns+=" $language_variables"
    done
    language_name=''
    patterns=${patterns# }
    shopt -s extglob
    compgen -e -X "!@(${patterns// /|})" >"$work/variables"
    shopt -u extglob
    while read -r name; do unset "$name"; done <"$work/variables"
}
