# javap -p CLASS... | OWN=NAME awk -f java-main.awk: the class with the likeliest main method. Exits
# with 1 if there is none.

/^[^ ].*[{]$/ {
    sub(/.*(class|interface) /, "")
    sub(/[ <].*/, "")
    class = simple = $0
    sub(/.*[.]/, "", simple)
}

/ void main[(](java.lang.String(\[\]|[.][.][.]))?[)]/ {
    rank = 1
    if (simple == "Main") rank += 1
    if (simple == ENVIRON["OWN"]) rank += 2
    if (/static.*String/) rank += 4
    if (rank > best) {
        best = rank
        chosen = class
    }
}

END {
    if (best) print chosen
    exit !best
}
