# Writes out macros as the C preprocessor would, but keeps the comments and the layout.

# Takes a line "#define NAME BODY" or "#define NAME(PARAMETERS) BODY".
function define(line,    name) {
    line = substr(line, 9)
    match(line, /^[A-Za-z0-9_]+/)
    name = substr(line, 1, RLENGTH)
    line = substr(line, RLENGTH + 1)
    if (match(line, /^\([^)]*\)/)) {
        parameters[name] = substr(line, 2, RLENGTH - 2)
        line = substr(line, RLENGTH + 1)
    }
    body[name] = substr(line, 2)
}

# Moves what comes before the next name in scan["rest"] to scan["done"], and takes that name.
# Returns "" at the end. Names in comments and strings are passed over.
function next_name(scan,    found, size) {
    while (match(scan["rest"], "/[*]|" LITERAL "|[A-Za-z0-9_]+")) {
        scan["done"] = scan["done"] substr(scan["rest"], 1, RSTART - 1)
        scan["rest"] = substr(scan["rest"], RSTART)
        size = scan["rest"] ~ /^\// ? index(scan["rest"], "*/") + 1 : RLENGTH
        found = substr(scan["rest"], 1, size)
        scan["rest"] = substr(scan["rest"], size + 1)
        if (found ~ /^[A-Za-z_]/) return found
        scan["done"] = scan["done"] found
    }
    scan["done"] = scan["done"] scan["rest"]
    return scan["rest"] = ""
}

# Takes "(a, b)" from the start of scan["rest"], into values[1], values[2] and so on.
function take_arguments(scan, values,    count, level, found) {
    split("", values)
    do {
        match(scan["rest"], "^(" LITERAL "|[^\"'(),]+|.)")
        found = substr(scan["rest"], 1, RLENGTH)
        scan["rest"] = substr(scan["rest"], RLENGTH + 1)
        level += (found == "(") - (found == ")")
        if (level == 1 && (found == "," || (found == "(" && count == 0))) count++
        else if (level > 0) values[count] = values[count] found
    } while (level > 0 && found != "")
    for (; count > 0; count--) sub(/^[ \t\n]+/, "", values[count])
}

# Some source, with each name that is an index of `by` replaced.
function renamed(source, by,    scan, name) {
    scan["rest"] = source
    while ((name = next_name(scan)) != "") scan["done"] = scan["done"] (name in by ? by[name] : name)
    return scan["done"]
}

# Some source with its macros written out. With `trusting`, statements that start with "require" go.
function expanded(source, trusting,    scan, name, values, names, by, i) {
    scan["rest"] = source
    while ((name = next_name(scan)) != "") {
        if (trusting && name ~ /^require/) {
            take_arguments(scan, values)
            sub(/\t*$/, "", scan["done"])
            sub(/^;\n/, "", scan["rest"])
        } else if (name in parameters) {
            take_arguments(scan, values)
            split("", by)
            for (i = split(parameters[name], names, ", "); i > 0; i--) by[names[i]] = expanded(values[i])
            scan["done"] = scan["done"] renamed(body[name], by)
        } else {
            scan["done"] = scan["done"] (name in body ? body[name] : name)
        }
    }
    gsub(/[*]&/, "", scan["done"])
    return scan["done"]
}
