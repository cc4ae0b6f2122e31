# shellcheck shell=bash
# Judges that take a function. Takes the settings; a language's `drive` then builds the solution with
# its driver from this folder. That makes a whole program, which reads each n and prints the result.
#
# Every driver gets these arguments: the function's name; what it is called with; the words of the
# setting `driver`; the source, and the name that messages give it; and the six parts of `notation`.

drivers=$stages/functions no_function='is missing, or takes other arguments'

# Adds the signature for the solution's language to the settings. Sets the array $driver_arguments.
choose_signature() {
    local key=signature_${language[1]%% *} arguments driver notation parts offered
    local "$key"
    take settings "$key" arguments driver notation
    if [[ -z ${!key} ]]; then
        offered=$(sed -n 's/^signature_\([a-z]*\)=.*/.\1/p' "$work/settings" | paste -s -d ' ' -)
        die function.language "$problem" "${language[0]}" "$offered"
    fi
    put settings signature "${!key}"
    put settings signs "${signs[@]}" "signature|$no_function"
    IFS='|' read -ra parts <<<"${notation:-[|,|]|[|,|]}|"
    driver_arguments=("$callee" "$arguments" "$driver" "$box/main.$suffix" "$solution_path" "${parts[@]}")
}

driver_has() { [[ " ${driver_arguments[2]} " == *" $1 "* ]]; }

# Prints "class NAME" or "free" for the function in a C, C++ or Java source; nothing if it has none.
find_owner() { NAME=$callee awk -f "$drivers/owner.awk" "$box/main.$suffix"; }

refuse_signature() {
    echo "$callee $no_function" >"$work/compiler"
    return 1
}

# The language's own build has failed on the copy in the box: its messages should name the user's file.
rename_copy() {
    COPY=main.$suffix FILE=${solution##*/} awk '{ sub(/^.*\/box\//, "") }
        at = index($0, ENVIRON["COPY"]) { $0 = substr($0, 1, at - 1) ENVIRON["FILE"] substr($0, at + length(ENVIRON["COPY"])) } 1' \
        "$work/compiler" >"$work/renamed"
    mv -f "$work/renamed" "$work/compiler"
    return 1
}

# Does the function pass for the numbers $1, in a process of its own? The solver gives the answer.
passes_alone() {
    need_solver
    mkdir -p "$work/alone" && cp "$work"/{settings,summary} "$work/alone" && work=$work/alone judge_number "$1"
}

judge_number() { echo "$1" >"$work/input" && solve "$work/input" && judge_case alone "$work/input" "$work/answer"; }

# Shows the call that the failing input $1 stands for. Several that are right alone show a cause.
explain_calls() {
    local numbers n call
    read -r -d '' -a numbers <"$1"
    for n in "${numbers[@]}"; do
        ((${#numbers[@]} > 1)) && passes_alone "$n" && continue
        [[ $n != *[!0-9]* ]] || return 0
        call=${driver_arguments[1]/n/$n}
        [[ $call != tower ]] || call="A = $("$solver" "$problem" "$n"),B = [],C = []"
        put result say "function.call${numbers[1]:+.alone}" "$callee(${call//,/, })"
        return
    done
    # Together they may just take longer, and a user's own answer may be wrong.
    ((${#numbers[@]} > 1)) && { has_verdict WA || has_verdict RE; } && ! passes_alone "${numbers[*]}" && put result remembers yes
}

# Many accepted solutions fail on n = 0, so that is no verdict.
try_no_disks() {
    driver_has zero && ((failed == 0)) && [[ -z $call_folder$call_case ]] || return 0
    passes_alone 0 || note function.zero "$callee"
}

# Is the solution written for the current problem? A helper may have the other edition's name.
is_of_edition() (
    grep -qw "$callee" "$solution_path" || exit
    grep -qw "$1" "$solution_path" || exit 0
    prepare_program && passes_alone 2
) >/dev/null 2>&1

# Where a site has changed its problem, the function in the file tells which one is meant.
choose_editions() {
    local i edition newer
    for i in "${!names[@]}"; do
        [[ -n ${names[i]} && ${#language[@]} != 0 ]] || continue
        take_from "$root/problems/${names[i]%%/*}/settings" edition 2>/dev/null
        [[ -n $edition ]] || continue
        choose_problem "${names[i]}"
        take settings edition
        newer=$callee
        choose_problem "$edition"
        cp "$work/summary" "$work/so-far"
        if is_of_edition "$newer"; then names[i]=$edition; else edition=''; fi
        mv -f "$work/so-far" "$work/summary"
        rm -f "$work/failure"
        [[ -z $edition ]] || note function.edition "$callee" "$edition"
        [[ -z $edition || -n $call_stress ]] || find_cases
    done
}
