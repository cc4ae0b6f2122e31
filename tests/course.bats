#!/usr/bin/env bats
# textbook: a course's program, however it gets n and however it was built.
# Slow: most of these programs are compiled.
# shellcheck disable=SC2016,SC2028 # the quoted text is source code
load course

@test "a fixed n is changed in a copy, also in a program that waits for a key; --strict wants it read" {
    is_sweep
    for body in "n=5; '$SOLVER' moves \$n" "n=3; '$SOLVER' moves \$n; read -r _" \
        "n=2; '$SOLVER' moves \$n; echo \$RANDOM.5 s"; do
        judge_script "$body"
        passes_all
        says "in which it changed the ${body:2:1} on line 2"
        judge mine --strict
        if [[ $body == *read* ]]; then first_verdict_is '??'; else first_verdict_is WA; fi
        says 'it prints a solution without reading n'
    done
    judge mine --csv
    says 'mine,AC,6,6,"n is hard-coded, so the judge tested other values of n on a copy'
    judge_script "'$SOLVER' moves 3 | sed '\$d'"
    first_verdict_is '??'
    says 'not an optimal solution for any number of disks'
    becomes WA --line '%f -> %t'
}

@test "the size may be a peg's number too, a macro, or a pile that is typed out" {
    write mine.c '' 'int main(void) { h(3, 48 + 1, 48 + 2, 48 + 3); h(0, 3, 3, 3); }'
    judge mine.c
    passes_all
    write mine.c '#define N 4' 'int main(void) { printf("%d disks\n", N); h(N, 65, 66, 67); }'
    judge mine.c
    passes_all
    says 'changed the 4 on line 2'
    write mine.c 'int pile[] = {3, 2, 1};' 'int main(void) { h(sizeof pile / sizeof *pile, 65, 66, 67); }'
    judge mine.c
    passes_all
    says 'changed the list of disks on line 2'
}

@test "one right tower proves nothing: typed moves, a table, or a program that is right only up to 2" {
    judge_script "echo '$("$SOLVER" moves 3)'"
    first_verdict_is '??'
    says 'the solution for 3 disks is correct'
    ends_with '0 passed, 6 undecided'
    judge_script "read -r n; case \$n in 3) echo '$("$SOLVER" moves 3)' ;; 4) echo '$("$SOLVER" moves 4)' ;; esac"
    first_verdict_is '??'
    becomes WA --sizes 1-8
    write right.c '' 'int main(void) { h(2, 65, 66, 67); }'
    sed 's/h(n - 1, b, a, c)/h(n - 1, b, b, c)/' right.c >mine.c
    judge mine.c
    first_verdict_is '??'
    judge_script 'echo "A -> C"'
    first_verdict_is '??'
    judge_script "printf 'disk %s: %s -> %s\n' 2 A B 3 A C 2 B C"
    first_verdict_is '??'
}

@test "n may be an argument, or be followed by the pegs' names, or be asked for again" {
    for body in "[[ -n \$1 ]] || { echo usage; exit 1; }; '$SOLVER' moves \$1" "'$SOLVER' ybt1205" \
        "read -r n a b; [[ -n \$b ]] && '$SOLVER' moves \$n" \
        "while read -r n; [[ \$n != 0 ]]; do [[ -n \$n ]] || exec yes 'n?'; '$SOLVER' moves \$n; done" \
        "while echo '1 solve, 0 leave'; read -r n && ((n)); do ((n == 1)) && read -r n && '$SOLVER' moves \$n; done; exit 0"; do
        judge_script "$body"
        passes_all
        same "$(grep note: out)" 'note: the judge tested n = 1, 2, 3, 4, 7, 8'
    done
    judge_script "[[ -n \$1 ]] && '$SOLVER' moves \$1" --strict
    first_verdict_is WA
    says 'it takes n as a command-line argument'
}

