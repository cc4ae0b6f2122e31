#!/usr/bin/env bats
# textbook: a verdict other than ?? needs evidence, and a report says only what was observed.
# shellcheck disable=SC2016 # the quoted text is for other programs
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
