# shellcheck shell=bash
# Judges that take a function. Takes the settings; a language's `drive` then builds the solution
# with its driver from this folder. That makes a whole program, which reads each n and prints the
# result.
#
# Every driver gets these arguments: the function's name; what it is called with; the words of the
# setting `driver`; the source, and the name that messages give it; and the six parts of `notation`.

drivers=$stages/functions no_function='is missing, or takes other arguments' driver_arguments=()

# Prints the names of the languages that the problem has a signature for.
driven_languages() (
    local row key list=''
    for row in "${language_rows[@]}"; do
        read_language_row "$row"
        key=settings_signature_${language_suffixes%% *}
        [[ -z ${!key:-} ]] || list+=${list:+, }$language_name
    done
    echo "$list"
)

# Adds the signature for the solution's language to the settings. Sets the array $driver_arguments.
# A whole program that is built already needs no driver.
choose_signature() {
    local key=settings_signature_${language_suffixes%% *} parts
    [[ -n $language_name || ! -x $solution ]] || return 0
    [[ -n $language_name && -n ${!key:-} ]] ||
        die function.language "$problem" "$solution" "$(driven_languages)"
    put settings signature "${!key}"
    put settings signs "${signs[@]}" "signature|$no_function"
    IFS='|' read -ra parts <<<"${settings_notation:-[|,|]|[|,|]}|"
    driver_arguments=("$settings_function" "$settings_arguments" "$settings_driver")
    driver_arguments+=("$box/main.$suffix" "$solution_path" "${parts[@]}")
}

driver_has() { [[ " $settings_driver " == *" $1 "* ]]; }

# Prints "class NAME" or "free" for the function in a C, C++ or Java source; nothing if it has none.
find_owner() {
    NAME=$settings_function awk -f "$languages/tokens.awk" -f "$drivers/owner.awk" "$source_copy"
}

refuse_signature() {
    echo "$settings_function $no_function" >"$work/compiler"
    return 1
}

# Does the function pass for the numbers $1, in a process of its own?
passes_calls() {
    echo "$1" 2>/dev/null >"$work/alone.in" || require_room
    passes_alone "$work/alone.in"
}

# Shows the call that the failing input $1 stands for. Several that are right alone show a cause.
explain_calls() {
    local numbers n call
    read -r -d '' -a numbers <"$1"
    need_solver
    for n in "${numbers[@]}"; do
        if ((${#numbers[@]} > 1)) && passes_calls "$n"; then continue; fi
        [[ $n != *[!0-9]* ]] || return 0
        call=${settings_arguments/n/$n}
        [[ $call != tower ]] || call="A = $("$solver" "$problem" "$n"),B = [],C = []"
        put result say "function.call${numbers[1]:+.alone}" "$settings_function(${call//,/, })"
        return
    done
    # Together they may just take longer, and a user's own answer may be wrong.
    [[ ${#numbers[@]} -gt 1 && ($result_verdict == WA || $result_verdict == RE) ]] || return 0
    passes_calls "${numbers[*]}" || put result remembers yes
}

# Many accepted solutions fail on n = 0, so that is no verdict.
try_no_disks() {
    if driver_has zero && [[ -n $settings_signature && -z $call_folder && -z $call_case ]]; then
        passes_calls 0 || note function.zero "$settings_function"
    fi
}

# Is the solution written for the current problem, and not for the edition with the function $1?
# A helper may have that other name.
is_of_edition() (
    grep -qw "$settings_function" "$solution_path" || exit
    grep -qw "$1" "$solution_path" || exit 0
    enter_side edition
    prepare_program
    passes_calls 2
) >/dev/null 2>&1

# Where a site has changed its problem, the function in the file tells which one is meant.
choose_editions() {
    local i edition newer
    [[ -n $language_name ]] || return 0
    for i in "${!names[@]}"; do
        ((${#names[@]} == 1)) || choose_problem "${names[i]}"
        edition=$settings_edition newer=$settings_function
        [[ -n $edition ]] || continue
        choose_problem "$edition"
        is_of_edition "$newer" || continue
        names[i]=$edition
        note function.edition "$settings_function" "$edition"
        find_cases
        [[ -n $call_stress ]] || put summary cases ${#case_names[@]}
    done
}
