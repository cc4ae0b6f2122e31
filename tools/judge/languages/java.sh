# shellcheck shell=bash
# Builds Java under the file name that its public class needs, and sets $java_class.

signs=('source.reads|System.in'
    'memory|java.lang.OutOfMemoryError' 'stack|StackOverflowError'
    'input|NoSuchElementException' 'why.uncalled.main|Main method not found'
    'why.newer|Main method is not static' 'why.newer|void main()' 'source.newer|void main()'
    'uncaught|Exception in thread' 'uncaught|Error: Main method'
    'lacks|System.console()" is null' 'lacks|HeadlessException'
    'source.start|main' 'source.float|double' 'source.pow|Math.pow' 'source.table|Map'
    'source.reader|new Scanner(' 'source.single-read|(System.in).next'
    'source.joins|+= ' 'source.builder|StringBu' 'source.builder|Writer')
smallest_program='public class Main { public static void main(String[] words) {} }'
size_from_outside='Integer.parseInt(System.getenv("HANOI_DISKS"))'

# Compiles the file $2 under the name $1.java; and with it the files that follow.
compile_java() {
    local name=$1 source=$2
    rm -rf "$box/source" "$box/classes"
    mkdir "$box/source" "$box/classes" || require_room
    cp "$source" "$box/source/$name.java" || require_room
    compile "$box/source" javac -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData \
        -J-Dfile.encoding=UTF-8 -encoding UTF-8 -proc:none -d ../classes "./$name.java" "${@:3}"
}

# The same for the solution, as the class $1, with copies of the files that follow.
compile_with() {
    local name=$1 file stem copies=()
    shift
    (($# > 0)) || return
    for file; do
        stem=${file##*/}
        mkdir -p "$box/${#copies[@]}" || require_room
        stem=$box/${#copies[@]}/${stem%.*}.java
        copies+=("$stem")
        ask_helper resave "$file" "$stem" utf8 >/dev/null
    done
    compile_java "$name" "$source_copy" "${copies[@]}" || return
    name_companions "$@"
}

# The program's other files are added only if a class is missing; those that it names first.
compile_whole() {
    local name=$1
    compile_java "$name" "$source_copy" && return
    grep -aEq 'cannot find symbol|does not exist' "$work/compiler" || return
    find_companions
    set -- "${companions_named[@]}" "${companions_program[@]}"
    compile_with "$name" "$@" && return
    ((${#companions_other[@]} > 0)) || return
    mv -f "$work/compiler" "$work/without-others"
    compile_with "$name" "$@" "${companions_other[@]}" && return
    mv -f "$work/without-others" "$work/compiler"
    return 1
}

# Prints the class to run. Of several with a main method, that is the file's own, $1, or else Main.
find_main_class() (
    local classes=() file
    cd "$box/classes" || exit
    while IFS= read -r file; do
        classes+=("$file")
    done < <(find . -name '*.class' -exec grep -l main {} +)
    if ((${#classes[@]} > 1)); then
        LC_ALL=C.UTF-8 javap -p "${classes[@]}" | OWN=$1 awk -f "$languages/java-main.awk" && exit
    fi
    file=${classes[0]:-$(find . -name '*.class' | sed q)}
    file=${file#./}
    file=${file%.class}
    echo "${file//\//.}"
)

# The name is first guessed from the text. If that is wrong, javac says which it wants.
build() {
    local name public='public +((final|abstract) +)?(class|interface) +([^][:space:]{<*/]+)'
    copy_source utf8
    name=$(sed -nE "s/.*$public.*/\\4/p" "$source_copy" | sed q)
    if ! compile_whole "${name:-Main}"; then
        name=$(sed -n 's/.* should be declared in a file named \(.*\)\.java.*/\1/p' \
            "$work/compiler" | sed q)
        [[ -n $name ]] && compile_whole "$name" || return
    fi
    java_class=$(find_main_class "${name:-Main}")
    [[ $java_class == Main || $settings_site == core ]] || note java.class "$solution" "$java_class"
}

# With no package and no public class, the file can keep its own name, and its lines their numbers.
drive() {
    local name=${solution##*/} imports='' opening=''
    if driver_has supplies; then
        imports='import java.io.*; import java.math.*; import java.util.*; '
    fi
    [[ $(find_owner) != free ]] || opening='class Solution { '
    awk -v imports="$imports" -v opening="$opening" -f "$languages/java-frame.awk" "$source_copy" \
        >"$box/framed/main.java"
    java_class=HanoiDriver
    compile_java "${name%.*}" "$box/framed/main.java" "$drivers/$java_class.java" || return
    in_box java -XX:+UseSerialGC -XX:-UsePerfData -cp classes "$java_class" \
        "${driver_arguments[@]:0:2}" || refuse_signature
}

# On a terminal Java 17 takes its encoding from sun.stdout.encoding, and no Java reads TMPDIR.
set_command() {
    program=(java ${ONLINE_JUDGE:+-DONLINE_JUDGE=true} -XX:+UseSerialGC -XX:TieredStopAtLevel=1
        -XX:-UsePerfData -Xss64m -Xmn4m -Xms8m "-Xmx$(($1 + 8))m" -Dfile.encoding=UTF-8
        -Dstdout.encoding=UTF-8 -Dsun.stdout.encoding=UTF-8 -Djava.io.tmpdir=.
        -cp "$box/classes" "$java_class")
}

toolchain() {
    local home
    home=$(java -XshowSettings:properties -version 2>&1 | sed -n 's/^ *java.home = //p')
    [[ ! -x $home/bin/javac ]] || echo "first $home/bin"
    echo "read $home"
    print_installed javac
    # Conda keeps the libraries that Java needs beside it.
    [[ $home != */lib/jvm ]] || echo "read ${home%/jvm}"
}
