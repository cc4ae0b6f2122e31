#!/usr/bin/env bash
# The benchmark behind `make bench`; docs/performance.md gives the method. Run from the top folder.
# A missed target is marked, and is no error: timings depend on the machine. Wrong bytes are one.
# With the names of its functions as arguments, it measures only those.
# The last table repeats the rows that docs/performance.md shows.

tools=build/bench
work=$(mktemp -d "$tools/run.XXXXXX") || exit 2
trap 'rm -rf "$work"' EXIT
: >"$work/input"

fail() {
    echo "bench: $*" >&2
    exit 1
}

# race ROUNDS SINK COMMAND -- COMMAND...: on $work/input. Fills $us and $kb, a place a command.
race() {
    local rounds=$1 sink=$2 time memory
    shift 2
    [[ $sink == file ]] && sink=$work/sink
    "$tools/race" "$rounds" "$sink" "$work/input" "$@" >"$work/times" || exit 1
    us=() kb=()
    while read -r time memory; do us+=("$time") kb+=("$memory"); done <"$work/times"
}

# ratio A B [least|most TARGET]: A / B, and whether it meets the target.
ratio() {
    LC_ALL=C awk -v a="$1" -v b="$2" -v side="${3:-}" -v target="${4:-}" 'BEGIN {
        r = a / b
        printf (r >= 20 ? "%.0fx" : r >= 3 ? "%.1fx" : "%.2fx"), r
        if (side != "") printf " (at %s %s%s)", side, target,
            (side == "least" ? r >= target + 0 : r <= target + 0) ? "" : ": MISSED"
    }'
}

ms() {
    if (($1 < 1000000)); then
        printf '%d.%d ms' $(($1 / 1000)) $(($1 % 1000 / 100))
    else
        printf '%d.%d s' $(($1 / 1000000)) $(($1 % 1000000 / 100000))
    fi
}
mb() { printf '%d.%d MB' $(($1 / 1024)) $(($1 % 1024 * 10 / 1024)); }

row() {
    local IFS='|' line
    line=$*
    echo "| ${line//|/ | } |"
}

# As `row`, for one that docs/performance.md shows: what is measured, its time in microseconds, what
# it is compared with, and the ratio.
page_row() {
    row "$1" "$(ms "$2")" "$3" "$4" >>"$work/page"
    row "$1, $(ms "$2"): $3" "$4"
}

heading() {
    local rule
    rule=$(printf '%.0s|---' "$@")
    echo && row "$@" && echo "$rule|"
}

# same_bytes COMMAND -- COMMAND: both print the same for $work/input. Sets $bytes.
same_bytes() {
    local ours=()
    while [[ $1 != -- ]]; do ours+=("$1") && shift; done
    shift
    "${ours[@]}" <"$work/input" >"$work/ours" || fail "${ours[*]} failed"
    "$@" <"$work/input" | cmp -s - "$work/ours" || fail "${ours[*]} and $* print different bytes"
    bytes=$(($(wc -c <"$work/ours")))
    rm "$work/ours"
}