@test "it may wait for Enter after each move, or read its names into chars that hold anything" {
    write right.c '#include <stdlib.h>' 'int main(void) { int n; scanf("%d", &n); h(n, 65, 66, 67); }'
    sed 's/a, c); h/a, c); if (getchar() == EOF) exit(0); h/' right.c >mine.c
    judge mine.c
    passes_all
    for start in '' '= 0' '= 65'; do
        write mine.c '' "int main(void) { int n; char a $start, b $start, c $start;
            scanf(\"%d %c %c %c\", &n, &a, &b, &c); h(n, a, b, c); }"
        judge mine.c
        passes_all
    done
}

@test "a program that reads and then moves another tower is a question, which --input answers" {
    write mine.c '' 'int main(void) { char line[9]; fgets(line, 9, stdin); h(3, 65, 66, 67); }'
    judge mine.c
    first_verdict_is '??'
    says 'a solution for n = 3, but the judge gave the program n = 4'
    judge mine.c --input %n
    first_verdict_is WA
    judge mine.c --input Ann
    passes_all
    for line in 'A -> C' 'disk $n: A -> C'; do
        judge_script "read -r n; echo \"$line\""
        exits 1
        never_says 'n - 1 disks'
    done
}

@test "the sizes belong to the exercise, and none is left out" {
    judge_script "read -r n; ((n <= 8)) && exec '$SOLVER' moves \$n; echo 'at most 8'"
    passes_all
    judge mine --sizes 1-9
    first_verdict_is WA
    says 'no moves in the output for n = 9'
    add_case large '12\n' ''
    judge mine -d cases
    verdict_is '??'
    for refusal in 'echo oops' 'echo "only 2 to 6" >&2; exit 1' 'echo "How many?"; read -r n'; do
        judge_script "read -r n; ((n > 1 && n < 7)) && exec '$SOLVER' moves \$n; $refusal"
        first_verdict_is '??'
        ends_with '3 passed, 3 undecided'
        judge mine --sizes 2-4,6
        exits 0
        says 'the judge tested n = 2, 3, 4, 6'
    done
    for sizes in 1-2 0-5 8-3 many 1-25; do
        judge mine --sizes $sizes
        stops 2 ''
    done
}

@test "a dialogue that the judge does not know is a question, and the one that is stated is typed" {
    is_sweep
    while IFS=@ read -r input main; do
        write mine.c '' "int main(void) { int n, t; char s[99], a, b, c; $main }"
        judge mine.c
        first_verdict_is '??'
        same "$(grep -c question: out)" 1
        says 'input: "3"'
        never_says --line
        judge mine.c --input "$input"
        passes_all
    done <<'END'
Ann\n7\n%n@printf("Name? "); scanf("%s%d%d", s, &t, &n); if (t != 7) return 0; h(n, 65, 66, 67);
%n,A,B,C@if (scanf("%d,%c,%c,%c", &n, &a, &b, &c) == 4) h(n, a, b, c);
p\n%n@for (;;) { puts("p play, q quit"); scanf(" %c", &a); if (a == 'p') scanf("%d", &n), h(n, 65, 66, 67); }
END
    write mine.c '' 'int main(void) { char s[99]; printf("Name? "); scanf("%s", s); printf("Id? "); for (;;) getchar(); }'
    judge mine.c
    says 'Name? Id?'
    judge_script "[[ \$1 == -n ]] || { echo usage; exit 2; }; '$SOLVER' moves \$2"
    first_verdict_is '??'
    judge mine --arguments '-n %n'
    passes_all
    judge mine --input '%q'
    stops 2 '"%q"'
}

@test "a menu, or a number of tests, is found" {
    for main in 'for (;;) { puts("1.Play 0.Quit"); scanf("%d", &t); if (!t) break; if (t == 1) scanf("%d", &n), h(n, 65, 66, 67); }' \
        'for (scanf("%d", &t); t--; h(n, 65, 66, 67)) scanf("%d", &n);'; do
        write mine.c '' "int main(void) { int n, t; $main }"
        judge mine.c
        passes_all
    done
}

@test "a crash is blamed only where the program got its input" {
    is_sweep
    write mine.c '' 'int main(void) { int n; scanf("%d", &n); if (n > 6) *(volatile int *)0 = 1; h(n, 65, 66, 67); }'
    judge mine.c
    first_verdict_is RE
    says 'input: "7"'
    write mine.c '' 'int main(void) { int n; if (scanf("n=%d", &n) != 1) *(volatile int *)0 = 1; h(n, 65, 66, 67); }'
    judge mine.c
    first_verdict_is '??'
    judge mine.c --input %n
    first_verdict_is RE
    judge mine.c --input n=%n
    passes_all
    judge_script "read -r n; '$SOLVER' moves \$n | while read -r move; do echo \"\$move\"; sleep 1; done" -t 0.3
    first_verdict_is '??'
    says 'still sleeping'
}

@test "an example of its own may come first, and a second prompt may be answered" {
    judge_script "read -r n; '$SOLVER' moves 3; echo now; '$SOLVER' moves \$n"
    passes_all
    judge_script "read -r n _; '$SOLVER' moves \$n \$n"
    first_verdict_is '??'
    write mine.c '' 'int main(void) { int n, last = 77; scanf("%d%d", &n, &last); h(n, 65, 66, 64 + last); }'
    sed 's/h(n, 65, 66, 64 + last)/h(n, 65, 66 + last - 3, 64 + last)/' mine.c >pegs.c
    judge pegs.c
    passes_all
    judge_script "read -r n; read -r a b c; [[ \$c ]] && '$SOLVER' --names \$a,\$b,\$c moves \$n"
    passes_all
    write mine.c '#include <conio.h>' 'int main(void) { int n; char a, b, c; scanf("%d", &n);
        a = getche(); b = getche(); c = getche(); h(n, a, b, c); }'
    judge mine.c
    passes_all
}

