# FOLDER=problems/NAME CALLED=ALIAS SITE=KEY awk -f problem.awk sites.txt: the record of a problem under that
# name, and of its site. With no FOLDER, the defaults. If a file is wrong, a `fault`, and status 2.

function refuse(message) {
    print "fault=" message
    exit refused = 2
}

function plain(name) {
    gsub(/[-_ ]/, "", name)
    return tolower(name)
}

# Reads a file's next line into `line`, without what an editor adds.
function next_line(file) {
    if ((getline line <file) <= 0) return 0
    sub("^\357\273\277", "", line)
    gsub(/^[ \t]+|[ \t\r]+$/, "", line)
    return 1
}

# Lines under [ALIAS] hold for that alias only.
function read_settings(file,    holds, key, value) {
    for (holds = 1; next_line(file); found = 1) {
        key = value = line
        sub(/ *=.*/, "", key)
        sub(/^[^=]*= */, "", value)
        if (line ~ /^\[.*\]$/) holds = plain(substr(line, 2, length(line) - 2)) == plain(ENVIRON["CALLED"])
        else if (line ~ /^(#|$)/) continue
        else if (!(key in form && line ~ /=/ && value ~ "^(" form[key] ")$")) refuse("settings.line\t" file "\t" line)
        else if (holds) print key "=" (setting[key] = value)
    }
}

BEGIN {
    FS = " [|] "
    form["time_ms"] = form["memory_kb"] = "[1-9][0-9]*"
    form["site"] = form["modulus"] = form["numbers"] = "[a-z0-9]+"
    form["fast"] = form["trap"] = form["signature_c"] = form["signature_cpp"] = form["signature_java"] = ".+"
    form["signature_py"] = form["signature_js"] = ".+"
    form["function"] = form["edition"] = "[A-Za-z0-9_]+"
    form["line_for"] = form["mistaken_for"] = "[a-z0-9-]+"
    form["bounds"] = "[A-Za-z0-9_= ]+"
    form["guess"] = form["table"] = "yes"
    form["arguments"] = "tower|n(,[0-9]+)*"
    form["driver"] = "( *(supplies|prints|text|exact|zero|sanitized|either-goal))*"
    form["notation"] = "[^|]*[|][^|]*[|][^|]*[|][^|]*[|][^|]*[|][^|]*"
    print "time_ms=1000\nmemory_kb=65536\nsite=" (setting["site"] = "core")
    if ((folder = ENVIRON["FOLDER"]) != "") {
        # The last three, and `fast`, are a folder's files in the formats 1 and 2.
        for (i = split("answers site limits settings", files, " "); i > 0; i--) read_settings(folder "/" files[i])
        if (!found) refuse("call.no-file\t" folder "/settings")
        if (next_line(folder "/fast")) print "fast=" line
    }
    if (ENVIRON["SITE"] != "") print "site=" (setting["site"] = ENVIRON["SITE"])
}

/^# key / { columns = split(substr($0, 3), column) }

/^[a-z]/ { keys = keys " " $1 }

$1 == setting["site"] {
    known = 1
    for (i = 2; i <= columns; i++) print column[i] "=" $i
}

END {
    if (!refused && !known) refuse("settings.site\t" setting["site"] "\t" keys)
    exit refused
}