# The target, if any, for some work, sink and baseline.
target() {
    case $1/$2/$3 in
    moves/null/usual) echo least 100 ;;
    moves/pipe/bare | moves/file/bare) echo most 1.25 ;;
    steps/null/usual | boj11729/file/usual) echo least 15 ;;
    steps/pipe/bare) echo most 2 ;;
    four/*/usual) echo least 2 ;;
    esac
}

# Rows for one piece of work in each sink: its label, the problem, the rounds that the printf
# program gets, and our command. The page shows the time into a file, if $on_page describes it.
against_baselines() {
    local label=$1 problem=$2 usual_rounds=$3 sink usual_us goal_usual goal_bare
    shift 3
    same_bytes "$@" -- "$tools/usual" "$problem"
    for sink in null pipe file; do
        read -ra goal_usual <<<"$(target "$problem" $sink usual)"
        read -ra goal_bare <<<"$(target "$problem" $sink bare)"
        race "$usual_rounds" $sink "$@" -- "$tools/usual" "$problem"
        usual_us=("${us[@]}")
        if [[ $sink == file && -n $on_page ]]; then
            page_row "$on_page" "${us[0]}" 'times as fast as the usual program with printf' \
                "$(ratio "${us[1]}" "${us[0]}" "${goal_usual[@]}")" >/dev/null
        fi
        race 21 $sink "$@" -- "$tools/bare" "$bytes"
        row "$label" $sink "$(ms "${us[0]}")" "$(mb "${kb[0]}")" \
            "$(ratio "${usual_us[1]}" "${usual_us[0]}" "${goal_usual[@]}")" \
            "$(ratio "${us[0]}" "${us[1]}" "${goal_bare[@]}")"
    done
}

output_speed() {
    local on_page=''
    heading work sink time memory 'times as fast as printf' 'times the bare write'
    echo 24 >"$work/input"
    on_page='solver: the 16,777,215 moves of 24 disks, into a file' \
        against_baselines 'moves 24' moves 4 ./solver moves
    echo 22 >"$work/input"
    against_baselines 'steps 22' steps 3 ./solver steps
    echo 20 >"$work/input"
    on_page='the FAST=1 submission file for boj11729, n = 20, into a file' \
        against_baselines 'boj11729 20, FAST=1' boj11729 11 "$tools/boj11729"
    awk 'BEGIN {
        for (i = x = 1; i <= 1000000; i++) { x = x * 48271 % 2147483647; print x % 1000 + 1 }
    }' >"$work/input"
    on_page='solver: a million four-peg test cases, into a file' \
        against_baselines 'four, a million cases' four 15 ./solver four
}

# A row for the solver with these arguments, through a pipe.
against_bare() {
    bytes=$(($(./solver "$@" | wc -c)))
    race 15 pipe ./solver "$@" -- "$tools/bare" "$bytes"
    row "$*: through a pipe, $(ms "${us[0]}"), over the bare write" \
        "$(ratio "${us[0]}" "${us[1]}" most 1.5)"
}

other_listings() {
    against_bare eolymp2170 15
    against_bare mccme3052 16
    against_bare four-moves 200
    against_bare --line 'Move disk %d from %f to %t' moves 22
}

searching() {
    echo 12 4 row A D >"$work/input"
    same_bytes ./solver search -- "$tools/usual" search
    race 3 null ./solver search -- "$tools/usual" search
    page_row 'solver: searching 12 disks on 4 pegs in a row' "${us[0]}" \
        'times as fast as a plain breadth-first search' \
        "$(ratio "${us[1]}" "${us[0]}" least 2)"
}

# GMP is only ever a baseline, so its few lines stand here and not among the sources.
against_gmp() {
    if ! "${CC:-cc}" -O2 -x c - -lgmp -o "$work/gmp" 2>/dev/null <<'END'; then
#include <stdio.h>
#include <gmp.h>
int main(void) {
    mpz_t moves;
    mpz_init(moves);
    mpz_ui_pow_ui(moves, 2, 1000000);
    mpz_sub_ui(moves, moves, 1);
    return gmp_printf("%Zd\n", moves) < 0;
}
END
        row '2^1000000 - 1 against GMP' 'skipped: not installed'
        return
    fi
    same_bytes ./solver luogu1760 1000000 -- "$work/gmp"
    race 41 null ./solver luogu1760 1000000 -- "$work/gmp"
    row "2^1000000 - 1, $(ms "${us[0]}"), over the time of GMP" \
        "$(ratio "${us[0]}" "${us[1]}" most 1)"
}

big_numbers() {
    local program='import sys
getattr(sys, "set_int_max_str_digits", int)(0)
print(2**1000000 - 1)' python
    if ! python=$(python3 -c 'import sys; print(sys.executable)' 2>/dev/null); then
        row '2^1000000 - 1 against Python' 'skipped: no python3'
        return
    fi
    same_bytes ./solver luogu1760 1000000 -- "$python" -c "$program"
    race 3 null ./solver luogu1760 1000000 -- "$python" -c "$program"
    page_row 'solver: all digits of 2^1000000 - 1' "${us[0]}" \
        "times as fast as $("$python" --version)" \
        "$(ratio "${us[1]}" "${us[0]}" least 10)"
}

growth() {
    race 7 null ./solver luogu1760 100000 -- ./solver luogu1760 1000000
    row 'big integers: time for ten times the disks' "$(ratio "${us[1]}" "${us[0]}" most 60)"
    race 5 null ./solver moves 20 -- ./solver moves 24 -- ./solver moves 28
    row 'moves: time for 16 times the bytes, n = 24 to 28' "$(ratio "${us[2]}" "${us[1]}" most 24)"
    row "moves: memory at n = 28, $(mb "${kb[2]}"), over that at n = 20" \
        "$(ratio "${kb[2]}" "${kb[0]}" most 1.25)"
    row 'moves: memory at n = 28, over 4 MB' "$(ratio "${kb[2]}" 4096 most 1)"
}

# By the judge's table in $work/verdicts: the largest share of a time limit, and of a memory limit.
largest_shares() {
    LC_ALL=C awk '
        FILENAME ~ /settings$/ {
            split(FILENAME, path, "/")
            split($0, pair, "=")
            if (!((path[2], pair[1]) in limit)) limit[path[2], pair[1]] = pair[2]
        }
        $1 == "AC" {
            split($2, path, "/")
            if ((share = $3 / limit[path[1], "time_ms"]) >= time) { time = share; slowest = $2 }
            share = $5 * 1024 / limit[path[1], "memory_kb"]
            if (share >= memory) { memory = share; largest = $2 }
        }
        END { print time, slowest; print memory, largest }' problems/*/settings "$work/verdicts"
}

