# Turns a wording into the printf that prints a move: a row of the solver's, or the caller's own.

# Sets `peg_conversion`, and returns the argument that prints the peg PEG. A function that starts from
# PEG_1 passes its pegs on, so they can be letters; any other counts with them.
function peg_argument(names,    letters, peg) {
    peg_conversion = "d"
    if (names ~ /^1,2,3(,4)?$/) return "PEG"
    peg_conversion = "c"
    if (names ~ /^[A-Za-z](,[A-Za-z])+$/ && rule != "cycle" && rule != "given" &&
        code[declares[1, solve]] ~ /PEG_1/) {
        define("#define Peg char")
        for (peg = split(names, letters, ","); peg > 0; peg--) define("#define PEG_" peg " '" letters[peg] "'")
        return "PEG"
    }
    peg_conversion = "s"
    if (names != "") {
        gsub(/,/, "\", \"", names)
        if (ENVIRON["OWN_WORDS"] != "") names = set_aside(names)
        text[declares[2, "peg_name"]] = "static const char *const peg_name[] = {\"\", \"" names "\"};\n"
    }
    return "peg_name[PEG]"
}

# The printf for a pattern. value["d"] and so on are what its fields print; `number` converts %n.
function printf_for(pattern, value, number,    format, arguments, field) {
    while (match(pattern, /%[0-9]*[dftn%]/)) {
        field = substr(pattern, RSTART + RLENGTH - 1, 1)
        format = format substr(pattern, 1, RSTART + RLENGTH - 2)
        pattern = substr(pattern, RSTART + RLENGTH)
        if (field == "%") format = format "%"
        else if (field == "d") format = format "d"
        else if (field == "n") format = format number
        else format = format peg_conversion
        if (field != "%") arguments = arguments ", " value[field]
    }
    return "printf(\"" set_aside(format pattern) "\\n\"" arguments ")"
}

function peg_value(argument, peg) {
    sub(/PEG/, peg, argument)
    return argument
}

# Returns the argument that prints the peg PEG.
function define_print_move(pattern, names,    peg, value, counted, first) {
    peg = peg_argument(names)
    value["d"] = "disk"
    value["n"] = "++moves_made"
    counted = pattern
    gsub(/%%/, "", counted)
    if (gsub(/%[0-9]*n/, "", counted) > 1) {
        value["n"] = "moves_made"
        first = "moves_made++, "
    }
    value["f"] = peg_value(peg, "from")
    value["t"] = peg_value(peg, "to")
    define("#define print_move(disk, from, to) " first printf_for(pattern, value, "d"))
    return peg
}

# The caller's text must not be taken for code, so a mark stands for it until the end.
function set_aside(words) {
    if (ENVIRON["OWN_WORDS"] == "") return words
    aside[++asides] = words
    return "\001" asides "\001"
}

# The awk of macOS would split at line breaks too, if the separator were one plain character.
function with_own_text(program,    parts, count, i, whole) {
    count = split(program, parts, "[\001]")
    for (i = 1; i <= count; i++) whole = whole (i % 2 ? parts[i] : aside[parts[i]])
    return whole
}

# Some text as it stands in a string of C. Two question marks could start a trigraph.
function escaped(words,    i, letter, whole) {
    for (i = 1; i <= length(words); i++) {
        letter = substr(words, i, 1)
        if (letter ~ /["\\]/ || (letter == "?" && whole ~ /[?]$/)) whole = whole "\\"
        whole = whole (letter == "\n" ? "\\n" : letter == "\r" ? "\\r" : letter)
    }
    return whole
}

function allows(moves, from, to) {
    if (moves == "row" || moves == "star") return from == 2 || to == 2
    if (moves == "cycle") return to == from % 3 + 1
    return index(moves, substr("ABC", from, 1) substr("ABC", to, 1)) > 0
}

function define_allowed(moves,    from, to, rows) {
    for (from = 1; from <= 3; from++) {
        rows = rows ", {0"
        for (to = 1; to <= 3; to++) rows = rows ", " (from != to && allows(moves, from, to))
        rows = rows "}"
    }
    text[declares[2, "is_allowed"]] = "/* is_allowed[from][to]: may a disk make this move? */\n" \
        "static const int is_allowed[4][4] = {{0}" rows "};\n"
    # A cut keeps only what solver.c declares too, so this takes the place of its table.
    declares[1, "is_allowed"] = declares[1, "ruled_out"]
}

# The statement for the option --before or --after, if that is given.
function summary_line(option, peg, goal,    value) {
    if (!(option in ENVIRON)) return ""
    value["d"] = "disks"
    value["f"] = peg_value(peg, "PEG_1")
    value["t"] = peg_value(peg, "PEG_" goal)
    value["n"] = rule == "given" ? "ruled_moves(disks, 1, " goal ")" : rule "_moves(disks)"
    sub(/^any/, "three_peg", value["n"])
    return "\t" printf_for(escaped(ENVIRON[option]), value, "llu") ";\n"
}

# Writes the problem's function anew, for the solver's options in OWN_LINE, OWN_NAMES and so on.
function define_own_words(    peg, goal, list) {
    if ("OWN_LINE" in ENVIRON) line = escaped(ENVIRON["OWN_LINE"])
    if ("OWN_NAMES" in ENVIRON) names = ENVIRON["OWN_NAMES"]
    split(names, list, ",")
    goal = "OWN_GOAL" in ENVIRON && ENVIRON["OWN_GOAL"] "" == list[2] "" ? 2 : 3
    if ("OWN_RULE" in ENVIRON) rule = ENVIRON["OWN_RULE"]
    if (rule != "any" && (rule != "row" || goal != 3)) {
        define_allowed(rule)
        rule = "given"
    }
    peg = define_print_move(line, escaped(names))
    text[declares[1, solve]] = "/* List the moves that take n disks from the first peg to the " \
        (goal == 2 ? "second" : "third") ". */\nstatic void " solve "(void) {\n" \
        "\tconst int disks = read_disks(0, 32);\n" summary_line("OWN_BEFORE", peg, goal) \
        "\tmove_tower(disks, PEG_1, PEG_" (5 - goal) ", PEG_" goal ");\n" \
        summary_line("OWN_AFTER", peg, goal) "}\n"
}
