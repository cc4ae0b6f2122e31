# One problem as a program of its own; cut.sh calls this, with solver.c and plain.c.
#   name      the problem          called   the name or alias that it goes by
#   fast      the start of the banners of the sections that keep solver.c's side; "all" for all
#   frame     the problem's file function.*, if its judge takes a function
#   platform  "windows" if the judge's printf may not know %llu
#   bounds    the problem's own values for constants, as NAME=VALUE; uint64_t=int narrows that type
#
# A declaration is kept if the problem's function mentions its name, or one that is kept does.
# Where solver.c has a prototype and a definition, the definition counts.

# Problem folders of the formats 1 to 5 have another title for the section of big integers.
function is_fast(item,    title) {
    title = fast == "Seam: big numbers" ? "Big integers" : fast
    return fast == "all" || (fast != "" && index(section[item], title) == 1)
}

function chosen_text(item, word,    by) {
    if (fast == "all") return text[item]
    if (!is_fast(item) && (2, word "_" rule) in declares) {
        by[word "_" rule] = word
        return expanded(renamed(without_solver_only(text[declares[2, word "_" rule]]), by))
    }
    if (!is_fast(item) && (2, word) in declares) return text[declares[2, word]]
    return expanded(without_solver_only(text[item]), 1)
}

# Drops each statement whose first line ends in the comment "solver only", with its block. A loop that
# is left with one statement loses its braces.
function without_solver_only(source,    lines, count, i, first, closer, whole) {
    count = split(source, lines, "\n")
    for (i = 1; i < count; i++) {
        if (lines[i] !~ /\/[*] solver only [*]\/$/) {
            whole = whole lines[i] "\n"
        } else if (lines[i] ~ /[{] \//) {
            match(lines[first = i], /^\t*/)
            closer = substr(lines[i], 1, RLENGTH) "}"
            while (i < count && lines[i] != closer) i++
            if (lines[first - 1] ~ /^\t*for .*[{]$/ && "\t" lines[i + 2] == closer) {
                sub(/[{]\n$/, "", whole)
                whole = whole substr(lines[i + 1], length(closer)) "\n"
                i += 2
            }
        }
    }
    return whole
}

function keep(word,    item, words, count) {
    used[word] = 1
    if (!((1, word) in declares) || (item = declares[1, word]) in kept) return
    kept[item] = chosen_text(item, word)
    count = names_in(code_of(kept[item]), words)
    for (; count > 0; count--) {
        keep(words[count])
        if ((1, words[count]) in declares) needs[item, declares[1, words[count]]] = 1
    }
}

function uses(pattern,    word) {
    for (word in used)
        if (word ~ "^(" pattern ")$") return 1
    return 0
}

function includes(    lines) {
    if (uses("va_list")) lines = lines "#include <stdarg.h>\n"
    if (wide == "PRIu64")
        lines = lines "#define __STDC_FORMAT_MACROS /* PRIu64 replaces %llu, which old Windows compilers lack */\n#include <inttypes.h>\n"
    else if (uses(wide != "" ? "int64_t|u?int(8|16|32)_t" : "u?int[0-9]+_t")) lines = lines "#include <stdint.h>\n"
    lines = lines "#include <stdio.h>\n"
    if (uses("abs|calloc|exit|free")) lines = lines "#include <stdlib.h>\n"
    if (uses("mem(chr|cmp|cpy|set)|str(chr|cmp|cspn|len|ncmp|spn|str)")) lines = lines "#include <string.h>\n"
    return lines
}

function with_long_long(program) {
    gsub(/\(uint64_t\)1 /, "1ULL ", program)
    gsub(/uint64_t/, "unsigned long long", program)
    return program
}

# Our own conversions, as printf and scanf know them.
function with_conversions(program,    macro) {
    gsub(/%C/, "%d", program)
    if (wide == "llu") program = with_long_long(program)
    if (wide == "d") {
        gsub(/\(uint64_t\)/, "", program)
        gsub(/uint64_t/, "int", program)
        gsub(/%U/, "%d", program)
    }
    while (match(program, /%[0-9]*U/)) {
        macro = substr(program, 1, RSTART) ~ /scanf\("%$/ ? "SCNu64" : "PRIu64"
        program = substr(program, 1, RSTART + RLENGTH - 2) (wide == "llu" ? "llu" : "\" " macro " \"") \
            substr(program, RSTART + RLENGTH)
    }
    gsub(/u64 ""/, "u64", program)
    return program
}

# Joins a statement that solver.c has to break, if it now fits a line.
function rejoined(program,    lines, count, i, whole, rest) {
    count = split(program, lines, "\n")
    for (i = 1; i < count; i++) {
        rest = lines[i + 1]
        sub(/^ +/, "", rest)
        if (lines[i] ~ /[=,]$/ && lines[i] !~ /^ *\/?[*]/ && rest ~ /;$/ && length(lines[i] rest) < 100)
            lines[i + 1] = lines[i] " " rest
        else whole = whole lines[i] "\n"
    }
    return whole
}

# Breaks the parameters of a function, if a longer name for a type has made its first line too wide.
function rebroken(program,    lines, count, i, whole) {
    count = split(program, lines, "\n")
    for (i = 1; i < count; i++) {
        if (length(lines[i]) > 104 && lines[i] ~ /^static .*[{]$/ && match(substr(lines[i], 1, 100), /.*, /))
            lines[i] = substr(lines[i], 1, RLENGTH - 1) "\n        " substr(lines[i], RLENGTH + 1)
        whole = whole lines[i] "\n"
    }
    return whole
}

function with_bounds(program,    pairs, count, pair) {
    for (count = split(bounds, pairs, " "); count > 0; count--) {
        split(pairs[count], pair, "=")
        sub(pair[1] " = [0-9]+", pair[1] " = " pair[2], program)
    }
    return program
}

# The comment on the problem's function, or else its title; and what a reader needs to know besides.
function head(source, program,    words) {
    words = title "."
    if (source ~ /^\/[*] /) words = substr(source, 4, index(source, " */") - 4)
    if (rule == "row") words = words "\n * The pegs are in a row, and a disk can move only to an adjacent peg."
    if (rule == "cycle") words = words "\n * The pegs form a cycle, and a disk can move only to the next peg."
    if (program ~ / 6 - /)
        words = words "\n * Disk 1 is the smallest. The pegs are 1, 2 and 3, so the peg other than a and b is 6 - a - b."
    return "/* " called ": " words " */\n"
}

# The problem's function becomes main. Its comment goes to the head.
function as_main(source,    at) {
    source = substr(source, index(source, "static void " solve "("))
    sub("static void " solve "[(]void[)]", "int main(void)", source)
    if (fast == "all" && wording != "") {
        at = index(source, "int main(void) {\n") + 16
        source = substr(source, 1, at) "\tuse_wording(" wording ");" substr(source, at)
    }
    sub(/[}]\n$/, (fast == "all" ? "\tflush_output();\n" : "") "\treturn 0;\n}\n", source)
    return source
}

# Finds the problem's row in a table of solver.c, and fills `cell`. Strings lose their quotes, and
# keep their escapes; a row may go over several lines.
function find_row(table, cell,    rest, count, token) {
    rest = text[declares[1, table]]
    if (!(count = index(rest, "{\"" name "\","))) return 0
    rest = substr(rest, count + 1)
    split("", cell)
    for (count = 1; match(rest, LITERAL "|[A-Za-z0-9_]+|[,}]") && (token = substr(rest, RSTART, RLENGTH)) != "}";) {
        rest = substr(rest, RSTART + RLENGTH)
        if (token == ",") count++
        else cell[count] = cell[count] (token ~ /^"/ ? substr(token, 2, length(token) - 2) : token)
    }
    return 1
}

# The idea comes first, so in a plain cut the functions that read go just before main.
function is_reader(item) { return fast != "all" && code[item] ~ /^ *static [^=(]* (read|next)_[a-z_]*[(]/ }

# A declaration after those that it needs, unless they are placed already. So a cut has no prototypes.
function placed(item,    other, program) {
    if (!(item in kept) || item in is_placed) return ""
    is_placed[item] = 1
    for (other = 1; other <= items; other++)
        if ((item, other) in needs) program = program placed(other)
    return program "\n" kept[item]
}

function kept_but(main,    item, program) {
    is_placed[main] = 1
    for (item = 1; item <= items; item++)
        if (!is_reader(item)) program = program placed(item)
    for (item = 1; item <= items; item++) program = program placed(item)
    return program
}

# The frame's macros are written out, and its line "/* cut: NAME */" becomes that declaration.
function framed(    line, words, program) {
    while ((getline line <frame) > 0) {
        if (line ~ /^#define /) {
            define(line)
        } else if (split(line, words, " ") == 4 && words[2] == "cut:") {
            keep(words[3])
            program = program substr(kept_but(0), 2)
        } else {
            program = program line "\n"
        }
    }
    gsub(/\t/, "    ", program)
    gsub(/\n\n\n+/, "\n\n", program)
    return with_long_long(program)
}

END {
    if (find_row("problems", cell)) { solve = cell[2]; title = cell[3] }
    if (find_row("wordings", cell)) {
        line = cell[2]; names = cell[3]; rule = cell[4]
        wording = "\"" line "\", \"" names "\", \"" rule "\""
    }
    if (solve == "" || solve == "NULL") {
        print "cut: solver.c has no row for " name | "cat >&2"
        exit 2
    }
    if (frame != "") {
        rule = "any"
        printf "%s", framed()
        exit
    }
    if (fast == "all") keep("flush_output")
    if (wording != "" && fast == "all") keep("use_wording")
    if (ENVIRON["OWN_WORDS"] != "") define_own_words()
    else if (wording != "" && fast != "all") define_print_move(line, names)
    if (bounds ~ /uint64_t=int/ && fast != "all") define("#define read_number(what, least, most) read_int()")
    keep(solve)
    main = declares[1, solve]
    program = kept_but(main) "\n" as_main(kept[main])
    if (fast != "all") {
        if (uses("uint64_t")) wide = platform == "windows" ? "PRIu64" : "llu"
        if (bounds ~ /uint64_t=int/) wide = "d"
        program = with_conversions(with_bounds(program))
    }
    gsub(/\t/, "    ", program)
    printf "%s%s%s", head(kept[main], program), includes(), with_own_text(rebroken(rejoined(program)))
}
