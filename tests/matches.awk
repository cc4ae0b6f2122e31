# awk -f matches.awk SHOWN PRINTED: exits with 0 if a page's example matches what was printed.
# A line "..." stands for one line or more.

function steady(line) {
    gsub(/ +[0-9]+ ms +[0-9.]+ MB/, " ms MB", line)
    gsub(/ lines;[^;]*;/, " lines;", line)
    sub(/\.c +/, ".c ", line) # how a name is padded depends on its bytes
    sub(/ +$/, "", line)
    return line
}

function matches(s, p) {
    if (s > shown_lines) return p > printed_lines
    if (shown[s] != "...") return p <= printed_lines && shown[s] == printed[p] && matches(s + 1, p + 1)
    for (p++; p <= printed_lines + 1; p++)
        if (matches(s + 1, p)) return 1
    return 0
}

FILENAME == ARGV[1] { shown[++shown_lines] = steady($0) ""; next }
{ printed[++printed_lines] = steady($0) "" }
END { exit !matches(1, 1) }
