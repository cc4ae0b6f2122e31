# shellcheck shell=bash
# --stress: leads generated inputs through the stages, with the solver's answers. A failing one is
# shrunk, and left in the store.

shrink_seconds=30

# Judges the program on the input that the generator writes with these arguments. Status 3: it has none.
judge_generated() {
    "$generator" "$@" >"$work/input"
    case $? in
    0) solve "$work/input" || die stress.refused "$problem" ;;
    3) return 3 ;;
    *) require_room && die stress.generator "$problem" ;;
    esac
    judge_case "$problem/stress-$3" "$work/input" "$work/answer"
}

# Puts the case just judged aside, as the smallest failure so far.
keep_failure() { mv -f "$work"/{input,answer,output,errors,result} "$work/smallest"; }

# Shrinks input number $1. Fails if the time runs out first.
shrink() {
    local index=$1 history='' deadline=$((SECONDS + shrink_seconds))
    while ((SECONDS < deadline)); do
        progress progress.shrinking "${#history}"
        judge_generated smaller "$call_seed" "$index" "$history"
        case $? in
        0) history+=p ;;
        3) return 0 ;;
        *) history+=f && keep_failure ;;
        esac
    done
    return 1
}

save_smallest() {
    local folder=$store/stress/$problem name
    [[ $work == "$store"* && $store == */hanoi-judge.* ]] && folder=$PWD/stress-$problem
    folder=${folder#"$PWD"/}
    name=$(checksum '' "$work/input")
    name=case-${name%%x*}
    if ! mkdir -p "$folder" || ! cp "$work/input" "$folder/$name.in" || ! cp "$work/answer" "$folder/$name.out"; then
        die machine.unwritable "$folder"
    fi
    saved=("$folder" "$name")
}

report_smallest() {
    local index=$1 heading=stress.smallest verdict saved
    mkdir "$work/smallest" || require_room
    keep_failure
    shrink "$index" || heading=stress.so-far
    mv -f "$work/smallest"/* "$work"
    take result verdict
    progress
    tell "$heading" "$index" "$call_seed" "$verdict" "$shrink_seconds"
    save_smallest
    report_repeatable "$work/input" "$work/answer" -d "${saved[0]}" -c "${saved[1]}" "$called"
    tell stress.saved "${saved[0]}/${saved[1]}.in"
}

stress() {
    local index fixed
    choose_problem "${names[0]}"
    prepare_program
    take settings fixed
    [[ -z $fixed ]] || { judge_fixed; return; }
    need_generator
    for ((index = 1; index <= call_stress; index++)); do
        progress progress.running "$index" "$call_stress"
        judge_generated input "$call_seed" "$index"
        report_verdict
        has_verdict AC || { report_smallest "$index" && break; }
    done
}
