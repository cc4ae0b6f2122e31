# shellcheck shell=bash
# The programs that the judge runs beside the solution. Each is built once, in a side folder, where
# run/sides.c finds it: `inputs` and `answers` for a stress test, and `special_judge`.

# In a subshell: builds the user's file $2 in the side folder $1, with the time limit $3. No site's
# habits hold for it, and nothing that a folder of test cases says.
build_side() {
    local side=$1 file=$2 boxes=$work/box
    local call_ms=$3 call_kb=2097152 call_output=262144 call_site='' cases_folder=''
    enter_side "$side"
    choose_solution "$file"
    if [[ $side != answers || -z $settings_function ]]; then
        problem_lines=''
        choose_problem ''
    fi
    put settings output_kb $call_output
    prepare_program
    keep_command "$work" "${program[@]}"
}

# prepare_side SIDE FILE MS: it gets ten times the solution's time, and at least MS.
prepare_side() {
    local side=$1 file=$2 least_ms=$3 ms=$((10 * ${call_ms:-${settings_time_ms:-0}}))
    (build_side "$side" "$file" $((ms > least_ms ? ms : least_ms)) >/dev/null)
    case $? in
    0) keep_setting "$side" "$work/$side" ;;
    1)
        die "side.${side%_judge}.build" "$file" \
            "$(awk '/[Ee]rror/ { print; exit }' "$work/$side/errors")"
        ;;
    *) exit 2 ;;
    esac
}

# The same for a command of our own, which follows the side $1.
prepare_our_side() {
    local side=$1
    mkdir -p "$work/$side" 2>/dev/null || require_room
    printf '%s\n' time_ms=60000 memory_kb=2097152 output_kb=262144 "judge=$$" \
        2>/dev/null >"$work/$side/settings" || require_room
    keep_command "$work/$side" "${@:2}"
    keep_setting "$side" "$work/$side"
}

# The user's generator gets a seed as its argument, and the problem's gets the round's number.
prepare_sources() {
    if [[ -n $call_against ]]; then
        prepare_side answers "$call_against" 2000
    else
        need_solver
        prepare_our_side answers "$solver" "$problem"
    fi
    if [[ -n $call_generator ]]; then
        prepare_side inputs "$call_generator" 2000
    else
        need_generator
        prepare_our_side inputs "$generator" input "$call_seed"
    fi
}

prepare_special_judge() {
    [[ -z $settings_course ]] || die call.special.course
    : >>"$work/settings"
    prepare_side special_judge "$call_special_judge" 10000
}

# Copies the input in the folder $1 to where it stays. Sets $kept_input.
keep_input() {
    choose_saved_folder
    kept_input=$saved_folder.txt
    cp "$1/input" "$kept_input" || die machine.unwritable "$kept_input"
}

# Sets $message to what has happened to the side program whose result is loaded. It ran in the
# folder $1, for the test case $2. A generator was given the number $3.
describe_side_failure() {
    local folder=$1 label=$2 number=$3 fault=fails detail
    [[ $result_verdict != TLE ]] || fault=slow
    case ${folder##*/} in
    inputs)
        [[ -n $call_generator ]] || die stress.generator "$problem"
        compose "side.inputs.$fault" "$call_generator" "$number"
        ;;
    answers)
        [[ -n $call_against$call_generator ]] || die stress.refused "$problem"
        keep_input "${folder%/*}"
        IFS= read -r detail <"$folder/errors"
        [[ -n $call_against ]] || die stress.refused.own "$call_generator" "$kept_input" "$detail"
        compose "side.answers.$fault" "$call_against" "$kept_input"
        ;;
    special_judge)
        if [[ -f ${folder%/*}/input && -n $call_stress ]]; then
            keep_input "${folder%/*}"
            label=$kept_input
        fi
        compose "side.special.$fault" "$call_special_judge" "$label"
        ;;
    esac
    if [[ -n $result_exit_status ]]; then
        message+=${tab}side.status$tab$result_exit_status
    else
        message+=$tab$result_say
    fi
}

# Ends the run, because a side program has failed for the result in the folder $1. A generator was
# given the number $2. What that program wrote to stderr follows the line.
stop_for_side() {
    local folder label
    work=$1 load result
    folder=$result_failed_side label=$result_label
    work=$folder load result
    describe_side_failure "$folder" "$label" "${2:-}"
    (stop "$message")
    work=$folder
    : >"$work/result"
    ask_helper stderr
    ask_helper failure >&2
    exit 2
}

# Many rounds prove little if they are all the same.
note_variety() {
    local rounds=$1 different
    [[ -n $call_generator ]] || return 0
    different=$(($(sort -u "$work"/lane-*/digests | wc -l)))
    if ((rounds > 1 && (different == 1 || 10 * different <= rounds))); then
        note stress.variety "$call_generator" "$different" "$rounds"
    fi
}
