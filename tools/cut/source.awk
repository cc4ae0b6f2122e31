# Splits each C file into its top-level declarations, each with the comment above it. For item i:
# text[i] is all of it, code[i] has no comments and strings, and section[i] is the banner above it.
# declares[FILE, NAME] is the item that declares a name, where files count from 1. What stands above
# the first banner declares nothing.

BEGIN { LITERAL = "\"([^\"\\\\]|\\\\.)*\"|'([^'\\\\]|\\\\.)*'" }

# Some source without its comments, strings and character constants.
function code_of(rest,    kept, closer) {
    while (rest != "") {
        if (in_comment) {
            if (!(closer = index(rest, "*/"))) break
            rest = substr(rest, closer + 2)
            in_comment = 0
        } else if (match(rest, "/[*]|" LITERAL)) {
            kept = kept substr(rest, 1, RSTART - 1) " "
            in_comment = substr(rest, RSTART, 1) == "/"
            rest = substr(rest, RSTART + RLENGTH)
        } else {
            return kept rest
        }
    }
    return kept
}

# Fills `words` with the names in some code, leaving out members after "." and "->".
function names_in(some, words) {
    gsub(/(\.|->)[A-Za-z_][A-Za-z0-9_]*/, " ", some)
    gsub(/[^A-Za-z0-9_]+/, " ", some)
    return split(some, words, " ")
}

# Fills `found` with the names that a declaration declares.
function declared_by(some, found,    words, parts, count, i) {
    if (some ~ /^ *enum/) {
        gsub(/enum|=[^,}]*/, "", some)
        return names_in(some, found)
    }
    if (some ~ /^ *#define/) {
        names_in(some, words)
        return split(words[2], found, " ")
    }
    if (some ~ /^ *typedef struct/) {
        sub(/.*}/, "", some)
    } else {
        sub(/\(\*/, " ", some) # a pointer to a function
        gsub(/\[[^]]*\]/, "", some)
        sub(/[(=].*/, "", some)
    }
    count = split(some, parts, ",")
    for (i = 1; i <= count; i++) found[i] = words[names_in(parts[i], words)]
    return count
}

FNR == 1 { files++ }

/^\/\* ==== / {
    banner = substr($0, 9, length($0) - 16)
    banners[files]++
}

# A blank line outside a declaration: a comment before it stands alone, and belongs to none.
$0 == "" && pending_code !~ /[^ ]/ {
    pending_text = ""
    next
}

{
    line_code = code_of($0)
    pending_text = pending_text $0 "\n"
    pending_code = pending_code " " line_code
    depth += gsub(/[{]/, "", line_code) - gsub(/[}]/, ";", line_code)
    if (depth == 0 && !in_comment && line_code ~ /^#|; *$/) {
        text[++items] = pending_text
        code[items] = pending_code
        section[items] = banner
        file_of[items] = files
        if (files == 2 && $1 == "#define") define($0)
        else if (banners[files] && pending_code !~ /^ *#/ || $1 == "#define")
            for (n = declared_by(pending_code, found); n > 0; n--) declares[files, found[n]] = items
        pending_text = pending_code = ""
    }
}
