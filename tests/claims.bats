#!/usr/bin/env bats
# textbook: all that an output claims has to be true, and what is only like a move is none.
# shellcheck disable=SC2016,SC2154 # the quoted text is for other programs; `try` sets $code
load course

MOVE='Move disk %D from %F to %T\n'

# A program in the wording $2, changed by the command $4, gets the verdict $1 with $3 in the report.
gets() {
    student "$2" "${4:-}"
    judge mine -c n4
    verdict_is "$1" && says "${3:-}"
}

@test "a false total is a question in any language, also where a total is required" {
    for total in 'n * n' '1 << n'; do
        for line in 'Total moves: $total' '$total' '共 $total 步' 'Solved in $total move(s)' 'Tổng số bước: $total'; do
            judge_script "read -r n; '$SOLVER' moves \$n; total=\$(($total)); echo \"$line\"" -c n4
            verdict_is '??'
            says 'neither n (3) nor the correct number of moves (7)'
        done
        becomes '??' --require total
    done
    gets AC "$MOVE@A,B,C@@took 8 ms, or 0.016 s, for %N\n"
    gets '??' "$MOVE@A,B,C@Minimum: %N\n@Total moves: 0\n" 'Total moves: 0'
    judge mine --require total
    first_verdict_is '??'
}

@test "a number that is the same at all sizes claims nothing, and neither does a clock" {
    gets AC "$MOVE@A,B,C@20231234\nsolves up to 20 disks\n@7 8 9\n"
    for start in 'read -r n' n=3; do
        judge_script "$start; '$SOLVER' moves \$n; echo \"Thời gian: \$\$\"; echo \"\$((n / 8)) ms\""
        passes_all
    done
}

@test "with a fixed n, a total or a heading has to follow the size" {
    for line in 'Solving for 3 disks' 'Total: 7' '$((2 * n + 1))'; do
        judge_script "echo start; n=3; '$SOLVER' moves \$n; echo \"${line/3/\$((1 + 2))}\""
        first_verdict_is '??'
        says 'on a copy of the source'
    done
}

@test "a false number of a disk or a step is a question; the 1 of one disk is neither" {
    gets '??' 'Move disk 1 from %F to %T\n@A,B,C' 'at move 2 that number is neither'
    becomes WA --require disks
    gets '??' 'step 1: %F to %T\n@A,B,C' 'at move 2 that number is neither'
    gets '??' 'Bước %N: đĩa %D từ %F sang %T\n@A,B,C' 'a step number' "sed 's/c 5:/c 4:/'"
    gets AC 'move 1 disk from %F to %T\n@A,B,C'
    gets AC '把1个圆盘从%F移到%T\n@A,B,C'
}

@test "a goal that is not the one named, or that changes with n, is a question" {
    gets '??' "$MOVE@A,C,B@Moving %D disks from A to C\n" 'the tower ends on B, but the output says C'
    becomes WA --goal C
    gets '??' "$MOVE@Source,Destination,auxiliary" 'named auxiliary, but the peg named Destination seems'
    gets AC "$MOVE@Source,auxiliary,Destination"
    judge_script "read -r n; goals=(B C); '$SOLVER' --goal \${goals[n % 2]} moves \$n"
    first_verdict_is '??'
    says 'the tower ends on C for n = 3, and on B for n = 8'
    becomes WA --goal C
    judge mine --goal any
    passes_all
}

@test "no move is blamed that was never made" {
    for body in "'$SOLVER' moves \$n; '$SOLVER' moves \$n" "echo 'A -> C'; '$SOLVER' moves \$n" \
        "'$SOLVER' --line '%f %t' --names 1,2,3 moves \$n | awk '{ printf \"%s%s\", \$0, NR == 20 ? \"\" : \"\\n\" }'" \
        'for ((i = 1; i <= n; i++)); do echo "$i -> $(((1 << i) - 1))"; done' \
        "'$SOLVER' --names '@,#,\$' --after 'total %n' moves \$n"; do
        judge_script "read -r n; $body"
        [[ $code == 0 ]] || first_verdict_is '??'
    done
    judge mine --require total
    first_verdict_is '??'
}

@test "a heading or a prompt may look like a move" {
    gets AC '%D from %F to %T\n@A,B,C@Moving %D disks from A to C\n'
    gets AC '%F %T\n@1,2,3@disks (1 to 20):\nit takes %N moves\n'
}

@test "towers may follow each other with no line between them, and all have to be right" {
    judge_script "last=3; for ((n = 1; n <= last; n++)); do '$SOLVER' moves \$n; done"
    passes_all
    judge_script "last=3; for ((n = 1; n <= last; n++)); do echo \"n = \$n\"; '$SOLVER' moves \$n; done | sed '5s/C/B/'"
    first_verdict_is '??'
    for again in "sed 's/->/to/'" "awk '{ print; print \"done\" }'"; do
        judge_script "read -r n; '$SOLVER' moves \$n; echo again; '$SOLVER' moves \$n | $again" -c n3
        verdict_is AC
        script wrong "'$PWD/mine' | sed '11s/B/C/'"
        judge wrong -c n3
        first_verdict_is '??'
    done
}

@test "a wrong recursion is never AC, even where the goal is named first" {
    MISTAKE=second-call
    export MISTAKE
    student '%T receives disc %D from %F\n@A,B,C'
    judge mine
    first_verdict_is '??'
    never_says hard-coded
}

@test "the same move again and again is WA" {
    for line in 'A -> C' '1 3' 'Move disk from A to C'; do
        judge_script "read -r n; yes '$line' | head -n \$(((1 << n) - 1))" -c n4
        verdict_is WA
        says 'move 2 is illegal'
        never_says why:
    done
}

@test "a right recursion whose picture takes the bottom disk is not told that a call is wrong" {
    cat >mine.c <<'END'
#include <stdio.h>
int pile[3][20], low[3], high[3];
void h(int n, int a, int b, int c) {
    if (!n) return;
    h(n - 1, a, c, b);
    pile[c][high[c]++ % 20] = pile[a][low[a]++ % 20];
    for (int peg = 0; peg < 3; peg++, printf("] "))
        for (int i = low[peg] + !printf("["); i < high[peg]; i++) printf("%d ", pile[peg][i % 20]);
    puts("");
    h(n - 1, b, a, c);
}
int main(void) { int n; scanf("%d", &n); while (high[0] < n) pile[0][high[0]] = n - high[0], high[0]++; h(n, 0, 1, 2); }
END
    judge mine.c -c n4
    verdict_is '??'
    never_says 'recursive call'
}

@test "any bytes are read to their end, and blame nobody" {
    is_sweep
    for pick in 'sprintf("%c", 1 + int(255 * rand()))' 'int(1000 * rand()) " "'; do
        judge_script "LC_ALL=C awk 'BEGIN { srand(1); for (i = 0; i < 100000; i++) printf \"%s\", $pick }'" -c n4
        verdict_is '??'
    done
}
