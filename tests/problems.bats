#!/usr/bin/env bats
# Every problem has all its parts, and has cases that catch the usual mistakes.
load helpers

block() { awk -v kind="$1" '/^```/ { inside = $0 == "```" kind; next } inside' "$2"; }

@test "the folders are those of the solver's table" {
    problem_names | sort >names
    for folder in problems testdata; do
        (cd "$ROOT/$folder" && printf '%s\n' */) | tr -d / | sort | diff - names
    done
    (($(find "$ROOT/testdata" -type f -exec cat {} + | wc -c) < 2000000)) || fail 'testdata is too large'
}

@test "each page has the same parts, and agrees with the limits, the checker and the sample" {
    is_sweep
    for name in $(problem_names); do
        echo "$name"
        folder=$ROOT/problems/$name page=$ROOT/problems/$name/README.md
        test -f "$folder/generate.c"
        grep -q "^# $name: " "$page"
        grep -q '^- Judge: ' "$page"
        if grep -Eq '^site=(core|acwing|bzoj|dotcpp|hdu|lanqiao|luogu|nowcoder|nyoj|openjudge|poj|pta|tioj|ybt|ytu|zerojudge|zoj)$' "$folder/settings"; then
            same "$(grep -cE '^(## 中文：|- (题意|思路|易错点)：)' "$page")" 4
        fi
        same "$(sed -n '/^## 中文/d; s/^## //p' "$page" | tr '\n' ,)" 'Task,Input,Output,Sample,Idea,Solution,Cost,Traps,Checked against,'
        awk '/^- Limits:/ { printf "time_ms=%d\nmemory_kb=%d\n", $3 * 1000, $5 * ($6 == "MB" ? 1024 : 1) }' "$page" |
            equals <(sed '/^\[/,$d' "$folder/settings" | grep -E '^(time_ms|memory_kb)=')
        if [[ -f $folder/checker ]]; then how='by replay'; else how='by comparison'; fi
        grep -q "^- Checking: $how" "$page"
        block input "$page" | cmp - "$ROOT/testdata/$name/sample.in"
        block output "$page" | cmp - "$ROOT/testdata/$name/sample.out"
    done
}

@test "the usual mistakes fail the cases that are there to catch them, and earn every trap" {
    is_sweep
    need python3
    while IFS='@' read -r name case edit; do
        [[ $name == '#'* ]] && continue
        echo "$name/$case: $edit"
        if [[ -f $ROOT/problems/$name/function.py ]]; then
            wrong=wrong.py
            "$CUT" "$name" | sed "$edit" >wrong.py
        else
            wrong=wrong
            "$CUT" "$name" | sed "$edit" >wrong.c
            $CC -std=c99 -w wrong.c -o wrong
        fi
        if grep -q '^trap=' "$ROOT/problems/$name/settings"; then
            try "$JUDGE" -s $wrong "$name"
            sed -n "s/^trap: /$name /p" out >>told
        else
            try "$JUDGE" -s $wrong -c "$case" "$name"
        fi
        grep -Eq "^(WA|PE|RE|OLE|TLE) +$name/$case " out || fail 'that case passes'
    done <"$ROOT/tests/data/mistakes.txt"
    cd "$ROOT/problems"
    grep '^trap=' ./*/settings | awk -F '/| [|] ' '{ print $2, $4 }' | sort |
        equals <(sort -u "$BATS_TEST_TMPDIR/told")
}

@test "a first program passes count and four, also under --stress" {
    printf '%s\n' '#include <stdio.h>' 'int main(void) { for (int n; scanf("%d", &n) == 1 && n;)' \
        'printf("%llu\n", ~0ULL >> (64 - n)); }' >count.c
    printf '%s\n' '#include <stdio.h>' 'unsigned long long f[1001], t;' 'int main(void) {' \
        'for (int n = 1; n <= 1000; n++) for (int k = 1; k <= n && k < 60; k++)' \
        'if (t = 2 * f[n - k] + (1ULL << k) - 1, k == 1 || t < f[n]) f[n] = t;' \
        'for (int n; scanf("%d", &n) == 1 && n;) printf("%llu\n", f[n]); }' >four.c
    for name in count four; do
        try "$JUDGE" -s $name.c $name
        exits 0
        try "$JUDGE" -s $name.c --stress 30 $name
        exits 0
    done
}

@test "stored and generated inputs keep to the statement" {
    is_sweep
    same "$(awk '!/^#/ { print $1 }' "$ROOT/tests/data/statements.txt" | sort)" "$(problem_names | sort)"
    for name in $(problem_names); do
        build_generator "$name"
        for index in 1 2 7 13 14 15 16 31 32; do ./generate input 3 $index >"generated$index"; done
        for file in "$ROOT/testdata/$name"/*.gen; do
            if [[ -f $file ]]; then xargs ./generate sized <"$file" >generated0; fi
        done
        awk -v name="$name" -f "$ROOT/tests/statement.awk" "$ROOT/tests/data/statements.txt" \
            "$ROOT/testdata/$name"/*.in generated*
        rm generated*
    done
    for row in 'hdu2175:3 4' 'luogu1573:0' 'eolymp2170:8' 'hdu2511:2\n3 1' 'hdu2511:1\n3 0' 'boj1607:1\n1'; do
        printf '%b\n' "${row#*:}" >bad
        try awk -v name="${row%:*}" -f "$ROOT/tests/statement.awk" "$ROOT/tests/data/statements.txt" bad
        exits 1
    done
}

@test "a .gen file gives the input that it gave in version 1.0.0" {
    is_sweep
    while read -r name sum; do
        [[ $name == '#' ]] && continue
        build_generator "$name"
        same "$name $(for size in 0 3 9 15 60 2000; do ./generate sized 5 $size 40; done | cksum)" "$name $sum"
    done <"$ROOT/tests/data/released-inputs.txt"
}

@test "every problem is held to the search in search.bats" {
    for name in $(problem_names); do
        grep -Eq "(agree| in( [a-z0-9-]+)*) $name( |;|\$)" "$ROOT/tests/search.bats" || fail "search.bats has no line for $name"
    done
}
