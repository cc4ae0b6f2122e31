# shellcheck shell=bash
# Builds Java under the file name that its public class needs, and sets $java_class.

signs=('memory|java.lang.OutOfMemoryError' 'stack|StackOverflowError' 'input|NoSuchElementException' 'main|Main method not found')

build_java() {
    local file
    rm -rf "$box/source"
    recode
    read -r file java_class < <(awk -f "$languages/tokens.awk" -f "$languages/java.awk" "$box/main.java")
    if ! mkdir "$box/source" || ! mv "$box/main.java" "$box/source/$file.java"; then require_room; fi
    compile "$box/source" javac -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData \
        -J-Dfile.encoding=UTF-8 -encoding UTF-8 -d .. "$file.java" || return
    [[ $java_class == Main || $site == core ]] ||
        note java.class "$solution" "$java_class"
}
