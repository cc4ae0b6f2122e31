# shellcheck shell=bash
# Reads the command line. Leaves the variables $call_*, which nothing else changes, and $names.

call_folder='' call_case='' call_ms='' call_kb='' call_output='' call_line='' call_seed=1 call_site=''
call_find='' call_export='' call_stress='' call_csv='' call_lenient='' call_strict='' call_prepare='' call_view=''
call_class='' call_solutions=() names=()
call_kept=() # what a command that repeats one case must pass on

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

# Sets the variable named $1 to $3. Given twice, the option $2 would drop something unjudged.
set_once() {
    local variable=$1 option=$2 value=$3
    [[ -z ${!variable} ]] || die call.once "$option"
    printf -v "$variable" %s "$value"
}

set_option() {
    local option=$1 value=$2 whole='^[0-9]{1,18}$'
    [[ -n $value ]] || die call.value "$option" "$me"
    case $option in
    -s) call_solutions+=("$value") ;;
    -d) set_once call_folder "$option" "$value" ;;
    -c | --case) set_once call_case "$option" "$value" ;;
    --find) set_once call_find "$option" "$value" ;;
    --export) set_once call_export "$option" "$value" ;;
    --class) set_once call_class "$option" "$value" ;;
    --site) set_once call_site "$option" "$value" ;;
    --line) call_line=$value ;;
    -t | --time) set_scaled call_ms 1000 "$option" "$value" ;;
    -m | --memory) set_scaled call_kb 1024 "$option" "$value" ;;
    -o | --output) set_scaled call_output 1024 "$option" "$value" ;;
    --stress | --seed)
        [[ $value =~ $whole ]] || die call.whole "$option" "$value"
        if [[ $option == --seed ]]; then call_seed=$((10#$value)); else call_stress=$((10#$value)); fi
        ;;
    esac
    case $option in -t | --time | -m | --memory | -o | --output | --line | --site) call_kept+=("$option" "$value") ;; esac
}

read_call() {
    while (($# > 0)); do
        case $1 in
        -h | --help) tell help "$me" "$(language_names)" && exit 0 ;;
        -w | --ignore-space) call_lenient=yes call_kept+=("$1") ;;
        --strict) call_strict=yes call_kept+=("$1") ;;
        --view) call_view=yes ;;
        --csv) call_csv=yes ;;
        --prepare) call_prepare=yes ;; # for make
        -[sdctmo] | --case | --time | --memory | --output | --line | --site | --stress | --seed | --find | --export | --class)
            set_option "$1" "${2:-}"
            shift
            ;;
        -* | '') die call.unknown "$1" "$me" ;;
        *) names+=("$1") ;;
        esac
        shift
    done
}

check_call() {
    local file solutions=${#call_solutions[@]}
    for file in "${call_solutions[@]}"; do [[ -f $file || -d $file ]] || die call.no-file "$file"; done
    for file in "$call_folder" "$call_class"; do [[ -z $file || -d $file ]] || die call.no-folder "$file"; done
    if [[ -n $call_class ]]; then
        [[ $solutions == 0 && -z $call_view ]] || die call.class
        # Each student is judged from inside their own folder.
        [[ -z $call_folder || $call_folder == /* ]] || call_folder=$PWD/$call_folder
        solutions=1
    fi
    [[ -z $call_strict || -z $call_lenient ]] || die call.contradiction
    [[ -z $call_csv || $solutions != 0 ]] || die call.csv "$me"
    [[ -z $call_view || ($solutions == 1 && -f ${call_solutions[0]} && -z $call_csv$call_stress) ]] || die call.view "$me"
    if [[ -n $call_find ]]; then
        [[ $solutions == 0 && -z $call_export$call_folder$call_stress ]] || die call.find "$me"
    elif [[ -n $call_export ]]; then
        [[ $solutions == 0 && (${#names[@]} == 1 || (${#names[@]} == 0 && -n $call_folder)) && -z $call_stress ]] || die call.export "$me"
    elif [[ -n $call_stress ]]; then
        ((call_stress > 0)) || die call.no-stress
        [[ $solutions != 0 && ${#names[@]} == 1 && -z $call_folder$call_case ]] || die call.stress "$me"
    elif [[ -n $call_folder ]]; then
        ((${#names[@]} <= 1)) || die call.folder
    elif ((solutions > 0)); then
        ((${#names[@]} > 0)) || die call.no-name "$me"
    fi
}
