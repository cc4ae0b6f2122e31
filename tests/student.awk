# The recursion as a student writes it, for the n on each line of the input. In the environment, ROW
# is a line of data/wordings.txt. PUZZLE may be row, cycle or four, and MISTAKE one of the names below.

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
    if (text == "") return
    gsub(/%D/, disk, text)
    gsub(/%Z/, disk - 1, text)
    gsub(/%N/, step, text)
    gsub(/%K/, step < 1000 ? step : sprintf("%d,%03d", step / 1000, step % 1000), text)
    gsub(/%M/, total, text)
    gsub(/%F/, from, text)
    gsub(/%T/, to, text)
    gsub(/%W/, index("ABCA", from to) ? "right" : "left", text)
    gsub(/%V/, via, text)
    if (text ~ /%[123]/) for (i = 1; i <= 3; i++) gsub("%" i, pile(peg[i], " "), text)
    if (text ~ /%P/) gsub(/%P/, "[" pile(peg[1], ", ") "] [" pile(peg[2], ", ") "] [" pile(peg[3], ", ") "]", text)
    if (text ~ /%U/) gsub(/%U/, upright(), text)
    printf "%s", text
}

function show(n, from, to, via) {
    step++
    if (height[from] > 0) disk_at[to, ++height[to]] = disk_at[from, height[from]--]
    say(n == 1 && field[5] != "" ? field[5] : field[1], n, from, to, via)
}

function move(n, from, to, via) {
    made++
    if (mistake == "no-first" && made == 1) return
    if (mistake == "no-sixth" && made == 6) return
    if (mistake == "no-last" && made == total) return
    if (mistake == "only-largest" && n < disks) return
    if (mistake == "only-first" && made > 1) return
    if (mistake == "only-two" && made > 2) return
    if (mistake == "no-calls" && n < disks - 1) return
    if (mistake == "backwards") show(n, to, from, via)
    else show(n, from, to, via)
    if (mistake == "twice" && made == 3) show(n, from, to, via)
}

function hanoi(n, from, via, to) {
    if (n == 0) return
    if (mistake == "first-call") hanoi(n - 1, from, via, to)
    else hanoi(n - 1, from, to, via)
    move(n, from, to, via)
    if (mistake == "second-call") hanoi(n - 1, from, via, to)
    else hanoi(n - 1, via, from, to)
}

# Pegs are numbers here. The largest disk goes directly if it may, or else stops on the third peg.
function ruled(n, from, to,    via) {
    if (n == 0) return
    via = 6 - from - to
    if (puzzle == "row" ? via != 2 : to == from % 3 + 1) {
        ruled(n - 1, from, via)
        move(n, peg[from], peg[to], peg[via])
        ruled(n - 1, via, to)
        return
    }
    ruled(n - 1, from, to)
    move(n, peg[from], peg[via], peg[to])
    ruled(n - 1, to, from)
    move(n, peg[via], peg[to], peg[from])
    ruled(n - 1, from, to)
}

# The disks above `base` are parked, and the next ones cross on three pegs.
function block(n, base, from, via, to) {
    if (n == 0) return
    block(n - 1, base, from, to, via)
    move(base + n, from, to, via)
    block(n - 1, base, via, from, to)
}

function four(n, from, park, via, to,    parked) {
    if (n == 0) return
    parked = mistake == "halves" ? int(n / 2) : n - int(sqrt(2 * n + 1) + 0.5) + 1
    four(parked, from, via, to, park)
    block(n - parked, parked, from, via, to)
    four(parked, park, from, via, to)
}

function solve(n) {
    if (puzzle == "four") four(n, peg[1], peg[2], peg[3], peg[4])
    else if (puzzle != "") ruled(n, 1, 3)
    else hanoi(n, peg[1], peg[2], peg[3])
}

# The moves are counted first, in a run that prints nothing and makes no mistake.
function count_moves(n) {
    mistake = field[1] = field[5] = ""
    made = 0
    if (puzzle == "") return 2 ^ n - 1
    solve(n)
    return made
}

{
    puzzle = ENVIRON["PUZZLE"]
    total = count_moves(disks = $1)
    mistake = ENVIRON["MISTAKE"]
    split(ENVIRON["ROW"], field, "@")
    split(field[2], peg, ",")
    split("", height)
    for (i = disks; i > 0; i--) disk_at[peg[1], ++height[peg[1]]] = i
    step = total
    say(field[3], disks)
    step = made = 0
    if (mistake == "one-before") show(1, peg[1], peg[2], peg[3])
    solve(disks - (mistake == "smaller"))
    if (mistake == "one-after") show(1, peg[puzzle == "four" ? 4 : 3], peg[1], peg[2])
    step = total
    say(field[4], disks)
}
