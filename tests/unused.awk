# awk -f tests/unused.awk CODE MESSAGES: prints the keys of the messages that the code cannot tell.
# The code names a key whole; a cause without its "why."; or the start of a key, then "%s" or a
# variable, and somewhere the rest. A question's hint goes with the question.

NR == FNR {
    gsub(/\\[tn]/, " ")
    while (match($0, /[a-z][a-z0-9.-]*(%[sd]|[$][{]?|" [a-z])?/)) {
        word = substr($0, RSTART, RLENGTH)
        $0 = substr($0, RSTART + RLENGTH)
        is_start = sub(/[.]?(%[sd]|[$][{]?)$|[.]" [a-z]$/, "", word)
        sub(/" [a-z]$/, "", word)
        named[word] = 1
        if (is_start) starts[word] = 1
    }
    next
}

function are_named(parts,    part, count) {
    for (count = split(parts, part, "."); count > 0; count--)
        if (!(part[count] in named) && part[count] !~ /^[0-9]$/) return 0
    return 1
}

function is_used(key,    start) {
    for (start = key; sub(/[.][^.]*$/, "", start);)
        if (start in starts && are_named(substr(key, length(start) + 2))) return 1
    return key in named
}

/^[a-z]/ && !seen[$1]++ {
    key = cause = $1
    sub(/@.*|[.]hint$/, "", key)
    sub(/@.*/, "", cause)
    if (!is_used(key) && !is_used($1) && !(sub(/^why[.]/, "", cause) && is_used(cause))) print $1
}
