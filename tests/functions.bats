#!/usr/bin/env bats
# Judges that take a function: files as they are saved, in each language that is driven.
load helpers

judge() { try "$JUDGE" -s "$@"; }
passes() { judge "$@" && exits 0; }

@test "C: what the site supplies is there, and a main of the file's own does no harm" {
    is_sweep
    printf '/* toh(n) \xBA\xBA */\nint towerOfHanoi(int n, int a, int b, int c) { return pow(2, n) - 1; }\nint main() { puts("x"); }\n' >mine.c
    passes mine.c gfghanoi
    never_says 'n = 0'
    passes mine.c --stress 5 gfghanoi
    add_case mistyped '2\n3\n' '3\n8\n'
    judge mine.c -d cases gfghanoi
    verdict_is WA
    never_says 'when it is the only call'
}

@test "a static that is never reset fails where calls share a process, and only there" {
    is_sweep
    echo 'int towerOfHanoi(int n, int a, int b, int c) { static int sum; return sum += (1 << n) - 1; }' >mine.c
    judge mine.c gfghanoi
    says 'WA   gfghanoi/several'
    says 'why: each call gives the right result'
    need python3
    printf '%s\n' 'moves = []' 'def go(n, a, b):' '    if n: go(n - 1, a, 6 - a - b); moves.append((a, b)); go(n - 1, 6 - a - b, b)' \
        'def solution(n):' '    print(n); go(n, 1, 3); return moves' 'n = int(input())' 'print(solution(n))' >mine.py
    passes mine.py programmers12946
    sed 's/solution/towerOfHanoi/' mine.py >shared.py
    add_case twice '1\n1\n' '[[1,3]]\n[[1,3]]\n'
    judge shared.py -d cases code360hanoi
    says 'expected "[[1,3]]"'
    says 'why: each call gives the right result'
}

@test "failing on n = 0 alone is a note" {
    is_sweep
    echo 'int towerOfHanoi(int n, int a, int b, int c) { return n < 2 ? 1 : 2 * towerOfHanoi(n - 1, a, b, c) + 1; }' >mine.c
    # With another compiler's name, the solver has yet to be built.
    CC="$CC -DANOTHER=$$" passes mine.c gfghanoi
    says 'note: towerOfHanoi fails for n = 0'
}

@test "a missing function gets the signature, and an error names the user's file and line" {
    for source in 'int hanoi(int n) { return n; }' 'int towerOfHanoi(int n) { return n; }'; do
        echo "$source" >mine.c
        judge mine.c gfghanoi
        verdict_is CE
        says 'The site expects: int towerOfHanoi(int n, int from, int to, int aux)'
    done
    printf '\nint towerOfHanoi(int n, int a, int b, int c) { return nothing; }\n' >mine.c
    judge mine.c gfghanoi
    says mine.c:2
    never_says 'It wants'
    judge mine.c programmers12946
    stops 2 'it supports: C++, Python, Java, JavaScript'
    for file in mine.go mine.ts; do
        touch $file
        judge $file leetcode0806
        stops 2 'it supports: C, C++, Python, Java, JavaScript'
    done
}

@test "C++: the function tells the edition, and a failure shows the call" {
    is_sweep
    need c++
    "$CUT" gfgtoh | sed 's/move_tower/towerOfHanoi/' >old.cpp
    passes old.cpp gfghanoi
    says 'judged as the older version of this problem, gfgtoh'
    "$CUT" interviewbithanoi | sed 's/(A, 1, 2, 3)/(A, 1, 3, 2)/' >mine.cpp
    judge mine.cpp -c n3 interviewbithanoi
    verdict_is WA
    says 'function call: towerOfHanoi(3)'
    says 'expected "[1 1 3 ] [2 1 2 ] '
    says 'got      "[1 1 2 ] [2 1 3 ] '
    says 'why: the moves are legal, but the tower ends on the wrong peg'
}

