# awk -v name=NAME -f statement.awk statements.txt INPUT...: do the inputs keep to the statement?

function refuse(why) {
    print file ": " why
    failed = 1
}

function check(    first, last, at, i, field, range) {
    first = 1 + (framing == "counted")
    last = lines
    if (framing == "zero" || framing == "zeros" || (framing == "zero-or-end" && line[last] ~ /^0 *$/))
        if (line[last--] !~ (framing == "zeros" ? "^0 0 *$" : "^0 *$")) refuse("no closing zero")
    if (framing == "x" && line[last--] != "X") refuse("no closing X")
    for (cases = 0; first <= last; first += size) {
        while (line[first] == "" && first < last) first++
        split(line[first], field, " ")
        size = height ~ /^\+/ ? 1 + field[substr(height, 2) + 0] : height + 0
        cases++
        for (i = 1; i in ranges; i++) {
            split(ranges[i], range, "-")
            if (field[i] + 0 < range[1] + 0 || (range[2] != "" && field[i] + 0 > range[2] + 0))
                refuse("line " first ": " field[i] " is not in " ranges[i])
        }
    }
    if (first != last + 1) refuse("the last case is cut short")
    if (framing == "counted" ? cases != line[1] : framing == "one" ? cases != 1 : framing == "none" ? cases : !cases)
        refuse(cases " cases")
}

NR == FNR {
    if ($1 != name) next
    framing = $2
    height = $3
    for (i = 4; i <= NF; i++) ranges[i - 3] = $i
    next
}

FNR == 1 {
    if (file != "") check()
    file = FILENAME
}

{ line[lines = FNR] = $0 }

END {
    if (file != "") check()
    exit failed
}
