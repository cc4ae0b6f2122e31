# awk -f tools/pages/code.awk PAGE: the page, with its code taken afresh from the source.
# A line "<!-- cut NAME -->" stands above a block of C that is that problem's cut. With the names of
# declarations after NAME, the block has only those. "<!-- model NAME LANGUAGE -->" is for a model.

function print_cut(    command, line, paragraph, wanted, inside, printed, i) {
    command = "FAST=0 tools/cut/cut.sh " $3
    if (NF == 4) {
        while ((command | getline line) > 0) print line
    } else {
        for (i = 4; i < NF; i++) wanted = wanted (i > 4 ? "|" : "") $i
        while ((command | getline line) > 0) {
            if (line ~ "^static [^=]*[ *](" wanted ")[[(]") inside = 1
            if (line != "") paragraph = paragraph line "\n"
            if (line != "") continue
            if (inside) printf "%s%s", printed++ ? "\n" : "", paragraph
            paragraph = inside = ""
        }
    }
    if (close(command) != 0) exit 2
}

skipping { skipping = $0 != "```"; next }
{ print }

$1 == "<!--" && $2 == "cut" {
    print "```" (system("test -f problems/" $3 "/function.py") ? system("test -f problems/" $3 "/function.cpp") ? "c" : "cpp" : "python")
    print_cut()
    print "```"
    skipping = 1
}

$1 == "<!--" && $2 == "model" {
    print "```" $4
    model = "problems/" $3 "/model." ($4 == "python" ? "py" : $4)
    while ((status = getline line < model) > 0) print line
    if (status < 0) exit 2
    print "```"
    skipping = 1
}
