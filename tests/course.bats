#!/usr/bin/env bats
# textbook: a course's program, however it gets n and however it was built.
# shellcheck disable=SC2016,SC2028 # the quoted text is source code
load helpers

RECURSION='void h(int n, char a, char b, char c) { if (!n) return; h(n - 1, a, c, b); printf("%c -> %c\n", a, c); h(n - 1, b, a, c); }'

judge() { try "$JUDGE" -s "$@" textbook; }
judge_script() { script mine "$1" && judge mine "${@:2}"; }
passes_all() { exits 0 && ends_with '6 passed, 0 failed'; }

# Writes the file $1: the lines $2, the recursion, and the main $3.
write() { printf '%b\n%s\n%s\n' "#include <stdio.h>\n$2" "$RECURSION" "$3" >"$1"; }

@test "n may be fixed, also in a program that waits for a key; --strict wants it read" {
    for body in "'$SOLVER' moves 5" "'$SOLVER' moves 3; read -r _" "'$SOLVER' moves 2; echo \$RANDOM.5 s"; do
        judge_script "$body"
        verdict_is AC
        says 'its n is fixed, so only a tower of '
        judge mine --strict
        exits 1
    done
    judge_script "'$SOLVER' moves 5" --strict
    says 'why: it gives the same output for any input'
    judge_script "'$SOLVER' moves 5" --csv
    says 'mine,AC,1,1,"its n is fixed, so only a tower of 5 disks'
    judge_script "'$SOLVER' moves 3 | sed '\$d'"
    verdict_is WA
}

@test "n may be an argument, or be followed by the pegs' names, or be asked for again" {
    for body in "[[ -n \$1 ]] || { echo usage; exit 1; }; '$SOLVER' moves \$1" "'$SOLVER' ybt1205" \
        "read -r n a b; [[ -n \$b ]] && '$SOLVER' moves \$n" \
        "while read -r n; [[ \$n != 0 ]]; do [[ -n \$n ]] || exec yes 'n?'; '$SOLVER' moves \$n; done" \
        "while echo '1 solve, 0 leave'; read -r n && ((n)); do ((n == 1)) && read -r n && '$SOLVER' moves \$n; done; exit 0"; do
        judge_script "$body"
        passes_all
        never_says note
    done
    judge_script "[[ -n \$1 ]] && '$SOLVER' moves \$1" --strict
    exits 1
}

@test "a program that reads n and always moves one disk has no fixed n" {
    for line in 'A -> C' 'disk $n: A -> C'; do
        judge_script "read -r n; echo \"$line\""
        exits 1
        never_says fixed
        never_says 'one less'
    done
}

@test "a single move, or a tower without its smallest disk, is no pass" {
    judge_script 'echo "A -> C"'
    verdict_is '??'
    judge_script "printf 'disk %s: %s -> %s\n' 2 A B 3 A C 2 B C"
    verdict_is WA
}

@test "a size that a program refuses is not checked, with a note; one that it gets wrong fails" {
    for refusal in 'echo "only 2 to 10"; exit 1' 'yes "How many?"'; do
        judge_script "echo 'How many?'; read -r n; ((n > 1 && n < 11)) && exec '$SOLVER' moves \$n; $refusal"
        exits 0
        says 'no solution for n = 1,'
        says 'no solution for n = 16,'
        ends_with '4 passed, 0 failed'
    done
    judge mine -c top
    exits 1
    judge mine --strict
    exits 1
    for test in 'n > 1' 'n % 2'; do
        judge_script "echo 'How many?'; read -r n; (($test)) && exec '$SOLVER' moves \$n; ((n == 1)) || echo error"
        exits 1
    done
}

@test "only the count is AC with a note, if it is right" {
    judge_script 'read -r n; echo "$n disks need $(((1 << n) - 1)) steps"'
    passes_all
    says 'only the count was checked'
    judge mine --strict
    says '--strict asks for the moves'
    judge_script 'read -r n; echo "a range of $n through $n"; echo "$n disks took $(((1 << n) - 1)) moves"'
    passes_all
    judge_script 'echo 31'
    verdict_is AC
    says 'a tower of 5 disks'
    for body in 'read -r n; echo $((1 << n))' 'read -r n; echo $(((1 << n % 8) - 1))' 'echo "[] [] [7, 6, 5, 4, 3, 2, 1]"'; do
        judge_script "$body"
        exits 1
    done
}

@test "a program that draws much is judged on the sizes that it can finish" {
    judge_script "'$SOLVER' moves | awk '{ printf \"%s\\n%2000s\\n\", \$0, \"~\" }'"
    exits 0
    says 'too much, to finish 16 disks'
    ends_with '5 passed, 0 failed'
    judge_script "read -r n; ((n < 16)) && exec '$SOLVER' moves \$n; yes 'A -> C'"
    says 'OLE  textbook/top'
}

