# shellcheck shell=bash
# Reads the command line. Leaves the variables $call_*, which nothing else changes, and $names.

call_solutions=() call_class='' call_folder='' call_case='' call_site='' names=()
call_ms='' call_kb='' call_output='' call_lenient='' call_strict='' call_line=''
call_stress='' call_seed=1 call_view='' call_csv='' call_trust='' call_review=''
call_against='' call_generator='' call_special_judge=''
call_find='' call_export='' call_prepare=''
call_exercise=() # as lines of a checker file
call_kept=()     # what a command that repeats one case must pass on

# Sets the variable named $1 to the decimal number $4 times $2. $3 is the option that it came with.
set_scaled() {
    local variable=$1 scale=$2 option=$3 value=$4 pattern='^([0-9]{0,6})(\.([0-9]*))?$' scaled=0
    if [[ $value =~ $pattern ]]; then
        local thousandths=${BASH_REMATCH[3]}000
        scaled=$(((10#0${BASH_REMATCH[1]} * 1000 + 10#${thousandths:0:3}) * scale / 1000))
    fi
    ((scaled > 0)) || die call.positive "$option" "$value"
    printf -v "$variable" %d "$scaled"
}

# Sets the variable named $1 to the whole number $3, which came with the option $2.
set_whole() {
    local variable=$1 option=$2 value=$3 whole='^[0-9]{1,18}$'
    [[ $value =~ $whole ]] || die call.whole "$option" "$value"
    printf -v "$variable" %d $((10#$value))
}

# Sets the variable named $1 to $3. Given twice, the option $2 would drop something unjudged.
set_once() {
    local variable=$1 option=$2 value=$3
    [[ -z ${!variable} ]] || die call.once "$option"
    printf -v "$variable" %s "$value"
}

# Takes an option that says what to judge.
set_subject() {
    local option=$1 value=$2
    [[ -n $value ]] || die call.value "$option" "$me"
    case $option in
    -s) call_solutions+=("$value") ;;
    -d) set_once call_folder "$option" "$value" ;;
    -c | --case) set_once call_case "$option" "$value" ;;
    --find) set_once call_find "$option" "$value" ;;
    --export) set_once call_export "$option" "$value" ;;
    --class) set_once call_class "$option" "$value" ;;
    --against) set_once call_against "$option" "$value" ;;
    --generator) set_once call_generator "$option" "$value" ;;
    --stress) set_whole call_stress "$option" "$value" ;;
    --seed) set_whole call_seed "$option" "$value" ;;
    esac
}

# Takes an option that can change a verdict.
set_condition() {
    local option=$1 value=$2
    [[ -n $value || $option == --input ]] || die call.value "$option" "$me"
    call_kept+=("$option" "$value")
    case $option in
    --site) set_once call_site "$option" "$value" ;;
    --special-judge) set_once call_special_judge "$option" "$value" ;;
    --line) call_line=$value ;;
    -t | --time) set_scaled call_ms 1000 "$option" "$value" ;;
    -m | --memory) set_scaled call_kb 1024 "$option" "$value" ;;
    -o | --output) set_scaled call_output 1024 "$option" "$value" ;;
    --rule | --pegs | --goal | --require | --sizes | --input | --arguments)
        [[ " ${call_exercise[*]}" != *" ${option#--}="* ]] || die call.once "$option"
        value=${value//$'\n'/\\n}
        call_exercise+=("${option#--}=${value//$tab/ }")
        ;;
    esac
}

read_call() {
    while (($# > 0)); do
        case $1 in
        -h | --help)
            tell help "$me" "$language_names"
            exit 0
            ;;
        -w | --ignore-space) call_lenient=yes call_kept+=("$1") ;;
        --strict) call_strict=yes call_kept+=("$1") ;;
        --view) call_view=yes ;;
        --csv) call_csv=yes ;;
        --trust) call_trust=yes ;;
        --review) call_review=yes ;;
        --prepare) call_prepare=yes ;; # for make
        -[sdc] | --case | --stress | --seed | --against | --generator | --find | --export | --class)
            set_subject "$1" "${2:-}"
            shift
            ;;
        -[tmo] | --time | --memory | --output | --line | --site | --rule | --pegs | --goal | \
            --require | --sizes | --input | --arguments | --special-judge)
            (($# > 1)) || die call.value "$1" "$me"
            set_condition "$1" "$2"
            shift
            ;;
        -* | '') die call.unknown "$1" "$me" ;;
        *) names+=("$1") ;;
        esac
        shift
    done
}

# Is any program to be judged but solver.c?
has_solutions() { [[ ${#call_solutions[@]} -gt 0 || -n $call_class ]]; }

# Does each program get a row, and not a report?
wants_rows() {
    [[ ${#call_solutions[@]} -gt 1 || -d ${call_solutions[0]:-} ]] ||
        [[ -n $call_class || -n $call_csv ]]
}

check_paths() {
    local path
    for path in "${call_solutions[@]}" ${call_class:+"$call_class"}; do
        [[ -f $path || -d $path ]] || die call.no-file "$path"
    done
    for path in "$call_against" "$call_generator" "$call_special_judge"; do
        [[ -z $path || -f $path ]] || die call.no-file "$path"
    done
    [[ -z $call_folder || -d $call_folder ]] || die call.no-folder "$call_folder"
}

check_export() {
    if has_solutions || [[ -n $call_stress || ${#names[@]} -gt 1 ]]; then die call.export "$me"; fi
    [[ ${#names[@]} == 1 || -n $call_folder ]] || die call.export "$me"
}

check_stress() {
    ((call_stress > 0)) || die call.no-stress
    has_solutions || die call.stress "$me"
    [[ ${#names[@]} -le 1 && -z $call_folder && -z $call_case ]] || die call.stress "$me"
    [[ ${#names[@]} == 1 || (-n $call_against && -n $call_generator) ]] || die call.stress "$me"
}

check_special_judge() {
    [[ -n $call_folder$call_stress && -z $call_export ]] || die call.special "$me"
    [[ -z $call_strict$call_lenient ]] || die call.special.space
}

check_call() {
    check_paths
    [[ -z $call_special_judge ]] || check_special_judge
    if [[ -n $call_class ]]; then
        [[ ${#call_solutions[@]} == 0 && -z $call_view ]] || die call.class
    fi
    if [[ -n $call_against$call_generator ]] && { wants_rows || [[ -z $call_stress ]]; }; then
        die call.against "$me"
    fi
    [[ -z $call_review || (-n $call_class && -z $call_csv) ]] || die call.review "$me"
    [[ -z $call_strict || -z $call_lenient ]] || die call.contradiction
    if ! has_solutions; then
        [[ -z $call_csv ]] || die call.csv "$me"
        [[ -z $call_view ]] || die call.view "$me"
        ((${#call_exercise[@]} == 0)) || die call.exercise "--${call_exercise[0]%%=*}"
    fi
    if [[ -n $call_view ]] && { wants_rows || [[ -n $call_stress ]]; }; then die call.view "$me"; fi
    if [[ -n $call_find ]]; then
        if has_solutions || [[ -n $call_export || -n $call_folder || -n $call_stress ]]; then
            die call.find "$me"
        fi
    elif [[ -n $call_export ]]; then
        check_export
    elif [[ -n $call_stress ]]; then
        check_stress
    elif [[ -n $call_folder ]]; then
        ((${#names[@]} <= 1)) || die call.folder
    elif has_solutions; then
        ((${#names[@]} > 0)) || die call.no-name "$me"
    fi
}
