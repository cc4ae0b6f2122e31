# NAME=FUNCTION awk -f tokens.awk -f owner.awk SOURCE: where C, C++ or Java defines it. Prints "class
# CLASS", where Solution wins over others; "declared CLASS" for CLASS::FUNCTION with no such class;
# or "free".

# The function's name is the word w, and a bracket follows it.
function take_definition(w,    scope) {
    scope = word[w - 1] word[w - 2] == "::" ? word[w - 3] : ""
    if (depth == 0 && scope != "") found = (scope in known ? "class " : "declared ") scope
    else if (depth == 0 && found == "") found = "free"
    else if (class[depth] != "" && found != "class Solution") found = "class " class[depth]
}

END {
    for (i = 1; i <= tokens; i++) {
        in_directive = token[i] == "#" || (in_directive && token[i] != "\n")
        if (!in_directive && !is_filler(token[i])) word[++words] = token[i]
    }
    depth = 0
    for (w = 1; w <= words; w++) {
        if (word[w - 1] ~ /^(class|struct)$/) named = word[w]
        if (word[w] == "{") known[class[++depth] = named] = 1
        if (word[w] == "}") depth--
        if (word[w] ~ /^[{;(]$/) named = ""
        if (word[w] == ENVIRON["NAME"] && word[w + 1] == "(") take_definition(w)
    }
    print found
}
