# awk -f tokens.awk -f java.awk SOURCE: prints the name that javac wants for the file, and the class
# to run, with its package. Of several classes with a main method, Main or the public one is run.

END {
    for (i = 1; i <= tokens; i++) {
        if (is_filler(word = token[i])) continue
        if (word == ";") in_package = 0
        if (in_package) package = package word
        if (word == "package") in_package = 1
        if (word == "public" && depth == 0) is_public = 1
        if (previous ~ /^(class|interface|enum|record)$/ && word ~ "^[A-Za-z_$\200-\377]") {
            class[depth] = (depth > 0 ? class[depth - 1] "$" : "") word
            if (depth == 0 && is_public) file = word
            is_public = 0
        }
        if (previous == "void" && word == "main" && (main == "" || class[depth - 1] == "Main" ||
            (class[depth - 1] == file && main != "Main"))) main = class[depth - 1]
        depth += (word == "{") - (word == "}")
        previous = word
    }
    if (file == "") file = "Main"
    print file, (package == "" ? "" : package ".") (main == "" ? file : main)
}
