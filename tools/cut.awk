# awk -v name=NAME -f tools/cut.awk solver.c: one problem as a program of its own.
#
# solver.c is split into its top-level declarations, each with the comment above it. A declaration
# is kept if the problem's function mentions its name, or one that is kept does. Everything is
# declared before it is used, so one pass from the bottom up finds them all.

# A line without its comments, strings and character constants.
function code_of(line,    code, closer) {
    code = ""
    while (line != "") {
        if (in_comment) {
            if (!(closer = index(line, "*/"))) break
            line = substr(line, closer + 2)
            in_comment = 0
        } else if (match(line, /\/\*|"([^"\\]|\\.)*"|'([^'\\]|\\.)*'/)) {
            code = code substr(line, 1, RSTART - 1) " "
            in_comment = substr(line, RSTART, 1) == "/"
            line = substr(line, RSTART + RLENGTH)
        } else {
            return code line
        }
    }
    return code
}

# Fills `words` with the names in some code, leaving out members after "." and "->".
function names_in(code, words) {
    gsub(/(\.|->)[A-Za-z_][A-Za-z0-9_]*/, " ", code)
    gsub(/[^A-Za-z0-9_]+/, " ", code)
    return split(code, words, " ")
}

# The part of a declaration that holds the names that it declares, and no other name of ours.
function declared_by(code,    words, count) {
    if (code ~ /^ *enum/) {
        gsub(/enum|=[^,}]*/, "", code)
        return code
    }
    if (code ~ /^ *#define/) return split(code, words, " ") ? words[2] : ""
    if (code !~ /^ *typedef struct/) {
        sub(/\(\*/, " ", code) # a pointer to a function
        sub(/(\(|\[|=).*/, "", code)
    }
    count = names_in(code, words)
    return words[count]
}

function is_needed(item,    words, count) {
    for (count = names_in(declared_by(codes[item]), words); count > 0; count--)
        if (words[count] in needed) return 1
    return codes[item] ~ /^ *#include/
}

$1 == "{\"" name "\"," {
    solve = $2
    sub(/,/, "", solve)
    split($0, quoted, "\"")
    title = quoted[4]
}

# A blank line outside a declaration: a comment before it stands alone, and belongs to none.
$0 == "" && code !~ /[^ ]/ {
    text = "\n"
    next
}

{
    line = code_of($0)
    text = text $0 "\n"
    code = code " " line
    depth += gsub(/[{]/, "", line) - gsub(/[}]/, ";", line)
    if (depth == 0 && !in_comment && line ~ /^#|; *$/) {
        texts[++items] = text
        codes[items] = code
        text = code = ""
    }
}

END {
    if (solve == "" || solve == "NULL") {
        print "cut: solver.c has no row for " name | "cat >&2"
        exit 2
    }
    needed[solve] = needed["flush_output"] = 1
    for (item = items; item > 0; item--) {
        if (!(kept[item] = is_needed(item))) continue
        for (count = names_in(codes[item], words); count > 0; count--) needed[words[count]] = 1
    }
    printf "/* %s: %s%s\n", name, title, title ~ /[?]$/ ? "" : "."
    print " * C99 or C++98. Disks are numbered from 1, the smallest, and pegs from 1. */"
    for (item = 1; item <= items; item++)
        if (kept[item]) printf "%s", texts[item]
    printf "\nint main(void) {\n\t%s();\n\tflush_output();\n\treturn 0;\n}\n", solve
}
