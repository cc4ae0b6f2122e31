# shellcheck shell=bash
# Reads the command line.

# Sets the variable named $1 to the decimal number $4 times $2. $3 is the option that it came with.
set_scaled() {
    local variable=$1 scale=$2 option=$3 value=$4 pattern='^([0-9]{0,6})(\.([0-9]*))?$' scaled=0
    if [[ $value =~ $pattern ]]; then
        local thousandths=${BASH_REMATCH[3]}000
        scaled=$(((10#0${BASH_REMATCH[1]} * 1000 + 10#${thousandths:0:3}) * scale / 1000))
    fi
    ((scaled > 0)) || die "$option takes a number above 0, not '$value'"
    printf -v "$variable" %d "$scaled"
}

# Sets the variable named $1 to $3. Given twice, the option $2 would drop something unjudged.
set_once() {
    local variable=$1 option=$2 value=$3
    [[ -z ${!variable} ]] || die "$option may be given only once"
    printf -v "$variable" %s "$value"
}

set_option() {
    local option=$1 value=$2 whole='^[0-9]{1,18}$'
    [[ -n $value ]] || die "$option needs a value; see $me --help"
    case $option in
    -s) solutions+=("$value") ;;
    -d) set_once case_folder "$option" "$value" ;;
    -c | --case) set_once only_case "$option" "$value" ;;
    --find) set_once sought "$option" "$value" ;;
    --export) set_once export_folder "$option" "$value" ;;
    --line) stated_line=$value ;;
    -t | --time) set_scaled time_override 1000 "$option" "$value" ;;
    -m | --memory) set_scaled memory_override 1024 "$option" "$value" ;;
    -o | --output) set_scaled output_kb 1024 "$option" "$value" ;;
    --stress | --seed)
        [[ $value =~ $whole ]] || die "$option takes a whole number, not '$value'"
        if [[ $option == --seed ]]; then seed=$((10#$value)); else stress_inputs=$((10#$value)); fi
        ;;
    esac
    # What a command that repeats one case must pass on.
    case $option in -t | --time | -m | --memory | -o | --output | --line) kept+=("$option" "$value") ;; esac
}

read_call() {
    case_folder='' only_case='' time_override='' memory_override='' output_kb=0
    sought='' export_folder='' csv='' stated_line='' ignore_space='' strict='' stress_inputs='' seed=1 solutions=() names=() kept=()
    while (($# > 0)); do
        case $1 in
        -h | --help) usage && exit 0 ;;
        -w | --ignore-space) ignore_space=yes kept+=("$1") ;;
        --csv) csv=yes ;;
        --strict) strict=yes kept+=("$1") ;;
        -[sdctmo] | --case | --time | --memory | --output | --line | --stress | --seed | --find | --export)
            set_option "$1" "${2:-}"
            shift
            ;;
        -* | '') die "unknown option '$1'; see $me --help" ;;
        *) names+=("$1") ;;
        esac
        shift
    done
}

check_call() {
    local file
    for file in "${solutions[@]}"; do [[ -f $file || -d $file ]] || die "there is no file '$file'"; done
    [[ -z $case_folder || -d $case_folder ]] || die "there is no folder '$case_folder'"
    [[ -z $strict || -z $ignore_space ]] || die "--strict and --ignore-space contradict each other"
    [[ -z $csv || ${#solutions[@]} != 0 ]] || die "--csv goes with -s: $me -s FOLDER --csv NAME"
    if [[ -n $sought ]]; then
        [[ ${#solutions[@]} == 0 && -z $export_folder$case_folder$stress_inputs ]] || die "--find goes alone: $me --find TEXT"
    elif [[ -n $export_folder ]]; then
        [[ ${#solutions[@]} == 0 && ${#names[@]} == 1 && -z $stress_inputs ]] ||
            die "--export goes with one problem: $me --export DIR count"
    elif [[ -n $stress_inputs ]]; then
        ((stress_inputs > 0)) || die "--stress 0 would judge nothing"
        [[ ${#solutions[@]} != 0 && ${#names[@]} == 1 && -z $case_folder$only_case ]] ||
            die "--stress goes with -s FILE and one problem: $me -s mine.c --stress 100 count"
    elif [[ -n $case_folder ]]; then
        ((${#names[@]} <= 1)) || die "-d goes with one problem at most"
    elif ((${#solutions[@]} > 0)); then
        ((${#names[@]} > 0)) || die "-s needs a problem's name, or -d DIR: $me -s mine.c count"
    fi
}