judge_limits() {
    local share label
    ./judge.sh >"$work/verdicts" || fail './judge.sh does not pass'
    largest_shares | {
        read -r share label
        row "the slowest stored case, $label, over its time limit" "$(ratio "$share" 1 most 0.1)"
        read -r share label
        row "the largest stored case, $label, over its memory limit" "$(ratio "$share" 1 most 0.5)"
    }
}

# The plain cut that takes the largest share of its time limit.
plain_cuts() {
    local name share label
    for name in $(./solver --list | cut -d ' ' -f 1); do
        grep -q '^function=' "problems/$name/settings" && continue
        FAST=0 tools/cut/cut.sh "$name" >"$work/cut.c"
        "${CC:-cc}" -O2 "$work/cut.c" -o "$work/cut" || fail "the cut of $name does not compile"
        ./judge.sh -s "$work/cut" "$name" || fail "the cut of $name fails"
    done >"$work/verdicts"
    read -r share label < <(largest_shares)
    row "plain cuts: the slowest stored case, $label, over its time limit" \
        "$(ratio "$share" 1 most 0.33)"
}

judge_overhead() {
    local i
    mkdir "$work/one" "$work/many"
    for i in one/0 many/{0..100}; do echo 1 >"$work/$i.in" && echo 1 >"$work/$i.out"; done
    race 3 null ./judge.sh -s ./solver -d "$work/one" -- ./judge.sh -s ./solver -d "$work/many"
    i=$(((us[1] - us[0]) / 100))
    row "judge.sh: one case more, $(ms $i), over 15 ms" "$(ratio $i 15000 most 1)"
}

# What the judge is compared with: compiling the files that follow, one by one.
# shellcheck disable=SC2016 # the inner shell expands it
compile_each=(bash -c 'for file; do "$0" -O2 "$file" -o "$file.out"; done' "${CC:-cc}")

