# The recursion as a student writes it. ROW in the environment is a line of data/wordings.txt.

function say(text, disk, from, to) {
    gsub(/%D/, disk, text)
    gsub(/%N/, step, text)
    gsub(/%F/, from, text)
    gsub(/%T/, to, text)
    printf "%s", text
}

function hanoi(n, from, via, to) {
    if (n > 1) hanoi(n - 1, from, to, via)
    step++
    say(n == 1 && field[5] != "" ? field[5] : field[1], n, from, to)
    if (n > 1) hanoi(n - 1, via, from, to)
}

{
    split(ENVIRON["ROW"], field, "@")
    split(field[2], peg, ",")
    step = 2 ^ $1 - 1
    say(field[3], $1)
    step = 0
    hanoi($1, peg[1], peg[2], peg[3])
    say(field[4], $1)
}
