#!/usr/bin/env bats
# Solutions in each language, written and saved as students do.
# shellcheck disable=SC2016,SC2028 # the quoted text is source code
# shellcheck disable=SC2154 # `try` sets $err
load helpers

all_pass() { exits 0 && says ' 0 failed'; }
need_cxx() { echo 'int main() {}' | c++ -x c++ -fsyntax-only - 2>/dev/null || skip 'there is no C++ compiler'; }
need_java() { javac -version >/dev/null 2>&1 || skip 'there is no JDK'; }

# A Java solution to hdu2064, after the lines $1. $2 runs for each case.
java_source() {
    printf '%b\n' "$1"
    cat <<END
    public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        while (in.hasNext()) {
            long moves = 0;
            for (int n = in.nextInt(); n > 0; n--) moves = 3 * moves + 2;
            ${2:-}
            System.out.println(moves);
        }
    }
    static Object kept;
}
END
}

@test "Python: extra limits are told once, and the environment changes nothing" {
    is_sweep
    need python3
    printf '%b\n' '# \xBA\xBA\xC5\xB5\xCB\xFE, in GBK' 'import os, sys' 'assert os.environ["ONLINE_JUDGE"] and not sys.stdout.write_through' \
        'for line in sys.stdin:' '    print(3 ** int(line) - 1)' >mine.py
    PYTHONUNBUFFERED=1 PYTHONOPTIMIZE='' PYTHONIOENCODING=utf-16 try "$JUDGE" -s mine.py hdu2064
    all_pass
    never_says note:
    echo 'large = b"x" * 40000000' >>mine.py
    try "$JUDGE" -s mine.py hdu2064
    all_pass
    same "$(grep -c 'limits for Python' out)" 1
    says "the limits for Python are 5000 ms and 96 MB instead of 1000 ms and 32 MB (this project's estimate"
    same "$(echo *)" 'err mine.py out'
    cp mine.py MINE2.PY
    try "$JUDGE" -s MINE2.PY -c sample hdu2064
    verdict_is AC
}

@test "Python: a syntax error is CE; an exception is RE, with its last lines; -t is exact" {
    is_sweep
    need python3
    echo 'print 3' >mine.py
    try "$JUDGE" -s mine.py hdu2064
    verdict_is CE
    says SyntaxError
    printf '%s\n' 'def a(n): return b(n)' 'def b(n): return a(n - 1) if n else 1 // n' 'a(20)' >mine.py
    try "$JUDGE" -s mine.py -c sample hdu2064
    verdict_is RE
    says ZeroDivisionError
    echo 'while True: pass' >mine.py
    try "$JUDGE" -s mine.py -t 0.3 -m 50 -c sample hdu2064
    says 'more than 300 ms'
    never_says 'limits for Python'
}

@test "Java: any file name, class name or package, with a byte-order mark or a comment in GBK" {
    is_sweep
    need_java
    java_source '\xEF\xBB\xBF// public class Old \xBA\xBA\npublic class Main {' >'하노이 탑.java'
    JAVA_TOOL_OPTIONS=-Xmx1k try "$JUDGE" -s '하노이 탑.java' hdu2064
    all_pass
    java_source 'package week3.hanoi;\nclass Helper { }\n/* class Not {\n*/ public final class Tower { class Inner { char c = \x27{\x27; }' >a.java
    try "$JUDGE" -s a.java -c top hdu2064
    verdict_is AC
    says 'is week3.hanoi.Tower'
}

@test "Java: the compiled classes say which one to run, and ONLINE_JUDGE is set" {
    is_sweep
    need_java
    java_source '// public class Not\nclass Helper { static void main(int n) { } }\npublic class Real { String text = """\n{""";' \
        'if (System.getProperty("ONLINE_JUDGE") == null) return;' >a.java
    try "$JUDGE" -s a.java -c sample hdu2064
    verdict_is AC
    says 'is Real'
}

@test "Java: garbage is not MLE, but memory that is held is" {
    is_sweep
    need_java
    java_source 'class Main {' 'for (int i = 0; i < 500000; i++) kept = new int[200];' >Main.java
    try "$JUDGE" -s Main.java -c top hdu2064
    verdict_is AC
    java_source 'class Main {' 'kept = new long[40000000];' >Main.java
    try "$JUDGE" -s Main.java -c top hdu2064
    verdict_is MLE
}

@test "JavaScript: it reads /dev/stdin, also under a small memory limit" {
    need node
    cat >mine.js <<'END'
const [n, a, b, c, ...disks] = require("fs").readFileSync("/dev/stdin").toString().trim().split(/\s+/).map(Number);
const peg = [];
disks.forEach((disk, i) => { peg[disk] = i < a ? 1 : i < a + b ? 2 : 3; });
let want = peg[n], moves = 0;
for (let disk = n; disk > 0; disk--) {
    moves = (2 * moves + (peg[disk] != want)) % 1e6;
    if (peg[disk] != want) want = 6 - want - peg[disk];
}
console.log(peg[n]);
console.log(moves);
END
    FORCE_COLOR=1 NODE_OPTIONS=--nonsense try "$JUDGE" -s mine.js poj1920
    all_pass
    echo 'const f = (n) => n ? 2n * f(n - 1) + 1n : 0n; console.log(String(f(+require("fs").readFileSync(0))))' >mine.js
    try "$JUDGE" -s mine.js -c top luogu1760
    verdict_is AC
    echo 'let = (' >mine.js
    try "$JUDGE" -s mine.js poj1920
    verdict_is CE
}

