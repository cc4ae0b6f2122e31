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

# Of these lines, only those that set $may_ask have words that raise a question.
choose_heading() {
    choose '' 'Enter n: ' 'How many disks (1 to 20)? ' '请输入盘子数：' '=== Tower of Hanoi ===\n' \
        'Solving for %D disks\n' '%N\n' '20231234\n' 'solves up to 20 disks\n' 'Lab 3 - 1 2 3\n' \
        'Tháp Hà Nội, nhóm 12\n' 'v1.2 (c) 2019\n' 'Number of disks: \nIt takes %N moves:\n'
    heading=$choice
    choose '' 'Total: %N moves\n' 'Done.\n' '共%N步\n' '%N\n' 'Time: 0.003 s\n' 'Press any key . . .' \
        'Tổng số bước: %N\n' 'Illegal moves: 0\n' 'exit 0\n' '1. again 2. leave\n' 'Solved in %N move(s)\n'
    closing=$choice may_ask=''
    [[ $closing != Illegal* ]] || may_ask=yes
}

# Sets $way to the program's first line, and the array $stated to the options that say the same. The
# judge's own list has the first four.
choose_way() {
    choose 'read -r n@--input@%n' 'n=${1:?usage}@--arguments@%n' 'n=4@--input@' \
        'read -r n a b c; [[ -n $c ]] || exit@--input@%n A B C' \
        'read -r name; read -r id; ((id == 77)) || exit; read -r n@--input@Ann\n77\n%n' \
        'IFS=, read -r n a b c; [[ -n $c ]] || { printf "Traceback\nValueError\n" >&2; exit 1; }@--input@%n,A,B,C' \
        'until read -r key && [[ $key == s ]]; do echo "s) solve q) quit"; done; read -r n@--input@s\n%n' \
        'read -r word; [[ $word == n=* ]] || kill -SEGV $$; n=${word#n=}@--input@n=%n' \
        'read -r name; echo "Hello $name"; n=4@--input@Ann' \
        '[[ $1 == --disks ]] || exec yes usage; n=$2@--arguments@--disks %n'
    IFS=@ read -r way option value <<<"$choice"
    stated=("$option" "$value")
}

# Habits that make a correct program harder to read. Sets $noise, which comes first in the program,
# $filter, which its output goes through, and $status. It may change $way and $line too.
choose_habits() {
    choose : 'printf "cls: not found\ncolor: not found\n" >&2' 'echo "debug $$" >&2'
    noise=$choice
    choose 0 0 1 5
    status=$choice
    choose cat 'paste -s -d " " - | fold -s -w 70' 'fold -w 14' 'cat >&2' \
        "sed 's/disk 1/disk a/; s/disk 2/disk ②/; s/disk 3/the large disk/'"
    filter=$choice
    choose "$line" "$line" 'Disk %D:\n  %F -> %T\n' '%F -> %T\nthat was disk %D\n' 'disk %D0: %F to %T\n'
    line=$choice
    choose "$way" "$way" 'read -r n; for role in source target spare; do printf "$role: "; read -r $role; done
        [[ -n $spare ]] || exit; ROW=${ROW/@*@@/@$source,$spare,$target@@}'
    way=$choice
}

# The script `mine` as a C program in a class, since a student cannot hand in a script.
hand_in_script() {
    mkdir -p class
    {
        echo '#include <unistd.h>'
        echo 'static char script[] = {'
        od -A n -v -t d1 mine | sed 's/[0-9][0-9]*/&,/g'
        echo '0}; int main(int count, char **words) {'
        echo 'execlp("bash", "bash", "-c", script, "mine", count > 1 ? words[1] : 0, (char *)0); }'
    } >class/mine.c
}

