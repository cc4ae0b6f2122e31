# solver --describe | TEXT=... awk -f find.awk - PAGE...: the problems with that text in their name, title or
# address. Letter case and the usual ways to write a name or an address do not count.

function plain(text) {
    text = tolower(text)
    gsub(/https?:\/\/|www\.|\/description|[-_ \t`]|　/, "", text)
    return text
}

# An address that was copied from a browser may go on, as in ".../P1096?contestId=7".
function has_address(about,    address, at) {
    while (match(about, /\(http[^)]*\)/)) {
        address = plain(substr(about, RSTART + 1, RLENGTH - 2))
        about = substr(about, RSTART + RLENGTH)
        sub(/\/$/, "", address)
        if ((at = index(whole, address)) && substr(whole, at + length(address), 1) !~ /[0-9a-z]/) return 1
    }
    return 0
}

function matches(name,    about, i) {
    if (numeral != "") return plain(title[name]) == "汉诺塔" numeral
    about = name " " title[name] " " summary[name] " " judge[name] " " chinese[name]
    if (index(plain(about), whole) || has_address(about)) return 1
    for (i = 1; i <= count; i++)
        if (!index(plain(about), plain(words[i]))) return 0
    return 1
}

# A Chinese reader gets the site's title if that is Chinese too, and then ours.
function shown_title(name,    own) {
    if (ENVIRON["HANOI_LOCALE"] !~ /^zh/) return title[name]
    own = title[name]
    sub(/ \([ -~]*\)$/, "", own)
    return (own ~ /汉诺|塔/ ? own "：" : "") chinese_title[name]
}

BEGIN {
    text = tolower(ENVIRON["TEXT"])
    # Vjudge's addresses end in JUDGE-NUMBER.
    if (sub(/.*vjudge[^\/]*\/problem\//, "", text)) {
        sub(/[#?\/].*/, "", text)
        sub(/^openj_/, "", text)
        sub(/^ural/, "timus", text)
        sub(/^(hysbz|黑暗爆炸)/, "bzoj", text)
        sub(/^%e6%b4%9b%e8%b0%b7/, "luogu", text)
    }
    # Codeforces has a problem under its contest, too.
    if (text ~ /codeforces[^\/]*\/contest\/[0-9]+\/problem\//) {
        sub(/\/problem\//, "/", text)
        sub(/.*\/contest\//, "codeforces.com/problemset/problem/", text)
    }
    gsub(/백준/, "baekjoon ", text)
    # Every problem is about Hanoi, so in "四柱汉诺塔" only the first word says which.
    if (text ~ /.汉诺塔(问题)?$/ && text ~ /柱|塔汉诺塔|相邻|循环/) sub(/汉诺塔(问题)?$/, "", text)
    whole = plain(text)
    count = split(text, words, " ")
    if (whole ~ /^汉诺塔([2-9]|10)$/) {
        split("i ii iii iv v vi vii viii ix x", roman, " ")
        numeral = roman[substr(whole, length("汉诺塔") + 1)]
    }
}

NR == FNR {
    if (/^name=/) name = substr($0, 6)
    if (/^title(_zh)?=/) summary[name] = summary[name] " " substr($0, index($0, "=") + 1)
    if (/^title_zh=/) chinese_title[name] = substr($0, 10)
    if (/^rule=row/) summary[name] = summary[name] " adjacent"
    if (/^rule=cycle/) summary[name] = summary[name] " cyclic"
    next
}

FNR == 1 {
    name = FILENAME
    sub(/\/README.md$/, "", name)
    sub(/.*\//, "", name)
    names[++problems] = name
    title[name] = substr($0, index($0, ": ") + 2)
}

/^[-#]/ { in_judge = /^- Judge: / }
in_judge && /./ { judge[name] = judge[name] " " ($1 == "-" ? substr($0, 10) : substr($0, 3)) }
/^## 中文/ { chinese[name] = substr($0, 4) }

END {
    for (p = 1; p <= problems && whole != ""; p++) {
        if (!matches(name = names[p])) continue
        where = judge[name]
        gsub(/\]\([^)]*\)|\[| \(`[^)]*\)/, "", where)
        printf "%-17s %s%s\n", name, shown_title(name), where ~ /^ none/ ? "" : " -" where
        found = 1
    }
    exit !found
}