# Thirty small C files.
marking() {
    local i
    mkdir "$work/class" "$work/copies"
    for i in {1..30}; do FAST=0 tools/cut/cut.sh hdu2064 >"$work/class/$i.c"; done
    cp "$work/class"/*.c "$work/copies"
    race 3 null ./judge.sh -s "$work/class" hdu2064 -- "${compile_each[@]}" "$work/copies"/*.c
    row "marking 30 C files on hdu2064, $(ms "${us[0]}"), over compiling them" \
        "$(ratio "${us[0]}" "${us[1]}" most 2)"
}

# 300 students, each with a folder. Their programs run in the sandbox.
whole_class() {
    local i name source
    for name in hdu2064 textbook; do
        source=$(FAST=0 tools/cut/cut.sh $name)
        mkdir -p "$work/$name/students"/{1..300}
        for i in {1..300}; do
            printf '/* %d */\n%s\n' "$i" "$source" >"$work/$name/students/$i/main.c"
        done
        cp -R "$work/$name/students" "$work/$name/by-hand"
        race 1 null ./judge.sh --class "$work/$name/students" $name -- \
            "${compile_each[@]}" "$work/$name/by-hand"/*/main.c
        page_row "judge: a class of 300 C programs on $name, in the sandbox" "${us[0]}" \
            'times as long as compiling them one by one' "$(ratio "${us[0]}" "${us[1]}" most 1.2)"
    done
}

# race_stress LABEL GENERATOR BRUTE OPTION...: the judge, which builds its programs and also runs
# the sanitizers, against a shell loop over those two commands and programs that are built already.
race_stress() {
    local label=$1 generator=$2 brute=$3 rounds=1000
    # shellcheck disable=SC2016 # the inner shell expands it
    race 3 null ./judge.sh -s "$work/mine.c" --stress $rounds "${@:4}" -- bash -c '
        cd "$0" && for ((i = 1; i <= $1; i++)); do
            $2 $i >in && ./mine <in >a && $3 <in >b && cmp a b || exit
        done' "$work" $rounds "$generator" "$brute"
    page_row "judge: 1,000 stress rounds with sanitizers, $label" "${us[0]}" \
        'times as long as a shell loop with cmp' "$(ratio "${us[0]}" "${us[1]}" most 2)"
}

stress_rounds() {
    local cc=${CC:-cc}
    FAST=0 tools/cut/cut.sh hdu2064 | tee "$work/brute.c" >"$work/mine.c"
    printf '%s\n' '#include <stdio.h>' '#include <stdlib.h>' \
        'int main(int c, char **v) { printf("%d\n", atoi(v[c - 1]) % 35 + 1); }' >"$work/gen.c"
    if ! "$cc" -fsanitize=address "$work/gen.c" -o "$work/gen" 2>/dev/null; then
        row 'stress rounds' 'skipped: the compiler has no sanitizers'
        return
    fi
    "$cc" -O2 "$work/mine.c" -o "$work/mine"
    "$cc" -O2 "$work/gen.c" -o "$work/gen"
    "$cc" -O1 -Itools/generator problems/hdu2064/generate.c tools/generator/*.c tools/lib/text.c \
        -o "$work/generate"
    cp solver "$work"
    race_stress 'your own generator and brute force' ./gen ./mine \
        --against "$work/brute.c" --generator "$work/gen.c"
    race_stress "a problem's generator" './generate input 1' './solver hdu2064' hdu2064
}

# Races a verdict on the file $1 against compiling it and running it on the same cases by hand.
race_verdict() {
    # shellcheck disable=SC2016 # the inner shell expands it
    race 21 null ./judge.sh -s "$1" textbook -- bash -c '"$0" -O2 "$1" -o "$1.out" &&
        for input in testdata/textbook/*.in; do "$1.out" <"$input" >"$1.txt"; done' "${CC:-cc}" "$1"
}

waiting() {
    local by_hand='times as long as compiling and running by hand'
    local first installed=$work/prefix/bin/hanoi-judge
    FAST=0 tools/cut/cut.sh textbook >"$work/mine.c"
    make -s install PREFIX="$PWD/$work/prefix" DESTDIR= >/dev/null || fail 'make install fails'
    XDG_CACHE_HOME=$PWD/$work/cache race 1 null "$installed" -s "$work/mine.c" textbook
    first=${us[0]}
    race_verdict "$work/mine.c"
    page_row 'judge: a verdict on a C program' "${us[0]}" "$by_hand" \
        "$(ratio "${us[0]}" "${us[1]}" most 1.5)"
    page_row 'judge: the first verdict after make install' "$first" "$by_hand" \
        "$(ratio "$first" "${us[1]}" most 4)"
    sed 's/move_tower(read_int()/move_tower(3/' "$work/mine.c" >"$work/fixed.c"
    ! cmp -s "$work/mine.c" "$work/fixed.c" || fail 'the cut of textbook has changed'
    race_verdict "$work/fixed.c"
    page_row 'judge: a verdict on a C program with a hard-coded n' "${us[0]}" "$by_hand" \
        "$(ratio "${us[0]}" "${us[1]}" most 3)"
}

# Programs that give the judge no rest: how long they take, and how much they leave on the disk.
worst_programs() {
    local edit most=0 size judge
    FAST=0 tools/cut/cut.sh textbook >"$work/mine.c"
    for edit in "pegs named @ # \$:s/'A', 'B', 'C'/'@', '#', '\$'/" \
        'a loop that never ends:s/move_tower(read_int.*/for (read_int();;) {}/' \
        'printing for ever:s/move_tower(read_int.*/for (read_int();;) puts("1.Play 0.Quit");/'; do
        sed "${edit#*:}" "$work/mine.c" >"$work/worst.c"
        # shellcheck disable=SC2016 # the inner shell expands it
        race 3 null sh -c './judge.sh -s "$0" textbook; [ $? = 1 ]' "$work/worst.c" -- \
            "${compile_each[@]}" "$work/worst.c"
        row "a verdict on ${edit%%:*}, $(ms "${us[0]}"), over its build and three time limits" \
            "$(ratio "${us[0]}" $((us[1] + 3000000)) most 1)"
    done
    mkdir "$work/temporary"
    TMPDIR=$PWD/$work/temporary ./judge.sh -s "$work/worst.c" textbook >/dev/null &
    judge=$!
    while kill -0 "$judge" 2>/dev/null; do
        read -r size _ < <(du -sk "$work/temporary" 2>/dev/null)
        ((size <= most)) || most=$size
    done
    row "the temporary folder of that last one, $(mb "$most"), over 20 MB" \
        "$(ratio "$most" 20480 most 1)"
}

# Ten times the bytes, of a kind that is no listing.
reading() {
    local size
    for size in 100000 1000000; do
        LC_ALL=C awk -v size=$size 'BEGIN {
            for (x = 1; size-- > 0;) { x = x * 48271 % 2147483647; printf "%c", x % 255 + 1 }
        }' >"$work/$size"
    done
    # shellcheck disable=SC2016 # the inner shell expands it
    set -- sh -c 'build/view "$0" 2>&1 || :'
    race 3 null "$@" "$work/100000" -- "$@" "$work/1000000"
    row "reading 1 MB of random bytes, $(ms "${us[1]}"), over 100 KB" \
        "$(ratio "${us[1]}" "${us[0]}" most 12)"
}

print_page_rows() {
    [[ -f $work/page ]] || return 0
    heading 'what is measured' time 'compared with' 'ratio (target)'
    cat "$work/page"
}

if (($# > 0)); then
    for part; do "$part"; done
    print_page_rows
    exit
fi
output_speed
heading measure ratio
other_listings
searching
against_gmp
big_numbers
growth
judge_limits
plain_cuts
judge_overhead
waiting
worst_programs
stress_rounds
reading
marking
whole_class
print_page_rows
