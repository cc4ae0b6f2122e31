# shellcheck shell=bash
# --class: each entry of a folder is one student, as a file, a folder or a zip. Finds the program in
# it, and leaves $companions, its other sources. several.sh runs the students and prints their rows.

most_unpacked_mb=100 companions=() header_folders=()

# Sets the arrays $solutions and $labels, and makes $reports, the folder beside the class.
open_class() {
    local entry folder
    folder=$(cd "$call_class" && pwd) || die call.no-folder "$call_class"
    solutions=() labels=() reports=$folder-reports
    for entry in "$folder"/*; do
        [[ (-e $entry || -L $entry) && $entry != */__MACOSX ]] || continue
        solutions+=("$entry") labels+=("${entry##*/}")
    done
    ((${#solutions[@]} > 0)) || die class.empty "$call_class"
    mkdir -p "$reports" 2>/dev/null
    [[ -d $reports && -w $reports ]] || die machine.unwritable "$reports"
    note class.reports "${reports#"$PWD"/}"
}

# Opens the zip $1 in the new folder $2. Its size is counted, since what it claims may be untrue.
unpack() {
    local most=$((most_unpacked_mb * 1048576))
    command -v unzip >/dev/null || die compiler.missing unzip
    (($(unzip -P '' -p "$1" 2>/dev/null </dev/null | head -c $((most + 1)) | wc -c) <= most)) ||
        die student.large "${1##*/}" $most_unpacked_mb
    mkdir -p "$2" || require_room
    unzip -P '' -qq -o "$1" -d "$2" >/dev/null 2>&1 </dev/null || { require_room && unopened=${1##*/}; }
    chmod -R u+rwX "$2"
}

# Adds the sources at the path $1 to $sources, and other files' names to $others. $2 counts the zips round it.
gather() {
    local path=$1 name=${1##*/} entry suffix language
    [[ -L $path && $path != "$student" ]] && return
    if [[ -d $path ]]; then
        case $name in
        __MACOSX | __pycache__ | node_modules | site-packages | CMakeFiles | cmake-build-* | x64 | Debug | Release | target) return ;;
        esac
        [[ -f $path/pyvenv.cfg || $name == venv ]] || for entry in "$path"/*; do gather "$entry" "$2"; done
    elif [[ ! -f $path ]]; then
        return
    elif [[ $name == *.[Zz][Ii][Pp] ]] && (($2 < 2 && ++zips <= 5)); then
        entry=$work/student/$zips/${name%.*}_
        unpack "$path" "$entry"
        gather "$entry" $(($2 + 1))
    elif [[ $name == *.*.[Tt][Xx][Tt] ]] && find_language "${name%.*}"; then
        { mkdir -p "$work/student" && cp "$path" "$work/student/${name%.*}"; } || require_room
        sources+=("$work/student/${name%.*}")
    elif find_language "$name"; then
        sources+=("$path")
    else
        [[ $name != *.h && $name != *.hpp ]] || header_folders+=(-I "${path%/*}")
        ((${#others} > 80)) || others+=", $name"
    fi
}

# Can the source $1 be where a program starts?
is_program() {
    local name=${1##*/}
    [[ -z $callee ]] || { grep -qw "$callee" "$1"; return; }
    case $1 in
    *.py | *.PY) [[ $name != __init__.py ]] && ! grep -hE '^[[:space:]]*(import|from) ' "${sources[@]}" | grep -qFw -e "${name%.*}" ;;
    *.js | *.[cm]js | *.pas | *.pp | *.PAS) ;;
    *) grep -Eq '(^|[^A-Za-z0-9_])(_t)?main[[:space:]]*[(]' "$1" ;;
    esac
}

# Sets $chosen. Of several programs it is the first that is named for Hanoi, or else speaks of it, or else the first.
choose_program() {
    local file programs=() parts=() words='han+o|汉诺|tower' kind suffix language
    for file in "${sources[@]}"; do if is_program "$file"; then programs+=("$file"); else parts+=("$file"); fi; done
    ((${#programs[@]} > 0)) || programs=("${sources[@]}") parts=()
    chosen=''
    for file in "${programs[@]}"; do [[ -n $chosen ]] || ! grep -Eiq "$words" <<<"${file##*/}" || chosen=$file; done
    for file in "${programs[@]}"; do [[ -n $chosen ]] || ! grep -Eiq "$words" "$file" || chosen=$file; done
    chosen=${chosen:-${programs[0]}}
    file=${chosen#"$student"/}
    ((${#programs[@]} == 1)) || put summary remark class.chosen "${file#"$work"/student/*/*/}" "${#programs[@]}"
    find_language "$chosen" && kind=${language[6]}
    for file in "${parts[@]}"; do find_language "$file" && [[ ${language[6]} == "$kind" ]] && companions+=("$file"); done
}

# Judges the entry $1, and exits. The report calls the program by its own name, as its author would.
judge_student() {
    local student=$1 sources=() others='' zips=0 unopened='' chosen
    gather "$student" 0
    [[ ${#sources[@]} != 0 || -z $unopened ]] || die student.zip "$unopened"
    ((${#sources[@]} > 0)) || die "student.none${others:+.but}" "${others#, }"
    chosen=${sources[0]}
    if ((${#sources[@]} > 1)); then
        solution=- choose_problem "${names[0]}"
        choose_program
    fi
    if ((${#companions[@]} > 0)); then cat "$chosen" "${companions[@]}" >"$work/whole" && student=$work/whole; else student=$chosen; fi
    printf 'digest=' >>"$work/summary" && "$helper" digest "$work" "$student" >>"$work/summary"
    cd "${chosen%/*}" || die student.none
    judge_solution "./${chosen##*/}"
}

# Sets $twin to the first student whose program has the same bytes as that of number $1, if it is another.
find_twin() {
    local digest first
    take "$1/summary" digest
    first=first_with_${digest%% *} twin=''
    [[ -n $digest ]] || return 0
    if [[ -n ${!first:-} ]]; then twin=${labels[${!first}]}; else printf -v "$first" %s "$1"; fi
}
