# awk -v kind=KIND -v most=N -f small-cases.awk: every case of a kind with 1 to N disks, one a line.

# Digit `place` (from 1, the lowest) of a number in some base, counted from 1.
function digit(number, place, base) { return int(number / base ^ (place - 1)) % base + 1 }

function pegs(position, disks, base,    disk, text) {
    for (disk = 1; disk <= disks; disk++) text = text " " digit(position, disk, base)
    return text
}

# Three piles: each after its height, or after all three heights.
function piles(position, disks, heights_first,    peg, disk, height, pile, heights, text) {
    for (peg = 1; peg <= 3; peg++) {
        height = 0
        pile = ""
        for (disk = disks; disk >= 1; disk--)
            if (digit(position, disk, 3) == peg) { height++; pile = pile " " disk }
        if (heights_first) heights = heights " " height; else pile = " " height pile
        text = text pile
    }
    return heights text
}

function rankings(chosen, left,    i) {
    if (left == "") print most chosen
    for (i = 1; i < length(left); i += 2)
        rankings(chosen " " substr(left, i, 2), substr(left, 1, i - 1) substr(left, i + 2))
}

function matrix(i,    k, text, price) {
    split("1 3 20", price, " ")
    for (k = 1; k <= 6; k++) text = text (k == 1 || k == 4 ? "0 " : "") price[digit(i, k, 3)] " "
    return text "0 " most
}

function four_moves(i,    k, text, move) {
    split("1 2,1 3,2 1,2 3,3 1,3 2", move, ",")
    for (k = 1; k <= 4; k++) text = text " " move[digit(i, k, 6)]
    return text
}

function shuffles(n, chosen, left,    i) {
    if (left == "") print n chosen
    for (i = 1; i <= length(left); i++)
        shuffles(n, chosen " " substr(left, i, 1), substr(left, 1, i - 1) substr(left, i + 1))
}

function letters(position, disks, base,    disk, text) {
    for (disk = 1; disk <= disks; disk++) text = text substr("ABCDEF", digit(position, disk, base), 1)
    return text
}

# Each of the 63 lists of moves among three pegs, from each position to a tower.
function rules(n,    list, k, i, rule) {
    for (list = 1; list < 64; list++) {
        rule = ""
        for (k = 1; k <= 6; k++)
            if (digit(list, k, 2) == 2) rule = rule "," substr("ABACBABCCACB", 2 * k - 1, 2)
        for (i = 0; i < 3 ^ n; i++) print n, 3, substr(rule, 2), letters(i, n, 3), "C"
    }
}

function named_rules(n,    names, k, p, i) {
    for (k = split("any row cycle star", names, " "); k > 0; k--)
        for (p = 3; p <= 6; p++)
            for (i = 0; i < p ^ n; i += n * n) print n, p, names[k], "A", letters(i, n, p)
}

# Three piles of cups, whose sizes run the other way than those of disks.
function cups(position, n,    tray, cup, height, pile, text) {
    for (tray = 1; tray <= 3; tray++) {
        height = pile = ""
        for (cup = 1; cup <= n; cup++)
            if (digit(position, cup, 3) == tray) { height++; pile = pile " " cup }
        text = text " " (height + 0) pile
    }
    return text
}

function of_size(n,    i, k) {
    if (kind == "towers") print n
    if (kind == "shuffles") shuffles(n, "", substr("123456789", 1, n))
    if (kind == "rules") rules(n)
    if (kind == "named-rules") named_rules(n)
    if (kind == "disks") for (i = 1; i <= n; i++) print n, i
    if (kind == "pegs") for (i = 4; i <= 6; i++) print n, i
    if (kind == "moves") for (i = 1; i < 2 ^ n; i++) print n, i
    if (kind == "moves-made") for (i = 0; i < 2 ^ n; i++) print n, i
    if (kind == "four-peg-positions") for (i = 0; i < 4 ^ n; i++) print n pegs(i, n, 4)
    if (kind == "replays") for (i = 0; i < 6 ^ 4; i++) print n, 4 four_moves(i)
    if (kind == "grids") for (i = 2; i <= 4; i++) print n, i
    for (i = 0; kind ~ /^(letters|cups|positions|piles|scattered|copies|pairs|pile-pairs)$/ && i < 3 ^ n; i++) {
        if (kind == "positions") print n pegs(i, n, 3)
        if (kind == "letters") print n, letters(i, n, 3)
        if (kind == "cups") print n, 100 cups(i, n)
        if (kind == "piles") print n piles(i, n, 0)
        if (kind == "scattered") print n piles(i, n, 1)
        if (kind == "copies") print n, 1000 pegs(i, n, 3)
        for (k = 0; kind ~ /pairs/ && k < 3 ^ n; k++)
            print n (kind == "pairs" ? pegs(i, n, 3) pegs(k, n, 3) : piles(i, n, 0) piles(k, n, 0))
    }
}

BEGIN {
    if (kind == "rankings") rankings("", "ABACBABCCACB")
    else if (kind == "matrices") for (i = 0; i < 3 ^ 6; i++) print matrix(i)
    else for (n = 1; n <= most; n++) of_size(n)
}