@test "a fixed n of 3 that moves 2 disks does not pass" {
    write right.c '' 'int main(void) { int n = 3; h(n, 65, 66, 67); }'
    sed 's/(!n)/(n == 1)/' right.c >mine.c
    judge mine.c
    first_verdict_is '??'
}

@test "pictures of a fixed tower are read at their own size" {
    printf '%s\n' '#include <stdio.h>' 'int on[20], size;' \
        'void show(void) { for (int p = 0; p < 3; p++) { printf("%c:", 65 + p);' \
        '    for (int d = size; d > 0; d--) if (on[d] == p) printf(" %d", d);' '    puts(""); } }' \
        'void h(int n, int a, int b, int c) { if (!n) return; h(n - 1, a, c, b); on[n] = c; show(); h(n - 1, b, a, c); }' \
        'int main(void) { size = 3; show(); h(size, 0, 1, 2); }' >mine.c
    judge mine.c
    passes_all
}

@test "a program that only counts is reported as that, and a wrong count does not pass" {
    judge_script 'read -r n; echo "$n disks need $(((1 << n) - 1)) steps"'
    passes_all
    says 'only their number was checked'
    judge mine --strict
    says 'requires a list of the moves'
    judge_script 'read -r n; echo "Please enter n"; echo "$n disks took $(((1 << n) - 1)) moves"'
    passes_all
    judge_script 'n=5; echo $(((1 << n) - 1))'
    passes_all
    for body in 'read -r n; echo $((1 << n))' 'read -r n; echo $(((1 << n % 8) - 1))' \
        'read -r n; echo "Total moves: $((n * n))"'; do
        judge_script "$body"
        first_verdict_is '??'
    done
    judge_script 'read -r n; echo $(((1 << n % 8) - 1))'
    becomes '??' --require total
    for body in 'echo 31' 'echo "[] [] [7, 6, 5, 4, 3, 2, 1]"'; do
        judge_script "$body"
        first_verdict_is '??'
    done
}

@test "a program may draw much for each move" {
    judge_script "'$SOLVER' moves | awk '{ printf \"%s\\n%2000s\\n\", \$0, \"~\" }'"
    passes_all
}

@test "a program that prints for ever is stopped early; a fixed large n is checked on a copy" {
    judge_script "read -r n; '$SOLVER' moves \$n; ((n < 8)) || yes again"
    first_verdict_is OLE
    holds "$(sed -n 's/.*wrote more than \([0-9]*\) KB/\1/p' out) < 3000"
    judge_script "n=22; '$SOLVER' moves \$n" -o 0.1
    passes_all
    says 'too large to finish within the limits'
    judge_script "n=22; '$SOLVER' moves \$n | sed 9000d" -o 0.1
    first_verdict_is '??'
}

@test "silently counting for a fixed n = 40 is told as that; an endless loop is not told to flush" {
    echo '#include <stdio.h>
        volatile long long moves; void h(int n) { if (n) { h(n - 1); moves++; h(n - 1); } }
        int main(void) { int n = 40; h(n); printf("%lld moves\n", moves); }' >mine.c
    judge mine.c -t 0.2
    says 'n is hard-coded, and too large to finish'
    echo '#include <stdio.h>
        int main(void) { for (;;) { puts("A -> C"); fflush(stdout); } }' >mine.c
    judge mine.c -t 0.1 -o 200
    first_verdict_is '??'
    never_says flush
}

