# NAME=FUNCTION awk -f owner.awk SOURCE: where C, C++ or Java defines it. Prints "class CLASS", where
# Solution wins over others; "declared CLASS" for CLASS::FUNCTION with no such class; or "free".

{ source = source $0 "\n" }

END {
    pattern = "/[*]|//[^\n]*|#[^\n]*|\"([^\"\\\\\n]|\\\\.)*\"|'([^'\\\\\n]|\\\\.)*'|[A-Za-z0-9_]+|::|[{};(]"
    while (match(source, pattern)) {
        token = substr(source, RSTART, RLENGTH)
        source = substr(source, RSTART + RLENGTH)
        if (token == "/*") source = substr(source, index(source, "*/") + 2)
        if (token ~ /^[\/#]/) continue
        if (last ~ /^(class|struct)$/) named = token
        if (token == "{") known[class[++depth] = named] = 1
        if (token == "}") depth--
        if (token ~ /^[{;(]$/) named = ""
        if (token == "(" && last == ENVIRON["NAME"]) {
            if (depth == 0 && before == "::") found = (scope in known ? "class " : "declared ") scope
            else if (depth == 0 && found == "") found = "free"
            else if (depth > 0 && class[depth] != "" && found != "class Solution") found = "class " class[depth]
        }
        scope = before
        before = last
        last = token
    }
    print found
}
