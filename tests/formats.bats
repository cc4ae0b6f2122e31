#!/usr/bin/env bats
# What users stored still opens. data/formats/N has problems and their samples as format N kept them.
load helpers

# Copies the problem $2 of format $1 into the project, under the name `own`.
add_own() {
    local stored=$ROOT/tests/data/formats/$1/$2
    rm -rf copy/problems/own copy/testdata/own
    mkdir copy/problems/own copy/testdata/own
    cp "$stored"/* copy/problems/own
    mv copy/problems/own/sample.* copy/testdata/own
}

format_opens() {
    copy_project "$PWD/copy"
    add_own "$1" hdu2064
    script right "'$SOLVER' hdu2064"
    try copy/judge.sh -s right own
    verdict_is AC
    script wrong 'echo 5'
    try copy/judge.sh -s wrong own
    verdict_is WA
    try copy/judge.sh -s "$ROOT/tests/programs/heap.c" own
    says 'more than 32768 KB'

    add_own "$1" eolymp2170
    script right "'$SOLVER' eolymp2170"
    try copy/judge.sh -s right own
    verdict_is AC
    script wrong 'echo 1 1 3'
    try copy/judge.sh -s wrong own
    says 'the rules allow no move from peg 1 to peg 3'
}

@test "a user's own problem opens in format 1" { format_opens 1; }
@test "a user's own problem opens in format 2" { format_opens 2; }
@test "a user's own problem opens in format 3" { format_opens 3; }
