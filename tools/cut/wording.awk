# Turns a row of the solver's wordings into the one printf that prints a move.

# Sets `peg_conversion`, and returns the argument that prints the peg PEG. A function that starts from
# PEG_1 passes its pegs on, so they can be letters; any other counts with them.
function peg_argument(names,    letters, peg) {
    peg_conversion = "d"
    if (names ~ /^1,2,3(,4)?$/) return "PEG"
    peg_conversion = "c"
    if (names ~ /^[A-Za-z](,[A-Za-z])+$/ && rule != "cycle" && code[declares[1, solve]] ~ /PEG_1/) {
        define("#define Peg char")
        for (peg = split(names, letters, ","); peg > 0; peg--) define("#define PEG_" peg " '" letters[peg] "'")
        return "PEG"
    }
    peg_conversion = "s"
    if (names != "") {
        gsub(/,/, "\", \"", names)
        text[declares[2, "peg_name"]] = "static const char *const peg_name[] = {\"\", \"" names "\"};\n"
    }
    return "peg_name[PEG]"
}

function define_print_move(pattern, names,    peg, format, arguments, field, argument, conversion) {
    peg = peg_argument(names)
    while (match(pattern, /%[0-9]*[dftn%]/)) {
        field = substr(pattern, RSTART + RLENGTH - 1, 1)
        format = format substr(pattern, 1, RSTART + RLENGTH - 2)
        pattern = substr(pattern, RSTART + RLENGTH)
        argument = field == "d" ? "disk" : field == "n" ? "++moves_made" : peg
        conversion = field == "%" ? "%" : argument == peg ? peg_conversion : "d"
        sub(/PEG/, field == "f" ? "from" : "to", argument)
        format = format conversion
        if (field != "%") arguments = arguments ", " argument
    }
    define("#define print_move(disk, from, to) printf(\"" format pattern "\\n\"" arguments ")")
}