@test "what built on Windows builds here, with a note, and not on a judge" {
    is_sweep
    write mine.c '#include "stdafx.h"\n#include <conio.h>\n#include <Windows.h>' \
        'void main() { int n; char c; clrscr(); system("cls"); scanf_s("%d%c", &n, &c, 1); h(n, 65, 66, 67); Sleep(9000); system("pause"); getch(); }'
    judge mine.c
    passes_all
    says 'An online judge on Linux would reject it: stdafx.h'
    try "$JUDGE" -s mine.c pta717
    verdict_is CE
    need c++
    write mine.c '#include <cstdlib>' 'void main() { int n = INT_MIN; scanf("%d", &n); h(n, 65, 66, 67); return; }'
    judge mine.c
    passes_all
    write mine.C '' 'main() { int new; scanf("%d", &new); h(new, 65, 66, 67); }'
    judge mine.C
    passes_all
}

@test "a program's own files are found beside it, and named; but not for a site" {
    is_sweep
    write tower.c '' ''
    echo 'void h(int, char, char, char);' >tower.h
    echo 'int main(void) { return 1; }' >other.c
    printf '#include "tower.h"\nint main(void) { h(3, 65, 66, 67); }\n' >mine.c
    judge mine.c
    passes_all
    says 'note: mine.c was built together with these files: tower.c'
    try "$JUDGE" -s mine.c pta717
    verdict_is CE
    says 'mine.c'
    never_says main.c
    need python3
    echo 'def h(n, a, b, c): n and (h(n - 1, a, c, b), print(a, "to", c), h(n - 1, b, a, c))' >tower.py
    printf 'from tower import h\nh(int(input()), "A", "B", "C")\n' >mine.py
    judge mine.py -c n4
    verdict_is AC
    says 'these files: tower.py'
    need javac
    echo 'class Tower { static void h(int n, int a, int b, int c) {
        if (n > 0) { h(n - 1, a, c, b); System.out.println(a + " to " + c); h(n - 1, b, a, c); } } }' >Tower.java
    echo 'public class Main { public static void main(String[] a) {
        Tower.h(new java.util.Scanner(System.in).nextInt(), 1, 2, 3); } }' >Main.java
    judge Main.java -c n4
    verdict_is AC
    says 'these files: Tower.java'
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
    passes_all
}

@test "each mistake is named in the learner's terms, in one block" {
    is_sweep
    write right.c '' 'int main(void) { int n; scanf("%d", &n); h(n, 65, 66, 67); }'
    for row in 's/1, b, a, c/1, a, b, c/@the second recursive call' 's/1, a, c, b/1, a, b, c/@the first recursive call' \
        's/h(n, 65/h(n - 1, 65/@n - 1 disks instead of' \
        's/int main.*//@there is no main' 's/ scanf.*/ }/@only defines a function' 's/if (!n) return;//@needs a base case'; do
        sed "${row%@*}" right.c >mine.c
        judge mine.c
        exits 1
        same "$(grep -c why: out)" 1
        says "${row#*@}"
        holds "$(grep -c repeat: out) <= 2"
    done
    sed 's/a, c);/a, n > 1 ? b : c);/' right.c >mine.c
    judge mine.c
    never_says 'wrong order'
    try bash -c "$(sed -n 's/^ *watch: //p' out)"
    stops 1 'is illegal'
}

@test "--view plays the first case that fails, and says what the moves do not show" {
    write right.c '' 'int main(void) { int n; scanf("%d", &n); h(n, 65, 66, 67); }'
    judge right.c --view
    exits 0
    says 'move 15 of 15'
    sed 's/1, b, a, c/1, a, b, c/' right.c >mine.c
    judge mine.c --view
    stops 1 'is illegal'
    says 'move 0 of 7'
    sed 's/67); }/67); puts("Total: 0 moves"); }/' right.c >mine.c
    judge mine.c --view
    exits 1
    complains '??   textbook/'
    complains 'meant to be the total'
}

@test "what is said of a failure holds for a course too" {
    is_sweep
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
    never_says 'exit status'
    first_verdict_is '??'
    need python3
    echo 'import a_library_that_is_not_here' >mine.py
    judge mine.py
    first_verdict_is '??'
    says ModuleNotFoundError
}

@test "a function may end without its value, in C and C++" {
    write right.c '' 'int main(void) { int n; scanf("%d", &n); h(n, 65, 66, 67); }'
    for file in mine.c mine.cpp; do
        [[ $file == mine.c ]] || need g++
        sed 's/void h/int h/; s/return;/return 0;/' right.c >$file
        judge $file
        passes_all
        says 'note: a function ends without returning a value'
    done
}
