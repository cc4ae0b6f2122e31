# awk -f pair.awk < paths: pairs the files of a folder into cases, by one rule. A word in a path
# gives a file its role, and two files are a case if their paths differ only in such words.
#
# Prints a line for each case or finding, to be sorted. Its fields, parted by "//", are a sort key and
#   case, NAME, INPUT, ANSWER    stray, PATH    foreign, PATH    error, PATH, MESSAGE    output, PATH, ANSWER

# Of two files on one side of a case, the higher rank is taken.
function rank_words(side, rank, list,    words, count) {
    for (count = split(list, words, " "); count > 0; count--) {
        side_of[words[count]] = side
        rank_of[words[count]] = rank
    }
}

function trimmed(name) {
    gsub(/\/\/+/, "/", name)
    sub(/^[-_. \/]+/, "", name)
    sub(/[-_. \/]+$/, "", name)
    return name
}

# The last such word decides the role; a single letter, or "ou", counts only as a suffix, as in 01.a.
# Sets the file's two keys: its path without that word, and without any of them.
function read_path(file,    rest, done, word, lower, loose, after, count) {
    rest = path[file]
    sub(/\.[Tt][Xx][Tt]$/, "", rest)
    side[file] = "input"
    key[1, file] = rest
    while (match(rest, /[A-Z]?[a-z]+|[A-Z]+|输入|输出|答案/)) {
        word = substr(rest, RSTART, RLENGTH)
        done = done substr(rest, 1, RSTART - 1)
        loose = loose substr(rest, 1, RSTART - 1)
        rest = substr(rest, RSTART + RLENGTH)
        if (word == "sha" && substr(rest, 1, 3) == "256") { word = "sha256"; rest = substr(rest, 4) }
        lower = tolower(word)
        if (lower in side_of && ((length(word) > 1 && lower != "ou") || (done ~ /\.$/ && rest ~ /^[0-9]*$/))) {
            side[file] = side_of[lower]
            rank[file] = rank_of[lower]
            if (rest ~ /^\//) folder_side[file] = side[file]
            after = rest
            key[1, file] = (rest == "" && done ~ /.\.$/ ? substr(done, 1, length(done) - 1) : trimmed(done rest))
        } else {
            loose = loose lower
        }
        done = done word
    }
    loose = loose rest
    gsub(/[-_. \/]+/, "-", loose)
    key[2, file] = trimmed(loose)
    looks_like_case[file] = rank[file] || key[1, file] ~ /(^|\/)[0-9]+(\.[A-Za-z]+)?$/
    # Another suffix makes it another kind of file, as in input.c, 1.in.gz or output_validators/check.py.
    if (after ~ /\.[A-Za-z][^.\/]*$/ && after !~ /\.dat$/) {
        side[file] = "none"
        looks_like_case[file] = after !~ /\//
    }
}

# So that 2 comes before 10.
function natural(name,    text) {
    for (; match(name, /[0-9]+/); name = substr(name, RSTART + RLENGTH))
        text = text substr(name, 1, RSTART - 1) sprintf("%30.0f", substr(name, RSTART, RLENGTH))
    return text name
}

function say(name, what) { print natural(name) "\t//" what }

function pair_by(round,    file, name, best, input, answer, chosen) {
    for (file = 1; file <= NR; file++) {
        name = key[round, file] SUBSEP side[file]
        if (!(file in used) && (!(name in best) || rank[file] > rank[best[name]])) best[name] = file
    }
    for (file = 1; file <= NR; file++) {
        name = key[round, file]
        if (file in used || side[file] == "none" || !((name, "input") in best && (name, "answer") in best)) continue
        input = best[name, "input"]
        answer = best[name, "answer"]
        # A file with no role is an input only where its answer's name leaves no doubt.
        if (!rank[input] && (round == 2 || path[answer] ~ /(^|\/)a\.out$/)) continue
        chosen = best[name, side[file]]
        used[file] = 1
        if (file == input)
            say(name, "case//" (name == "" ? path[input] : name) "//" path[input] "//" path[answer])
        else if (file != chosen && rank[file] == rank[chosen])
            say(name, "error//" path[chosen] "//case.two." side[file] "\t" path[file])
        else if (file != chosen && side[file] == "answer" && rank[file] == 2)
            say(name, "output//" path[file] "//" path[answer])
        else if (file != chosen && !rank[file] && looks_like_case[file])
            say(name, "stray//" path[file])
    }
}

BEGIN {
    rank_words("input", 2, "in input inputs inp stdin i 输入")
    rank_words("input", 1, "gen")
    rank_words("answer", 3, "ans answer answers expected a 答案")
    rank_words("answer", 2, "out output outputs stdout ou o 输出")
    rank_words("answer", 1, "sha256")
}

{
    path[NR] = $0
    read_path(NR)
    # In a Polygon package these test the checker and the validator, not a solution.
    if ($0 ~ /(^|\/)(checker|validator)-tests\/|(^|\/)files\/tests\//) {
        used[NR] = 1
        sub(/\/[^\/]*$/, "")
        say($0, "foreign//" $0)
    }
}

END {
    pair_by(1)
    pair_by(2)
    # As in in/1.in with out/1.in, only the folders may tell the two apart.
    for (file = 1; file <= NR; file++)
        if (file in folder_side && side[file] != "none") side[file] = folder_side[file]
    pair_by(2)
    for (file = 1; file <= NR; file++) {
        if (file in used || !looks_like_case[file]) continue
        if (path[file] ~ /^[^\/]*\.in$/ || (side[file] == "input" && path[file] ~ /^[^\/]*\.gen$/ && named))
            say(path[file], "error//" path[file] "//case.no-answer\t" key[1, file])
        else
            say(path[file], "stray//" path[file])
    }
}