@test "Python: either goal, a copy, a new name for C, and a text that is exact" {
    is_sweep
    need python3
    echo 'towerOfHanoi = go = lambda n, a=1, b=2: go(n - 1, a, 6 - a - b) + [[a, b]] + go(n - 1, 6 - a - b, b) if n else []' >mine.py
    passes mine.py code360hanoi
    sed 's/a=1/a=3/' mine.py >wrong.py
    judge wrong.py -c n3 code360hanoi
    verdict_is WA
    printf 'class Solution:\n    def hanota(self, A: List[int], B, C):\n        C += A\n' >copy.py
    passes copy.py leetcode0806
    sed 's/+=/=/' copy.py >name.py
    judge name.py -c sample leetcode0806
    says 'function call: hanota(A = [2, 1, 0], B = [], C = [])'
    says 'why: the list in the parameter C is still empty'
    sed 's/C += A/A[9]/' copy.py >crash.py
    judge crash.py -c sample leetcode0806
    says 'crash.py", line 3'
    never_says driver
    "$CUT" freecodecamphanoi | sed 's/join(positions)/& + "\\n"/' >mine.py
    judge mine.py -c sample freecodecamphanoi
    verdict_is WA
    judge wrong.py -c sample freecodecamphanoi
    says 'The site expects: def hanoi_solver(n)'
}

@test "Java: a package, a nested class, a field, a bare method and a crash" {
    need javac
    method='int sum; public int towerOfHanoi(int n, int a, int b, int c) { List<Integer> l; return sum += (1 << n) - 1; }'
    echo "package a.b; public class Outer { class Solution { $method } }" | sed 's/; public class/;\
public class/' >'my file.java'
    passes 'my file.java' -c several gfghanoi
    echo "$method" >bare.java
    passes bare.java -c several gfghanoi
    judge bare.java lintcode169
    says 'The site expects: class Solution { public List<String>'
    printf 'class Solution {\n int[][] solution(int n) { return new int[-n][]; } }\n' >crash.java
    judge crash.java -c sample programmers12946
    says crash.java:2
}

@test "JavaScript: a trial call at the top level leaves nothing behind" {
    need node
    printf '%s\n' 'const all = [];' 'const go = (n, a, b) => n && (go(n - 1, a, 6 - a - b), all.push([a, b]), go(n - 1, 6 - a - b, b));' \
        'function solution(n) { go(n, 1, 3); return all; }' 'console.log(solution(3));' >mine.js
    passes mine.js programmers12946
    echo 'class Solution { towerOfHanoi(n) { return 2 ** n - 1; } }' >count.js
    passes count.js -c several gfghanoi
    judge mine.js -c sample leetcode0806
    says 'The site expects: var hanota'
}

@test "LintCode's templates of today, and what LeetCode supplies" {
    is_sweep
    echo 'void hanota(int *A, int ASize, int *B, int BSize, int **C, int *CSize) { assert(ASize >= 0);
        *C = A; *CSize = ASize; }' >mine.c
    passes mine.c -c sample leetcode0806
    need python3
    printf '%s\n' 'class Solution:' '    def hanota(self, A, B, C):' '        C += deepcopy(A); assert pow(2, 3, 5) == 3' >mine.py
    passes mine.py -c sample leetcode0806
    for name in tower_of_hanoi towerOfHanoi; do
        printf '%s\n' 'class Solution:' "    def $name(self, n, a='A', b='B', c='C'):" \
            "        return self.$name(n - 1, a, c, b) + [f'from {a} to {c}'] + self.$name(n - 1, b, a, c) if n else []" >mine.py
        passes mine.py -c sample lintcode169
    done
    need node
    echo 'export class Solution { towerOfHanoi(n, a = "A", b = "B", c = "C") { return n ? [...this.towerOfHanoi(n - 1, a, c, b),
        "from " + a + " to " + c, ...this.towerOfHanoi(n - 1, b, a, c)] : []; } }' >mine.js
    passes mine.js -c sample lintcode169
}

@test "a language with no driver gets those that the problem has" {
    for file in mine.go mine.ts; do
        echo 'nothing' >$file
        judge $file lintcode169
        stops 2 'C++, Python, Java, JavaScript'
    done
}

@test "a sanitizer that links but cannot start is left out, and is no verdict" {
    echo '#include <stdlib.h>
        __attribute__((constructor)) static void broken(void) { abort(); }' >broken.h
    script broken-cc "[[ \$* != *-fsanitize* ]] || set -- -include '$PWD/broken.h' \"\$@\"; exec $CC \"\$@\""
    echo 'void hanota(int *A, int ASize, int *B, int BSize, int **C, int *CSize) { *C = A; *CSize = ASize; }' >mine.c
    CC=$PWD/broken-cc passes mine.c -c sample leetcode0806
}
