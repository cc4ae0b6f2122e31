# FILE=NAME awk -f crash.awk REPORT: the cause of a crash, from what the sanitizers wrote. It is the
# first place in the user's own file.

match($0, /Sanitizer: [A-Za-z-]+/) && kind == "" && /ERROR/ {
    kind = substr($0, RSTART + 11, RLENGTH - 11)
    if (kind ~ /buffer-(over|under)flow/) kind = "an index outside its array"
    if (kind == "stack-overflow") kind = "the stack is full, from recursion that is too deep or a large local array"
    if (kind == "SEGV") kind = "a bad pointer or index"
    if (kind == "FPE") kind = "a division by zero"
    if (kind == "ABRT") kind = "abort, a failed assert or an uncaught exception"
}

match($0, /runtime error: /) && kind == "" { kind = substr($0, RSTART + RLENGTH) }

kind != "" && (at = index(line = "/" $0, "/" ENVIRON["FILE"] ":") + 0) + (spaced = index(line, " " ENVIRON["FILE"] ":")) {
    place = substr(line, (at ? at : spaced) + length(ENVIRON["FILE"]) + 2)
    if (place + 0 == 0) next
    printf "crash\t%s:%d\t%s\n", ENVIRON["FILE"], place, kind
    exit
}
