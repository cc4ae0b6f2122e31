# solver --describe | awk -f tools/pages/index.awk: problems/README.md, from the solver's table and each page's judge.

# Two cells: the judge, and its own title.
function judge_of(name,    page, line, judge, own_title) {
    page = "problems/" name "/README.md"
    while ((getline line < page) > 0) {
        if (line ~ /^# / && own_title == "") own_title = substr(line, index(line, ": ") + 2)
        if (line ~ /^- Judge: /) judge = substr(line, 10)
    }
    close(page)
    sub(/(;|, | \(`| \(the| \(unc).*/, "", judge)
    return judge ~ /^none/ ? "core |" : judge " | " own_title
}

function end_row() {
    if (row != "") print row aliases " |"
    row = aliases = ""
}

BEGIN {
    print "# Problems\n"
    print "By idea, from easy to hard. `./solver NAME` solves one, `./judge.sh -s mine.c NAME` checks your"
    print "program, and `make submit P=NAME` cuts a file to submit. The core problems are this project's own."
    print "`./judge.sh --find TEXT` finds a problem by its title, number or address."
    print "\n<!-- Written by `make docs` from the table in solver.c. -->"
}

{ value = substr($0, index($0, "=") + 1) }
/^name=/ { end_row(); name = value }
/^title=/ { title = value }
/^alias=/ { aliases = aliases " `" value "`" }

/^group=/ {
    if (value != group) print "\n## " (group = value) "\n\n| name | what it asks | judge | title there | aliases |\n|---|---|---|---|---|"
    row = "| [" name "](" name "/README.md) | " title " | " judge_of(name) " |"
}

END { end_row() }