@test "Rust" {
    rustc --version >/dev/null 2>&1 || skip 'rustc is not installed'
    echo 'fn main() { for line in std::io::stdin().lines() {
        println!("{}", 3u64.pow(line.unwrap().trim().parse().unwrap()) - 1); } }' >'my answer.rs'
    try "$JUDGE" -s 'my answer.rs' hdu2064
    all_pass
    echo 'fn main() { if let Some(n) = Some(7) && n > 0 { println!("{n}"); } }' >new.rs
    rustc --edition 2024 new.rs 2>/dev/null || skip 'this rustc has no edition 2024'
    add_case 1 '' '7\n'
    try "$JUDGE" -s new.rs -d cases
    verdict_is AC
}

@test "Go" {
    need go
    printf '%s\n' 'package main' 'import "fmt"' 'func main() { var n uint; fmt.Scan(&n); fmt.Println(1<<n - 1) }' >hanoi_test.go
    HANOI_COMPILE_SECONDS=1 GOOS=plan9 try "$JUDGE" -s hanoi_test.go -c sample luogu1760
    verdict_is AC
}

@test "the note on Go's first build comes with that build, and not with a refusal" {
    copy_project "$PWD/fresh"
    mkdir bin
    script bin/go 'exit 1'
    touch mine.go
    PATH=$PWD/bin:$PATH try fresh/judge.sh -s mine.go leetcode0806
    stops 2 'cannot call one in'
    PATH=$PWD/bin:$PATH try fresh/judge.sh -s mine.go hdu2064
    complains 'Go must first compile'
    PATH=$PWD/bin:$PATH try fresh/judge.sh -s mine.go hdu2064
    says CE
    never_complains
}

@test "Pascal" {
    need fpc
    echo 'program hanoi; var n, i: longint; s: int64; begin {$ifndef ONLINE_JUDGE} halt(1); {$endif} while not seekeof do begin
        readln(n); s := 0; for i := 1 to n do s := 3 * s + 2; writeln(s); end; end.' >mine.pas
    try "$JUDGE" -s mine.pas hdu2064
    all_pass
}

@test "a missing language is status 2, with its name" {
    bare_path bash cc gcc clang as ld awk sort cat cksum grep mkdir mktemp mv rm
    for row in py:Python java:Java js:JavaScript rs:Rust go:Go pas:Pascal; do
        touch "mine.${row%:*}"
        try env PATH="$PWD/bin" "$JUDGE" -s "mine.${row%:*}" hdu2064
        stops 2 "${row#*:} is not installed"
    done
}

@test "old C passes a compiler that refuses it by default, and the user's flags come last" {
    script new-cc "exec $CC -Werror=implicit-int -Werror=implicit-function-declaration \"\$@\""
    add_case 1 '' '201112\n'
    printf '%s\n' '#include <stdio.h>' 'typedef int bool;' 'hush(n) { return; } main() { hush(0); say(); }' \
        'int say() { printf("%ld\n", __STDC_VERSION__); }' >old.c
    copy_project "$PWD/copy"
    CC=$PWD/new-cc try copy/judge.sh -s old.c -d cases
    verdict_is AC
    CFLAGS=-std=gnu99 try "$JUDGE" -s old.c -d cases
    says 'got      "199901"'
}

@test "C++ gets a modern standard and bits/stdc++.h, from a compiler with neither" {
    is_sweep
    need_cxx
    add_case 1 '' '7\n'
    script old-c++ 'exec c++ -std=c++98 "$@"'
    echo '#include <bits/stdc++.h>
        int main() { auto [a, b] = std::make_pair(6, ONLINE_JUDGE); std::cout << a + b << std::endl; }' >mine.cpp
    CXX=$PWD/old-c++ CXXFLAGS="-I$ROOT/tools/judge/languages/include" try "$JUDGE" -s mine.cpp -d cases
    verdict_is AC
    script bare-c++ 'for word; do [[ $last == -idirafter ]] && test -f "$word/bits/stdc++.h" && exec c++ "$@"; last=$word; done; exit 1'
    echo '#include <iostream>
        using namespace std; int data[1]; int main() { cout << data[0] + 7 << endl; }' >mine.cpp
    CXX=$PWD/bare-c++ try "$JUDGE" -s mine.cpp -d cases
    verdict_is AC
}

@test "a source may be in UTF-16, for any problem" {
    "$CUT" hdu2064 | iconv -f UTF-8 -t UTF-16 >mine.c
    try "$JUDGE" -s mine.c hdu2064
    all_pass
}

@test "a Rust program is built with its modules, also in the sandbox; but not for an online judge" {
    is_sweep
    need rustc
    mkdir -p class/ann/count
    echo 'mod count; fn main() { println!("{}", count::power::of(3) - 1); }' >class/ann/main.rs
    echo 'pub mod power;' >class/ann/count/mod.rs
    echo 'pub fn of(n: u32) -> u32 { 1 << n }' >class/ann/count/power.rs
    add_case 1 '3\n' '7\n'
    try "$JUDGE" -s class/ann/main.rs -d cases
    verdict_is AC
    says 'these files: count/mod.rs, count/power.rs'
    cp -R class/ann class/bo
    try "$JUDGE" --class class -d cases
    [[ $err == *--trust* ]] || exits 0
    try "$JUDGE" -s class/ann/main.rs -c sample hdu2064
    verdict_is CE
}
