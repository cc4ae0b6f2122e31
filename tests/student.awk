# The recursion as a student writes it. ROW in the environment is a line of data/wordings.txt.

function pile(name, gap,    i, text) {
    for (i = 1; i <= height[name]; i++) text = text (i > 1 ? gap : "") disk_at[name, i]
    return text
}

function upright(    level, i, text) {
    for (level = disks; level > 0; level--)
        for (i = 1; i <= 3; i++) text = text (level > height[peg[i]] ? "|" : disk_at[peg[i], level]) (i < 3 ? "  " : "\n")
    return text
}

# V is the spare peg, W the way round, Z the disk from 0, K the step with a comma, M the total. 1, 2 and 3 are the
# piles; P has them in brackets, and U upright.
function say(text, disk, from, to, via,    i) {
    gsub(/%D/, disk, text)
    gsub(/%Z/, disk - 1, text)
    gsub(/%N/, step, text)
    gsub(/%K/, step < 1000 ? step : sprintf("%d,%03d", step / 1000, step % 1000), text)
    gsub(/%M/, 2 ^ disks - 1, text)
    gsub(/%F/, from, text)
    gsub(/%T/, to, text)
    gsub(/%W/, index("ABCA", from to) ? "right" : "left", text)
    gsub(/%V/, via, text)
    if (text ~ /%[123]/) for (i = 1; i <= 3; i++) gsub("%" i, pile(peg[i], " "), text)
    if (text ~ /%P/) gsub(/%P/, "[" pile(peg[1], ", ") "] [" pile(peg[2], ", ") "] [" pile(peg[3], ", ") "]", text)
    if (text ~ /%U/) gsub(/%U/, upright(), text)
    printf "%s", text
}

function move(n, from, to, via) {
    if (height[from] > 0) disk_at[to, ++height[to]] = disk_at[from, height[from]--]
    say(n == 1 && field[5] != "" ? field[5] : field[1], n, from, to, via)
}

function hanoi(n, from, via, to) {
    if (n > 1) hanoi(n - 1, from, to, via)
    step++
    move(n, from, to, via)
    if (n > 1) hanoi(n - 1, via, from, to)
}

{
    split(ENVIRON["ROW"], field, "@")
    split(field[2], peg, ",")
    split("", height)
    for (i = disks = $1; i > 0; i--) disk_at[peg[1], ++height[peg[1]]] = i
    step = 2 ^ $1 - 1
    say(field[3], $1)
    step = 0
    hanoi($1, peg[1], peg[2], peg[3])
    say(field[4], $1)
}
