# shellcheck shell=bash
# A problem: its name, its limits, its checker and its site.

# Calls $2 with the cells of each row of the table $1, until it succeeds.
find_row() {
    local table=$1 visit=$2 cells
    while IFS='|' read -ra cells; do
        [[ ${cells[0]} == '#'* ]] && continue
        cells=("${cells[@]# }")
        "$visit" "${cells[@]% }" && return
    done <"$table"
    return 1
}

# Turns $names into FOLDER, or FOLDER/ALIAS: all the solver's problems, if the call gave none.
resolve_names() {
    local i name
    if [[ ${#names[@]} == 0 && -n $case_folder ]]; then
        names=('')
    elif [[ ${#names[@]} == 0 ]]; then
        need_solver
        while read -r name _; do names+=("$name"); done < <("$solver" --list)
    else
        for i in "${!names[@]}"; do
            [[ ${names[i]} != */* && -f $root/problems/${names[i]}/limits ]] && continue
            need_solver
            name=$("$solver" --which "${names[i]}" 2>&1) || {
                name=${name#solver: }
                die "${name% (--list*}; $me --find TEXT searches titles and addresses"
            }
            names[i]=$name/${names[i]}
        done
    fi
}

# Prints the problems that have the text $1 in their name, title or address.
find_problems() {
    TEXT=$1 LC_ALL=C awk -f "$steps/find.awk" "$root/solver.c" "$root"/problems/*/README.md ||
        die "no problem has '$1' in its name, title or address"
}

# Is $1 the name that the problem was called by? Case, "-" and "_" do not count.
is_called() {
    local status
    shopt -s nocasematch
    [[ ${1//[-_]/} == "${called//[-_]/}" ]]
    status=$?
    shopt -u nocasematch
    return "$status"
}

# Reads the lines key=value of the file $1. Those under a line [ALIAS] hold for that alias only.
read_settings() {
    local file=$1 line holds=yes
    local setting='^(time_ms|memory_kb) *= *([1-9][0-9]{0,11}) *$' word='^(site|modulus|numbers) *= *([a-z0-9]+) *$'
    [[ -f $file ]] || die "there is no file $file"
    while read -r line || [[ -n $line ]]; do
        line=${line%$'\r'} line=${line#$'\xEF\xBB\xBF'}
        if [[ $line == \[*\] ]]; then
            if is_called "${line//[][]/}"; then holds=yes; else holds=''; fi
        elif [[ $line =~ $setting || $line =~ $word ]]; then
            [[ -z $holds ]] || printf -v "${BASH_REMATCH[1]}" %s "${BASH_REMATCH[2]}"
        elif [[ -n $line && $line != '#'* ]]; then
            die "$file: expected time_ms=N, memory_kb=N or another known setting, not '$line'"
        fi
    done <"$file"
}

# shellcheck disable=SC2317 # find_row calls it
take_site() {
    [[ $1 == "$site" ]] || return
    site_name=$2 site_forgives=$3 site_defines=$4 site_c=$5 site_cxx=$6 site_system=$7
    # shellcheck disable=SC2034 # `make submit` prints it
    site_advice=$8
}

# Makes $1, as $names has it, the current problem. It is empty for cases with no problem named.
choose_problem() {
    problem=${1%%/*} called=${1#*/} generator='' checker='' time_ms=1000 memory_kb=65536 site=core
    modulus=0 numbers=plain
    local folder=$root/problems/$problem
    if [[ -n $problem ]]; then
        read_settings "$folder/limits"
        [[ -f $folder/site ]] && read_settings "$folder/site"
        [[ -f $folder/answers ]] && read_settings "$folder/answers"
        [[ -f $folder/checker ]] && checker=$folder/checker
    fi
    any_wording=''
    [[ -n $checker ]] && grep -Eq '^ *move *= *any[[:space:]]*$' "$checker" && any_wording=yes
    [[ -z $stated_line || -n $any_wording ]] || die "--line goes with a problem that takes any wording, such as textbook"
    find_row "$steps/sites.txt" take_site || die "$folder: tools/judge/sites.txt has no site '$site'"
    forgiven=$site_forgives
    # What we give people to submit has to be right everywhere.
    if [[ -n $strict || -z $solution || $solution -ef $root/solver.c ||
        $solution -ef $root/build/submit/${solution##*/} ]]; then forgiven=strict; fi
    [[ -z $ignore_space ]] || forgiven="all $site_forgives"
}
