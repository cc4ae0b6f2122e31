# solver --describe | awk -f tools/pages/index.awk: problems/README.md, from the solver's table and
# each page's judge. With -v language=zh, the Chinese one.

# Returns two cells of the table: the online judge, and the problem's title on that site.
function judge_of(name,    page, line, judge, own_title) {
    page = "problems/" name "/README.md"
    while ((getline line < page) > 0) {
        if (line ~ /^# / && own_title == "") own_title = substr(line, index(line, ": ") + 2)
        if (line ~ /^- Judge: /) judge = substr(line, 10)
    }
    close(page)
    sub(/(;|, | \(`| \(the| \(unc).*/, "", judge)
    return judge ~ /^none/ ? our_own " |" : judge " | " own_title
}

function end_row() {
    if (row != "") print row aliases " |"
    row = aliases = ""
}

BEGIN {
    if (language == "zh") {
        suffix = "_zh"
        columns = "| 题目名 | 内容 | 评测网站 | 原题标题 | 别名 |"
        our_own = "本项目"
        print "# 题目列表\n"
        print "[English](README.md)\n"
        print "题目按解法分组，大致由易到难。点击题目名可以查看题意、样例、思路和代码。\n"
        print "以 `acwing96` 为例，题目名（或它的别名）可以这样用：\n"
        print "- `./solver acwing96`：求解这道题。题目有输入时，从标准输入读入。"
        print "- `./judge.sh -s mine.c acwing96`：用这道题的测试点评测你的程序 `mine.c`。"
        print "- `make submit P=acwing96`：生成这道题的单题代码，可以直接提交到评测网站。\n"
        print "不知道题目名时，可以用 `./judge.sh --find 文字` 按标题、题号或网址查找。"
        print "“评测网站”一栏写着“本项目”的，是本项目自己出的题。别名是同一道题在其他网站上的名字。"
    } else {
        columns = "| name | what it asks for | online judge | original title | aliases |"
        our_own = "this project"
        print "# Problems\n"
        print "[中文](README.zh-CN.md)\n"
        print "The problems are grouped by topic, roughly from easy to hard. Each name links to a page with the"
        print "task, a sample, an explanation and a solution.\n"
        print "You can use a problem's name, or any of its aliases, in these commands. For example, for `acwing96`:\n"
        print "- `./solver acwing96` solves the problem. If a problem has input, the solver reads it from stdin."
        print "- `./judge.sh -s mine.c acwing96` runs your program `mine.c` on the problem's test cases."
        print "- `make submit P=acwing96` writes a standalone solution that you can submit to the online judge.\n"
        print "If you do not know the name, `./judge.sh --find TEXT` finds a problem by its title, number or URL."
        print "An alias is the name of the same problem on another site. The problems marked \"this project\" are our"
        print "own, and do not come from an online judge."
    }
    print "\n<!-- Written by `make docs` from the table in solver.c. -->"
}

{
    key = substr($0, 1, index($0, "=") - 1)
    value = substr($0, index($0, "=") + 1)
}

key == "name" { end_row(); name = value }
key == "title" suffix { title = value }
key == "alias" { aliases = aliases " `" value "`" }

key == "group" suffix {
    if (value != group) print "\n## " (group = value) "\n\n" columns "\n|---|---|---|---|---|"
    row = "| [" name "](" name "/README.md) | " title " | " judge_of(name) " |"
}

END { end_row() }