# Sets $verdict to the first that is not AC. The arguments are more options.
judge_made_up() {
    printf -v ROW %b "$line@$names@$heading@$closing"
    export ROW
    script mine "$remark"$'\n'"$way"$'\n'"echo \$n | LC_ALL=C awk -f '$ROOT/tests/student.awk'"
    judge mine -d cases "${options[@]}" "$@"
    verdict=$(awk '/^(WA|PE|TLE|MLE|OLE|RE|CE|[?][?]) / { print $1; exit }' out)
    [[ $code != 0 ]] || verdict=AC
    echo "$verdict: ${options[*]} $* | $MISTAKE | $way | $line@$names@$heading@$closing"
}

is_one_of() { [[ " $* " == *" $verdict "* ]] || fail "the verdict '$verdict' is none of: $*"; }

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
        # With a hard-coded n, this may be a heading that the copy has left behind.
        [[ $heading != *'20 disks'* || $way != *n=4* ]] || may_ask=yes
        MISTAKE='' remark=''
        judge_made_up
        is_one_of AC '??'
        before=$verdict
        remark='# clock( time scanf("%d") input() nextInt' way="spare=1; $way"
        judge_made_up
        same "$verdict" "$before"
        judge_made_up "${stated[@]}"
        is_one_of AC ${may_ask:+'??'}
        choose "${@:4}"
        MISTAKE=$choice
        judge_made_up
        is_one_of WA '??'
        judge_made_up "${stated[@]}"
        is_one_of WA '??'
    done
}

# Sets $verdict for a program with habits. $1 is -s, or --class for the sandbox.
judge_with_habits() {
    local row
    printf -v row %b "$line@$names@@$closing"
    script mine "$(printf 'ROW=%q MISTAKE=%q student=%q' "$row" "$MISTAKE" "$(<"$ROOT/tests/student.awk")")
        export ROW MISTAKE; $noise; $way
        echo \$n | LC_ALL=C awk \"\$student\" | $filter; exit $status"
    if [[ $1 == -s ]]; then
        judge mine "${@:2}"
    else
        hand_in_script
        try "$JUDGE" --class class "${@:2}" textbook
    fi
    verdict=$(awk '/^(WA|PE|TLE|MLE|OLE|RE|CE|--|[?][?]) / { print $1; exit }' out)
    [[ $code != 0 ]] || verdict=AC
    echo "$verdict: $* | $MISTAKE | $way | $noise | $filter | $status | $line@$names@$closing"
}

@test "with awkward habits, with requirements and in the sandbox, that still holds" {
    is_sweep
    state=${SEED:-1} PUZZLE=''
    for ((round = 0; round < ${ROUNDS:-14}; round++)); do
        choose_line
        choose A,B,C 1,2,3 x,y,z left,middle,right
        names=$choice
        choose_way
        choose_habits
        choose 'Total: %N moves\n' '%N\n' 'Tổng số bước: %N\n'
        closing=$choice
        choose -s -s --class
        how=$choice requirements=total
        [[ $line != *%D* ]] || requirements+=,disks
        MISTAKE=''
        judge_with_habits "$how"
        is_one_of AC '??'
        judge_with_habits "$how" --goal C --require $requirements
        is_one_of AC '??'
        choose only-largest only-first only-two no-calls no-last second-call
        MISTAKE=$choice
        judge_with_habits "$how"
        is_one_of WA '??'
    done
}

@test "three pegs: a right program is never blamed, and is AC with its dialogue; a wrong one is never AC" {
    is_sweep
    options=()
    hold 10 '' '1 2 5' first-call second-call no-first no-sixth no-last twice one-after one-before smaller
}

@test "the same for pegs in a row" {
    is_sweep
    options=(--rule row)
    hold 2 row '1 2 5' no-first no-sixth no-last twice one-after
}

@test "the same for pegs in a cycle" {
    is_sweep
    options=(--rule cycle)
    hold 2 cycle '1 2 5' no-first no-sixth no-last twice
}

@test "the same for four pegs" {
    options=(--pegs 4)
    hold 2 four '1 2 9' no-first no-sixth no-last twice one-after
}
