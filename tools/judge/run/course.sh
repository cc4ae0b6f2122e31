# shellcheck shell=bash
# A course's program gets n in its own way, which a few runs find out. Takes $program. Leaves in the
# settings its `way`, or that n is `fixed`, whether it has `proven` right for three disks, and whether
# it is `endless`; and in $work/example what it prints for three disks.

# What is typed, or else what follows the program's name. N is the number of disks.
typed_ways=('N\n' 'N\nA\nB\nC\n' 'N A B C\n' '1\nN\n0\n' '1\nN\n2\n' 'N\n1\n3\n2\n' 'N 1 3\n\n' 'N 0 2\n\n' 'A B C N\n' 'N\n0\n' 'N\nn\n')
argument_ways=('N' 'N A B C')

# Sets $input and the array $arguments, for the number of disks in the file $input.
give_disks() {
    local way disks
    take settings way
    [[ -n $way && $way != "${typed_ways[0]}" ]] || return 0
    read -r disks _ <"$input"
    put result asked "$input"
    way=${way//N/${disks//[!0-9]/}} input=$work/typed
    if [[ $way == *\\* ]]; then printf '%b' "$way"; else read -ra arguments <<<"$way"; fi >"$input"
}

# Judges one run in the way $1 with $2 disks. Sets $verdict, $disks, $listed, $same, $read and $asleep.
probe() {
    put settings way "$1"
    echo "$2" >"$work/few"
    judge_case probe "$work/few" /dev/null
    take result verdict disks listed same read asleep
}

# Sets $way to the first way that gets the tower solved; failing that, to the first that gets moves
# or as many lines.
choose_way() {
    local next other=''
    for next; do
        probe "$next" 3
        [[ $verdict == AC || (-n $disks && -z $read) ]] && way=$next && return
        if [[ ($verdict == WA || $verdict == '??') && -z $disks$other ]]; then
            { [[ -n $listed ]] || (($(wc -l <"$work/output") >= 6)); } && other=$next
        fi
        [[ $verdict != TLE ]] || break
    done
    way=${other:-$way}
    probe "$way" 3
}

# Does it do for two disks what it has done for three? One that reads n and then moves a single disk,
# or prints other numbers, has no n of its own: it is wrong.
has_fixed_n() {
    local before=$disks
    [[ $verdict != TLE ]] || { [[ -z $read && $way == "${typed_ways[0]}" ]]; return; }
    probe "$way" 2
    [[ -z $read || ($disks != 1 && $verdict != OLE) ]] || return
    [[ (-n $same && $verdict != [RM]*E) || (-n $disks && $disks == "$before" && (-n $listed || -z $read)) ]]
}

learn_course() {
    local verdict disks listed same read asleep way=${typed_ways[0]}
    : >"$work/example"
    [[ -n $call_ms ]] || put settings wall_ms 10000 # it may sleep between moves
    probe "$way" 3
    if [[ -z $call_strict && -z $read$asleep ]]; then
        choose_way "${argument_ways[@]}"
    elif [[ -z $call_strict$disks$listed && $verdict != AC && $verdict != TLE ]]; then
        choose_way "${typed_ways[@]}"
    fi
    if [[ $verdict == OLE && -n $read && -z $call_strict ]]; then
        put settings endless yes
        probe "$way" 3
    fi
    mv -f "$work/output" "$work/example"
    [[ $verdict != AC ]] || put settings proven yes
    has_fixed_n || return 0
    if [[ -n $call_strict ]]; then
        put settings ignores_input yes
    else
        put settings way ''
        put settings fixed yes
        [[ -n $call_ms ]] || put settings wall_ms 60000
        [[ -n $call_output ]] || put settings output_kb 100000
    fi
}
