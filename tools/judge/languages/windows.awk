# awk -v long=32|64 -f tokens.awk -f windows.awk SOURCE: C or C++ that does here what the source does
# on Windows: _WIN32 is defined, __int64 and %I64d work, and a plain `long` has so many bits. Each
# narrowed place is marked by a comment.

function change(i, text) { token[i] = text }

function format_for_here(text,    done, conversion, mark) {
    while (match(text, /%[-+ #0-9.*]*(%|(I64|I32|l)[diouxX])/)) {
        conversion = substr(text, RSTART, RLENGTH)
        done = done substr(text, 1, RSTART - 1)
        text = substr(text, RSTART + RLENGTH)
        if (long == 32 && sub(/l/, "", conversion)) mark = "/* 32 bits */"
        sub(/I64/, "ll", conversion)
        sub(/I32/, "", conversion)
        done = done conversion
    }
    if (done == "" && text ~ /^"I64[diouxX]"$/) sub(/I64/, "ll", text) # as in "%" "I64d"
    return done text mark
}

# Narrows the type whose words start at token i, if it is a plain long. Returns its last token.
function narrow(i,    last, place, count, over_lines) {
    over_lines = !directive[i]
    split("", count)
    for (last = i; i <= tokens; i++) {
        if (is_filler(token[i]) && (over_lines || token[i] != "\n")) continue
        if (token[i] !~ /^(long|int|double|signed|unsigned|const|static)$/) break
        count[token[last = i]]++
        if (token[i] == "long") place = i
    }
    if (count["long"] == 1 && !count["double"]) change(place, (count["int"] ? "" : "int") "/* 32 bits */")
    return last
}

END {
    for (i = 1; i <= tokens; i++) {
        directive[i] = token[i] == "#" || (directive[i - 1] && token[i] != "\n")
        if (is_filler(token[i])) continue
        macro[i] = previous == "define"
        if (token[i] == "__int64" && (macro[i] || (typedef && token[i + 1] == ";"))) own_int64 = 1
        typedef = token[i] == "typedef" || (typedef && token[i] != ";")
        previous = token[i]
    }
    for (i = 1; i <= tokens; i++) {
        if (token[i] ~ /^"/) change(i, format_for_here(token[i]))
        else if (token[i] == "_int64" || (token[i] == "__int64" && !own_int64)) change(i, "long long")
        else if (macro[i]) continue
        else if (directive[i] && token[i] ~ /^(_*WIN32_*|__MINGW32__)$/) change(i, "__STDC__") # which is defined
        else if (directive[i] && token[i] ~ /^(_*(linux|unix|APPLE)_*|__LP64__|__x86_64__)$/) change(i, "NOT_ON_WINDOWS")
        else if (long != 32) continue
        else if (token[i] ~ /^U?LONG_(MAX|MIN)$/) change(i, (token[i] ~ /^U/ ? "U" : "") "INT" substr(token[i], length(token[i]) - 3) "/* 32 bits */")
        else if (token[i] ~ /^(long|int|double)$/) i = narrow(i)
        else if (token[i] ~ /^([0-9]+|0[xX][0-9a-fA-F]+)([uU]?[lL]|[lL][uU])$/ && token[i - 1] != ".") {
            literal = token[i]
            sub(/[lL]/, "", literal)
            change(i, literal "/* 32 bits */")
        }
    }
    for (i = 1; i <= tokens; i++) printf "%s", token[i]
}