@test "a program that never ends passes, with a note, if it only repeats its solution or has a fixed large n" {
    for again in 'yes "n?"' 'yes "$list"$'"'\nn?'"; do
        judge_script "read -r n; list=\$('$SOLVER' moves \$n); echo \"\$list\"; echo 'n?'; $again" -c n4 -o 0.1
        verdict_is AC
        says 'never sees that the input has ended'
    done
    judge_script "read -r n; '$SOLVER' moves \$n; yes 'A -> B'" -c n4 -o 0.1
    verdict_is OLE
    judge_script "'$SOLVER' moves 22" -o 0.1
    verdict_is AC
    says 'only the first 8191 moves were checked'
    judge_script "'$SOLVER' moves 22 | sed 9000d" -o 0.1
    exits 1
}

@test "what built on Windows builds here, with a note, and not on a judge" {
    write mine.c '#include "stdafx.h"\n#include <conio.h>\n#include <Windows.h>' \
        'void main() { int n; char c; clrscr(); system("cls"); scanf_s("%d%c", &n, &c, 1); h(n, 65, 66, 67); Sleep(9000); system("pause"); getch(); }'
    judge mine.c
    passes_all
    says 'a judge on Linux would refuse it: stdafx.h'
    try "$JUDGE" -s mine.c pta717
    verdict_is CE
    command -v c++ >/dev/null || skip 'there is no C++ compiler'
    write mine.c '#include <cstdlib>' 'void main() { int n = INT_MIN; scanf("%d", &n); h(n, 65, 66, 67); return; }'
    judge mine.c
    passes_all
    write mine.C '' 'main() { int new; scanf("%d", &new); h(new, 65, 66, 67); }'
    judge mine.C
    passes_all
}

@test "GBK reads as Chinese, in the report and the viewer; a source may be UTF-16" {
    script mine "'$SOLVER' --line '从%f到%t' --names 甲,乙,丙 moves | sed 2d | iconv -f UTF-8 -t GBK"
    judge mine -c n3
    says '"从乙到丙"'
    judge mine -c n3 --view
    says '甲 -> 丙'
    write source '// 汉诺塔' 'int main(void) { h(3, 65, 66, 67); }'
    iconv -f UTF-8 -t UTF-16 source >mine.c
    judge mine.c
    verdict_is AC
    javac -version >/dev/null 2>&1 || skip 'there is no JDK'
    echo 'package java试题; class T { public static void main(String[] a) { System.out.println("甲到乙\n甲到丙\n乙到丙"); } }' |
        iconv -f UTF-8 -t GBK >T.java
    judge T.java
    verdict_is AC
}

@test "each mistake is named in the learner's terms, in one block" {
    write right.c '' 'int main(void) { int n; scanf("%d", &n); h(n, 65, 66, 67); }'
    for row in 's/1, b, a, c/1, a, b, c/@the second recursive call' 's/1, a, c, b/1, a, b, c/@the first recursive call' \
        's/h(n, 65/h(n - 1, 65/@one less than' 's/printf([^;]*;//@it reads its input, but prints nothing' \
        's/int main.*//@there is no main' 's/ scanf.*/ }/@only defines a function' 's/if (!n) return;//@needs a base case' \
        's/1, b, a, c/2, b, a, c/;s/int n;/int n = 0; puts("n?");/@needs a base case'; do
        sed "${row%@*}" right.c >mine.c
        judge mine.c
        exits 1
        same "$(grep -c why: out)" 1
        says "${row#*@}"
        (($(grep -c repeat: out) <= 2))
    done
    sed 's/a, c);/a, n > 1 ? b : c);/' right.c >mine.c
    judge mine.c
    never_says 'wrong order'
    try bash -c "$(sed -n 's/^ *watch: //p' out)"
    stops 1 'is illegal'
}

@test "what is said of a failure holds for a course too" {
    write mine.c '#include <windows.h>' 'int main(void) { COORD place; h(3, 65, 66, 67); }'
    judge mine.c
    says COORD
    never_says 'this site'
    write mine.c '' 'int start(void) { int n; return scanf_s("%d", &n); }'
    judge mine.c
    says 'why: there is no main'
    write mine.c '' 'int main(void) { int n = -1; FILE *f = fopen("input.txt", "r"); if (f) fscanf(f, "%d", &n); h(n, 65, 66, 67); }'
    judge mine.c
    says 'its source names the file "input.txt"'
    judge_script 'read -r n; echo "no idea"; exit 3'
    never_says note:
}

@test "a C++ function may end without its value" {
    need g++
    write right.c '' 'int main(void) { int n; scanf("%d", &n); h(n, 65, 66, 67); }'
    sed 's/void h/int h/; s/return;/return 0;/' right.c >mine.cpp
    judge mine.cpp
    passes_all
    says 'note: a function ends without the value'
}
