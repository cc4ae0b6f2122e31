#!/usr/bin/env bats
# Made-up programs through the whole of `textbook`. SEED chooses others, and ROUNDS more of them.
# shellcheck disable=SC2016,SC2154 # the quoted text is for other programs; `try` sets $code
load course

# Sets $choice to one of the arguments. Bash's own RANDOM differs between versions.
choose() {
    state=$(((state * 1103515245 + 12345) % 2147483648))
    shift $((state / 65536 % $#))
    choice=$1
}

choose_line() {
    local link disk
    choose ' to ' ' -> ' '-->' ' => ' ' to peg ' '移到' ' a ' ' onto '
    link=$choice
    choose '' 'disk %D: ' 'Move ring %D from ' '%N. ' 'Step %N: disc %D ' 'take from ' '第%N步：%D号盘 '
    disk=$choice
    choose '' '.' ' (disk %D)' '!'
    [[ $disk != *%D* || $choice != *%D* ]] || choice=''
    line="$disk%F$link%T$choice\\n"
}

# Any order of the names will do for three free pegs.
choose_names() {
    case $PUZZLE in
    four) choose A,B,C,D 1,2,3,4 0,1,2,3 w,x,y,z north,east,south,west ;;
    '') choose A,B,C A,C,B 1,2,3 0,2,1 x,y,z left,middle,right 甲,乙,丙 Src,Aux,Dst P,Q,R ;;
    *) choose A,B,C 1,2,3 0,1,2 x,y,z left,middle,right ;;
    esac
    names=$choice
}

choose_heading() {
    choose '' 'Enter n: ' 'How many disks (1 to 20)? ' '请输入盘子数：' '=== Tower of Hanoi ===\n' \
        'Solving for %D disks\n' '%N\n' 'Number of disks: \nIt takes %N moves:\n'
    heading=$choice
    choose '' 'Total: %N moves\n' 'Done.\n' '共%N步\n' '%N\n' 'Time: 0.003 s\n' 'Press any key . . .'
    closing=$choice
}

choose_way() {
    choose 'read -r n' 'read -r n' 'n=${1:?usage}' 'read -r n a b c; [[ -n $c ]] || exit' 'n=4'
    way=$choice
}

# Sets $verdict to the first that is not AC.
judge_made_up() {
    printf -v ROW %b "$line@$names@$heading@$closing"
    export ROW
    script mine "$way"$'\n'"echo \$n | LC_ALL=C awk -f '$ROOT/tests/student.awk'"
    judge mine -d cases "${options[@]}"
    verdict=$(awk '/^(WA|PE|TLE|MLE|OLE|RE|CE|[?][?]) / { print $1; exit }' out)
    [[ $code != 0 ]] || verdict=AC
    echo "$verdict: ${options[*]} | $MISTAKE | $way | $line@$names@$heading@$closing"
}

# Runs $1 rounds on the puzzle $2, whose cases have the sizes $3; the rest are its mistakes.
hold() {
    local rounds=${ROUNDS:-$1} round size before
    export PUZZLE=$2 MISTAKE
    for size in $3; do add_case "$size" "$size\n" ''; done
    state=${SEED:-1}
    for ((round = 0; round < rounds; round++)); do
        choose_line
        choose_names
        choose_heading
        choose_way
        MISTAKE=''
        judge_made_up
        same "$verdict" AC
        choose "${@:4}"
        MISTAKE=$choice
        judge_made_up
        before=$verdict
        [[ $verdict == WA || $verdict == '??' ]] || fail 'a mutant is neither WA nor ??'
        choose_names
        choose_heading
        judge_made_up
        same "$verdict" "$before"
    done
}

@test "three pegs: a right program is AC, a mutant is not, and new names and headings change nothing" {
    options=()
    hold 12 '' '1 2 5' first-call second-call no-first no-sixth no-last twice one-after one-before
}

@test "the same for pegs in a row" {
    options=(--rule row)
    hold 4 row '1 2 5' no-first no-sixth no-last twice one-after
}

@test "the same for pegs in a cycle" {
    options=(--rule cycle)
    hold 4 cycle '1 2 5' no-first no-sixth no-last twice
}

@test "the same for four pegs" {
    options=(--pegs 4)
    hold 4 four '1 2 9' no-first no-sixth no-last twice one-after
}
