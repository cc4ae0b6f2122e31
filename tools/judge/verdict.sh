# shellcheck shell=bash
# Runs the program on one input and decides the verdict: limits and crashes first, then the output.
# judge_case sets $verdict, $reason, $cpu_ms and $peak_kb.

# Runs the program on the input $1. $2 is the answer, or its size in bytes.
run_program() {
    local input=$1 answer=$2 call=("$program") status
    [[ -z $solution && -n $problem ]] && call+=("$problem")
    need_tool run
    # In the background, so that a signal is acted on at once and not when the program ends.
    "$built" "$time_ms" "$memory_kb" "$output_kb" "$answer" "$input" "$work" "${call[@]}" \
        >"$work/result" &
    runner_id=$!
    wait "$runner_id"
    status=$? runner_id=''
    ((status == 0)) || die "could not run the program on $input"
    read -r verdict cpu_ms peak_kb reason <"$work/result"
}

# Runs a tool that judges output, and takes the verdict from its exit status.
ask_tool() {
    local tool=$1
    shift
    need_tool "$tool"
    reason=$("$built" "$@" 2>&1)
    case $? in
    0) verdict=AC ;;
    1) verdict=WA ;;
    3) if [[ -n $ignore_space ]]; then verdict=AC; else verdict=PE; fi ;;
    *) die "broken test data: $reason" ;;
    esac
}

compare_output() {
    local input=$1 answer=$2
    if [[ -n $checker ]]; then
        ask_tool check "$checker" "$input" "$answer" "$work/output" "$work/tidy"
        [[ $verdict == AC ]] || return
        answer=$work/tidy
    fi
    ask_tool compare "$answer" "$work/output"
}

has_digest() {
    local file=$1 digest=$2
    need_tool digest
    [[ $("$built" "$file") == "$digest" ]]
}

# A hash cannot say where an output goes wrong. The solver's output can, if it has that hash.
compare_with_digest() {
    local input=$1 digest=$2
    verdict=AC
    has_digest "$work/output" "$digest" && return
    verdict=WA reason="the output does not have the stored hash and length: $digest"
    [[ -n $solution && -n $problem ]] || return
    need_solver
    "$solver" "$problem" <"$input" >"$work/answer" 2>/dev/null &&
        has_digest "$work/answer" "$digest" && compare_output "$input" "$work/answer"
}

judge_case() {
    local input=$1 answer=$2 hash bytes form='^[0-9a-f]{64} [0-9]+$'
    if [[ $answer == *.sha256 ]]; then
        IFS=$' \t\r' read -r hash bytes _ <"$answer"
        [[ "$hash $bytes" =~ $form ]] || die "$answer must hold a SHA-256 and a length in bytes"
        run_program "$input" "$bytes"
        [[ $verdict != OK ]] || compare_with_digest "$input" "$hash $bytes"
    else
        run_program "$input" "$answer"
        [[ $verdict != OK ]] || compare_output "$input" "$answer"
    fi
}
