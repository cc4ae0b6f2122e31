# awk -v to=FOLDER -f tools/judge/languages/tokens.awk -f mutate.awk CUT: writes each mutant of a cut as
# FOLDER/N.c, and prints a line for it: N, its line in the cut, and the change.

# A mutant with `text` in place of the tokens from `first` to `last`.
function mutant(first, last, text,    file, i, old) {
    file = to "/" ++mutants ".c"
    for (i = 1; i <= tokens; i++) {
        if (i < first || i > last) printf "%s", token[i] >file
        else old = old token[i]
        if (i == first) printf "%s", text >file
    }
    close(file)
    printf "%d line %d: \"%s\" to \"%s\"\n", mutants, line, old, text
}

BEGIN {
    count = split("< <= <= < > >= >= > == != != == + - - + * + / * && || || && += -= -= += << >> >> << ++ -- -- ++", pairs, " ")
    for (i = 1; i < count; i += 2) other[pairs[i]] = pairs[i + 1]
}

END {
    line = 1
    for (at = 1; at <= tokens; at++) {
        word = token[at]
        line += gsub(/\n/, "\n", word)
        if (word == "#" || word == "\n") in_directive = word == "#"
        if (in_directive || is_filler(word)) continue
        last = at
        if ((word token[at + 1]) in other || (word token[at + 1]) ~ /^(->|[*\/%]=)$/) word = word token[++last]
        # An operator between two values has a space after it, where a pointer's star has none.
        if (word in other && (token[last + 1] ~ /^[ \n]/ || word ~ /^(\+\+|--)$/)) mutant(at, last, other[word])
        if (word ~ /^[0-9]+$/) {
            mutant(at, at, sprintf("%.0f", word + 1))
            if (word + 0 > 0) mutant(at, at, sprintf("%.0f", word - 1))
        }
        if (word == "unsigned" && token[at + 2] == "long") last = at + 4
        if (word == "uint64_t" || (word == "unsigned" && last > at)) {
            mutant(at, last, "unsigned")
            mutant(at, last, "double")
        }
        if (word == "1ULL") mutant(at, at, "1U")
        if (word == "%" && token[at + 2] ~ /^[A-Za-z0-9_]+$/) mutant(at, at + 2, "")
        at = last
    }
}
