#!/usr/bin/env bats
# Slow. The pages say what the product does.
load helpers

# May the command in the file $1 end with the status $3, if the page shows the file $2 for it? A
# failure has to be the example's point: an error message, or a verdict on somebody's program.
is_shown_status() {
    local command=$1 shown=$2 status=$3
    ((status != 0)) || return 0
    grep -Eq '^(judge|solver|view|hanoi-[a-z]+|submit)(:|：)' "$shown" && return
    ((status == 1)) && grep -Eq 'judge.* (-s|--class) ' "$command" || return
    [[ $(cat "$shown") != ... ]] && ! grep -Eq ' 0 (failed|个未通过)$' "$shown"
}

# Runs every `$ command` of a page's console blocks in a copy of the project, and compares what it
# prints, and how it ends. Times and memory may differ.
examples_hold() {
    local count i status messages=C
    [[ $1 != *.zh-CN.md ]] || messages=zh_CN
    copy_project "$PWD/copy"
    make -s -C copy
    count=$(awk '
        /^```/ { inside = !inside && $0 == "```console"; next }
        inside && /^\$ / { close(shown); n++; print substr($0, 3) >("command" n); close("command" n); shown = "shown" n; printf "" >shown; next }
        inside { print >shown }
        END { print n }' "$ROOT/$1")
    ((count > 0)) || fail 'the page has no example'
    for ((i = 1; i <= count; i++)); do
        # T keeps `make test` from running this test again.
        status=0
        (cd copy && HOME=$BATS_TEST_TMPDIR XDG_CACHE_HOME='' T=tests/cases.bats \
            PATH=$BATS_TEST_TMPDIR/.local/bin:${BATS%/*}:$PATH env LC_ALL= LC_MESSAGES=$messages bash "../command$i") </dev/null >raw 2>&1 || status=$?
        sed "s|$BATS_TEST_TMPDIR|~|" raw >printed
        is_shown_status "command$i" "shown$i" $status ||
            fail "$(cat "command$i") ended with status $status:"$'\n'"$(cat printed)"
        awk -f "$ROOT/tests/matches.awk" "shown$i" printed ||
            fail "$(cat "command$i") printed:"$'\n'"$(cat printed)"
    done
    try grep -E '^```(sh|bash|shell)' "$ROOT/$1"
    exits 1
}

pages() { (cd "$ROOT" && printf '%s\n' README.md docs/*.md problems/README*.md problems/*/README.md); }

@test "docs: the README's examples" { examples_hold README.md; }
@test "docs: the Chinese quick start's examples" { examples_hold docs/README.zh-CN.md; }
@test "docs: the guide's examples" { is_sweep && examples_hold docs/guide.md; }
@test "docs: the Chinese guide's examples" { is_sweep && examples_hold docs/guide.zh-CN.md; }
@test "docs: the examples of teaching" { examples_hold docs/teaching.md; }
@test "docs: the Chinese examples of teaching" { examples_hold docs/teaching.zh-CN.md; }
@test "docs: the solver's examples" { examples_hold docs/solver.md; }
@test "docs: the examples of checking a program" { examples_hold docs/judge.md; }
@test "docs: the examples of stress testing" { need python3 && examples_hold docs/stress.md; }
@test "docs: the viewer's examples" { examples_hold docs/viewer.md; }
@test "docs: the examples of wordings" { examples_hold docs/wordings.md; }

@test "docs: an example that prints something else is noticed" {
    printf 'a\n...\nc\n' >shown
    printf 'a\nb\nb\nc\n' | awk -f "$ROOT/tests/matches.awk" shown -
    for printed in 'a\nb\n' 'x\nc\n' 'a\nb\nc\nd\n' 'a\nc\n'; do
        try awk -f "$ROOT/tests/matches.awk" shown <(printf '%b' "$printed")
        exits 1
    done
}

@test "docs: an example that fails is noticed, unless the page shows that it fails" {
    for row in './judge.sh four@...@0@0' './judge.sh four@...@1@1' 'make test@...@2@1' './judge.sh -s a.c four@...@1@1' \
        './judge.sh -s a.c four@WA   four/n1@1@0' './judge.sh -s a.c four@WA   four/n1@2@1' \
        './judge.sh -s a.c four@6 passed, 0 failed@1@1' './judge.sh fuor@judge: no problem@2@0'; do
        IFS=@ read -r command shown status expected <<<"$row"
        echo "$command" >typed
        echo "$shown" >shown
        try is_shown_status typed shown "$status"
        exits "$expected"
    done
}

@test "a judge that prints one line and dies does not pass for one that never says something" {
    for status in 0 1; do
        script judge.sh "echo 'AC   1'; exit $status"
        try ./judge.sh -s mine -d cases
        if never_says why: >/dev/null; then fail 'half a report passes'; fi
    done
    script judge.sh "echo 'AC   1'; echo '1 passed, 0 failed'"
    try ./judge.sh -s mine -d cases
    never_says why:
}

@test "docs: the pictures, the index and the code in the pages are not stale (make docs writes them)" {
    copy_project "$PWD/copy"
    mkdir -p new/docs new/problems
    make -s -C copy docs DOCS_TO="$PWD/new"
    for name in $(problem_names); do test -f "new/problems/$name/README.md"; done
    (cd new && find . -type f) | while read -r file; do cmp "new/$file" "$ROOT/$file"; done
}

@test "docs: every link leads to a file" {
    is_sweep
    for page in $(pages); do
        while read -r link; do
            [[ $link == http* || -e $ROOT/$(dirname "$page")/$link ]] || fail "$page links to $link"
        done < <(awk '/^```/ { code = !code } !code' "$ROOT/$page" | grep -o '](\([^)#]*\)' | cut -c 3-)
    done
}

@test "docs: a page folds its answer away, and its idea names only functions of its cut" {
    for name in $(program_names); do
        sed -n '/^<details>/,/^<.details>/p' "$ROOT/problems/$name/README.md" >folded
        grep -q '^<!-- cut ' folded
        while read -r word; do
            grep -q "[ *]$word(" folded || fail "the cut of $name has no $word"
        done < <(tr '\140' @ <folded | grep -oE '@[a-z]+(_[a-z]+)+@' | tr -d @)
    done
}

@test "docs: every function that the guide or a problem's page names is in solver.c" {
    while read -r name; do
        grep -q "[ *]$name(" "$ROOT/solver.c" "$ROOT"/problems/*/function.* || fail "solver.c has no $name"
    done < <(cat "$ROOT"/docs/guide*.md "$ROOT"/problems/*/README.md | tr '\140' @ |
        grep -oE '@[a-z]+(_[a-z]+)+@' | tr -d @ | sort -u)
}
