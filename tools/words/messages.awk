# awk -f messages.awk tools/messages.txt: the table as C, for spell.c.

BEGIN {
    FS = " ?[|] ?"
    print "const char *const message_rows[] = {"
}

/^[A-Za-z]/ {
    gsub(/[\\"?]/, "\\\\&")
    printf "\t\"%s\", \"%s\", \"%s\",\n", $1, $2, $3
}

END { print "\t0};" }
