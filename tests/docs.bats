#!/usr/bin/env bats
# Slow. The pages say what the product does.
load helpers

# Runs every `$ command` of a page's console blocks in a copy of the project, and compares what it
# prints. A line "..." stands for any lines. Times and memory may differ.
examples_hold() {
    local count i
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
        (cd copy || exit; HOME=$BATS_TEST_TMPDIR XDG_CACHE_HOME='' T=tests/cases.bats \
            PATH=$BATS_TEST_TMPDIR/.local/bin:${BATS%/*}:$PATH bash "../command$i" </dev/null 2>&1 || :) |
            sed "s|$BATS_TEST_TMPDIR|~|" >printed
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
@test "docs: the examples of wordings" { examples_hold docs/wordings.md; }

@test "docs: an example that prints something else is noticed" {
    printf 'a\n...\nc\n' >shown
    printf 'a\nb\nb\nc\n' | awk -f "$ROOT/tests/matches.awk" shown -
    for printed in 'a\nb\n' 'x\nc\n' 'a\nc\nd\n'; do
        try awk -f "$ROOT/tests/matches.awk" shown <(printf '%b' "$printed")
        exits 1
    done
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
