#!/usr/bin/env bash
# tests/fuzz.sh ROUNDS < names: damages each problem's sample in seeded ways. The solver must answer
# in silence, or refuse in one line. Works in this folder.

damage() {
    LC_ALL=C awk -v rounds="$rounds" '
        function random(below) { return (state = state * 48271 % 2147483647) % below }
        { for (i = 1; i <= NF; i++) words[++count] = $i }
        END {
            state = 12345
            kinds = split("0 1 2 3 4 31 32 33 63 64 65 128 129 1000 1001 2147483648 " \
                "4294967296 18446744073709551615 18446744073709551616 " \
                "-1 + 1.5 AB x \\xEF\\xBC \\xFF \\x00", odd, " ")
            for (input = 0; input < rounds; input++) {
                for (i = 1; i <= count + 1; i++) {
                    kind = random(count + 2)
                    if (kind == 0) continue
                    word = words[i]
                    if (kind == 1) word = odd[random(kinds) + 1]
                    if (kind == 2) word = random(12)
                    printf "%s ", word
                }
                print ""
            }
        }' "$1"
}

ulimit -t 20 -f 64 -c 0
too_large=$((128 + $(kill -l XFSZ)))
rounds=$1 runs=0
while read -r name; do
    while IFS= read -r input; do
        runs=$((runs + 1))
        printf '%b' "$input" >in
        # A long listing is ended at 64 KB, by the signal for a file that is too large.
        { "$SOLVER" "$name" <in >out 2>err; } 2>/dev/null
        status=$?
        IFS= read -r -d '' message <err
        message=${message%$'\n'}
        [[ ($status == 0 || $status == "$too_large") && -z $message ]] && continue
        [[ $status == 1 && $message == 'solver: '* && $message != *$'\n'* ]] && continue
        echo "$name: status $status on: $input"$'\n'"$message"
        exit 1
    done < <(damage "$ROOT/testdata/$name/sample.in")
done
((runs > 40 * rounds))
