# shellcheck shell=bash
# Runs the program on one input and decides the verdict: limits and crashes first, then the output.
# judge_case sets $verdict and $reason; $cpu_ms, $system_ms, $peak_kb and $left_file; and $expected.

# Runs the program on the input $1. $2 is the answer, or its size in bytes.
run_program() {
    local input=$1 answer=$2 status caveat
    need_tool run
    # In the background, so that a signal is acted on at once and not when the program ends.
    "$tools/run" "$time_ms" "$memory_kb" "$output_kb" "$answer" "$input" "$work" "${program[@]}" \
        >"$work/result" 2>&1 &
    runner_id=$!
    wait "$runner_id"
    status=$? runner_id=''
    if ((status != 0)); then
        require_room
        die "could not run the program on $input: $(<"$work/result")"
    fi
    { read -r caveat && read -r left_file && read -r verdict cpu_ms system_ms peak_kb reason; } <"$work/result"
    [[ -z $caveat ]] || note "$caveat"
    # A runtime that is told the limit stops itself, in place of passing it.
    if [[ $verdict == RE ]] && grep -Eq 'java\.lang\.OutOfMemoryError|heap out of memory|^MemoryError' "$work/errors"; then
        verdict=MLE reason="asked for more than $memory_kb KB of memory"
    fi
}

# Runs a tool that judges output, and takes the verdict from its exit status.
ask_tool() {
    local tool=$1 status
    shift
    need_tool "$tool"
    reason=$(exec "$tools/$tool" "$@" 2>&1)
    status=$?
    case $status in
    0) verdict=AC ;;
    1) verdict=WA ;;
    2)
        require_room
        [[ $reason == --* ]] || reason="broken test data: $reason"
        die "${reason//$'\n'/ }"
        ;;
    3) verdict=PE ;;
    4) verdict=AC && note_forgiveness ;;
    *) die "the judge's own '$tool' was killed (status $status)" ;;
    esac
}

note_forgiveness() {
    local sure=''
    [[ $forgiven == *unconfirmed* ]] && sure=' (unconfirmed)'
    [[ -n $ignore_space ]] || note "$site_name forgives this$sure, but --strict would not: ${reason%%$'\n'*}" forgives
}

# Keeps what the program prints for a few disks, since that shows its wording.
learn_wording() {
    echo 4 >"$work/few"
    run_program "$work/few" 0
    mv -f "$work/output" "$work/example"
}

compare_output() {
    local input=$1 answer=$2
    if [[ -n $any_wording ]]; then
        [[ $forgiven == strict ]] || {
            ask_tool anywords "$checker" "$input" "$work/output" "$work/example" ${stated_line:+"$stated_line"}
            return
        }
    elif [[ -n $checker ]]; then
        ask_tool check "$checker" "$input" "$answer" "$work/output" "$work/tidy"
        [[ $verdict == AC ]] || return
        answer=$work/tidy
    fi
    ask_tool compare "$answer" "$work/output" "$forgiven"
}

has_digest() {
    local file=$1 digest=$2 found
    need_tool digest
    found=$(exec "$tools/digest" "$file" "$forgiven" 2>&1) || die "cannot hash $file: $found"
    [[ $found == "$digest" ]]
}

# Writes the solver's answer for the input $1 to $work/answer.
solve() {
    need_solver
    "$solver" "$problem" <"$1" >"$work/answer" 2>"$work/refusal" && return
    require_room
    grep -q 'cannot write' "$work/refusal" && die "the temporary folder ${work%/*} is full; TMPDIR names another"
    return 1
}

# A hash cannot say where an output goes wrong. The solver's output can, if it has that hash.
compare_with_digest() {
    local input=$1 digest=$2
    verdict=AC
    has_digest "$work/output" "$digest" && return
    verdict=WA reason="the output does not have the stored hash and length: $digest"
    [[ -n $solution && -n $problem ]] && solve "$input" && has_digest "$work/answer" "$digest" &&
        expected=$work/answer && compare_output "$input" "$work/answer"
}

# Sets $digest to the hash and the length in the file $1.
read_digest() {
    local hash bytes form='^[0-9a-f]{64} [0-9]+$'
    IFS=$' \t\r' read -r hash bytes _ <"$1"
    digest="${hash#$'\xEF\xBB\xBF'} $bytes"
    [[ $digest =~ $form ]] || die "$1 must hold a SHA-256 and a length in bytes"
}

judge_case() {
    local input=$1 answer=$2 digest
    expected=$answer
    if [[ $answer == *.sha256 ]]; then
        read_digest "$answer"
        run_program "$input" "${digest#* }"
        [[ $verdict != OK ]] || compare_with_digest "$input" "$digest"
    else
        run_program "$input" "$answer"
        [[ $verdict != OK ]] || compare_output "$input" "$answer"
    fi
}
