# awk -v imports=TEXT -v opening=TEXT -f java-frame.awk SOURCE: a function's file with the site's
# imports, with no package and no public class, and inside the class `opening` if that is given.

{ sub(/^[ \t]*package [^;]*;/, "") }

/^[ \t]*public +((final|abstract) +)?(class|interface) / { sub(/public /, "") }

/^[ \t]*import / { last_import = NR }

{ line[NR] = $0 }

END {
    for (i = 1; i <= NR; i++)
        print (i == 1 ? imports : "") (i == last_import + 1 ? opening : "") line[i]
    if (opening != "") print "}"
}
