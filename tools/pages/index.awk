# solver --describe | awk -f tools/pages/index.awk: problems/README.md, from the solver's table and
# each page's judge. With -v language=zh, the Chinese one.

# Two cells: the judge, and its own title.
function judge_of(name,    page, line, judge, own_title) {
    page = "problems/" name "/README.md"
    while ((getline line < page) > 0) {
        if (line ~ /^# / && own_title == "") own_title = substr(line, index(line, ": ") + 2)
        if (line ~ /^- Judge: /) judge = substr(line, 10)
    }
    close(page)
    sub(/(;|, | \(`| \(the| \(unc).*/, "", judge)
    return judge ~ /^none/ ? "core |" : judge " | " own_title
}

function end_row() {
    if (row != "") print row aliases " |"
    row = aliases = ""
}

BEGIN {
    if (language == "zh") {
        suffix = "_zh"
        columns = "| 名字 | 内容 | 评测网站 | 原题标题 | 别名 |"
        print "# 题目列表\n"
        print "按思路分组，由易到难。`./solver 题目` 解题，`./judge.sh -s mine.c 题目` 评测你的程序，"
        print "`make submit P=题目` 生成可提交的文件。标着 core 的是本项目自己的题。"
        print "`./judge.sh --find 文字` 按标题、题号或网址找题。[English](README.md)"
    } else {
        columns = "| name | what it asks | judge | title there | aliases |"
        print "# Problems\n"
        print "By idea, from easy to hard. `./solver NAME` solves one, `./judge.sh -s mine.c NAME` checks your"
        print "program, and `make submit P=NAME` writes a file to submit. The core problems are this project's own."
        print "`./judge.sh --find TEXT` finds a problem by its title, number or address. [中文](README.zh-CN.md)"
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
