# CASE=/testdata/NAME/X. awk -f trap.awk PAGE: the item under "Traps" that links to that case.

function finish() {
    if (!printed && index(item, ENVIRON["CASE"])) {
        sub(/ Cases?: .*/, "", item)
        gsub(/\]\([^)]*\)|\[/, "", item)
        print "     trap: " item
        printed = 1
    }
    item = ""
}

/^## / { finish(); inside = $0 == "## Traps" }
inside && /^- / { finish(); item = substr($0, 3) }
inside && /^  / { item = item substr($0, 2) }
END { finish() }
