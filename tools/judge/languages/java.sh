# shellcheck shell=bash
# Builds Java under the file name that its public class needs, and sets $java_class.

signs=('memory|java.lang.OutOfMemoryError' 'stack|StackOverflowError' 'input|NoSuchElementException'
    'main|Main method not found' 'source.float|double' 'source.pow|Math.pow')

# Compiles the source, or the file $2, as the file $1.java; and with it the files that follow.
compile_java() {
    rm -rf "$box/source" "$box/classes"
    if ! mkdir "$box/source" "$box/classes" || ! cp "${2:-$box/main.$suffix}" "$box/source/$1.java"; then require_room; fi
    compile "$box/source" javac -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData \
        -J-Dfile.encoding=UTF-8 -encoding UTF-8 -d ../classes "./$1.java" "${@:3}"
}

# Prints the class to run. Of several with a main method, that is Main, or else the file's own, $1.
find_main_class() {
    local classes=() file
    while IFS= read -r file; do classes+=("$file"); done < <(cd "$box/classes" && find . -name '*.class' -exec grep -l main {} +)
    file=${classes[0]:-$(cd "$box/classes" && find . -name '*.class' | sed q)} file=${file#./} file=${file%.class}
    ((${#classes[@]} > 1)) && (cd "$box/classes" && LC_ALL=C.UTF-8 javap -p "${classes[@]}") | OWN=$1 awk '
        /^[^ ].*[{]$/ { sub(/.*(class|interface) /, ""); sub(/[ <].*/, ""); class = simple = $0; sub(/.*[.]/, "", simple) }
        / void main[(](java.lang.String(\[\]|[.][.][.]))?[)]/ {
            rank = 1 + 4 * /static.*String/ + 2 * (simple == "Main") + (simple == ENVIRON["OWN"])
            if (rank > best) { best = rank; chosen = class }
        }
        END { if (best) print chosen; exit !best }' && return
    echo "${file//\//.}"
}

compile_with_companions() {
    local file copies=()
    for file in "${companions[@]}"; do
        file=${file##*/}
        mkdir -p "$box/${#copies[@]}" || require_room
        copies+=("$box/${#copies[@]}/${file%.*}.java")
        ask_helper resave "${companions[${#copies[@]} - 1]}" "${copies[${#copies[@]} - 1]}" utf8
    done
    ((${#copies[@]} > 0)) && compile_java "$1" '' "${copies[@]}"
}

# The name is first guessed from the text. If that is wrong, javac says which it wants.
build_java() {
    local name
    recode
    name=$(sed -nE 's/.*public +((final|abstract) +)?(class|interface) +([^][:space:]{<*/]+).*/\4/p' "$box/main.$suffix" | sed q)
    if ! compile_java "${name:-Main}" && ! compile_with_companions "${name:-Main}"; then
        name=$(sed -n 's/.* should be declared in a file named \(.*\)\.java.*/\1/p' "$work/compiler" | sed q)
        [[ -n $name ]] && compile_java "$name" || return
    fi
    java_class=$(find_main_class "${name:-Main}")
    [[ $java_class == Main || $site == core ]] || note java.class "$solution" "$java_class"
}

# With no package and no public class, the file can keep its own name, and its lines their numbers.
drive() {
    local name=${solution##*/} imports='' opening=''
    ! driver_has supplies || imports='import java.io.*; import java.math.*; import java.util.*; '
    [[ $(find_owner) != free ]] || opening='class Solution { '
    awk -v imports="$imports" -v opening="$opening" '
        { sub(/^[ \t]*package [^;]*;/, "") }
        /^[ \t]*public +((final|abstract) +)?(class|interface) / { sub(/public /, "") }
        /^[ \t]*import / { first = NR }
        { line[NR] = $0 }
        END {
            for (i = 1; i <= NR; i++) print (i == 1 ? imports : "") (i == first + 1 ? opening : "") line[i]
            if (opening != "") print "}"
        }' "$box/main.$suffix" >"$box/framed"
    java_class=HanoiDriver
    compile_java "${name%.*}" "$box/framed" "$drivers/$java_class.java" || return
    in_box java -XX:+UseSerialGC -XX:-UsePerfData -cp classes $java_class "${driver_arguments[@]:0:2}" || refuse_signature
}
