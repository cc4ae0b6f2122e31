#!/usr/bin/env bats
# textbook: a verdict other than ?? needs evidence, and a report says only what was observed.
# shellcheck disable=SC2016,SC2154 # the quoted text is for other programs; `try` sets $code
load course

@test "a crash is a signal or a runtime's report; an exit status with text on stderr is neither" {
    judge_script "read -r n; printf 'cls: not found\ncolor: not found\n' >&2; '$SOLVER' moves \$n; exit 5"
    passes_all
    need python3
    printf '%s\n' 'def h(n, a, b, c): n and (h(n - 1, a, c, b), print(a, "to", c), h(n - 1, b, a, c))' \
        'n = int(input()); [0, 0, 0, 0, 0][n]; h(n, "A", "B", "C")' >mine.py
    judge mine.py
    first_verdict_is RE
    says IndexError
}

@test "a full stack under every guessed input is not the program's fault" {
    write right.c '#include <stdlib.h>' 'int main(int count, char **words) { h(count > 2 ? atoi(words[2]) : -1, 65, 66, 67); }'
    judge right.c
    first_verdict_is '??'
    never_says 'base case'
    judge right.c --arguments '-n %n'
    passes_all
}

# The program `mine` is not AC with the options that follow, and is not blamed either.
is_asked_about() { becomes '??' "$@"; }

@test "disks are missing only if moves of different disks have the same text" {
    for line in 'Disk %D:\n  %F -> %T\n' '%F -> %T\nthat was disk %D\n' '%N. %F -> %T, ring %D0\n'; do
        student "$line@A,B,C"
        is_asked_about --require disks
    done
    student 'disk %D: %F -> %T\n@A,B,C' "sed 's/k 1/k a/; s/k 2/k ②/; s/k \([3-8]\)/k x\1y/'"
    is_asked_about --require disks
    for line in '%F -> %T\n' 'Step %N: %F to %T\n' '%F to %T (move %N)\n'; do
        student "$line@A,B,C"
        becomes WA --require disks
        says 'requires each move to name its disk'
    done
}

@test "a total is missing only if nothing around the moves changes with n, on stdout or stderr" {
    for total in 'echo $(((1 << n) - 1)) >&2' 'printf "%x\n" $(((1 << n) + 159))' 'echo "Total: $((1 << n))"'; do
        judge_script "read -r n; '$SOLVER' moves \$n; $total"
        is_asked_about --require total
    done
    for total in : 'echo "that was $n disks, lab 3"' 'echo "Total: 0"'; do
        judge_script "read -r n; echo 'Pegs A, B, C'; '$SOLVER' moves \$n; $total"
        becomes WA --require total
        says 'which is 7 for n = 3'
    done
}

@test "nothing is missing from a program that the judge has ended" {
    judge_script "read -r n; '$SOLVER' moves \$n; read -r _; echo \$(((1 << n) - 1))"
    is_asked_about --input %n --require total
    judge mine --input '%n\n\n' --require total
    passes_all
    judge_script "read -r n; ((n == 1)) && echo 'Just move it.' || '$SOLVER' moves \$n"
    is_asked_about --sizes 1-4
}

@test "a program is not blamed for peg names that the judge made up" {
    asks='read -r n; read -r from; read -r to; read -r via; [[ $via == [A-Z] ]] &&'
    judge_script "$asks '$SOLVER' --names \$from,\$via,\$to moves \$n"
    is_asked_about --goal C
    says 'including any peg names'
    becomes WA --goal C --input '%n\nA\nB\nC'
    judge_script "$asks '$SOLVER' --rule row --names \$from,\$via,\$to moves \$n"
    is_asked_about --rule row
}

@test "a number is a clock only if a unit of time follows it, or it differs between two runs" {
    for line in 'Moved $((1 << n)) time(s)' 'time 0 ms, result $((1 << n))'; do
        judge_script "read -r n; '$SOLVER' moves \$n; echo \"$line\""
        is_asked_about
        says 'the number 8'
    done
}

@test "a correct count is not AC beside a line that could be a move" {
    for move in 'Move disk $n from A to C' '1 3' 'Disks: left right' 'AC' '从甲到丙' "['A->C'] \$total"; do
        judge_script "read -r n; total=\$(((1 << n) - 1)); echo \"$move\"; echo \"Total: \$total\""
        is_asked_about
        never_says 'AC   '
    done
    judge_script 'printf "Disks: "; read -r n; echo "It takes $(((1 << n) - 1)) moves."; echo "in 0.1 s"'
    passes_all
}

@test "a small solution does not vouch for a larger one in which a peg's name was skipped" {
    for names in A,B,C 1,2,3; do
        for width in 70 73 80; do
            judge_script "read -r n; '$SOLVER' --names $names moves \$n | paste -s -d , - | fold -s -w $width"
            [[ $code == 0 ]] || first_verdict_is '??'
        done
    done
}

@test "several hard-coded towers are split where each is complete" {
    write mine.c '' 'int main(void) { h(3, 65, 66, 67); puts("Hello"); h(4, 65, 66, 67); }'
    judge mine.c
    passes_all
    says 'the 4 on line'
}

@test "a report states nothing that was only assumed" {
    judge_script "printf 'Move disk %s from A to %s\n' 1 C 2 B 3 C"
    says 'move 3 is illegal: the moves up to here break the rules, no matter how many disks there are'
    never_says 'is empty'
    never_says 'from the bottom up'
    judge_script "printf '%s\n' 'hanoi <N> [-b|-i]' 'N: number of disks.' '-b: offline, prints a solution.' \
        '-i: online, allows a user to find a solution.' 'By default a run is online.'"
    says 'the judge found no solution'
    judge_script 'read -r n; echo "Number of disks: I did not finish"'
    first_verdict_is '??'
    never_says 'AC   '
}

@test "the time for printing and reading long lists does not use up the time for the other sizes" {
    is_sweep
    write mine.c '' 'int main(void) { int n; scanf("%d", &n); h(n, 65, 66, 67); }'
    judge mine.c --sizes 1-18 -t 0.1
    exits 0
    ends_with '18 passed, 0 failed'
}

@test "each copy of a Python program is compiled anew, also within one second" {
    need python3
    printf '%s\n' 'def h(n, a, b, c): n and (h(n - 1, a, c, b), print(a, "to", c), h(n - 1, b, a, c))' \
        'h(len([3, 2, 1]), "A", "B", "C")' >mine.py
    judge mine.py
    passes_all
}

@test "hard-coded pictures are read with their own number of disks, and not a copy's" {
    printf '%s\n' '#include <stdio.h>' 'int on[20], size = 5;' \
        'void show(void) { for (int p = 0; p < 3; p++) { printf("[");' \
        '    for (int d = size; d > 0; d--) if (on[d] == p) printf(" %d", d);' '    printf("] "); } puts(""); }' \
        'void h(int n, int a, int b, int c) { if (!n) return; h(n - 1, a, c, b); on[n] = c; show(); h(n - 1, b, a, c); }' \
        'int main(void) { h(size, 0, 1, 2); }' >mine.c
    judge mine.c --goal C
    passes_all
}

@test "a test case does not pass while a requirement is not found in it" {
    judge_script 'read -r n; ((n < 8)) && echo "$(((1 << n) - 1)) moves"; read -r _'
    is_asked_about --require moves
    never_says 'AC   '
}

@test "a wrong move that names its disk is explained with that disk" {
    export MISTAKE=second-call
    student 'Move disk %D from %F to %T\n@A,B,C'
    becomes WA
    says 'the top of peg A is disk 3, not disk 1'
}
