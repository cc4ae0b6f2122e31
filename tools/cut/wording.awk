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

# Fills `lines` with what the solver prints for these arguments, which the shell reads.
function ask_solver(arguments, lines,    command, answer, count) {
    command = "../../solver " arguments
    while ((command | getline answer) > 0) lines[++count] = answer
    if (close(command) != 0) exit 2
}

# printf pads by bytes. Returns the table of how many each name has, when it fills so many columns.
function bytes_table(columns,    table, padded, field) {
    table = "bytes_for_" columns
    if (table in has_table) return table
    has_table[table] = 1
    field = "%" columns
    ask_solver("--names \"$OWN_NAMES\" --rule cycle --line " field "f --after " field "t moves 1", padded)
    name_tables = name_tables "/* printf counts bytes, not characters. These widths pad each name to " columns " columns. */\n" \
        "static const int " table "[] = {0, " length(padded[1]) ", " length(padded[2]) ", " \
        length(padded[3]) "};\n"
    return table
}

# The printf for a pattern. value["d"] and so on are what its fields print; `number` converts %n.
function printf_for(pattern, value, number,    format, arguments, field, width, bytes) {
    while (match(pattern, /%[0-9]*[dftn%]/)) {
        field = substr(pattern, RSTART + RLENGTH - 1, 1)
        width = substr(pattern, RSTART + 1, RLENGTH - 2)
        format = format substr(pattern, 1, RSTART)
        pattern = substr(pattern, RSTART + RLENGTH)
        if (width != "" && field ~ /[ft]/ && ENVIRON["OWN_NAMES"] ~ /[^ -~]/) {
            bytes = value[field]
            sub(/peg_name/, bytes_table(width), bytes)
            arguments = arguments ", " bytes
            width = "*"
        }
        format = format width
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

# The moves that a rule allows are those that the solver makes under it, with enough disks.
function define_allowed(goal,    moves, made, from, to, rows) {
    ask_solver("--rule \"$OWN_RULE\" --names 1,2,3 --goal " goal " --line %f%t moves 6", moves)
    for (from in moves) made[moves[from]] = 1
    for (from = 1; from <= 3; from++) {
        rows = rows ", {0"
        for (to = 1; to <= 3; to++) rows = rows ", " ((from "" to) in made)
        rows = rows "}"
    }
    text[declares[2, "is_allowed"]] = "/* is_allowed[from][to] is 1 if a disk may make that move. */\n" \
        "static const int is_allowed[4][4] = {{0}" rows "};\n"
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
        define_allowed(goal)
        rule = "given"
        declares[2, "move_tower_given"] = declares[1, "move_by_rule"]
    }
    peg = define_print_move(line, escaped(names))
    text[declares[1, solve]] = "/* Print the moves that take n disks from the first peg to the " \
        (goal == 2 ? "second" : "third") ". */\nstatic void " solve "(void) {\n" \
        "\tconst int disks = read_disks(0, 32);\n" summary_line("OWN_BEFORE", peg, goal) \
        "\tmove_tower(disks, PEG_1, PEG_" (5 - goal) ", PEG_" goal ");\n" \
        summary_line("OWN_AFTER", peg, goal) "}\n"
    text[declares[2, "peg_name"]] = text[declares[2, "peg_name"]] name_tables
}
