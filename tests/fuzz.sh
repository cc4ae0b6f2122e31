#!/usr/bin/env bash
# tests/fuzz.sh ROUNDS < names: damages each problem's sample in seeded ways. The solver must answer in
# silence, or refuse in one line. Works in this folder.

damage() {
    LC_ALL=C awk -v rounds="$rounds" '
        function random(below) { return (state = state * 48271 % 2147483647) % below }
        { for (i = 1; i <= NF; i++) words[++count] = $i }
        END {
            state = 12345
            kinds = split("0 1 2 3 4 31 32 33 63 64 65 128 129 1000 1001 2147483648 4294967296 " \
                "18446744073709551615 18446744073709551616 -1 + 1.5 AB x \\xEF\\xBC \\xFF \\x00", odd, " ")
            for (input = 0; input < rounds; input++) {
                for (i = 1; i <= count + 1; i++) {
                    kind = random(count + 2)
                    if (kind == 0) continue
                    printf "%s ", (kind == 1 ? odd[random(kinds) + 1] : (kind == 2 ? random(12) : words[i]))
                }
                print ""
            }
        }' "$1"
}

ulimit -t 20
rounds=$1 runs=0
while read -r name; do
    while IFS= read -r input; do
        runs=$((runs + 1))
        rm -f err
        "$SOLVER" "$name" < <(printf '%b' "$input") 2>err | head -n 2000 >/dev/null
        status=${PIPESTATUS[0]} message=$(<err)
        # Status 141: head has seen enough of a long listing.
        [[ ($status == 0 || $status == 141) && -z $message ]] && continue
        [[ $status == 1 && $message == 'solver: '* && $message != *$'\n'* ]] && continue
        echo "$name: status $status on: $input"$'\n'"$message"
        exit 1
    done < <(damage "$ROOT/testdata/$name/sample.in")
done
((runs > 40 * rounds))
