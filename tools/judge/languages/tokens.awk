# Splits source code of the C family, or Java, into token[1..tokens]: comments, strings, words, runs
# of white space and single signs. Together they are the whole text.

function take(count) {
    token[++tokens] = substr(rest, 1, count)
    rest = substr(rest, count + 1)
}

function is_filler(text) { return text ~ /^([ \t\n]|\/[\/*])/ }

{
    for (rest = $0 "\n"; rest != "";) {
        if (in_comment) {
            closer = index(rest, "*/")
            size = closer ? closer + 1 : length(rest)
            token[tokens] = token[tokens] substr(rest, 1, size)
            rest = substr(rest, size + 1)
            in_comment = !closer
        } else if (match(rest, /^(\/\*|\/\/[^\n]*|"([^"\\]|\\.)*"|'([^'\\]|\\[^']*'?)'|[ \t]+)/) ||
                   match(rest, "^[A-Za-z0-9_$\200-\377]+")) {
            take(RLENGTH)
            in_comment = token[tokens] == "/*"
        } else {
            take(1)
        }
    }
}
