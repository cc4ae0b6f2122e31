# shellcheck shell=bash
# --generator and --against: the user's own programs as the sources of a stress test. Each is built
# in a side folder, `inputs` or `answers`, and leaves its `command` there for run/sources.c.

# In a subshell: builds the file $2, or solver.c if that is empty, in the side folder $1. No site's
# habits hold for it, and it has ten times the solution's time.
build_source() {
    local side=$1 file=$2 ms=$((10 * settings_time_ms))
    local call_ms=$((ms > 2000 ? ms : 2000)) call_kb=2097152 call_output=262144 call_site=''
    enter_side "$side"
    choose_solution "$file"
    if [[ $side == inputs || (-n $file && -z $settings_function) ]]; then choose_problem ''; fi
    put settings output_kb $call_output
    prepare_program
    printf '%s\0' "${program[@]}" >"$work/command" || require_room
}

# prepare_source SIDE FILE
prepare_source() {
    local side=$1 file=$2
    (build_source "$side" "$file" >/dev/null)
    case $? in
    0) put settings sources yes ;;
    1)
        die "stress.$side.build" "$file" "$(awk '/[Ee]rror/ { print; exit }' "$work/$side/errors")"
        ;;
    *) exit 2 ;;
    esac
}

prepare_sources() {
    [[ -z $call_against$call_generator ]] || prepare_source answers "$call_against"
    if [[ -n $call_generator ]]; then
        prepare_source inputs "$call_generator"
    else
        need_generator
    fi
}

# Ends the run, since a source has failed in the round whose seed, or number, is $1.
stop_for_source() {
    local round=$1 side fault=fails detail kept
    load result
    side=$result_sources
    work=$work/$side load result
    [[ $result_verdict != TLE ]] || fault=slow
    if [[ $side == inputs ]]; then
        compose "stress.inputs.$fault" "$call_generator" "$round"
    else
        choose_saved_folder
        kept=$saved_folder.txt
        cp "$work/input" "$kept" || die machine.unwritable "$kept"
        IFS= read -r detail <"$work/answers/errors"
        [[ -n $call_against ]] || die stress.refused.own "$call_generator" "$kept" "$detail"
        compose "stress.answers.$fault" "$call_against" "$kept"
    fi
    stop "$message$tab$result_say"
}

# Many rounds prove little if they are all the same.
note_variety() {
    local rounds=$1 different
    [[ -n $call_generator ]] || return 0
    different=$(($(sort -u "$work/digests" | wc -l)))
    if ((rounds > 1 && (different == 1 || 10 * different <= rounds))); then
        note stress.variety "$call_generator" "$different" "$rounds"
    fi
}
