# shellcheck shell=bash
# Builds Java under the file name that its public class needs, and sets $java_class.

# shellcheck disable=SC2317 # languages.txt calls it
build_java() {
    local file
    [[ -n $built_for ]] && return
    keep_utf8
    read -r file java_class < <(LC_ALL=C awk -f "$steps/tokens.awk" -f "$steps/java.awk" "$box/main.java")
    if ! mkdir "$box/source" || ! mv "$box/main.java" "$box/source/$file.java"; then require_room; fi
    compile "$box/source" javac -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData \
        -J-Dfile.encoding=UTF-8 -encoding UTF-8 -d .. "$file.java" || return
    [[ $java_class == Main || $site == core ]] ||
        note "$solution ran as class $java_class; to submit it, most sites need class Main and no package line"
}
